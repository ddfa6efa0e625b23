#pragma once

#include "audience/audience.hpp"

#include <map>

namespace doxdiff {

/// The ways by which users reach the members of the old side's internal classes.
class Reach {
public:
  explicit Reach(const Audience& audience);

  /// The public class that inherits from it, or itself where a public signature hands it out; null
  /// where users cannot reach it.
  const Symbol* route_to(const Symbol& type) const;

  /// The public classes that it is a base or a field of, directly or through other internal ones.
  std::vector<const Symbol*> holders_of(const Symbol& type) const;

private:
  void follow(const Symbol& type, const Symbol* route);
  std::vector<const Symbol*> internal_classes_in(const Symbol& declaration) const;

  const Audience& m_audience;
  const SymbolTable& m_symbols;
  /// Without their scopes.
  StringSet m_internal_names;
  std::map<const Symbol*, const Symbol*> m_routes;
  std::map<const Symbol*, std::vector<const Symbol*>> m_holders;
};

} // namespace doxdiff
