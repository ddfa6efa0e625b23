#pragma once

#include "compat/meaning/conversions.hpp"

#include <span>

namespace doxdiff {

/// A name's many overloads, sorted by the classes that they take, so that a call need not try each.
class Overloads {
public:
  enum class Fit : bool { exact, convertible };

  /// Null where the name has few. In an expression, a member's object is the first operand.
  static const Overloads* of(const Program& program, std::string_view scope, std::string_view name,
                             bool is_expression = false);

  Overloads(const Program& program, Lookup all, bool is_expression);

  /// Leaves out only overloads that cannot fit the arguments so well, and keeps their order.
  Lookup fitting(const Program& program, std::span<const Argument> arguments, Fit fit) const;
  bool has_virtual() const { return m_has_virtual; }

private:
  /// Places in `m_all`.
  using Places = std::vector<std::size_t>;

  /// What the overloads take as one argument.
  struct Takers {
    std::unordered_map<const Symbol*, Places> by_class;
    /// Those to whose type an unrelated class may convert.
    Places lenient;
  };

  /// Empty where the argument rules out nothing.
  static std::optional<std::vector<const Places*>>
  takers_of(const Program& program, const Takers& takers, const Argument& argument, Fit fit);

  Lookup m_all;
  /// The templates, and those whose parameters are not all known.
  Places m_general;
  /// Those that take the first operand as their object.
  Places m_members;
  std::vector<Takers> m_takers;
  bool m_has_virtual = false;
};

} // namespace doxdiff
