#pragma once

#include "source/http_client.hpp"
#include "source/source.hpp"
#include "support/containers.hpp"

namespace doxdiff {

/// The files under a URL. A server lists none, so that whoever knows their names adds them.
class UrlSource : public Source {
public:
  /// Sees a file that was fetched, and says whether it is what its name promised. Called from
  /// several threads at once.
  using Inspector = std::function<bool(std::size_t position, std::string_view bytes)>;

  /// `prefix` ends in a slash.
  UrlSource(std::unique_ptr<HttpClient> client, std::string prefix, const LoadOptions& options)
      : m_client(std::move(client)), m_prefix(std::move(prefix)), m_options(options) {}

  const std::string& prefix() const { return m_prefix; }

  /// Gets files now. Those that the server lacks, or that the inspector turns down, are not added;
  /// the others that fail are.
  void fetch(const std::vector<std::string>& names, const Inspector& inspect);
  /// Adds a file that is fetched only if it is read.
  void promise(const std::string& name) { add_name(name); }
  /// Null for a file that `fetch` did not add.
  const Reply* reply_for(std::string_view name) const;
  /// Ends the adding of files.
  void close() { sort_names(); }

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override;

private:
  std::unique_ptr<HttpClient> m_client;
  std::string m_prefix;
  const LoadOptions& m_options;
  StringMap<Reply> m_replies;
  std::atomic<std::size_t> m_fetched = 0;
};

} // namespace doxdiff
