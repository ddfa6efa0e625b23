#include "load/guide_loader.hpp"

#include "doxygen/page_names.hpp"
#include "read/html/page_document.hpp"
#include "read/html/page_reader.hpp"
#include "source/git_repository.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

/// The pages of the site that Doxygen has linked to.
std::vector<std::string> pages_linked_in(const Document& document) {
  std::vector<std::string> pages;
  for (const Block& block : document.blocks) {
    for (const BlockLink& link : block.links) {
      if (link.target.starts_with('@') && !link.target.starts_with("@#")) {
        pages.push_back(link.target.substr(1, link.target.find('#') - 1));
      }
    }
  }
  return pages;
}

bool may_be_guide(std::string_view page) {
  return page.ends_with("-example") || is_opaque_name(page) || !names_compound(page);
}

class GuideLoader {
public:
  GuideLoader(Catalog catalog, SiteReader& reader, const SiteFiles& site)
      : m_catalog(std::move(catalog)), m_reader(reader), m_site(site) {
    for (const Compound& compound : m_catalog.compounds) {
      m_known.insert(compound.page);
    }
  }

  Catalog load() {
    const bool is_undamaged = !any_of(m_reader.diagnostics(), [](const Diagnostic& found) {
      return tells_of_damage(found) && !contains(found.message, "no index lists");
    });
    std::vector<Compound>& compounds = m_catalog.compounds;
    std::vector<std::size_t> fresh = indices_where(compounds.size(), [&](std::size_t place) {
      return compounds[place].kind == CompoundKind::prose && compounds[place].symbol.documentation;
    });
    append(fresh, add_examples());
    while (!fresh.empty()) {
      read(fresh);
      std::vector<std::string> linked;
      for (const std::size_t place : fresh) {
        const Document* document = compounds[place].symbol.document.get();
        append(linked,
               document == nullptr ? std::vector<std::string>() : pages_linked_in(*document));
      }
      fresh = add_unlisted(linked, false);
    }
    read_groups();
    std::erase_if(compounds,
                  [](const Compound& compound) { return compound.kind == CompoundKind::other; });
    // Each guide is in the list of pages, or hangs from the front page by links.
    bool& lists_pages = m_catalog.provenance.lists_pages;
    const bool has_stray_page =
        any_of(m_site.pages, [&](const auto& page) { return is_stray(page.first); });
    lists_pages =
        (lists_pages || (is_undamaged && m_site.pages.contains("index") && !has_stray_page)) &&
        !m_lacks_page;
    if (has_stray_page && !m_site.pages.contains("modules") && !m_site.pages.contains("topics")) {
      m_catalog.listing[Domain::group] =
          std::min(m_catalog.listing[Domain::group], Listing::partial);
    }
    return std::move(m_catalog);
  }

private:
  const std::size_t* file_of(const std::string& page) const {
    return m_site.pages.contains(page) ? lookup(m_site.pages, page) : lookup(m_site.examples, page);
  }

  /// Nothing leads to it, and its name does not tell what it is. It may be of a list that is lost.
  bool is_stray(const std::string& page) const {
    return !m_known.contains(page) && !is_navigation_page(page) && !is_member_page(page) &&
           may_be_guide(page);
  }

  void read_groups() {
    std::vector<Compound*> groups;
    for (Compound& compound : m_catalog.compounds) {
      if (compound.kind == CompoundKind::group && !compound.unread &&
          file_of(compound.page) != nullptr) {
        groups.push_back(&compound);
      }
    }
    const auto files =
        transformed(groups, [&](const Compound* group) { return *file_of(group->page); });
    m_reader.glance(files, [&](std::size_t i, std::string_view text) {
      Symbol& group = groups[i]->symbol;
      Document document = read_group_document(text);
      // With REPEAT_BRIEF off, it stands only at the top.
      if (!without_spaces(flat_text(document)).starts_with(without_spaces(group.brief))) {
        document.blocks.insert(document.blocks.begin(), {BlockKind::paragraph, group.brief});
      }
      group.document = std::make_shared<const Document>(std::move(document));
    });
  }

  std::vector<std::size_t> add_examples() {
    const std::size_t* list = lookup(m_site.pages, "examples");
    if (list == nullptr || m_known.contains("examples")) {
      m_lacks_page = !m_site.examples.empty() && list == nullptr;
      return {};
    }
    std::vector<std::string> linked;
    m_reader.read("HTML", {*list}, [&](std::size_t, std::string_view text) {
      linked = pages_linked_in(read_page_document(text));
    });
    m_lacks_page = linked.empty();
    return add_unlisted(linked, true);
  }

  /// Returns their places among the compounds.
  std::vector<std::size_t> add_unlisted(const std::vector<std::string>& pages, bool are_examples) {
    std::vector<std::size_t> places;
    for (const std::string& page : pages) {
      if (is_navigation_page(page) || !may_be_guide(page) || is_member_page(page) ||
          !m_known.insert(page).second) {
        continue;
      }
      const std::size_t* file = file_of(page);
      m_lacks_page = m_lacks_page || file == nullptr;
      if (file != nullptr) {
        places.push_back(m_catalog.compounds.size());
        m_catalog.compounds.push_back({.kind = CompoundKind::prose,
                                       .page = page,
                                       .url = m_reader.url_of(*file),
                                       .unread = true,
                                       .is_example = are_examples || page.ends_with("-example"),
                                       .is_unlisted = true});
      }
    }
    return places;
  }

  void read(const std::vector<std::size_t>& places) {
    std::vector<Compound>& compounds = m_catalog.compounds;
    const auto parse = [&](std::size_t place, std::string_view text) {
      Compound& guide = compounds[place];
      if (guide.is_unlisted) {
        const std::optional<Page> page = read_page(text, m_reader.names(), InlineMaps::skip);
        if (!page) {
          throw Error("another page stands in its place");
        }
        // The heading tells the kind only in English, but a guide has no headed lists of members.
        const bool is_guide =
            page->compound.kind == CompoundKind::other &&
            !(is_opaque_name(guide.page) && contains(text, "class=\"groupheader\""));
        guide.kind = is_guide ? guide.kind : CompoundKind::other;
        guide.name = page->compound.name;
        guide.unread = false;
      }
      guide.symbol.document = std::make_shared<const Document>(read_page_document(text));
    };
    for (const bool is_unlisted : {false, true}) {
      const auto own = filtered(places, [&](std::size_t place) {
        return compounds[place].is_unlisted == is_unlisted &&
               file_of(compounds[place].page) != nullptr;
      });
      const auto files =
          transformed(own, [&](std::size_t place) { return *file_of(compounds[place].page); });
      const SiteReader::Parser parser = [&](std::size_t i, std::string_view text) {
        parse(own[i], text);
      };
      // The listed ones have been counted already.
      is_unlisted ? m_reader.read("HTML", files, parser) : m_reader.glance(files, parser);
      m_lacks_page =
          m_lacks_page || any_of(own, [&](std::size_t place) { return compounds[place].unread; });
    }
  }

  Catalog m_catalog;
  SiteReader& m_reader;
  const SiteFiles& m_site;
  StringSet m_known;
  /// A link leads to a page that may be a guide, and that could not be read.
  bool m_lacks_page = false;
};

} // namespace

Catalog with_guides_read(Catalog catalog, SiteReader& reader, const SiteFiles& site) {
  return catalog.compounds.empty() ? catalog : GuideLoader(std::move(catalog), reader, site).load();
}

Snapshot with_pictures(Snapshot set, Source& source) {
  StringSet shown;
  const auto add = [&](const std::shared_ptr<const Document>& document) {
    for (const Block& block : document ? std::span(document->blocks) : std::span<const Block>()) {
      if (block.kind == BlockKind::image) {
        shown.insert(block.source);
      }
    }
  };
  for (const ProsePage& page : set.pages) {
    add(page.document);
  }
  for (const Symbol& symbol : set.symbols) {
    add(symbol.document);
  }
  // What Doxygen draws from a file differs with the version of Graphviz.
  const auto files =
      indices_where(shown.empty() ? 0 : source.names().size(), [&](std::size_t file) {
        const std::string_view name = base_name(source.names()[file]);
        return !name.starts_with("dot_") && !name.starts_with("msc_") && shown.contains(name);
      });
  constexpr std::size_t largest_kept = 256 << 10;
  std::size_t room = 64 * largest_kept;
  source.read(files, 1, [&](std::size_t i, const Content& content) {
    if (content.error.empty() && !content.bytes.empty() && !is_lfs_pointer(content.bytes)) {
      std::string bytes(content.bytes);
      // git may give an SVG other line ends.
      std::erase(bytes, '\r');
      const std::string name(base_name(source.names()[files[i]]));
      const bool is_first = set.pictures.try_emplace(name, md5_hex(bytes)).second;
      if (is_first && content.bytes.size() <= std::min(largest_kept, room)) {
        room -= content.bytes.size();
        set.picture_bytes[name] = content.bytes;
      }
    }
  });
  return set;
}

} // namespace doxdiff
