#include "link/catalog/html_index.hpp"

#include "read/html/inline_class.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Calls `visit` with each row and the rows above it, from the top down.
template <typename Visit>
void walk_tree(const Page* page, const Visit& visit) {
  std::vector<const TreeRow*> parents;
  for (std::size_t i = 0; page != nullptr && i < page->tree.size(); ++i) {
    const TreeRow& row = page->tree[i];
    parents.resize(std::min(parents.size(), row.depth));
    visit(row, parents);
    parents.push_back(&row);
  }
}

std::string joined_labels(const std::vector<const TreeRow*>& parents, std::string_view separator) {
  std::string text;
  for (const TreeRow* parent : parents) {
    text += parent->label;
    text += parent->label.ends_with(separator) ? "" : separator;
  }
  return text;
}

class Lister {
public:
  explicit Lister(const IndexPages& index) : m_index(index) {}

  std::vector<Compound> list() {
    walk_tree(lookup(m_index, "files"), [&](const TreeRow& row, const auto& parents) {
      if (row.page.empty()) {
        return;
      }
      const bool folder = row.page.starts_with("dir_") && !contains(row.page, "_8h") &&
                          !row.has_listing && row.page.size() == 36;
      const std::string name(folder || parents.empty() ? std::string_view(row.label)
                                                       : base_name(row.label));
      add(row, folder ? "dir" : "file", normal_path(joined_labels(parents, "/") + name));
    });
    for (const std::string_view name : {"annotated", "namespaces", "concepts"}) {
      walk_tree(lookup(m_index, name),
                [&](const TreeRow& row, const auto& parents) { add_scope(name, row, parents); });
    }
    for (const std::string_view name : {"modules", "topics"}) {
      walk_tree(lookup(m_index, name), [&](const TreeRow& row, const auto& parents) {
        if (row.linked && !row.page.starts_with("module_")) {
          add(row, "group", row.label);
          if (const std::size_t* parent =
                  parents.empty() ? nullptr : lookup(m_places, parents.back()->page)) {
            m_compounds[*parent].inner.push_back({row.page, row.label});
          }
        }
      });
    }
    walk_tree(lookup(m_index, "pages"), [&](const TreeRow& row, const auto&) {
      if (row.linked) {
        add(row, "page", row.label);
      }
    });
    return std::move(m_compounds);
  }

private:
  void add_scope(std::string_view index_name, const TreeRow& row,
                 const std::vector<const TreeRow*>& parents) {
    if (!row.linked) {
      return;
    }
    std::string word =
        row.icon == 'N' || (row.icon == 0 && index_name == "namespaces") ? "namespace" : "";
    word = row.icon == 'R' ? "concept" : word;
    for (const std::string_view prefix : {"namespace", "class", "struct", "union", "interface"}) {
      word = word.empty() && (row.anchor.empty() ? row.page : row.anchor).starts_with(prefix)
                 ? prefix
                 : word;
    }
    Compound* added =
        add(row, word.empty() ? "class" : word, joined_labels(parents, "::") + row.label);
    if (added != nullptr) {
      added->symbol.traits.set(Trait::keyword_unknown, word.empty());
    }
  }

  Compound* add(const TreeRow& row, std::string_view kind, std::string name) {
    const std::string place =
        is_class_anchor(row.anchor) && kind != "page" && kind != "group" ? "#" + row.anchor : "";
    if (!m_places.try_emplace(row.page + place, m_compounds.size()).second) {
      return nullptr;
    }
    Compound& compound = m_compounds.emplace_back();
    set_kind(compound, kind);
    compound.page = row.page + place;
    compound.url = row.url + place;
    compound.name = std::move(name);
    compound.symbol.brief = row.brief;
    compound.symbol.traits.set(Trait::documented,
                               row.linked && compound.kind == CompoundKind::file);
    compound.unread = true;
    compound.has_listing_page = row.has_listing;
    return &compound;
  }

  const IndexPages& m_index;
  std::vector<Compound> m_compounds;
  StringMap<std::size_t> m_places;
};

} // namespace

Catalog catalog_of_index(const IndexPages& index) {
  Catalog catalog{Lister(index).list()};
  Provenance& provenance = catalog.provenance;
  for (const auto& page : index) {
    catalog.stamp = completed(catalog.stamp, page.second.stamp);
  }
  const auto lists = [&](std::string_view name) {
    return index.contains(name) && !index.find(name)->second.tree.empty();
  };
  catalog.listing[Domain::file] = lists("files") ? Listing::index : Listing::partial;
  catalog.listing[Domain::type] = lists("annotated") ? Listing::index : Listing::partial;
  catalog.listing[Domain::group] =
      lists("modules") || lists("topics") ? Listing::index : Listing::partial;
  for (const std::string_view name : {"namespaces", "files"}) {
    const std::string_view intro =
        lists(name) ? std::string_view(index.find(name)->second.prose) : "";
    if (contains(intro, "Here is a list of all")) {
      provenance.extract_all = !contains(intro, "all documented");
    }
  }
  walk_tree(lookup(index, "files"), [&](const TreeRow& row, const auto&) {
    if (row.has_listing) {
      (file_role(row.label) == FileRole::header ? provenance.lists_all_headers
                                                : provenance.lists_all_sources) = true;
      provenance.extract_all = row.linked ? provenance.extract_all : false;
    }
  });
  return catalog;
}

std::vector<Compound> with_hierarchy(std::vector<Compound> compounds, const Page& hierarchy,
                                     const StringMap<std::string>& headings) {
  const auto page_of = [](const TreeRow& row) {
    return row.anchor.empty() ? row.page : row.page + "#" + row.anchor;
  };
  StringMap<Compound*> classes;
  for (Compound& compound : compounds) {
    if (compound.kind == CompoundKind::type) {
      classes[compound.page] = &compound;
    }
  }
  walk_tree(&hierarchy, [&](const TreeRow& row, const auto& parents) {
    Compound** derived = row.linked ? lookup(classes, page_of(row)) : nullptr;
    const std::string* heading = lookup(headings, row.page);
    // An instance of a template links to the template's page, but has bases of its own.
    const bool instance =
        contains(row.label, "<") && (heading == nullptr || !contains(*heading, row.label));
    if (derived != nullptr && !instance) {
      Compound& compound = **derived;
      if (!compound.symbol.bases) {
        compound.symbol.bases.emplace();
      }
      if (!parents.empty()) {
        const TreeRow& parent = *parents.back();
        Base& base = add_base(compound, parent.label, parent.linked ? page_of(parent) : "");
        // A class outside the project is listed without arguments, and a template with its
        // parameters.
        const std::string* base_heading = lookup(headings, parent.page);
        const bool is_template = contains(parent.label, "<") && base_heading != nullptr &&
                                 contains(*base_heading, parent.label);
        if (is_template || (!parent.linked && !contains(parent.label, "<"))) {
          base.arguments.reset();
        }
      }
    }
  });
  return compounds;
}

} // namespace doxdiff
