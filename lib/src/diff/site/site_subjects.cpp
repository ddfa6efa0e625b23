#include "diff/site/site_subjects.hpp"

#include "cxx/names.hpp"
#include "diff/comparable/coverage.hpp"
#include "doxygen/page_names.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

constexpr std::size_t hash_length = 32;

const Symbol* as_documented(const Symbol* symbol) {
  return symbol->is_scanned() ? symbol->counterpart : symbol;
}

/// Else the author gave the page another id or path.
bool is_renamed_by_doxygen(const PagePair& pages, const Sets& sets) {
  const std::string& before = pages.old_->name;
  const std::string& after = pages.new_->name;
  // How much of its path a Markdown page's name has depends on the version too.
  const bool is_respelled = may_spell_one_name(before, after) ||
                            (names_markdown_file(before) && names_markdown_file(after));
  return (parsers_differ(sets) && is_respelled) || short_name_number(before) ||
         short_name_number(after);
}

} // namespace

SiteSubjects::SiteSubjects(const Sets& sets, const PerDomain<Roster>& nodes,
                           const SymbolDiff& symbols, const ProseDiffer& prose)
    : m_sets(sets), m_indexes(symbols.indexes.get()) {
  add_prose(prose, nodes[Domain::file]);
  for (const Domain domain : {Domain::file, Domain::directory, Domain::group}) {
    add_nodes(domain, nodes[domain]);
  }
  add_symbols(symbols.pairs);
  follow_folders(nodes[Domain::file].root);
  follow_namespaces();
}

void SiteSubjects::follow_folders(const Both<std::string>& roots) {
  StringMap<const SiteSubject*> folders;
  for (const auto& [page, subject] : m_pages.new_) {
    if (page.starts_with("dir_")) {
      folders.emplace(subject.name + "/", &subject);
    }
  }
  for (auto& [page, subject] : m_pages.old_) {
    const std::string path = subject.name + "/";
    const bool is_lost = page.starts_with("dir_") && subject.new_url.empty();
    if (const SiteSubject* const* later =
            is_lost && path.starts_with(roots.old_)
                ? lookup(folders, roots.new_ + path.substr(roots.old_.size()))
                : nullptr) {
      subject.new_url = (*later)->new_url;
      subject.is_renamed = true;
    }
  }
}

void SiteSubjects::follow_namespaces() {
  // A namespace sorts before its members, and an inner one must be settled first.
  const std::vector<Symbol>& symbols = m_sets.old_->symbols;
  for (auto scope = symbols.rbegin(); scope != symbols.rend(); ++scope) {
    if (scope->kind != SymbolKind::namespace_ ||
        !m_sets.new_->named(scope->scope, scope->name).empty()) {
      continue;
    }
    std::set<std::string_view> homes;
    for (const Symbol& member : m_sets.old_->members_of(scope->qualified_name())) {
      if (const Symbol* const* successor = lookup(m_successors, &member)) {
        homes.insert((*successor)->scope);
      }
    }
    const auto [outer, name] = split_scope(homes.size() == 1 ? *homes.begin() : "");
    if (const std::span<const Symbol> later = m_sets.new_->named(outer, name);
        !name.empty() && !later.empty()) {
      m_successors.emplace(&*scope, later.data());
    }
  }
}

void SiteSubjects::add_nodes(Domain domain, const Roster& roster) {
  const bool is_listed =
      m_sets.new_->listing(domain == Domain::group ? domain : Domain::file) == Listing::index;
  for (const Match& match : roster.matches) {
    Both<const Node*> node{};
    for (const Side side : both_sides) {
      node[side] =
          match.node[side] == no_node ? nullptr : &m_sets[side]->nodes(domain)[match.node[side]];
    }
    for (const Side side : both_sides) {
      if (node[side] != nullptr && !node[side]->url.empty() && !match.external) {
        m_pages[side].try_emplace(std::string(parse_href(node[side]->url).page),
                                  SiteSubject{match.name, domain == Domain::file ? match.name : "",
                                              node.new_ == nullptr ? "" : node.new_->url,
                                              !match.old_name.empty(), is_listed});
      }
    }
  }
}

void SiteSubjects::add_symbols(const std::vector<SymbolPair>& pairs) {
  for (const Side side : both_sides) {
    for (const Symbol& symbol : m_sets[side]->symbols) {
      const auto [path, anchor] = split_address(symbol.url);
      if (side == Side::old_ && !anchor.empty()) {
        m_members.emplace(anchor, &symbol);
      }
      const bool owns_page = anchor.empty()
                                 ? symbol.is_class() || symbol.kind == SymbolKind::namespace_ ||
                                       symbol.kind == SymbolKind::concept_
                                 : path.size() > anchor.size() && contains(path, anchor);
      if (owns_page && !path.empty()) {
        m_symbol_pages[side].try_emplace(parse_href(path).page, &symbol);
      }
    }
  }
  m_successors.reserve(pairs.size());
  for (const SymbolPair& pair : pairs) {
    if (as_documented(pair.old_) != nullptr && as_documented(pair.new_) != nullptr) {
      m_successors.emplace(as_documented(pair.old_), as_documented(pair.new_));
      m_taken.insert(as_documented(pair.new_));
    }
  }
}

void SiteSubjects::add_prose(const ProseDiffer& prose, const Roster& files) {
  const auto file_of = [&](Side side, const ProsePage& page) {
    std::string_view file = page.file;
    consume_prefix(file, files.root[side]);
    return std::string(file);
  };
  const std::vector<PagePair>& pages = prose.pages();
  for (const PagePair& pair : pages) {
    const bool is_on_both = pair.old_ != nullptr && pair.new_ != nullptr;
    const bool is_only_respelled =
        is_on_both && pair.old_->title == pair.new_->title && is_renamed_by_doxygen(pair, m_sets);
    for (const Side side : both_sides) {
      if (const ProsePage* page = pair[side]; page != nullptr && !page->url.empty()) {
        m_pages[side].try_emplace(std::string(parse_href(page->url).page),
                                  SiteSubject{title_of(*page), file_of(side, *page),
                                              pair.new_ == nullptr ? "" : pair.new_->url,
                                              !is_only_respelled, lists_pages(*m_sets.new_)});
      }
    }
  }
  const Both<std::vector<DocSection>> sections = prose.paired_sections();
  for (const DocSection& section : sections.old_) {
    if (section.heading == nullptr || section.heading->source.empty()) {
      continue;
    }
    const ProsePage& page = *pages[section.page].old_;
    SiteSubject subject{section.heading->text, file_of(Side::old_, page)};
    if (section.partner != DocSection::none) {
      const DocSection& partner = sections.new_[section.partner];
      subject.new_url = address_of(pages[partner.page].new_->url,
                                   partner.heading == nullptr ? "" : partner.heading->source);
    }
    m_sections.try_emplace(address_of(parse_href(page.url).page, section.heading->source),
                           std::move(subject));
  }
}

std::vector<const Symbol*> SiteSubjects::possible_successors(const Symbol& symbol) const {
  const std::span<const Symbol> namesakes = m_sets.new_->named(symbol.scope, symbol.name);
  auto fresh = filtered(pointers_to(namesakes), [&](const Symbol* other) {
    const bool is_same_kind =
        other->kind == symbol.kind || (other->is_class() && symbol.is_class());
    return is_same_kind && !m_taken.contains(other);
  });
  const auto alike = filtered(fresh, [&](const Symbol* other) {
    return std::ranges::equal(other->parameters, symbol.parameters,
                              [](const auto& a, const auto& b) {
                                return a.name == b.name && without_spaces(a.type.spelling()) ==
                                                               without_spaces(b.type.spelling());
                              }) &&
           other->is(Trait::const_) == symbol.is(Trait::const_);
  });
  return alike.empty() ? fresh : alike;
}

SiteSubject SiteSubjects::subject_of(Side side, const Symbol& symbol) const {
  const NodeId file = m_indexes == nullptr ? no_node : (*m_indexes)[side].file_of(symbol);
  SiteSubject subject{.name = symbol.qualified_name(),
                      .file = file == no_node ? "" : (*m_indexes)[side].files().matches[file].name,
                      .is_listed = m_sets.new_->listing(Domain::type) == Listing::index};
  const Symbol* const* paired = side == Side::old_ ? lookup(m_successors, &symbol) : nullptr;
  const std::vector<const Symbol*> candidates =
      paired != nullptr ? std::vector{*paired} : possible_successors(symbol);
  subject.may_remain = !candidates.empty();
  if (candidates.size() == 1) {
    subject.new_url = candidates[0]->url;
    subject.is_renamed = candidates[0]->scope != symbol.scope || candidates[0]->name != symbol.name;
  }
  return subject;
}

std::optional<SiteSubject> SiteSubjects::of_page(std::string_view page) const {
  if (const Symbol* const* symbol = lookup(m_symbol_pages.old_, page)) {
    return subject_of(Side::old_, **symbol);
  }
  const SiteSubject* subject = lookup(m_pages.old_, page);
  return subject == nullptr ? std::nullopt : std::optional(*subject);
}

std::optional<SiteSubject> SiteSubjects::of_new_page(std::string_view page) const {
  if (const Symbol* const* symbol = lookup(m_symbol_pages.new_, page)) {
    return subject_of(Side::new_, **symbol);
  }
  const SiteSubject* subject = lookup(m_pages.new_, page);
  return subject == nullptr ? std::nullopt : std::optional(*subject);
}

std::vector<std::string_view> SiteSubjects::new_pages() const {
  std::vector<std::string_view> pages;
  for (const auto& entry : m_pages.new_) {
    pages.emplace_back(entry.first);
  }
  for (const auto& entry : m_symbol_pages.new_) {
    pages.push_back(entry.first);
  }
  return pages;
}

const Symbol* SiteSubjects::member_at(std::string_view page, std::string_view anchor) const {
  const auto [first, last] = m_members.equal_range(anchor);
  for (auto entry = first; entry != last; ++entry) {
    if (parse_href(entry->second->url).page == page) {
      return entry->second;
    }
  }
  return first != last && std::next(first) == last ? first->second : nullptr;
}

std::optional<SiteSubject> SiteSubjects::of_member(std::string_view page,
                                                   std::string_view anchor) const {
  if (const Symbol* member = member_at(page, anchor)) {
    return subject_of(Side::old_, *member);
  }
  // An enumerator's anchor is its enum's, an "a" and the hash of its name; in a group, after a "g".
  if (anchor.size() <= 2 * hash_length) {
    return std::nullopt;
  }
  const std::string_view own_part = anchor.substr(anchor.size() - hash_length - 1);
  anchor.remove_suffix(own_part.size());
  const Symbol* owner = member_at(page, anchor.substr(anchor.starts_with("gg") ? 1 : 0));
  if (owner == nullptr) {
    return std::nullopt;
  }
  SiteSubject subject = subject_of(Side::old_, *owner);
  for (const Symbol& value : owner->enumerators) {
    if (own_part.ends_with(md5_hex(value.name))) {
      subject.name = value.qualified_name();
    }
  }
  if (const auto [path, start] = split_address(subject.new_url); !start.empty()) {
    subject.new_url = address_of(path, (start.starts_with('g') ? "g" : "") + std::string(start) +
                                           std::string(own_part));
  }
  return subject;
}

std::optional<SiteSubject> SiteSubjects::of_section(std::string_view page,
                                                    std::string_view anchor) const {
  const SiteSubject* subject = lookup(m_sections, address_of(page, anchor));
  return subject == nullptr ? std::nullopt : std::optional(*subject);
}

} // namespace doxdiff
