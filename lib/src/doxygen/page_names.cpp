#include "doxygen/page_names.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <algorithm>
#include <array>

namespace doxdiff {
namespace {

// The characters written "_1" to "_9", and "_00" to "_0l".
constexpr std::string_view one_digit_escapes = ":/<>*&|.!";
constexpr std::string_view two_digit_escapes = ", {}?^%()+=$\\@][#\"~';`";
constexpr std::string_view escape_digits = "0123456789abcdefghijkl";
constexpr std::string_view upper_hex = "0123456789ABCDEF";
constexpr std::size_t longest_name = 128;
constexpr std::size_t md5_length = 32;

bool is_md5(std::string_view text) {
  return text.size() == md5_length &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::size_t missing_utf8_bytes(std::string_view text) {
  for (std::size_t have = 1; have <= std::min<std::size_t>(3, text.size()); ++have) {
    const auto byte = static_cast<unsigned char>(text[text.size() - have]);
    if (byte < 0x80 || byte >= 0xC0) {
      const std::size_t length =
          1 + (byte >= 0xC0 ? 1U : 0U) + (byte >= 0xE0 ? 1U : 0U) + (byte >= 0xF0 ? 1U : 0U);
      return length > have ? length - have : 0;
    }
  }
  return 0;
}

/// "_x86" is a byte only where UTF-8 allows that byte; else it is a folded "X86".
std::optional<char> escaped_byte(std::string_view code, std::string_view decoded) {
  if (code.size() < 3 || code[0] != 'x' ||
      code.substr(1, 2).find_first_not_of(upper_hex) != std::string_view::npos) {
    return std::nullopt;
  }
  const std::size_t byte = upper_hex.find(code[1]) * 16 + upper_hex.find(code[2]);
  const bool has_letter = is_upper(code[1]) || is_upper(code[2]);
  const bool fits = byte >= 0x80 && (has_letter || missing_utf8_bytes(decoded) > 0);
  return fits ? std::optional(static_cast<char>(byte)) : std::nullopt;
}

} // namespace

Href parse_href(std::string_view href) {
  Href link;
  href = trim(href);
  const std::size_t dollar = href.find('$');
  link.foreign = contains(href, "://") || (dollar != std::string_view::npos && dollar > 0);
  href.remove_prefix(dollar + 1);
  if (const std::size_t hash = href.find('#'); hash != std::string_view::npos) {
    link.anchor = href.substr(hash + 1);
    href = href.substr(0, hash);
  }
  while (consume_prefix(href, "../")) {
  }
  link.path = href;
  link.page = base_name(href);
  link.page = link.page.substr(0, link.page.find('.'));
  // In "x_8my__source" the underscore is an escaped one, and "class_data_source" is DataSource.
  const bool is_scope = link.page.ends_with("_source") && !contains(link.page, "_8") &&
                        (decode_class_page(link.page) || link.page.starts_with("namespace") ||
                         names_group(link.page));
  link.listing =
      !link.page.ends_with("__source") && !is_scope && consume_suffix(link.page, "_source");
  return link;
}

std::string decode_page_name(std::string_view page) {
  std::string name;
  while (!page.empty()) {
    const std::string_view code = page.substr(1);
    std::size_t length = 2;
    if (page.front() != '_' || code.empty()) {
      name += page.front();
      length = 1;
    } else if (const auto byte = escaped_byte(code, name)) {
      name += *byte;
      length = 4;
    } else if (code[0] == '0' && code.size() > 1 && contains(escape_digits, code.substr(1, 1))) {
      name += two_digit_escapes[escape_digits.find(code[1])];
      length = 3;
    } else if (code[0] >= '1' && code[0] <= '9') {
      name += one_digit_escapes[static_cast<std::size_t>(code[0] - '1')];
    } else {
      name += is_lower(code[0]) ? static_cast<char>(code[0] - 'a' + 'A') : code[0];
    }
    page.remove_prefix(length);
  }
  return clean_text(name);
}

std::optional<std::string> decode_class_page(std::string_view page) {
  for (const std::string_view prefix :
       {"class", "struct", "union", "interface", "protocol", "exception", "enum"}) {
    if (consume_prefix(page, prefix) && !page.empty()) {
      return decode_page_name(page);
    }
  }
  return std::nullopt;
}

std::string encode_page_name(std::string_view name, NameCase name_case) {
  std::string page;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    if (const std::size_t one = one_digit_escapes.find(c); one != std::string_view::npos) {
      page += {'_', escape_digits[one + 1]};
    } else if (const std::size_t two = two_digit_escapes.find(c); two != std::string_view::npos) {
      page += {'_', '0', escape_digits[two]};
    } else if (!is_ascii(c)) {
      page += {'_', 'x', upper_hex[byte / 16], upper_hex[byte % 16]};
    } else if (c == '_' || (is_upper(c) && name_case == NameCase::folded)) {
      page += {'_', to_lower(c)};
    } else {
      page += c;
    }
  }
  return page;
}

std::string hashed_if_long(std::string_view page) {
  return page.size() < longest_name
             ? std::string(page)
             : std::string(page.substr(0, longest_name - md5_length)) + md5_hex(page);
}

bool is_hashed_name(std::string_view page) {
  return page.size() == longest_name && is_md5(page.substr(longest_name - md5_length));
}

bool is_member_anchor(std::string_view anchor) {
  return anchor.size() > md5_length && is_md5(anchor.substr(anchor.size() - md5_length));
}

std::optional<int> short_name_number(std::string_view page) {
  return page.size() >= 6 && page.size() <= 8 && page.front() == 'a' && is_digit(page[1])
             ? parse_int(page.substr(1))
             : std::nullopt;
}

std::string short_name(int number) {
  const std::string digits = std::to_string(number);
  return "a" + std::string(5 - std::min<std::size_t>(5, digits.size()), '0') + digits;
}

bool is_opaque_name(std::string_view page) {
  return short_name_number(page) || is_hashed_name(page);
}

bool names_markdown_file(std::string_view name) {
  return name.starts_with("md_");
}

bool may_spell_one_name(std::string_view a, std::string_view b) {
  const auto letters = [](std::string_view name) {
    std::string kept = lower_case(decode_page_name(name));
    std::erase_if(kept, [](char c) { return !is_letter(c) && !is_digit(c); });
    return kept;
  };
  return letters(a) == letters(b);
}

bool names_group(std::string_view stem) {
  return stem.starts_with(group_page_prefix);
}

bool is_navigation_page(std::string_view stem) {
  return has(index_page_names, stem) ||
         is_one_of(stem, {"classes", "examples", "graph_legend", "doxygen_crawl", "search"}) ||
         stem.starts_with("functions") || stem.starts_with("globals") ||
         stem.starts_with("namespacemembers") || stem.starts_with("dir_");
}

std::string_view graph_suffix(GraphKind kind) {
  static constexpr std::array<std::string_view, 9> suffixes{
      "__incl", "__dep__incl", "__inherit__graph", "__coll__graph",
      "",       "_cgraph",     "_icgraph",         "_dep",
      ""};
  return suffixes.at(static_cast<std::size_t>(kind));
}

std::optional<GraphName> parse_graph_name(std::string_view stem) {
  if (std::string_view rest = stem;
      (consume_prefix(rest, "inherit_graph_") || consume_prefix(rest, "inherit__graph__")) &&
      parse_int(rest)) {
    return GraphName{GraphKind::hierarchy, {}, {}};
  }
  for (const GraphKind kind : {GraphKind::included_by, GraphKind::includes, GraphKind::inheritance,
                               GraphKind::collaboration}) {
    if (consume_suffix(stem, graph_suffix(kind))) {
      return GraphName{kind, std::string(stem), {}};
    }
  }
  for (const GraphKind kind : {GraphKind::calls, GraphKind::callers}) {
    if (std::string_view rest = stem;
        consume_suffix(rest, graph_suffix(kind)) && contains(rest, "_")) {
      const std::size_t cut = rest.rfind('_');
      return GraphName{kind, std::string(rest.substr(0, cut)), std::string(rest.substr(cut + 1))};
    }
  }
  if (stem.starts_with("dir_") && consume_suffix(stem, graph_suffix(GraphKind::directory))) {
    return GraphName{GraphKind::directory, std::string(stem), {}};
  }
  if (names_group(stem)) {
    return GraphName{GraphKind::group, std::string(stem), {}};
  }
  return std::nullopt;
}

bool is_illustration(std::string_view stem) {
  return stem == "graph_legend" || stem.starts_with("dot_") || stem.starts_with("msc_") ||
         stem.starts_with("dia_") || stem.starts_with("inline_");
}

bool is_member_page(std::string_view stem) {
  const std::size_t cut = stem.rfind('_');
  return cut != std::string_view::npos && !stem.starts_with("dir_") &&
         is_member_anchor(stem.substr(cut + 1));
}

} // namespace doxdiff
