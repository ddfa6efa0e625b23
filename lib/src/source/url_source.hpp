#pragma once

#include "source/http_client.hpp"
#include "source/source.hpp"
#include "support/containers.hpp"

#include <set>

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
  bool lists_all_files() const override { return false; }

  /// Some stores refuse a name that they lack, so that a guess that is refused is no failure.
  enum class Names : std::uint8_t { guessed, linked };
  /// Gets files now. Those that the server lacks, or that the inspector turns down, are not added;
  /// the others that fail are. Throws Error when the server starts to refuse what it gave before.
  void fetch(const std::vector<std::string>& names, Names origin, const Inspector& inspect);
  /// Adds a file that is fetched only if it is read.
  void promise(const std::string& name) { m_promised.insert(name); }
  /// Null for a file that `fetch` did not add.
  const Reply* reply_for(std::string_view name) const;
  /// Gives a file that was fetched another name and content.
  void amend(const std::string& name, const std::string& true_name, std::string_view content);
  /// Ends the adding of files.
  void close();

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override;

private:
  Reply get(const std::string& name) const;

  std::unique_ptr<HttpClient> m_client;
  std::string m_prefix;
  const LoadOptions& m_options;
  StringMap<Reply> m_replies;
  std::set<std::string> m_promised;
  /// The first file that the server gave.
  std::string m_first;
  std::atomic<std::size_t> m_fetched = 0;
};

} // namespace doxdiff
