#include "link/catalog/html_draft.hpp"

#include "cxx/names.hpp"
#include "doxygen/page_names.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The path in a file page's <title>, such as "Project: src/a.h File Reference".
std::string path_in_title(std::string_view title, std::string_view name) {
  const std::size_t at = title.rfind(name);
  if (at == std::string_view::npos) {
    return std::string(name);
  }
  // Other languages put words before the path, so that there a space ends it.
  const std::size_t colon = title.rfind(": ", at);
  std::size_t start = title.rfind(' ', at) + 1;
  if (title.ends_with(" File Reference")) {
    start = colon == std::string_view::npos ? 0 : colon + 2;
  }
  return normal_path(title.substr(start, at + name.size() - start));
}

bool looks_like_compound(std::string_view stem) {
  return !is_navigation_page(stem) &&
         (contains(stem, "_8") || stem.starts_with("namespace") || names_group(stem) ||
          stem.starts_with("class") || stem.starts_with("struct")) &&
         !names_markdown_file(stem);
}

void name_from_page(Compound& unlisted, const Compound& read) {
  unlisted.kind = names_group(unlisted.page) ? CompoundKind::group : read.kind;
  unlisted.name = read.name;
  unlisted.symbol.kind = read.symbol.kind;
  if (unlisted.kind == CompoundKind::type && !is_opaque_name(unlisted.page)) {
    unlisted.name = decode_class_page(unlisted.page).value_or(read.name);
  } else if (unlisted.kind == CompoundKind::type && contains(read.name, "<")) {
    // A heading does not say whether it is a template's or a specialisation's.
    unlisted.kind = CompoundKind::other;
  } else if (unlisted.kind == CompoundKind::file && !is_opaque_name(unlisted.page) &&
             !has_lost_characters(unlisted.page)) {
    unlisted.name = decode_page_name(unlisted.page);
  }
}

/// A class that a page holds whole is listed by that page and its anchor.
void adopt_inline_classes(HtmlDraft& draft, const Compound& host, Page& page) {
  for (auto& [anchor, read] : page.inline_classes) {
    for (Member& member : read.members) {
      member.page = host.page + "#" + anchor;
      member.symbol.url = host.url + "#" + member.anchor;
    }
    if (host.kind == CompoundKind::file) {
      read.declared_in = {{host.page, {}}};
    }
    draft.inline_classes[host.page + "#" + anchor] = std::move(read);
  }
  for (Member& member : page.inline_classes.empty() ? std::span<Member>() : page.compound.members) {
    member.symbol.traits.set(Trait::displaced);
  }
}

void merge(HtmlDraft& draft, Compound& listed, Page& page) {
  adopt_inline_classes(draft, listed, page);
  draft.catalog.stamp = completed(draft.catalog.stamp, page.stamp);
  Compound& read = page.compound;
  draft.headings[listed.page] = read.name;
  if (listed.kind == CompoundKind::other) {
    name_from_page(listed, read);
  }
  if (listed.kind == CompoundKind::file) {
    const std::string path = path_in_title(page.title, base_name(listed.name));
    if (std::string_view root = path;
        path_ends_with(path, listed.name) && consume_suffix(root, listed.name)) {
      ++draft.roots[std::string(root)];
      listed.name = path;
    }
    read.symbol.traits.set(Trait::documented);
  } else {
    read.includes.reset();
  }
  if (read.kind != listed.kind || listed.symbol.kind == SymbolKind::concept_) {
    read.symbol.kind = listed.symbol.kind;
    read.symbol.traits.set(Trait::keyword_unknown, listed.symbol.is(Trait::keyword_unknown));
  }
  if (listed.kind == CompoundKind::prose) {
    read.symbol.documentation = std::move(page.prose);
    read.symbol.document = nullptr;
  }
  read.symbol.brief = read.symbol.brief.empty() ? listed.symbol.brief : read.symbol.brief;
  read.inner = listed.kind == CompoundKind::group ? listed.inner : read.inner;
  read.kind = listed.kind;
  read.page = listed.page;
  read.url = listed.url;
  read.has_listing_page = listed.has_listing_page;
  read.unread = page.lacks_lists();
  read.name = listed.name;
  draft.catalog.page_graphs[listed.page] = std::move(page.graphs);
  listed = std::move(read);
}

} // namespace

HtmlDraft draft_from_index(const IndexPages& index, const PageUrls& site, bool is_list_lost) {
  HtmlDraft draft{catalog_of_index(index)};
  Catalog& catalog = draft.catalog;
  const bool lists_classes = catalog.listing[Domain::type] == Listing::index;
  // A layout file may leave that list out, as one from before groups became "topics" does.
  const bool lists_groups = catalog.listing[Domain::group] == Listing::index;
  draft.indexed = !is_list_lost && catalog.listing[Domain::file] == Listing::index &&
                  (lists_classes || !site.contains("annotated"));
  StringSet listed;
  for (const Compound& compound : catalog.compounds) {
    listed.insert(compound.page);
  }
  for (const auto& [stem, url] : site) {
    if (listed.contains(stem) || is_navigation_page(stem) || contains(stem, "__unnamed") ||
        is_member_page(stem)) {
      continue;
    }
    const bool is_class = decode_class_page(stem) && !contains(stem, "_8");
    const bool may_be_current =
        names_group(stem) ? !lists_groups : !draft.indexed || (is_class && !lists_classes);
    if (may_be_current) {
      Compound& compound = catalog.compounds.emplace_back();
      compound.page = stem;
      compound.url = url;
    } else if (!looks_like_compound(stem)) {
      draft.has_other_pages = true;
    } else if (file_role(decode_page_name(stem)) != FileRole::prose) {
      draft.unlisted_pages.push_back(stem);
    }
  }
  return draft;
}

StringSet pages_linked_from(const std::vector<Compound>& compounds,
                            const std::vector<std::string>& pages) {
  const StringSet sought(pages.begin(), pages.end());
  StringSet linked;
  const auto add = [&](const auto& links) {
    for (const auto& link : links) {
      if (sought.contains(link.page)) {
        linked.insert(link.page);
      }
    }
  };
  for (const Compound& compound : pages.empty() ? std::span<const Compound>() : compounds) {
    add(compound.includes.value_or(std::vector<Link>()));
    add(compound.inner);
    add(compound.members);
  }
  return linked;
}

HtmlDraft with_pages(HtmlDraft draft, std::vector<PageOfCompound>&& pages) {
  for (auto& [place, page] : pages) {
    Compound& listed = draft.catalog.compounds[place];
    if (page) {
      merge(draft, listed, *page);
    } else if (listed.kind == CompoundKind::other) {
      draft.lost_unlisted = true;
    }
  }
  for (Compound& listed : draft.catalog.compounds) {
    if (auto entry = draft.inline_classes.extract(listed.page)) {
      Compound& read = entry.mapped();
      listed.symbol.documentation = read.symbol.documentation;
      listed.symbol.deprecation = read.symbol.deprecation;
      listed.symbol.traits = listed.symbol.traits | read.symbol.traits;
      listed.symbol.unknown = read.symbol.unknown;
      listed.members = std::move(read.members);
      listed.declared_in = std::move(read.declared_in);
      listed.unread = false;
    }
  }
  return draft;
}

HtmlDraft with_listings(HtmlDraft draft, std::vector<ListingOfPage>&& listings) {
  std::vector<Compound>& compounds = draft.catalog.compounds;
  StringMap<std::size_t> places;
  for (std::size_t i = 0; i < compounds.size(); ++i) {
    places[compounds[i].page] = i;
  }
  for (auto& [stem, url, page] : listings) {
    std::string_view name = page.heading;
    name = name.substr(0, name.find(' '));
    if (page.listing && !places.contains(stem) && is_c_header(name) && !name.empty()) {
      // With SHOW_FILES=NO a file has its listing and nothing else.
      places[stem] = compounds.size();
      compounds.push_back({.kind = CompoundKind::file,
                           .page = stem,
                           .url = url,
                           .name = path_in_title(page.title, name),
                           .unread = true});
    }
    if (const std::size_t* place = lookup(places, stem);
        place != nullptr && is_c_header(compounds[*place].name)) {
      compounds[*place].listing = std::move(page.listing);
    }
  }
  return draft;
}

HtmlDraft without_groups(HtmlDraft draft, const StringSet& left_over) {
  std::erase_if(draft.catalog.compounds,
                [&](const Compound& compound) { return left_over.contains(compound.page); });
  draft.unlisted_pages.insert(draft.unlisted_pages.end(), left_over.begin(), left_over.end());
  std::ranges::sort(draft.unlisted_pages);
  return draft;
}

HtmlDraft with_unnamed_types(HtmlDraft draft) {
  std::vector<Compound> found;
  for (const Compound& compound : draft.catalog.compounds) {
    for (const Link& inner : compound.inner) {
      if (compound.kind == CompoundKind::type && contains(inner.text, "__unnamed") &&
          !draft.headings.contains(inner.page)) {
        Compound& unnamed = found.emplace_back();
        set_kind(unnamed, "union");
        unnamed.page = inner.page;
        unnamed.name = qualify(compound.name, split_scope(inner.text).second);
      }
    }
  }
  append(draft.catalog.compounds, std::move(found));
  return draft;
}

} // namespace doxdiff
