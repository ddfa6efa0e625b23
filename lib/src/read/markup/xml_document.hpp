#pragma once

#include <tinyxml2.h>

#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

using Element = tinyxml2::XMLElement;

struct ParsedXml {
  /// Valid until this thread parses the next document.
  const Element& root;
  /// Why the text had to be repaired; empty when it was well formed.
  std::string repaired;
};

/// Where the first `<name` tag starts, in any letter case; npos when there is none.
std::size_t find_open_tag(std::string_view text, std::string_view name);

/// Parses the element `root_name`, whatever text stands around it.
/// Throws Error when it is not there or is cut short.
ParsedXml parse_xml(std::string_view text, std::string_view root_name);

bool is_named(const Element& element, std::string_view name);
/// Empty when there is no such attribute.
std::string_view attribute(const Element& element, std::string_view name);
/// The first child of that name, or null.
const Element* child(const Element& parent, std::string_view name);
std::vector<const Element*> children(const Element& parent, std::string_view name);

/// All the text in an element, cleaned; empty for null.
std::string text_of(const Element* element);
std::string child_text(const Element& parent, std::string_view name);

/// The text without the attributes that nothing reads, since parsing attributes is most of
/// tinyxml2's work. `take_unread` gets the text up to an opening quote, and the quoted value; where
/// it is one of those, it takes the attribute's name off the first and returns true.
/// Valid until this thread calls it again.
template <typename Take>
std::string_view without_attributes(std::string_view text, const Take& take_unread) {
  thread_local std::string kept;
  kept.clear();
  for (std::size_t open = text.find('"'); open != std::string_view::npos;) {
    const std::size_t close = text.find('"', open + 1);
    if (close == std::string_view::npos) {
      break;
    }
    if (std::string_view before = text.substr(0, open);
        take_unread(before, text.substr(open + 1, close - open - 1))) {
      kept += before;
      text.remove_prefix(close + 1);
      open = text.find('"');
    } else {
      open = text.find('"', close + 1);
    }
  }
  return kept += text;
}

} // namespace doxdiff
