#include "read/xml/xml_description.hpp"

#include "read/markup/document_builder.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <utility>

namespace doxdiff {
namespace {

/// "guide_1setup" is the anchor "setup" of the page "guide".
std::pair<std::string_view, std::string_view> page_and_anchor(std::string_view id) {
  id = base_name(id);
  const std::size_t cut = std::min(id.rfind("_1"), id.size());
  return {id.substr(0, cut), id.substr(std::min(cut + 2, id.size()))};
}

std::string target_of(const Element& reference) {
  const std::string_view id = attribute(reference, "refid");
  if (!attribute(reference, "external").empty()) {
    return {};
  }
  const auto [page, anchor] = attribute(reference, "kindref") == "member"
                                  ? page_and_anchor(id)
                                  : std::pair(base_name(id), std::string_view());
  return "@" + std::string(page == "indexpage" ? "index" : page) + (anchor.empty() ? "" : "#") +
         std::string(anchor);
}

/// What an empty element such as <ndash/> stands for; empty where it is no character.
std::string character_named(std::string_view name) {
  static const StringMap<std::string_view> own_names{{"nonbreakablespace", "nbsp"},
                                                     {"registered", "reg"},
                                                     {"trademark", "trade"},
                                                     {"tm", "trade"},
                                                     {"umlaut", "uml"}};
  const std::string_view* own = lookup(own_names, name);
  const bool is_umlaut = own == nullptr && name.ends_with("umlaut");
  const std::string reference =
      "&" + std::string(own != nullptr ? *own : name.substr(0, name.size() - (is_umlaut ? 3 : 0))) +
      ";";
  const std::string character = unescaped(reference);
  return character == reference ? "" : character;
}

void append_code(std::string& code, const tinyxml2::XMLNode& parent) {
  for (const auto* node = parent.FirstChild(); node != nullptr; node = node->NextSibling()) {
    const Element* element = node->ToElement();
    if (element == nullptr) {
      code += node->ToText() == nullptr ? "" : node->Value();
      continue;
    }
    code += is_named(*element, "sp") ? " " : "";
    append_code(code, *element);
    code += is_named(*element, "codeline") || is_named(*element, "linebreak") ? "\n" : "";
  }
}

class XmlBlockReader {
public:
  Document read(const Element& owner) {
    for (const char* part : {"briefdescription", "detaileddescription", "inbodydescription"}) {
      if (const Element* description = child(owner, part)) {
        read_inside(*description);
        m_builder.break_paragraph();
      }
    }
    return m_builder.finish();
  }

private:
  void read_inside(const Element& parent) {
    for (const auto* node = parent.FirstChild(); node != nullptr; node = node->NextSibling()) {
      if (node->ToText() != nullptr) {
        m_builder.text() += node->Value();
      } else if (const Element* element = node->ToElement()) {
        // tinyxml2 drops white space that stands alone between elements.
        const bool follows_element =
            node->PreviousSibling() != nullptr && node->PreviousSibling()->ToElement() != nullptr;
        m_builder.text() += follows_element ? " " : "";
        take(*element, parent);
      }
    }
  }

  DocumentBuilder::Content inside(const Element& element) {
    return [this, &element] { read_inside(element); };
  }

  void take(const Element& element, const Element& parent) {
    const std::string_view name = element.Name();
    const bool is_section_title =
        name == "title" && std::string_view(parent.Name()).starts_with("sect");
    if (is_section_title || name == "heading") {
      const int level = is_section_title ? parent.Name()[4] - '0' : element.IntAttribute("level");
      m_builder.add_whole({.kind = BlockKind::section,
                           .source = clean_text(page_and_anchor(attribute(parent, "id")).second),
                           .level = level},
                          inside(element));
    } else if (name == "ref") {
      m_builder.add_link(target_of(element), inside(element));
    } else if (name == "ulink") {
      const std::string url(attribute(element, "url"));
      m_builder.add_link(url.starts_with("mailto:") ? "" : (url.starts_with('#') ? "@" : "") + url,
                         inside(element));
    } else if (name == "listitem" && !is_named(parent, "variablelist")) {
      m_builder.add_item(inside(element));
    } else if (name == "row") {
      m_builder.add_whole({BlockKind::table}, [&] { read_cells(element); });
    } else if (is_one_of(name, {"programlisting", "verbatim", "preformatted", "dot", "msc",
                                "plantuml"})) {
      std::string code;
      append_code(code, element);
      m_builder.add_code(code);
    } else if (!take_labelled(element) && !take_figure(element)) {
      take_running_text(element);
    }
  }

  void take_running_text(const Element& element) {
    const std::string_view name = element.Name();
    if (is_one_of(name, {"para", "blockquote", "varlistentry", "summary", "caption", "hruler"})) {
      m_builder.break_paragraph();
      read_inside(element);
      m_builder.break_paragraph();
    } else if (name == "emoji") {
      m_builder.text() += attribute(element, "unicode");
    } else if (element.NoChildren()) {
      m_builder.text() += name == "linebreak" ? " " : character_named(name);
    } else if (!is_one_of(name, {"title", "latexonly", "rtfonly", "manonly", "docbookonly",
                                 "xmlonly", "indexentry"})) {
      read_inside(element);
    }
  }

  bool take_figure(const Element& element) {
    const std::string_view name = element.Name();
    if (name == "formula") {
      m_builder.add_formula(text_of(&element));
    } else if (!is_one_of(name, {"image", "dotfile", "mscfile", "diafile"})) {
      return false;
    } else if (is_one_of(attribute(element, "type"), {"html", ""})) {
      // A picture is there once for each output format.
      const std::string caption = text_of(&element);
      const std::string_view words = attribute(element, "alt");
      m_builder.add_picture(attribute(element, "name"), caption.empty() ? words : caption);
    }
    return true;
  }

  bool take_labelled(const Element& element) {
    const std::string_view kind = attribute(element, "kind");
    if (is_named(element, "simplesect")) {
      const std::string label =
          is_one_of(kind, {"par", "rcs"}) ? child_text(element, "title") : label_for_note(kind);
      m_builder.add_labelled(kind == "return" ? BlockKind::returns : BlockKind::note, label,
                             inside(element));
    } else if (is_named(element, "xrefsect")) {
      const Element* description = child(element, "xrefdescription");
      if (description != nullptr && !contains(attribute(element, "id"), "_deprecated0")) {
        m_builder.add_labelled(BlockKind::note, child_text(element, "xreftitle"),
                               inside(*description));
      }
    } else if (is_named(element, "parameterlist")) {
      for (const Element* item : children(element, "parameteritem")) {
        m_builder.add_whole({kind == "retval" ? BlockKind::returns : BlockKind::parameter},
                            [&] { read_parameter(*item, kind == "param"); });
      }
    } else {
      return false;
    }
    return true;
  }

  void read_parameter(const Element& item, bool is_of_function) {
    const Element* list = child(item, "parameternamelist");
    const std::vector<const Element*> names =
        list == nullptr ? std::vector<const Element*>() : children(*list, "parametername");
    if (const std::string_view direction =
            names.empty() ? "" : attribute(*names.front(), "direction");
        !direction.empty()) {
      m_builder.text() += "[" + std::string(direction == "inout" ? "in,out" : direction) + "] ";
    }
    const std::string listed = join(transformed(names, text_of), ",");
    m_builder.text() += listed + " ";
    m_builder.name_parameters(is_of_function ? listed : "");
    if (const Element* description = child(item, "parameterdescription")) {
      read_inside(*description);
    }
  }

  void read_cells(const Element& row) {
    bool is_first = true;
    for (const Element* cell : children(row, "entry")) {
      if (!std::exchange(is_first, false)) {
        m_builder.break_cell();
      }
      read_inside(*cell);
    }
  }

  DocumentBuilder m_builder;
};

} // namespace

Document read_xml_description(const Element& owner) {
  return XmlBlockReader().read(owner);
}

} // namespace doxdiff
