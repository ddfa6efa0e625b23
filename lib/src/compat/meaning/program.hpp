#pragma once

#include "compat/meaning/answer.hpp"
#include "cxx/ability.hpp"
#include "cxx/symbol_table.hpp"
#include "cxx/using_directives.hpp"

#include <map>
#include <memory>
#include <tuple>

namespace doxdiff {

/// The arguments of a template, by the names of its parameters.
using Bindings = std::map<std::string, TypeNode, std::less<>>;

/// A declaration, as a lookup reached it.
struct Found {
  const Symbol* symbol = nullptr;
  /// Through the bases and using-declarations on the way.
  Access access = Access::public_;
  /// Of its class, where that is an instance of a template.
  Bindings bindings;
  /// For an enumerator, its enum.
  const Symbol* owner = nullptr;
};

struct Lookup {
  std::vector<Found> found;
  /// A base or a using-declaration that could not be followed may give more.
  bool is_open = false;
};

class Overloads;

/// A base of a class. Its `symbol` is null where the headers do not define it.
struct Parent : Found {
  TypeNode type;
};

/// One side's declarations, asked as a compiler would ask them. A *resolved* type has no aliases,
/// and names what the headers define in full, from "::". Not safe across threads.
class Program {
public:
  /// `shows_private` is whether the docs list private members, as a listing always does.
  Program(const SymbolTable& symbols, bool shows_private, UsingDirectives directives = {})
      : m_symbols(symbols), m_shows_private(shows_private), m_directives(std::move(directives)) {}

  const SymbolTable& symbols() const { return m_symbols; }
  bool knows_all_members(const Symbol& type) const {
    return type.is_scanned() || (m_shows_private && !type.is(Trait::unread));
  }

  /// What `scope::name` means to a user. The scope may be named through aliases.
  Lookup look_up(std::string_view scope, std::string_view name) const;
  /// What a name, which may be qualified, means where it is written in a scope.
  Lookup look_up_from(std::string_view scope, std::string_view name) const;
  Lookup members_named(const Found& type, std::string_view name) const;
  /// The definition that the usual configuration takes, or null.
  const Symbol* macro_named(std::string_view name) const;

  /// The namespaces and enums whose names a scope offers as its own.
  const std::vector<Found>& nominated_in(const std::string& scope) const;
  const UsingDirectives& directives() const { return m_directives; }
  /// Lets the qualified name of a namespace or a class that is gone find the one that took its
  /// place.
  void add_successor(const std::string& name, const Symbol& successor) {
    m_successors[name] = &successor;
  }

  /// A type as it is written in a declaration.
  TypeNode resolve(const TypeNode& written, const Symbol& declaration,
                   const Bindings& bindings = {}) const;
  TypeNode type_of(const Found& found) const {
    return resolve(found.symbol->known_type().tree(), *found.symbol, found.bindings);
  }
  /// The resolved type of a class or an enum itself.
  static TypeNode type_named(const Symbol& type) {
    return {TypeNode::Kind::name, "::" + type.qualified_name()};
  }

  /// The class or enum that a resolved type is; its `symbol` is null for any other.
  Found definition_of(const TypeNode& type) const;
  /// Which specialisation of such a template applies is not worked out.
  bool is_specialised(const Symbol& type) const;
  std::vector<Parent> bases_of(const Found& type) const;
  /// The class's own members that the usual configuration declares.
  std::vector<const Symbol*> members_of(const Symbol& type) const;

  /// For `can`, which is asked of the same classes again and again.
  mutable std::map<std::tuple<const Symbol*, bool, Ability, Access>, Answer> known_abilities;
  /// For `Overloads::of`.
  mutable std::map<std::pair<const Symbol*, bool>, std::shared_ptr<const Overloads>>
      known_overloads;

private:
  struct Step;

  Lookup in_scope(const std::string& scope, const Found& type, std::string_view name) const;
  /// Those of `nominated_in` that may offer the name.
  std::vector<Found> nominated_with(const std::string& scope, std::string_view name) const;
  Lookup in_nominated(const std::string& scope, std::string_view name) const;
  Lookup in_bases(const Found& type, std::string_view name) const;
  Lookup inside(const Lookup& outer, std::string_view name) const;
  TypeNode resolve_name(const std::string& name, const Symbol& declaration,
                        const Bindings& bindings) const;
  TypeNode resolve_found(const Found& found, const std::vector<TypeNode>& arguments) const;
  Bindings bind(const Symbol& owner, const std::vector<TypeNode>& arguments,
                Bindings bindings) const;

  const SymbolTable& m_symbols;
  bool m_shows_private;
  UsingDirectives m_directives;
  StringMap<const Symbol*> m_successors;
  mutable std::map<std::string, std::vector<Found>> m_nominated;
  /// For a scope that has many: by each name, those that declare it.
  mutable StringMap<StringMap<std::vector<Found>>> m_offers;
  /// The scopes whose directives are being followed, which may lead in a circle.
  mutable StringSet m_followed;
  /// The values of each scope's unscoped enums.
  mutable std::map<std::string, StringMap<Found>, std::less<>> m_enumerators;
  /// Of classes that are no instances.
  mutable std::unordered_map<const Symbol*, std::vector<Parent>> m_bases;
  mutable int m_depth = 0;
  mutable int m_steps = 0;
};

/// Declarations may name each other in circles, and by a power. So one question gets only so many
/// steps.
struct Program::Step {
  explicit Step(const Program& asked) : program(asked) {
    program.m_steps = program.m_depth++ == 0 ? 0 : program.m_steps + 1;
  }
  ~Step() { --program.m_depth; }
  Step(const Step&) = delete;
  Step& operator=(const Step&) = delete;

  bool is_too_far() const { return program.m_depth > 48 || program.m_steps > 2000; }

  const Program& program;
};

/// A class, an enum or an alias.
bool names_type(const Found& found);
/// The first such; null for none.
const Found* type_among(const Lookup& lookup);

/// Whether the usual configuration declares it, or nothing else in its place.
bool is_in_force(const Symbol& symbol);

} // namespace doxdiff
