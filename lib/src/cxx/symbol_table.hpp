#pragma once

#include "cxx/symbol.hpp"

#include <unordered_map>

namespace doxdiff {

/// Symbols that lie apart, as a range of references.
class SymbolRange {
public:
  class Iterator {
  public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Symbol;
    using difference_type = std::ptrdiff_t;
    using pointer = const Symbol*;
    using reference = const Symbol&;

    explicit Iterator(const Symbol* const* place = nullptr) : m_place(place) {}
    const Symbol& operator*() const { return **m_place; }
    const Symbol* operator->() const { return *m_place; }
    Iterator& operator++() { return *this = Iterator(m_place + 1); }
    Iterator operator++(int) { return Iterator(m_place++); }
    bool operator==(const Iterator&) const = default;

  private:
    const Symbol* const* m_place;
  };

  explicit SymbolRange(std::span<const Symbol* const> symbols = {}) : m_symbols(symbols) {}

  Iterator begin() const { return Iterator(m_symbols.data()); }
  Iterator end() const { return Iterator(m_symbols.data() + m_symbols.size()); }
  std::size_t size() const { return m_symbols.size(); }
  bool empty() const { return m_symbols.empty(); }
  const Symbol& operator[](std::size_t place) const { return *m_symbols[place]; }

private:
  std::span<const Symbol* const> m_symbols;
};

/// Whether a symbol sorts before another: by scope, then by name.
bool is_before(const Symbol& a, const Symbol& b);

/// Finds symbols by scope and name. It does not own them.
class SymbolTable {
public:
  /// They are sorted already.
  explicit SymbolTable(std::vector<const Symbol*> symbols = {});

  SymbolRange all() const { return SymbolRange(m_symbols); }
  SymbolRange members_of(std::string_view scope) const;
  /// All overloads and namesakes.
  SymbolRange named(std::string_view scope, std::string_view name) const;

  SymbolRange starting_with(std::string_view scope, std::string_view prefix) const;

  /// The class or namespace of that qualified name, or null.
  const Symbol* scope_named(std::string_view qualified) const;
  /// The class that the symbol is a member of, or null.
  const Symbol* owner_of(const Symbol& symbol) const;
  /// The project's classes that the class derives from, directly or not, nearest first.
  std::vector<const Symbol*> ancestors_of(const Symbol& type) const;
  /// The first of them that passes the test, or null.
  const Symbol* find_ancestor(const Symbol& type,
                              const std::function<bool(const Symbol&)>& test) const;
  /// How many members of this name all classes have together.
  std::size_t count_members(std::string_view name) const;
  /// The type that a name means when it is written in a scope, or null.
  const Symbol* resolve_type(std::string_view name, std::string_view scope) const;

private:
  struct Hierarchy;
  /// Made when first needed, by which time the bases have their full names.
  const Hierarchy& hierarchy() const;

  /// A scope that has members, which lie at these places.
  struct Scope {
    std::size_t first = 0;
    std::size_t count = 0;
    /// What `scope_named` gives.
    const Symbol* own = nullptr;
  };
  std::span<const Symbol* const> run_in(std::string_view scope) const;
  const Symbol* find_scope(std::string_view qualified) const;

  std::vector<const Symbol*> m_symbols;
  std::unordered_map<std::string_view, Scope> m_scopes;
  std::shared_ptr<Hierarchy> m_hierarchy;
};

} // namespace doxdiff
