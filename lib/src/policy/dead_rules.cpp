#include "policy/dead_rules.hpp"

#include "cxx/header_weights.hpp"
#include "policy/file_globs.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

class RuleInspector {
public:
  RuleInspector(const Config& config, const std::vector<RuledSet>& sets)
      : m_config(config), m_sets(sets) {}

  Diagnostics inspect() {
    for (const std::vector<std::string>& tier : m_config.layers) {
      require_files(m_config.layers_line, "the layer", tier, "it is empty");
    }
    for (const ForbiddenInclude& ban : m_config.forbidden) {
      require_files(ban.line, "from =", ban.from, "nothing is forbidden");
      for (const std::string& glob : ban.to) {
        require_target(ban.line, "to =", glob, "nothing is forbidden");
      }
      for (const std::string& glob : ban.except) {
        require_target(ban.line, "except =", glob, "nothing is excepted");
      }
    }
    for (const IncludeBudget& budget : m_config.budgets) {
      require_files(budget.line, "header =", budget.header, "nothing has that budget");
      if (budget.lines && m_sets.back().set->compiled_lines.empty()) {
        m_warnings.push_back(
            config_warning(m_config, budget.line,
                           "a budget of lines is not judged, as the set lacks the headers' text"));
      }
    }
    return std::move(m_warnings);
  }

private:
  void warn(int line, std::string_view key, std::string_view glob, std::string_view fault,
            std::string_view result) {
    m_warnings.push_back(config_warning(
        m_config, line, fmt::format("{} \"{}\" {}, so that {}", key, glob, fault, result)));
  }

  bool names_any(const std::string& glob, bool may_be_external) const {
    return any_of(m_sets, [&](const RuledSet& set) {
      return any_of(set.graph->files, [&](const IncludeGraph::File& file) {
        return (may_be_external || !file.external) && names_file(glob, file);
      });
    });
  }

  bool names_passed_over(const std::string& glob) const {
    return any_of(m_sets, [&](const RuledSet& set) {
      return any_of(set.set->account.passed_over,
                    [&](const PassedOver& file) { return path_matches(glob, file.path); });
    });
  }

  void require_files(int line, std::string_view key, const std::vector<std::string>& globs,
                     std::string_view result) {
    for (const std::string& glob : globs) {
      if (!names_any(glob, false)) {
        warn(line, key, glob,
             names_passed_over(glob) ? "matches only files that were passed over"
                                     : "matches no file",
             result);
      }
    }
  }

  /// That nothing includes a system header is what a ban of it is for.
  void require_target(int line, std::string_view key, const std::string& glob,
                      std::string_view result) {
    if (names_any(glob, true) || names_passed_over(glob)) {
      return;
    }
    std::string_view name = glob;
    const bool is_bracketed = consume_prefix(name, "<") && consume_suffix(name, ">");
    const bool may_be_other_library =
        is_bracketed && name.find_first_of("./*") != std::string_view::npos;
    if (!is_known_system_header(name) && !may_be_other_library) {
      warn(line, key, glob,
           is_bracketed ? "is no standard header and matches no include" : "matches no file",
           result);
    } else if (!m_sets.back().set->capabilities.names_system_headers) {
      warn(line, key, glob, "is a system header, which the set does not name", result);
    } else if (!is_known_system_header(name)) {
      m_warnings.push_back(config_warning(
          m_config, line, fmt::format("{} \"{}\" matches no include as yet", key, glob)));
      m_warnings.back().level = Diagnostic::Level::note;
    }
  }

  const Config& m_config;
  const std::vector<RuledSet>& m_sets;
  Diagnostics m_warnings;
};

} // namespace

Diagnostic config_warning(const Config& config, int line, const std::string& message) {
  return make_warning("config", config.file + ":" + std::to_string(line), message);
}

Diagnostics find_dead_rules(const Config& config, const std::vector<RuledSet>& sets) {
  return RuleInspector(config, sets).inspect();
}

} // namespace doxdiff
