#include "link/symbols/symbol_linker.hpp"

#include "cxx/friends.hpp"
#include "cxx/names.hpp"
#include "doxygen/page_names.hpp"
#include "doxygen/scope_name.hpp"
#include "link/symbols/garbling.hpp"
#include "link/symbols/symbol_order.hpp"
#include "model/document.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <span>
#include <tuple>
#include <utility>

namespace doxdiff {
namespace {

bool is_scope(const Compound& compound) {
  return compound.kind == CompoundKind::type || compound.kind == CompoundKind::namespace_;
}

bool has_text(const Symbol& symbol) {
  return !symbol.brief.empty() || (symbol.documentation && !symbol.documentation->empty());
}

class SymbolLinker {
public:
  SymbolLinker(const Identities& identities, const Provenance& provenance)
      : m_identities(identities), m_provenance(provenance) {}

  LinkedSymbols link(std::vector<Compound> compounds) {
    std::size_t count = 0;
    for (const Compound& compound : compounds) {
      count += compound.members.size() + 1;
      if (!compound.unread && contains(compound.name, "__unnamed")) {
        m_unnamed_pages.insert(compound.page);
      }
      if (compound.kind == CompoundKind::type) {
        m_class_names.emplace(split_scope(compound.name).second);
      } else if (compound.kind == CompoundKind::namespace_) {
        m_namespaces[compound.page] = parse_scope_name(compound.name).name;
      }
      for (const Link& inner :
           compound.kind == CompoundKind::file ? compound.inner : std::span<const Link>()) {
        m_listed_in.try_emplace(inner.page.empty() ? parse_scope_name(inner.text).name : inner.page,
                                m_identities.find(Domain::file, compound.page));
      }
    }
    m_symbols.reserve(count);
    m_places.reserve(count);

    // A member's own class or namespace knows its scope best, and so goes first.
    for (const bool scopes : {true, false}) {
      for (Compound& compound : compounds) {
        if (is_scope(compound) == scopes) {
          add_compound(compound);
        }
      }
    }
    for (const std::string& key : m_listed_by_heirs) {
      if (const Place* place = lookup(m_places, key)) {
        m_symbols[place->index].traits.set(
            m_provenance.api == ApiSource::html ? Trait::irregular_row : Trait::displaced);
      }
    }
    drop_macro_enumerators();
    for (Symbol& symbol : m_symbols) {
      finish(symbol);
    }
    return {without_granted_friends(sorted_symbols(std::move(m_symbols), m_identities.files())),
            std::move(m_function_names)};
  }

private:
  /// The namespace around a class, which is taken for that of the functions that relate to it.
  std::string namespace_of(std::string_view type) const {
    while (!type.empty() && m_class_names.contains(split_scope(type).second)) {
      type = split_scope(type).first;
    }
    return std::string(type);
  }

  bool may_be_class_page(const std::string& page) const {
    return m_identities.find(Domain::type, page) != no_node ||
           (m_identities.tables[Domain::type].listing != Listing::index && !is_member_page(page) &&
            (decode_class_page(page) || is_opaque_name(page)));
  }

  NodeId file_named(const Link& link) const {
    const NodeId linked = m_identities.find(Domain::file, link.page);
    return linked != no_node ? linked : m_identities.files().find(link.text);
  }

  static void add_file(Symbol& symbol, NodeId file) {
    if (file != no_node && !has(symbol.files, file)) {
      symbol.files.push_back(file);
    }
  }

  void add_compound(Compound& compound) {
    ScopeName scope = is_scope(compound) ? parse_scope_name(compound.name) : ScopeName();
    // From Doxygen 1.13 only the id shows that a namespace is anonymous.
    if (compound.kind == CompoundKind::namespace_ &&
        (scope.unnamed || contains(compound.page, "_0d") || contains(compound.name, "@"))) {
      scope.in_anonymous_namespace = scope.unnamed = true;
    }
    scope.in_anonymous_namespace =
        scope.in_anonymous_namespace || (!scope.unnamed && contains(compound.page, "_0d"));
    NodeId file = compound.kind == CompoundKind::file
                      ? m_identities.find(Domain::file, compound.page)
                      : no_node;
    if (is_scope(compound) && !scope.unnamed) {
      file = add_scope(compound, scope);
    }
    auto members = transformed(compound.members, [&](Member& member) { return &member.symbol; });
    mark_phantom_fields(members);
    for (Member& member : compound.members) {
      add_member(compound, scope, member, file);
    }
    compound.members = std::vector<Member>();
  }

  /// Returns the file that declares it.
  NodeId add_scope(const Compound& compound, const ScopeName& scope) {
    Symbol& symbol = m_symbols.emplace_back(compound.symbol);
    std::tie(symbol.scope, symbol.name) = split_scope(scope.name);
    symbol.url = compound.url;
    // The fields of an anonymous union may be on a page of its own.
    symbol.traits.set(Trait::unread,
                      compound.unread || any_of(compound.inner, [&](const Link& inner) {
                        return compound.kind == CompoundKind::type &&
                               contains(inner.text, "__unnamed") && !inner.page.empty() &&
                               !m_unnamed_pages.contains(inner.page);
                      }));
    symbol.traits.set(Trait::anonymous, scope.in_anonymous_namespace);
    symbol.unknown.set(Trait::final_, compound.unread || symbol.unknown.has(Trait::final_));
    symbol.access = compound.unread ? Access::unknown : symbol.access;
    if (compound.kind != CompoundKind::type) {
      return no_node;
    }
    m_classes.insert(scope.name);
    for (const std::string& key : {compound.page, scope.name}) {
      const NodeId* listed = lookup(m_listed_in, key);
      add_file(symbol, listed == nullptr ? no_node : *listed);
    }
    if (symbol.files.empty() && !compound.declared_in.empty()) {
      add_file(symbol, file_named(compound.declared_in.front()));
    }
    return symbol.files.empty() ? no_node : symbol.files.front();
  }

  /// Where `using Base::Base` brings in constructors, some versions list them under the base's
  /// name.
  bool is_inherited_constructor(const Compound& compound, const Symbol& symbol) const {
    if (compound.kind != CompoundKind::type || symbol.kind != SymbolKind::function ||
        symbol.type != Type() || symbol.is_constructor()) {
      return false;
    }
    return m_class_names.contains(symbol.name) ||
           any_of(compound.symbol.known_bases(),
                  [&](const Base& base) { return split_scope(base.name).second == symbol.name; });
  }

  void add_member(const Compound& compound, const ScopeName& scope, Member& member, NodeId file) {
    Symbol& symbol = member.symbol;
    if (symbol.name.starts_with('@') || symbol.name.starts_with("__unnamed")) {
      symbol.name.clear();
    }
    const bool lacks_body =
        compound.is_interface
            ? !symbol.known_type().mentions("default") && !symbol.is(Trait::static_)
            : symbol.type && symbol.type->spelling().starts_with("abstract ");
    if (symbol.kind == SymbolKind::function && lacks_body) {
      symbol.traits = symbol.traits | Traits{Trait::virtual_, Trait::pure};
    }
    // A friend that is declared again with no documentation would be out of sight.
    if (symbol.is(Trait::friend_) &&
        !(m_provenance.extract_all.value_or(false) &&
          takes_class(symbol, without_arguments(split_scope(scope.name).second)))) {
      return;
    }
    if (member.is_related) {
      symbol.scope = namespace_of(scope.name);
      symbol.traits.set(Trait::displaced);
    } else if (is_scope(compound)) {
      symbol.scope = scope.name;
      symbol.traits.set(Trait::member, compound.kind == CompoundKind::type);
      symbol.traits.set(Trait::anonymous, scope.in_anonymous_namespace);
    } else if (const std::string* name = lookup(m_namespaces, member.page)) {
      symbol.scope = *name;
    } else if (!symbol.scope.empty()) {
      symbol.scope = parse_scope_name(symbol.scope).name;
    } else if (m_provenance.api == ApiSource::html && member.page.starts_with("namespace") &&
               !is_member_page(member.page) && member.page != compound.page) {
      // The namespace's page is lost, and its name is all that is left of it.
      symbol.scope =
          parse_scope_name(
              decode_page_name(
                  std::string_view(member.page).substr(std::string_view("namespace").size())))
              .name;
    } else if (member.of_pageless_namespace && m_provenance.extract_all.value_or(false)) {
      // EXTRACT_ALL gives a page to every namespace that has a name.
      symbol.traits.set(Trait::anonymous);
    }
    // Doxygen takes `MACRO:`, which stands for an access, and what follows for a bit-field.
    if (symbol.name.starts_with("__pad") && looks_like_macro(symbol.known_type().spelling())) {
      symbol.traits.set(Trait::phantom);
    }
    if ((symbol.name.empty() && symbol.kind != SymbolKind::enum_) ||
        is_inherited_constructor(compound, symbol)) {
      return;
    }
    if (!symbol.documentation && member.page == compound.page &&
        m_provenance.api == ApiSource::html) {
      symbol.documentation = symbol.brief;
    }
    const bool linked = !symbol.url.empty();
    // A row that is no link holds the anchor itself.
    const bool is_row = !linked && is_member_anchor(member.anchor) && !contains(compound.url, "#");
    symbol.url = is_row ? "#" + member.anchor : symbol.url;
    symbol.url = !linked || symbol.url.starts_with('#') ? compound.url + symbol.url : symbol.url;
    symbol.order = scope.unnamed ? 0 : symbol.order;
    // A page may list what its class takes from a base, with a link to that base's page.
    if (compound.kind == CompoundKind::type && member.page != compound.page &&
        may_be_class_page(member.page) && m_provenance.api != ApiSource::tag_file &&
        !scope.unnamed && !member.is_related) {
      symbol.traits.set(Trait::phantom);
      symbol.traits.set(m_provenance.api == ApiSource::html ? Trait::irregular_row
                                                            : Trait::displaced);
      m_listed_by_heirs.push_back(member.page + "#" + member.anchor);
      member.page = compound.page;
    }
    // An unlinked member of a namespace has one anchor, but no page, in every list.
    const std::string& page =
        !member.page.empty() || (!linked && !symbol.scope.empty() && !symbol.is(Trait::member))
            ? member.page
            : compound.page;
    const std::string key = page + "#" + member.anchor + (linked ? "" : symbol.name);
    file = member.file.empty() ? file : m_identities.files().find(member.file);

    const auto [entry, added] = m_places.try_emplace(key, Place{m_symbols.size(), member.detailed});
    if (added) {
      if (symbol.kind == SymbolKind::function) {
        m_function_names[key] = symbol.qualified_name();
      }
      m_symbols.push_back(std::move(symbol));
    } else {
      Symbol& first = m_symbols[entry->second.index];
      if (member.detailed && !std::exchange(entry->second.detailed, true)) {
        std::swap(first, symbol);
        keep_place(first, symbol);
      }
      adopt_described_names(first, symbol.parameters);
    }
    add_file(m_symbols[entry->second.index], file);
  }

  /// A grouped member is listed in its scope, and documented on the group's page.
  static void keep_place(Symbol& detailed, const Symbol& listed) {
    detailed.scope = listed.scope;
    detailed.files = listed.files;
    detailed.order = listed.order;
    detailed.access = listed.access == Access::unknown ? detailed.access : listed.access;
    detailed.traits.set(Trait::anonymous, listed.is(Trait::anonymous));
    if (listed.is(Trait::irregular_row)) {
      detailed.traits.set(Trait::irregular_row);
    }
  }

  /// One row may have the names of the declaration, and another those of the definition.
  static void adopt_described_names(Symbol& function, const std::vector<Parameter>& others) {
    if (!function.document || function.parameters.size() != others.size()) {
      return;
    }
    const auto is_described = [&](const std::string& name) {
      return any_of(function.document->blocks, [&](const Block& block) {
        return block.kind == BlockKind::parameter && has(split(block.source, ','), name);
      });
    };
    for (std::size_t i = 0; i < others.size(); ++i) {
      std::string& name = function.parameters[i].name;
      if (name != others[i].name && !is_described(name) && is_described(others[i].name)) {
        name = others[i].name;
      }
    }
  }

  /// An X-macro in an enum is listed as one more value.
  void drop_macro_enumerators() {
    StringMap<std::vector<const Symbol*>> macros;
    for (const Symbol& symbol : m_symbols) {
      if (symbol.kind == SymbolKind::macro) {
        macros[symbol.name].push_back(&symbol);
      }
    }
    for (Symbol& symbol : m_symbols) {
      if (std::erase_if(symbol.enumerators, [&](const Symbol& value) {
            return macros.contains(value.name) && value.value.value_or("").empty() &&
                   !has_text(value) && is_macro_call(macros.at(value.name), symbol);
          }) > 0) {
        symbol.traits.set(Trait::uncounted);
      }
    }
  }

  /// C headers often define a macro of each enumerator's name; that one stands for itself.
  static bool is_macro_call(const std::vector<const Symbol*>& namesakes, const Symbol& owner) {
    return any_of(namesakes, [&](const Symbol* macro) {
      return macro->value != macro->name &&
             (macro->is(Trait::function_like) || macro->files == owner.files);
    });
  }

  void finish(Symbol& symbol) const {
    symbol.traits.set(Trait::member, symbol.is(Trait::member) || m_classes.contains(symbol.scope));
    symbol.traits.set(Trait::documented, has_text(symbol) || symbol.deprecation ||
                                             any_of(symbol.enumerators, has_text));
    std::stable_partition(symbol.files.begin(), symbol.files.end(), [&](NodeId file) {
      return file_role(m_identities.files()[file].name) == FileRole::header;
    });
    for (Symbol& value : symbol.enumerators) {
      value.scope = symbol.qualified_name();
    }
  }

  struct Place {
    std::size_t index;
    bool detailed;
  };

  const Identities& m_identities;
  const Provenance& m_provenance;
  std::vector<Symbol> m_symbols;
  StringMap<std::string> m_function_names;
  StringMap<std::string> m_namespaces;
  /// The file that lists each class, by the class's page or name.
  StringMap<NodeId> m_listed_in;
  StringMap<Place> m_places;
  /// Keys of `m_places`.
  std::vector<std::string> m_listed_by_heirs;
  StringSet m_classes;
  /// Those that were read.
  StringSet m_unnamed_pages;
  /// Without their scopes.
  StringSet m_class_names;
};

} // namespace

LinkedSymbols link_symbols(std::vector<Compound> compounds, const Identities& identities,
                           const Provenance& provenance) {
  return SymbolLinker(identities, provenance).link(std::move(compounds));
}

} // namespace doxdiff
