#include "read/markup/xml_document.hpp"

#include "read/markup/markup_repair.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

#include <algorithm>

namespace doxdiff {
namespace {

bool has_name(const char* actual, std::string_view lower_name) {
  for (const char c : lower_name) {
    if (to_lower(*actual++) != c) {
      return false;
    }
  }
  return *actual == '\0';
}

/// Where the last `</name>` ends; npos when there is none.
std::size_t end_of_close_tag(std::string_view text, std::string_view name) {
  for (std::size_t at = text.rfind("</"); at != std::string_view::npos && at > 0;
       at = text.rfind("</", at - 1)) {
    const std::string_view after = text.substr(std::min(text.size(), at + 2 + name.size()));
    if (equal_ignoring_case(text.substr(at + 2, name.size()), name) &&
        trim(after).starts_with('>')) {
      return text.find('>', at) + 1;
    }
  }
  return std::string_view::npos;
}

void append_text(std::string& text, const tinyxml2::XMLNode& parent) {
  for (const auto* node = parent.FirstChild(); node != nullptr; node = node->NextSibling()) {
    if (node->ToText() != nullptr) {
      text += node->Value();
    } else if (node->ToElement() != nullptr) {
      // tinyxml2 drops white space that stands alone between elements.
      const bool follows_element =
          node->PreviousSibling() != nullptr && node->PreviousSibling()->ToElement() != nullptr;
      text += follows_element ? " " : "";
      append_text(text, *node);
    }
  }
}

} // namespace

std::size_t find_open_tag(std::string_view text, std::string_view name) {
  const std::string opening = "<" + std::string(name);
  std::size_t at = find_ignoring_case(text, opening);
  while (at != std::string_view::npos && at + opening.size() < text.size() &&
         is_word(text[at + opening.size()])) {
    at = find_ignoring_case(text, opening, at + 1);
  }
  return at;
}

ParsedXml parse_xml(std::string_view text, std::string_view root_name) {
  // Reusing the document keeps its node pools.
  thread_local tinyxml2::XMLDocument document;
  const std::size_t start = find_open_tag(text, root_name);
  if (start == std::string_view::npos) {
    throw Error("the file has no <" + std::string(root_name) + "> element");
  }
  text.remove_prefix(start);
  const std::size_t end = end_of_close_tag(text, root_name);
  if (end == std::string_view::npos) {
    throw Error("the file is cut short: it has no </" + std::string(root_name) + ">");
  }
  std::string repaired;
  if (document.Parse(text.data(), end) != tinyxml2::XML_SUCCESS) {
    repaired = (document.ErrorID() == tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED
                    ? "elements nested deeper than the limit of " + std::to_string(max_xml_depth)
                    : "not well-formed XML") +
               " near line " + std::to_string(document.ErrorLineNum());
    if (document.Parse(repair_markup(text.substr(0, end)).c_str()) != tinyxml2::XML_SUCCESS) {
      throw Error(repaired);
    }
  }
  if (document.RootElement() == nullptr) {
    throw Error("not well-formed XML");
  }
  if (document.RootElement()->NextSiblingElement() != nullptr) {
    throw Error("the file holds more than one <" + std::string(root_name) + "> element");
  }
  return {*document.RootElement(), repaired};
}

bool is_named(const Element& element, std::string_view name) {
  return has_name(element.Name(), name);
}

std::string_view attribute(const Element& element, std::string_view name) {
  for (const auto* entry = element.FirstAttribute(); entry != nullptr; entry = entry->Next()) {
    if (has_name(entry->Name(), name)) {
      return entry->Value();
    }
  }
  return {};
}

const Element* child(const Element& parent, std::string_view name) {
  const Element* element = parent.FirstChildElement();
  while (element != nullptr && !is_named(*element, name)) {
    element = element->NextSiblingElement();
  }
  return element;
}

std::vector<const Element*> children(const Element& parent, std::string_view name) {
  std::vector<const Element*> found;
  for (const Element* element = parent.FirstChildElement(); element != nullptr;
       element = element->NextSiblingElement()) {
    if (is_named(*element, name)) {
      found.push_back(element);
    }
  }
  return found;
}

std::string text_of(const Element* element) {
  std::string text;
  if (element != nullptr) {
    append_text(text, *element);
  }
  return clean_text(text);
}

std::string child_text(const Element& parent, std::string_view name) {
  return text_of(child(parent, name));
}

} // namespace doxdiff
