#include "diff/listings/counterparts.hpp"

#include "cxx/constant_expression.hpp"
#include "cxx/names.hpp"
#include "cxx/symbol_table.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Candidates = std::vector<Symbol*>;

std::string parameter_text(const Symbol& symbol) {
  std::string text;
  for (const Parameter& parameter : symbol.parameters) {
    text += parameter.type.spelling() + parameter.name + ",";
  }
  return without_spaces(std::move(text));
}

bool is_of_family(const Symbol& scanned, const Symbol& documented) {
  if (scanned.name.empty()) {
    return !documented.enumerators.empty() && any_of(scanned.enumerators, [&](const Symbol& value) {
      return value.name == documented.enumerators.front().name;
    });
  }
  return scanned.kind == documented.kind || (scanned.is_class() && documented.is_class());
}

bool shares_file(const Symbol& scanned, const Symbol& documented) {
  return documented.files.empty() || scanned.files.empty() ||
         any_of(documented.files, [&](NodeId file) { return has(scanned.files, file); });
}

bool is_same_overload(const Symbol& a, const Symbol& b) {
  return a.is(Trait::const_) == b.is(Trait::const_) && a.is(Trait::rvalue) == b.is(Trait::rvalue) &&
         a.is(Trait::volatile_) == b.is(Trait::volatile_) && same_parameter_types(a, b);
}

bool names_parameters_alike(const Symbol& scanned, const Symbol& documented) {
  const std::size_t count = documented.is(Trait::cut_parameters)
                                ? std::min(documented.parameters.size(), scanned.parameters.size())
                                : scanned.parameters.size();
  return count == documented.parameters.size() &&
         (scanned.is(Trait::const_) == documented.is(Trait::const_) ||
          documented.unknown.has(Trait::const_)) &&
         std::equal(documented.parameters.begin(), documented.parameters.end(),
                    scanned.parameters.begin(), [](const Parameter& a, const Parameter& b) {
                      return a.name == b.name || a.type == b.type;
                    });
}

/// Pairs the overloads of one name, the surest first.
void pair_namesakes(std::vector<const Symbol*> documented, const Candidates& scanned) {
  constexpr std::size_t most_pairs = 1 << 16;
  if (scanned.empty()) {
    return;
  }
  const bool is_few = documented.size() * scanned.size() <= most_pairs;
  std::multimap<std::string, Symbol*> by_text;
  for (Symbol* symbol : is_few ? Candidates() : scanned) {
    by_text.emplace(parameter_text(*symbol), symbol);
  }
  const auto pair_where = [&](const auto& test) {
    if (documented.empty()) {
      return;
    }
    std::erase_if(documented, [&](const Symbol* original) {
      const auto fits = [&](const Symbol* symbol) {
        return symbol->counterpart == nullptr && is_of_family(*symbol, *original) &&
               test(*symbol, *original);
      };
      Candidates alike;
      for (auto [at, end] = by_text.equal_range(is_few ? "" : parameter_text(*original)); at != end;
           ++at) {
        alike.push_back(at->second);
      }
      const Candidates& candidates = is_few ? scanned : alike;
      const auto found = std::ranges::find_if(candidates, fits);
      return found != candidates.end() && ((*found)->counterpart = original) != nullptr;
    });
  };
  if (documented.size() > 1 || scanned.size() > 1) {
    pair_where([](const Symbol& a, const Symbol& b) {
      return a.line == b.line && is_same_overload(a, b) && shares_file(a, b);
    });
    pair_where([](const Symbol& a, const Symbol& b) {
      return is_same_overload(a, b) && a.type == b.type && a.is_template() == b.is_template() &&
             (!b.value || a.value == b.value || a.kind == SymbolKind::function) &&
             shares_file(a, b);
    });
    pair_where([](const Symbol& a, const Symbol& b) {
      return a.placement->is_usual() && is_same_overload(a, b) && shares_file(a, b);
    });
  }
  // A function that a source file defines may be listed with that file alone.
  pair_where([](const Symbol& a, const Symbol& b) {
    return is_same_overload(a, b) &&
           (shares_file(a, b) || (b.kind != SymbolKind::macro && !b.is_class() &&
                                  !b.is_file_static() && !b.is(Trait::anonymous)));
  });
  pair_where([](const Symbol& a, const Symbol& b) {
    return names_parameters_alike(a, b) && shares_file(a, b);
  });
  pair_where(
      [](const Symbol& a, const Symbol& b) { return a.line == b.line && shares_file(a, b); });
  pair_where([&](const Symbol& a, const Symbol& b) {
    return (scanned.size() == 1 || a.parameters.size() == b.parameters.size()) && shares_file(a, b);
  });
}

std::string without_inline_namespaces(std::string_view scope, const MacroTable& macros) {
  if (scope.empty() || macros.inline_namespaces().empty()) {
    return std::string(scope);
  }
  auto [outer, last] = split_scope(scope);
  consume_prefix(last, "inline ");
  return qualify(without_inline_namespaces(outer, macros),
                 macros.is_inline_namespace(last) ? "" : last);
}

/// A field of an unnamed struct is documented as its holder's.
std::string_view key_of(std::string_view name) {
  return name.starts_with("operator") ? name : name.substr(name.rfind('.') + 1);
}

/// The class that a member is of, without its scopes; empty for anything else.
std::string_view class_of(const Symbol& symbol, std::string_view scope) {
  return symbol.is(Trait::member) ? split_scope(scope).second : "";
}

/// Documented overloads that have no scanned ones in their own scope.
struct Stray {
  std::string scope;
  std::vector<const Symbol*> symbols;
};

void pair_strays(const std::vector<Stray>& strays, std::vector<Symbol>& scanned) {
  std::unordered_map<std::string_view, Candidates> by_name;
  for (const Stray& stray : strays) {
    by_name[key_of(stray.symbols.front()->name)];
  }
  for (Symbol& symbol : scanned) {
    if (Candidates* namesakes =
            symbol.counterpart == nullptr ? lookup(by_name, key_of(symbol.name)) : nullptr) {
      namesakes->push_back(&symbol);
    }
  }
  for (const Stray& stray : strays) {
    const Symbol& head = *stray.symbols.front();
    const Candidates& namesakes = by_name.at(key_of(head.name));
    Candidates near;
    std::ranges::copy_if(namesakes, std::back_inserter(near), [&](const Symbol* symbol) {
      return any_of(stray.symbols,
                    [&](const Symbol* original) {
                      return !original->files.empty() && shares_file(*symbol, *original);
                    }) &&
             class_of(*symbol, symbol->scope) == class_of(head, stray.scope) &&
             may_be_same_scope(symbol->scope, stray.scope);
    });
    pair_namesakes(stray.symbols, near);
  }
}

void take_enumerator_texts(Symbol& scanned, const Symbol& documented) {
  std::unordered_map<std::string_view, const Symbol*> by_name;
  for (const Symbol& value : documented.enumerators) {
    by_name[value.name] = &value;
  }
  for (Symbol& value : scanned.enumerators) {
    if (const Symbol** original = lookup(by_name, value.name)) {
      value.counterpart = *original;
      value.brief = (*original)->brief;
      value.documentation = (*original)->documentation;
      value.deprecation = (*original)->deprecation.value_or("").empty() && value.deprecation
                              ? value.deprecation
                              : (*original)->deprecation;
    }
  }
}

/// Whether the docs have a parameter or an enumerator that may have fallen into a comment.
template <typename Parts>
bool has_lost_part(const Parts& scanned, const Parts& documented, const SourceListing& listing) {
  return documented.size() > scanned.size() && any_of(documented, [&](const auto& part) {
           return listing.is_doubtful(part.name) &&
                  !any_of(scanned, [&](const auto& kept) { return kept.name == part.name; });
         });
}

/// The body of a macro may have had the next declaration joined to it.
void settle_macro_body(Symbol& macro, const SourceListing& listing) {
  const std::string body = code_of(*macro.value);
  const Symbol* documented = macro.counterpart;
  if (documented != nullptr && documented->value && !documented->value->empty() &&
      body.starts_with(code_of(*documented->value))) {
    macro.value = body == code_of(*documented->value) ? macro.value : documented->value;
  } else if (std::ranges::binary_search(listing.joinable_lines, macro.line) &&
             !macro.is(Trait::function_like) &&
             (body.find_first_of(";{#") != std::string::npos || body.ends_with(','))) {
    macro.value.reset();
  }
}

} // namespace

std::vector<Symbol> with_counterparts(std::vector<Symbol> scanned, const Snapshot& set,
                                      const MacroTable& macros) {
  std::vector<Stray> strays;
  Symbol wanted;
  for (std::size_t first = 0; first < set.symbols.size() && !scanned.empty();) {
    const Symbol& head = set.symbols[first];
    if (first == 0 || set.symbols[first - 1].scope != head.scope) {
      wanted.scope = without_inline_namespaces(head.scope, macros);
    }
    wanted.name = head.name;
    std::vector<const Symbol*> documented;
    for (; first < set.symbols.size() && !is_before(head, set.symbols[first]); ++first) {
      if (!set.symbols[first].is(Trait::phantom)) {
        documented.push_back(&set.symbols[first]);
      }
    }
    Candidates exact;
    for (auto at = std::ranges::lower_bound(scanned, wanted, is_before);
         at != scanned.end() && !is_before(wanted, *at); ++at) {
      exact.push_back(&*at);
    }
    pair_namesakes(documented, exact);
    if (exact.empty() && !documented.empty()) {
      strays.push_back({wanted.scope, std::move(documented)});
    }
  }
  pair_strays(strays, scanned);
  return scanned;
}

void add_documentation(Symbol& scanned, const Snapshot& set, const HeaderSet& headers) {
  const SourceListing* listing =
      scanned.files.empty() ? nullptr : &headers.listing(headers.header_of(scanned.files.front()));
  if (scanned.kind == SymbolKind::macro) {
    settle_macro_body(scanned, *listing);
  }
  const Symbol* documented = scanned.counterpart;
  if (documented == nullptr) {
    scanned.url = listing == nullptr ? "" : set.files()[listing->file].url;
    return;
  }
  scanned.brief = documented->brief;
  scanned.documentation = documented->documentation;
  scanned.document = documented->document;
  scanned.url = documented->url;
  scanned.in_group = documented->in_group;
  scanned.traits.set(Trait::documented, documented->is(Trait::documented));
  scanned.traits.set(Trait::unread, documented->is(Trait::unread));
  // What was recovered from a garbled declaration, the scanner has read better.
  if (documented->deprecation && !(scanned.deprecation && (documented->deprecation->empty() ||
                                                           documented->is(Trait::garbled)))) {
    scanned.deprecation = documented->deprecation;
  }
  if (listing == nullptr) {
    return;
  }
  // A comment that was left out may have glued two tokens.
  const bool is_glued = scanned.parameters != documented->parameters &&
                        !same_parameter_types(scanned, *documented) &&
                        parameter_text(scanned) == parameter_text(*documented);
  if (is_glued || has_lost_part(scanned.parameters, documented->parameters, *listing)) {
    scanned.parameters = documented->parameters;
  }
  if (has_lost_part(scanned.enumerators, documented->enumerators, *listing)) {
    scanned.enumerators = documented->enumerators;
  }
  take_enumerator_texts(scanned, *documented);
}

} // namespace doxdiff
