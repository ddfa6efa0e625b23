#include "read/markup/markup_repair.hpp"

#include "read/markup/markup_scanner.hpp"
#include "support/containers.hpp"

namespace doxdiff {
namespace {

void append_replacing(std::string& xml, std::string_view text) {
  for (const char c : text) {
    if (c == '<' || c == '"') {
      xml += c == '<' ? "&lt;" : "&quot;";
    } else {
      xml += c;
    }
  }
}

void append_open_tag(std::string& xml, const MarkupToken& token) {
  xml += "<" + lower_case(token.text);
  std::string_view rest = token.attributes;
  std::string_view name;
  std::string_view value;
  StringSet seen;
  while (take_attribute(rest, name, value)) {
    if (!name.empty() && is_letter(name.front()) && all_of(name, is_name_character) &&
        seen.insert(lower_case(name)).second) {
      xml += " " + lower_case(name) + "=\"";
      append_replacing(xml, value);
      xml += '"';
    }
  }
}

} // namespace

std::string repair_markup(std::string_view markup) {
  std::string xml;
  std::vector<std::string> open;
  const auto close_down_to = [&](std::size_t depth) {
    for (; open.size() > depth; open.pop_back()) {
      xml += "</" + open.back() + ">";
    }
  };
  MarkupScanner scanner(markup);
  for (MarkupToken token = scanner.next(); token.type != MarkupToken::Type::end;
       token = scanner.next()) {
    if (token.type == MarkupToken::Type::text && !open.empty()) {
      append_replacing(xml, token.text);
    } else if (token.type == MarkupToken::Type::open) {
      append_open_tag(xml, token);
      const bool empty = token.self_closing() || token.tag == tag_code("area") ||
                         token.tag == tag_code("br") || open.size() >= max_xml_depth;
      xml += empty ? "/>" : ">";
      if (!empty) {
        open.push_back(lower_case(token.text));
      }
    } else if (token.type == MarkupToken::Type::close) {
      const auto match = std::find(open.rbegin(), open.rend(), lower_case(token.text));
      if (match != open.rend()) {
        close_down_to(static_cast<std::size_t>(open.rend() - match) - 1);
      }
    }
  }
  close_down_to(0);
  return xml;
}

} // namespace doxdiff
