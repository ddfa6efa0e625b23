#include "read/xml/tag_reader.hpp"

#include "cxx/names.hpp"
#include "doxygen/page_names.hpp"
#include "read/declaration.hpp"
#include "read/markup/xml_document.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

namespace doxdiff {
namespace {

/// Old versions leave the extension off.
std::string page_url(const std::string& file) {
  return extension_of(file).empty() ? file + ".html" : file;
}

Symbol enumerator_named(const std::string& name) {
  Symbol symbol;
  symbol.kind = SymbolKind::enumerator;
  symbol.name = split_scope(name).second;
  return symbol;
}

Member read_tag_member(const Element& element, SymbolKind kind) {
  const std::string file = child_text(element, "anchorfile");
  Member member;
  member.page = parse_href(file).page;
  member.anchor = child_text(element, "anchor");
  Symbol& symbol = member.symbol;
  symbol = parse_declaration({kind, child_text(element, "type"), child_text(element, "name"),
                              child_text(element, "arglist")});
  symbol.access = parse_access(attribute(element, "protection"));
  symbol.url = page_url(file) + "#" + member.anchor;
  const std::string_view virtualness = attribute(element, "virtualness");
  if (virtualness == "virtual" || virtualness == "pure") {
    symbol.traits.set(Trait::virtual_);
  }
  if (attribute(element, "static") == "yes") {
    symbol.traits.set(Trait::static_);
  }
  for (const Trait trait : {Trait::explicit_, Trait::constexpr_, Trait::mutable_, Trait::scoped}) {
    symbol.unknown.set(trait);
  }
  if (kind == SymbolKind::enum_) {
    symbol.type.reset();
    symbol.traits.set(Trait::uncounted);
    for (const Element* value : children(element, "enumvalue")) {
      symbol.enumerators.push_back(enumerator_named(text_of(value)));
    }
  }
  return member;
}

/// A plain enumerator is listed as a member, whose anchor starts with its enum's.
void add_plain_enumerator(Compound& compound, Member value) {
  const std::string enum_anchor =
      value.anchor.substr(0, value.anchor.size() - std::min<std::size_t>(33, value.anchor.size()));
  const Symbol enumerator = enumerator_named(value.symbol.name);
  auto owner =
      std::find_if(compound.members.rbegin(), compound.members.rend(), [&](const Member& member) {
        return member.symbol.kind == SymbolKind::enum_ && member.anchor == enum_anchor;
      });
  if (owner == compound.members.rend()) {
    value.anchor = enum_anchor;
    value.symbol.kind = SymbolKind::enum_;
    value.symbol.name.clear();
    value.symbol.type.reset();
    value.symbol.traits.set(Trait::uncounted);
    compound.members.push_back(std::move(value));
    owner = compound.members.rbegin();
  }
  std::vector<Symbol>& values = owner->symbol.enumerators;
  if (values.empty() || values.back().name != enumerator.name) {
    values.push_back(enumerator);
  }
}

void read_members(Compound& compound, const Element& element) {
  std::vector<Member> plain_enumerators;
  for (const Element* entry : children(element, "member")) {
    if (const auto kind = member_kind(attribute(*entry, "kind"))) {
      (kind == SymbolKind::enumerator ? plain_enumerators : compound.members)
          .push_back(read_tag_member(*entry, *kind));
    }
  }
  for (Member& value : plain_enumerators) {
    add_plain_enumerator(compound, std::move(value));
  }
}

void read_file_compound(Compound& compound, const Element& element) {
  const std::string folder = child_text(element, "path");
  compound.name = normal_path(
      folder.empty() ? compound.name : folder + "/" + std::string(base_name(compound.name)));
  compound.includes.emplace();
  for (const Element* include : children(element, "includes")) {
    compound.includes->push_back(
        {std::string(parse_href(attribute(*include, "id")).page), text_of(include)});
  }
  for (const Element* type : children(element, "class")) {
    compound.inner.push_back({{}, text_of(type)});
  }
}

void read_class_compound(Compound& compound, const Element& element) {
  compound.symbol.bases.emplace();
  compound.symbol.unknown.set(Trait::final_);
  compound.symbol.access = Access::unknown;
  for (const Element* entry : children(element, "base")) {
    Base& base = add_base(compound, text_of(entry), {});
    base.access = parse_access(attribute(*entry, "protection"));
    base.is_virtual = attribute(*entry, "virtualness") == "virtual";
    // Some versions list the template in place of its instance, and some both.
    base.arguments.reset();
  }
}

} // namespace

XmlCompounds read_tag_file(std::string_view text) {
  const ParsedXml parsed = parse_xml(text, "tagfile");
  XmlCompounds result{
      {clean_text(attribute(parsed.root, "doxygen_version")), {}, {}}, {}, parsed.repaired};
  for (const Element* element : children(parsed.root, "compound")) {
    Compound compound;
    set_kind(compound, attribute(*element, "kind"));
    const std::string file = child_text(*element, "filename");
    compound.page = parse_href(file).page;
    compound.url = page_url(file);
    const bool titled =
        compound.kind == CompoundKind::group || compound.kind == CompoundKind::prose;
    compound.name = child_text(*element, titled ? "title" : "name");
    if (compound.kind == CompoundKind::file) {
      read_file_compound(compound, *element);
    } else if (compound.kind == CompoundKind::type) {
      read_class_compound(compound, *element);
    }
    read_members(compound, *element);
    result.compounds.push_back(std::move(compound));
  }
  return result;
}

} // namespace doxdiff
