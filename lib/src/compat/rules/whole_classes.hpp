#pragma once

#include "audience/reach.hpp"
#include "compat/rules/class_uses.hpp"
#include "compat/rules/use_case.hpp"

#include <functional>

namespace doxdiff {

/// Finds what a class as a whole no longer allows, which may follow from several differences.
class WholeClasses {
public:
  /// The cases have been judged one by one.
  WholeClasses(const std::vector<Case>& cases, const ApiIndexes& indexes, const Programs& programs);

  /// Files the case under the public classes that it shapes. `reach` is slow, and seldom needed.
  void note(Case& one, const std::function<const Reach&()>& reach);
  /// A loss is said on its one public cause. Returns those that have none.
  std::vector<Difference> judge();

  /// For each old public class, the cases that shape it.
  const std::map<std::string, std::vector<Case*>>& shaping() const { return m_by_class; }

private:
  void judge_class(const Symbol& type, const std::vector<Case*>& cases);
  void report(std::optional<ClassBreak> lost, const SymbolPair& types,
              const std::vector<Case*>& cases, bool (*may_cause)(const Case&));

  const ApiIndexes& m_indexes;
  const Programs& m_programs;
  /// The qualified names of what is a break by itself.
  StringSet m_broken;
  std::map<std::string, std::vector<Case*>> m_by_class;
  std::vector<Difference> m_of_classes;
};

} // namespace doxdiff
