#pragma once

#include "diff/api/symbol_diff.hpp"

#include <unordered_map>
#include <unordered_set>

namespace doxdiff {

/// What a page or an anchor of the old site is about.
struct SiteSubject {
  std::string name;
  std::string file;
  /// As the new set gives it, which need not have the site's folders and extension; empty where the
  /// subject is gone.
  std::string new_url;
  bool is_renamed = false;
  /// The new set lists all of its kind, so that to lack it means something.
  bool is_listed = true;
  /// With no `new_url`: it may be any of several overloads.
  bool may_remain = false;
};

/// What became of the subjects of the old site's addresses. The arguments must outlive it.
class SiteSubjects {
public:
  SiteSubjects(const Sets& sets, const PerDomain<Roster>& nodes, const SymbolDiff& symbols,
               const ProseDiffer& prose);

  // A page is named as `parse_href` does.
  std::optional<SiteSubject> of_page(std::string_view page) const;
  std::optional<SiteSubject> of_member(std::string_view page, std::string_view anchor) const;
  std::optional<SiteSubject> of_section(std::string_view page, std::string_view anchor) const;
  /// Of a page of the new site, with only its name and file.
  std::optional<SiteSubject> of_new_page(std::string_view page) const;
  /// All pages that the new set has a subject for.
  std::vector<std::string_view> new_pages() const;

private:
  void add_nodes(Domain domain, const Roster& roster);
  /// A folder goes where the build root went, and a namespace where all its members did.
  void follow_folders(const Both<std::string>& roots);
  void follow_namespaces();
  void add_symbols(const std::vector<SymbolPair>& pairs);
  void add_prose(const ProseDiffer& prose, const Roster& files);
  SiteSubject subject_of(Side side, const Symbol& symbol) const;
  /// For one that is paired with nothing, as what only the docs make of a macro is.
  std::vector<const Symbol*> possible_successors(const Symbol& symbol) const;
  const Symbol* member_at(std::string_view page, std::string_view anchor) const;

  Sets m_sets;
  const ApiIndexes* m_indexes;
  Both<StringMap<SiteSubject>> m_pages;
  /// By "page#anchor".
  StringMap<SiteSubject> m_sections;
  Both<std::unordered_map<std::string_view, const Symbol*>> m_symbol_pages;
  /// A member has one anchor on all pages that show it.
  std::unordered_multimap<std::string_view, const Symbol*> m_members;
  /// Both as the docs give them.
  std::unordered_map<const Symbol*, const Symbol*> m_successors;
  std::unordered_set<const Symbol*> m_taken;
};

} // namespace doxdiff
