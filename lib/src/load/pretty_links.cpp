#include "load/pretty_links.hpp"

#include "doxygen/page_names.hpp"
#include "read/markup/html_cursor.hpp"

namespace doxdiff {
namespace {

std::string title_of(std::string_view page) {
  for (HtmlCursor cursor(page); !cursor.at_end(); cursor.advance()) {
    if (cursor.token().opens(tag_code("title"))) {
      return cursor.take_text();
    }
  }
  return {};
}

} // namespace

std::string page_behind(std::string_view link, const PrettySite& site) {
  if (!equal_ignoring_case(link.substr(0, site.root.size()), site.root) || link.starts_with("//")) {
    return {};
  }
  link.remove_prefix(site.root.size());
  consume_suffix(link, "/");
  if (contains(link, ".")) {
    return {};
  }
  return std::string(link.empty() ? "index" : link) + "." + site.extension;
}

std::string with_true_case(std::string name, std::string_view page) {
  constexpr std::size_t hash_size = 32;
  std::string_view stem = parse_href(name).page;
  stem.remove_suffix(is_hashed_name(stem) ? hash_size : 0);
  const std::string subject = decode_page_name(stem);
  const bool is_named_for_source = contains(stem, "_8") || stem.starts_with("namespace") ||
                                   decode_class_page(stem) ||
                                   stem.size() != parse_href(name).page.size();
  // Under CASE_SENSE_NAMES=NO the name spells its capitals out.
  if (!is_named_for_source || is_navigation_page(stem) || any_of(subject, is_upper)) {
    return name;
  }
  // The title has the subject in any language, and without a lead such as "class".
  const std::string title = title_of(page);
  for (std::string_view rest = subject; !rest.empty(); rest.remove_prefix(1)) {
    if (const std::size_t at = lower_case(title).rfind(rest); at != std::string::npos) {
      const std::string kept = encode_page_name(title.substr(at, rest.size()), NameCase::kept);
      if (stem.ends_with(lower_case(kept))) {
        const auto end = static_cast<std::size_t>(stem.data() - name.data()) + stem.size();
        name.replace(end - kept.size(), kept.size(), kept);
      }
      break;
    }
  }
  return name;
}

std::string with_plain_links(std::string_view page, const PrettySite& site,
                             const StringMap<std::string>& true_names) {
  std::string result;
  const char* copied = page.data();
  for (HtmlCursor cursor(page); !cursor.at_end(); cursor.advance()) {
    const MarkupToken& tag = cursor.token();
    const std::string_view href =
        tag.opens(html::a) || tag.opens(html::area) ? tag.attribute("href") : "";
    const std::string_view link = href.substr(0, href.find('#'));
    if (const std::string name = page_behind(link, site); !name.empty()) {
      const std::string* known = lookup(true_names, name);
      result.append(copied, link.data()).append(known == nullptr ? name : *known);
      copied = link.data() + link.size();
    }
  }
  return result.append(copied, page.data() + page.size());
}

} // namespace doxdiff
