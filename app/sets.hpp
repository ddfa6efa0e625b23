#pragma once

#include "arguments.hpp"

#include <doxdiff/config.hpp>

namespace doxdiff::app {

/// Loads the sets that the command line names, whether docs or source.
class SetLoader {
public:
  /// `A...B` becomes two sets. Throws Error for too few, and for a token that could go to two
  /// servers.
  explicit SetLoader(const Arguments& arguments);

  const std::vector<std::string>& names() const { return m_names; }
  const Config& config() const { return m_config; }
  const LoadOptions& options() const { return m_options; }

  /// `name` need not be one of `names`.
  DocSet load(const std::string& name, const LoadOptions& options) const;

private:
  const Arguments& m_arguments;
  Config m_config;
  LoadOptions m_options;
  std::vector<std::string> m_names;
  /// "." stands beside a revision, and so for the work tree.
  bool m_has_work_tree = false;
};

} // namespace doxdiff::app
