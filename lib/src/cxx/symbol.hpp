#pragma once

#include "cxx/placement.hpp"
#include "cxx/type.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

struct Document;

// Snapshot files store these enumerators' numbers: add new ones at the end only.

enum class SymbolKind : std::uint8_t {
  namespace_,
  class_,
  struct_,
  union_,
  concept_,
  function,
  variable,
  enum_,
  enumerator,
  alias,
  macro,
  /// A using-declaration or a namespace alias, whose `value` is what it names.
  using_
};

enum class Access : std::uint8_t { public_, protected_, private_, unknown };

enum class Trait : std::uint8_t {
  const_,
  volatile_,
  lvalue,
  rvalue,
  static_,
  virtual_,
  pure,
  override_,
  final_,
  explicit_,
  constexpr_,
  noexcept_,
  deleted,
  defaulted,
  mutable_,
  scoped,
  /// A macro that takes arguments.
  function_like,
  /// Declared in a class; else in a namespace or a file.
  member,
  /// In an anonymous namespace.
  anonymous,
  /// Recovered from a declaration that Doxygen mistook for a macro.
  garbled,
  /// Doxygen lost the parameters after those listed.
  cut_parameters,
  /// Listed, but not the class's own: inherited, perhaps a friend, or a garbled function's
  /// parameter taken for a field.
  phantom,
  /// An enum whose listed values include a macro call, so that their numbers cannot be computed.
  uncounted,
  /// A class or namespace whose page could not be read.
  unread,
  /// A type whose keyword (class, struct or union) the source does not give.
  keyword_unknown,
  /// It is known to have documentation.
  documented,
  /// Its row on a page is out of the ordinary: under a heading that is not its own, on an heir's
  /// page too, or with template arguments in the names of its values.
  irregular_row,
  /// It is documented out of its place: with a class that it relates to or inherits, or on the page
  /// of a file or a group that holds whole classes.
  displaced,
  /// A garbled function whose type was the macro's argument.
  wrapped_type,
  /// A function that only its class declares, as a friend, and that is found through its arguments.
  friend_,

  /// A property with no setter.
  read_only,
  /// Its text is past `longest_declaration`, and the rest was not read.
  too_long,

  // Only the scanner sets these, so that they are never stored.

  /// A class or an enum that is named and not defined.
  forward,
  /// The deprecation is in the code, and not only in a comment.
  marked_deprecated,
  /// A macro that stands for attributes and specifiers alone.
  decoration,
  /// It stands under an `#if` whose other branches declare the name too.
  has_alternatives,
  /// A field that shares its place with others of an anonymous union.
  overlaid,
  /// Its comment starts with `@internal`.
  marked_internal,
  /// A struct, a union or an enum that has no tag.
  named_by_typedef,
  inline_,
  /// A function with its body.
  defined,
};

class Traits {
public:
  Traits() = default;
  explicit Traits(std::uint64_t bits) : m_bits(bits) {}
  Traits(std::initializer_list<Trait> traits) {
    for (const Trait trait : traits) {
      set(trait);
    }
  }

  bool has(Trait trait) const { return (m_bits & bit(trait)) != 0; }
  void set(Trait trait, bool on = true) {
    m_bits = on ? m_bits | bit(trait) : m_bits & ~bit(trait);
  }
  std::uint64_t bits() const { return m_bits; }
  Traits operator|(Traits other) const { return Traits(m_bits | other.m_bits); }
  bool meets(Traits other) const { return (m_bits & other.m_bits) != 0; }
  bool operator==(const Traits&) const = default;

private:
  static std::uint64_t bit(Trait trait) { return std::uint64_t{1} << static_cast<unsigned>(trait); }

  std::uint64_t m_bits = 0;
};

/// A parameter of a function, a template or a macro.
struct Parameter {
  Type type;
  std::string name;
  std::string default_value;

  /// Whether a use may leave it out.
  bool is_optional() const { return !default_value.empty() || type.is_pack(); }
  bool operator==(const Parameter&) const = default;
};

struct Base {
  /// The class's name, as in the set's table of types.
  std::string name;
  /// Its template arguments with their brackets; unset where the source drops them.
  std::optional<std::string> arguments;
  Access access = Access::unknown;
  std::optional<bool> is_virtual;

  bool operator==(const Base&) const = default;
};

/// A declaration. An unset optional is something that the source cannot express.
struct Symbol {
  SymbolKind kind = SymbolKind::function;
  Access access = Access::public_;
  std::string scope;
  std::string name;
  Traits traits;
  /// The traits that the source cannot express.
  Traits unknown;

  /// The return type, a variable's type, an alias's target or an enum's underlying type.
  std::optional<Type> type;
  std::vector<Parameter> parameters;
  /// Empty for what is no template.
  std::optional<std::vector<Parameter>> template_parameters;
  /// A requires clause, or a concept's definition.
  std::optional<std::string> constraint;
  std::string noexcept_condition;
  /// An initializer, or a macro's body.
  std::optional<std::string> value;
  std::optional<std::string> bit_width;
  std::optional<std::vector<Base>> bases;
  /// Whether `bases` is in the order of the declaration.
  bool bases_ordered = false;
  /// A group's page documents it. This follows from `url`, and is not stored.
  bool in_group = false;
  /// An enum's values, in order.
  std::vector<Symbol> enumerators;

  /// The message; unset when not deprecated.
  std::optional<std::string> deprecation;
  std::string brief;
  std::optional<std::string> documentation;
  /// Its blocks; null where it is one plain paragraph, or none.
  std::shared_ptr<const Document> document;

  /// The files that declare it, the likeliest first, by their place in the set's table.
  std::vector<std::uint32_t> files;
  int line = 0;
  /// Rises with the place among members of the same access; 0 where unknown.
  int order = 0;
  std::string url;
  /// Set for what was scanned from a header's text, and only for that.
  std::shared_ptr<const Placement> placement;
  /// For a scanned symbol, the same declaration as the docs give it; null where they do not.
  const Symbol* counterpart = nullptr;

  bool is_scanned() const { return placement != nullptr; }
  bool is(Trait trait) const { return traits.has(trait); }
  /// Empty where the type is unknown.
  Type known_type() const { return type.value_or(Type()); }
  bool is_class() const;
  bool is_constructor() const;
  bool is_file_static() const { return is(Trait::static_) && !is(Trait::member); }
  /// An enum of which the source does not say whether it is an `enum class`.
  bool may_be_scoped() const {
    return unknown.has(Trait::scoped) && !is(Trait::scoped) && !name.empty();
  }
  bool is_template() const { return template_parameters && !template_parameters->empty(); }
  /// The bases that are known.
  std::span<const Base> known_bases() const { return bases ? *bases : std::span<const Base>(); }
  std::string qualified_name() const;
};

/// As they are spelled.
bool same_parameter_types(const Symbol& a, const Symbol& b);

/// Whether the test holds for a token of the declaration, its value aside.
bool any_token_of(const Symbol& symbol, bool (*test)(std::string_view token));
/// The brief description, or failing that the first sentence of the documentation.
std::string brief_of(const Symbol& symbol);

std::string_view to_string(Access access);

} // namespace doxdiff
