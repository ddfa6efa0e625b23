#include "read/xml/xml_reader.hpp"

#include "doxygen/spelling.hpp"
#include "read/declaration.hpp"
#include "read/listing/listing_reader.hpp"
#include "read/markup/document_builder.hpp"
#include "read/markup/xml_document.hpp"
#include "read/xml/xml_description.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <cstring>

namespace doxdiff {
namespace {

/// Leaves out the sections that nothing reads, which are most of the bytes.
std::string_view without_bulk(std::string_view text) {
  thread_local std::string kept;
  kept.clear();
  // In the order of the file. The indentation tells a file's listing from an example in a comment.
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 5> sections{
      {{"<incdepgraph>", "</incdepgraph>"},
       {"<invincdepgraph>", "</invincdepgraph>"},
       {"<inheritancegraph>", "</inheritancegraph>"},
       {"\n    <programlisting>", "</programlisting>"},
       {"<listofallmembers>", "</listofallmembers>"}}};
  std::size_t at = 0;
  for (const auto& [open, close] : sections) {
    const std::size_t start = find_in_long_text(text, open, at);
    const std::size_t end = find_in_long_text(text, close, start);
    if (end < text.size()) {
      kept += text.substr(at, start - at);
      at = end + close.size();
    }
  }
  return kept += text.substr(at);
}

/// A file's own listing, which only its location follows; empty for none.
std::string_view listing_in(std::string_view text) {
  const std::size_t location = text.rfind("<location");
  std::string_view before = trim(text.substr(0, location));
  if (location == std::string_view::npos || !consume_suffix(before, "</programlisting>")) {
    return {};
  }
  return before.substr(std::min(before.rfind("<programlisting"), before.size()));
}

std::string page_of(std::string_view id) {
  return std::string(base_name(id));
}

void append_prose(std::string& text, const tinyxml2::XMLNode& parent, Symbol& symbol) {
  for (const auto* node = parent.FirstChild(); node != nullptr; node = node->NextSibling()) {
    const Element* element = node->ToElement();
    if (element == nullptr) {
      text += node->ToText() == nullptr ? "" : node->Value();
    } else if (is_named(*element, "xrefsect") &&
               contains(attribute(*element, "id"), "_deprecated0")) {
      symbol.deprecation = child_text(*element, "xrefdescription");
    } else {
      const bool in_line = is_one_of(
          element->Name(), {"ref", "bold", "emphasis", "computeroutput", "highlight", "ulink"});
      const bool apart = !in_line || (node->PreviousSibling() != nullptr &&
                                      node->PreviousSibling()->ToElement() != nullptr);
      text += apart ? " " : "";
      append_prose(text, *element, symbol);
      text += in_line ? "" : " ";
    }
  }
}

void read_documentation(Symbol& symbol, const Element& element) {
  std::string text;
  if (const Element* brief = child(element, "briefdescription")) {
    append_prose(text, *brief, symbol);
  }
  symbol.brief = clean_text(text);
  if (const Element* details = child(element, "detaileddescription")) {
    append_prose(text, *details, symbol);
  }
  symbol.documentation = clean_text(text);
  if (!text.empty() && symbol.kind != SymbolKind::enumerator) {
    symbol.document = unless_plain(read_xml_description(element));
  }
}

void read_template(Symbol& symbol, const Element& element) {
  std::vector<std::string> parameters;
  if (const Element* list = child(element, "templateparamlist")) {
    for (const Element* parameter : children(*list, "param")) {
      const std::string value = child_text(*parameter, "defval");
      parameters.push_back(child_text(*parameter, "type") + " " +
                           child_text(*parameter, "declname") +
                           (value.empty() ? "" : " = " + value));
    }
  }
  symbol.template_parameters = parse_template_parameters(join(parameters, ","));
  const std::string clause = child_text(element, "requiresclause");
  if (!clause.empty() || !symbol.constraint) {
    symbol.constraint = respell_type(clause);
  }
}

/// Returns the declaring file.
std::string read_location(Symbol& symbol, const Element& element) {
  const Element* location = child(element, "location");
  if (location == nullptr) {
    return {};
  }
  const std::string_view declared = attribute(*location, "declfile");
  const std::string_view defined = attribute(*location, "file");
  // A source file's own prototype of a function does not make it the place to look.
  const bool use_declared = !declared.empty() && (file_role(declared) == FileRole::header ||
                                                  file_role(defined) != FileRole::header);
  symbol.line = parse_int(attribute(*location, use_declared ? "declline" : "line")).value_or(0);
  constexpr int columns = 1000;
  const int column =
      parse_int(attribute(*location, use_declared ? "declcolumn" : "column")).value_or(0);
  symbol.order =
      std::clamp(symbol.line, 0, columns * columns) * columns + std::clamp(column, 0, columns - 1);
  return normal_path(clean_text(use_declared ? declared : defined));
}

void read_traits(Symbol& symbol, const Element& element) {
  static const StringMap<Trait> traits{
      {"static", Trait::static_},       {"explicit", Trait::explicit_},
      {"constexpr", Trait::constexpr_}, {"consteval", Trait::constexpr_},
      {"mutable", Trait::mutable_},     {"strong", Trait::scoped},
      {"final", Trait::final_},         {"sealed", Trait::final_}};
  for (const auto* entry = element.FirstAttribute(); entry != nullptr; entry = entry->Next()) {
    const Trait* trait = std::strcmp(entry->Value(), "yes") == 0
                             ? lookup(traits, std::string_view(entry->Name()))
                             : nullptr;
    if (trait != nullptr) {
      symbol.traits.set(*trait);
    }
  }
  if (is_one_of(attribute(element, "virt"), {"virtual", "pure-virtual"})) {
    symbol.traits.set(Trait::virtual_);
  }
  if (attribute(element, "virt") == "pure-virtual") {
    symbol.traits.set(Trait::pure);
  }
  if (attribute(element, "noexcept") == "yes" && !symbol.is(Trait::noexcept_)) {
    const std::string condition = respell(clean_text(attribute(element, "noexceptexpression")));
    symbol.traits.set(Trait::noexcept_,
                      condition != "false" &&
                          !contains(child_text(element, "argsstring"), "noexcept"));
    symbol.noexcept_condition = is_one_of(condition, {"true", "false"}) ? "" : condition;
  }
  symbol.access = parse_access(attribute(element, "prot"));
  symbol.traits.set(Trait::read_only, attribute(element, "gettable") == "yes" &&
                                          attribute(element, "settable") == "no");
}

std::string macro_arguments(const Element& element) {
  auto names = transformed(children(element, "param"), [&](const Element* parameter) {
    return child_text(*parameter, "defname");
  });
  return names.empty() ? "" : "(" + join(names, ",") + ")";
}

Symbol read_enumerator(const Element& element) {
  Symbol value;
  value.kind = SymbolKind::enumerator;
  value.name = child_text(element, "name");
  value.value = initializer_text(child_text(element, "initializer"));
  read_documentation(value, element);
  return value;
}

Member read_member(const Element& element, SymbolKind kind) {
  const std::string id = clean_text(attribute(element, "id"));
  const std::size_t cut = std::min(id.rfind("_1"), id.size());
  Member member;
  member.page = page_of(id.substr(0, cut));
  member.anchor = id.substr(std::min(cut + 2, id.size()));
  member.detailed = true;

  Symbol& symbol = member.symbol;
  const std::string name = child_text(element, "name");
  symbol = parse_declaration({kind, child_text(element, "type"), name,
                              kind == SymbolKind::macro ? macro_arguments(element)
                                                        : child_text(element, "argsstring") + " " +
                                                              child_text(element, "exceptions")});
  const std::string qualified = child_text(element, "qualifiedname");
  if (std::string_view scope = qualified;
      consume_suffix(scope, name) && consume_suffix(scope, "::")) {
    symbol.scope = respell(scope);
  }
  symbol.url = id.substr(0, cut) + ".html#" + member.anchor;
  read_traits(symbol, element);
  read_template(symbol, element);
  read_documentation(symbol, element);
  member.file = read_location(symbol, element);

  if (kind == SymbolKind::macro) {
    symbol.value = child_text(element, "initializer");
  } else if (kind == SymbolKind::variable) {
    symbol.value = initializer_text(child_text(element, "initializer"));
    symbol.bit_width = child_text(element, "bitfield");
  }
  for (const Element* value : children(element, "enumvalue")) {
    symbol.enumerators.push_back(read_enumerator(*value));
  }
  return member;
}

std::vector<Link> read_links(const Element& parent, std::string_view name) {
  std::vector<Link> links;
  for (const Element* element : children(parent, name)) {
    links.push_back({page_of(attribute(*element, "refid")), text_of(element)});
  }
  return links;
}

std::vector<Link> read_uses(const Element& definition, const Compound& compound) {
  const Element* graph = child(definition, "collaborationgraph");
  if (graph == nullptr) {
    return {};
  }
  StringMap<Link> nodes;
  const Element* root = nullptr;
  for (const Element* node : children(*graph, "node")) {
    const Element* link = child(*node, "link");
    const Link target{link == nullptr ? "" : page_of(attribute(*link, "refid")),
                      child_text(*node, "label")};
    nodes[std::string(attribute(*node, "id"))] = target;
    // Instances of a template share its page; the root was numbered first.
    if (target.page == compound.page &&
        (root == nullptr ||
         parse_int(attribute(*node, "id")) < parse_int(attribute(*root, "id")))) {
      root = node;
    }
  }
  std::vector<Link> uses;
  for (const Element* edge :
       root == nullptr ? std::vector<const Element*>() : children(*root, "childnode")) {
    const Link* target = lookup(nodes, attribute(*edge, "refid"));
    if (target != nullptr && attribute(*edge, "relation") == "usage") {
      uses.push_back(*target);
    }
  }
  return uses;
}

void read_type(Compound& compound, const Element& definition) {
  Symbol& symbol = compound.symbol;
  read_traits(symbol, definition);
  read_template(symbol, definition);
  compound.declared_in.push_back({{}, read_location(symbol, definition)});
  if (symbol.kind == SymbolKind::concept_) {
    apply_concept_definition(symbol, child_text(definition, "initializer"));
    return;
  }
  symbol.bases.emplace();
  symbol.bases_ordered = true;
  for (const Element* entry : children(definition, "basecompoundref")) {
    Base& base = add_base(compound, text_of(entry), page_of(attribute(*entry, "refid")));
    base.access = parse_access(attribute(*entry, "prot"));
    base.is_virtual = attribute(*entry, "virt") == "virtual";
  }
  compound.uses = read_uses(definition, compound);
}

Compound read_compound(const Element& definition) {
  Compound compound;
  set_kind(compound, attribute(definition, "kind"));
  const std::string id = clean_text(attribute(definition, "id"));
  compound.page = page_of(id);
  compound.url = (id == "indexpage" ? "index" : id) + ".html";
  compound.name =
      child_text(definition, child(definition, "title") == nullptr ? "compoundname" : "title");
  read_documentation(compound.symbol, definition);
  if (compound.kind == CompoundKind::file) {
    const std::string path = read_location(compound.symbol, definition);
    compound.name = path.empty() ? compound.name : path;
    compound.includes = read_links(definition, "includes");
  } else if (compound.kind == CompoundKind::type) {
    read_type(compound, definition);
    compound.inner = read_links(definition, "innerclass");
  } else if (compound.kind == CompoundKind::prose) {
    const Element* location = child(definition, "location");
    compound.declared_in = {
        {{}, location == nullptr ? "" : normal_path(clean_text(attribute(*location, "file")))}};
  } else if (compound.kind == CompoundKind::group) {
    compound.inner = read_links(definition, "innergroup");
  }
  for (const Element* section : children(definition, "sectiondef")) {
    for (const Element* element : children(*section, "memberdef")) {
      const bool is_friend = attribute(*element, "kind") == "friend" &&
                             child_text(*element, "argsstring").starts_with('(');
      const bool is_related = attribute(*section, "kind") == "related";
      const auto kind = is_friend ? SymbolKind::function : member_kind(attribute(*element, "kind"));
      if (kind && (!is_related || kind == SymbolKind::function)) {
        Member& member = compound.members.emplace_back(read_member(*element, *kind));
        member.symbol.traits.set(Trait::friend_, is_friend);
        member.is_related = is_related && !is_friend;
      }
    }
  }
  return compound;
}

} // namespace

XmlCompounds read_xml_compound(std::string_view text) {
  const std::string_view listing = listing_in(text);
  text = without_bulk(text);
  const ParsedXml parsed = parse_xml(text, "doxygen");
  XmlCompounds result{{clean_text(attribute(parsed.root, "version")), {}, {}}, {}, parsed.repaired};
  for (const Element* definition : children(parsed.root, "compounddef")) {
    Compound& compound = result.compounds.emplace_back(read_compound(*definition));
    if (compound.kind == CompoundKind::file && is_c_header(compound.name)) {
      compound.listing = read_xml_listing(listing);
    }
  }
  return result;
}

XmlCompounds read_xml_index(std::string_view text) {
  const ParsedXml parsed = parse_xml(text, "doxygenindex");
  XmlCompounds result{{clean_text(attribute(parsed.root, "version")), {}, {}}, {}, parsed.repaired};
  for (const Element* entry : children(parsed.root, "compound")) {
    Compound& compound = result.compounds.emplace_back();
    set_kind(compound, attribute(*entry, "kind"));
    compound.page = page_of(clean_text(attribute(*entry, "refid")));
    compound.url = clean_text(attribute(*entry, "refid")) + ".html";
    compound.name = child_text(*entry, "name");
    compound.unread = true;
  }
  return result;
}

Settings read_xml_doxyfile(std::string_view text) {
  Settings settings;
  for (const Element* option : children(parse_xml(text, "doxyfile").root, "option")) {
    std::vector<std::string> values;
    for (const Element* element : children(*option, "value")) {
      const std::string value = text_of(element);
      const bool quoted = value.size() >= 2 && value.front() == '"' && value.back() == '"';
      values.push_back(quoted ? value.substr(1, value.size() - 2) : value);
    }
    // The default of a list differs by version.
    const bool is_usual_list =
        attribute(*option, "type") == "stringlist" && attribute(*option, "default") == "yes";
    settings.emplace_back(attribute(*option, "id"), is_usual_list ? "" : join(values, " "));
  }
  return settings;
}

} // namespace doxdiff
