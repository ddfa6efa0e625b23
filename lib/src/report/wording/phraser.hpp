#pragma once

#include "report/wording/row_wording.hpp"

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// Puts changes into sentences, in which whatever comes from the input stays text.
class Phraser {
public:
  Phraser(const ChangeSet& changes, const RenderOptions& options, Markup markup);

  std::string text(std::string_view words) const { return m_markup.text(words); }
  std::string code(std::string_view words) const { return m_markup.code(words); }
  /// A file by its base name where that is unique.
  std::string file(std::string_view path) const;
  /// The published page of what changed; empty when there is none.
  std::string url(const Change& change) const;
  /// The name of what changed, or where an edge starts, linked to its page.
  std::string subject(const Change& change) const;
  /// Where an edge leads.
  std::string target(const Change& edge) const;
  /// Where a row's symbols are declared, as "file:line"; empty unless they share a known file.
  std::string place(const Row& row) const;

  /// "Removed `a` and `b`: renumbers 2 later enumerators." An unconfirmed row says that it is.
  std::string sentence(const Row& row, std::size_t most_names = SIZE_MAX) const;
  std::string sentence(const Change& change) const { return sentence(Row{{&change}}); }

  /// "ArmNN 22.11 → 23.02".
  std::string title() const;

  /// The words as a link to the change's page, if it has one.
  std::string linked(const std::string& words, const Change& change) const;
  /// A row's names: "`x` and `y` of `A` and `B`".
  std::string subjects(const Row& row, std::size_t most_names) const;

private:
  std::string former_name(const Change& change) const;
  std::string edges(const Row& row, std::size_t most_names) const;
  std::vector<std::string> details(const Row& row) const;

  const ChangeSet& m_changes;
  const RenderOptions& m_options;
  Markup m_markup;
  ShortNames m_short_names;
};

/// "a, b and c", or "a, b and 5 more", with no item twice.
std::string listed(const std::vector<std::string>& items, std::size_t most = SIZE_MAX);

} // namespace doxdiff
