#pragma once

#include "cxx/tokens.hpp"
#include "cxx/type_node.hpp"
#include "support/containers.hpp"

#include <memory>

namespace doxdiff {

/// A type as a declaration spells it. It is parsed when first asked for its tree, and never again.
/// Immutable, cheap to copy, and safe across threads.
class Type {
public:
  /// No type, as a constructor has.
  Type() = default;
  explicit Type(std::string_view spelling);

  bool empty() const { return m_shared == nullptr; }
  const std::string& spelling() const;
  const TypeNode& tree() const;
  /// For questions about text that need not be a type at all.
  TokenSpan tokens() const;

  /// Whether it ends in "...", and so stands for any number of arguments.
  bool is_pack() const { return !empty() && tokens().back() == "..."; }
  bool mentions(std::string_view word) const { return has(tokens(), word); }

  /// By spelling; canonical_form.hpp compares by meaning.
  bool operator==(const Type& other) const {
    return m_shared == other.m_shared || spelling() == other.spelling();
  }

private:
  struct Shared;
  const Shared& parsed() const;

  std::shared_ptr<Shared> m_shared;
};

/// The innermost name or built-in type, with its `const`: "const vector" for `const vector<T>*&`.
TypeNode core_of(const TypeNode& type);

/// Whether they differ at most as `T` and `const T&` do, which callers cannot tell apart.
bool are_passed_alike(const Type& one, const Type& other);

} // namespace doxdiff
