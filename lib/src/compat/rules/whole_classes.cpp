#include "compat/rules/whole_classes.hpp"

#include "compat/meaning/classes.hpp"

namespace doxdiff {

WholeClasses::WholeClasses(const std::vector<Case>& cases, const ApiIndexes& indexes,
                           const Programs& programs)
    : m_indexes(indexes), m_programs(programs) {
  for (const Case& one : cases) {
    if (one.verdict.breaks()) {
      m_broken.insert(one.holder().qualified_name());
    }
  }
}

void WholeClasses::note(Case& one, const std::function<const Reach&()>& reach) {
  const Subjects& subjects = one.entry.subjects.front();
  const bool is_of_class = one.holder().is_class() && subjects.holders.old_ != nullptr &&
                           subjects.holders.new_ != nullptr;
  const Symbol* owner =
      one.holder().is(Trait::member) ? m_indexes.old_.scope_named(one.holder().scope) : nullptr;
  const Symbol* type = is_of_class ? subjects.holders.old_ : owner;
  const bool can_matter = is_of_class || one.holder().kind == SymbolKind::variable ||
                          one.holder().kind == SymbolKind::using_ ||
                          one.holder().is(Trait::virtual_) || one.holder().is_constructor() ||
                          ability_of(one.holder());
  if (type == nullptr || !type->is_class() || !can_matter || one.holder().is(Trait::static_)) {
    return;
  }
  const bool is_public = m_indexes.old_.audience().is_public(*type);
  for (const Symbol* holder : is_public ? std::vector{type} : reach().holders_of(*type)) {
    m_by_class[holder->qualified_name()].push_back(&one);
    // A part's layout is its holder's.
    const bool takes_room =
        one.holder().kind == SymbolKind::variable || one.holder().is(Trait::virtual_);
    if (!is_public && takes_room && one.exposure == Exposure::none &&
        rule_of(one.difference().first_rule()).breaks_abi) {
      one.exposure = Exposure::through_layout;
    }
  }
}

std::vector<Difference> WholeClasses::judge() {
  for (const auto& [name, cases] : m_by_class) {
    if (const Symbol* type = m_indexes.old_.scope_named(name)) {
      judge_class(*type, cases);
    }
  }
  return std::move(m_of_classes);
}

void WholeClasses::judge_class(const Symbol& type, const std::vector<Case*>& cases) {
  const SymbolPair types{&type, m_indexes.new_.scope_named(type.qualified_name())};
  if (types.new_ == nullptr || !types.new_->is_class() || !is_open_to_users(m_indexes.old_, type)) {
    return;
  }
  const auto is_special = [](const Case& one) {
    return one.holder().is_constructor() || ability_of(one.holder()) || one.holder().is_class();
  };
  const auto is_virtual = [](const Case& one) {
    return one.holder().is(Trait::virtual_) || one.holder().is_class();
  };
  const auto is_part = [](const Case& one) {
    return one.holder().kind == SymbolKind::variable || one.holder().is_class();
  };
  const auto is_any = [](const Case&) { return true; };
  report(check_abilities(m_programs, types), types, cases, is_special);
  report(check_abstractness(m_programs, types), types, cases, is_virtual);
  std::optional<ClassBreak> aggregate = check_aggregate(m_programs, types);
  if (aggregate && aggregate->finding.rule == RuleId::initializers_shifted) {
    report(std::move(aggregate), types, cases, is_part);
  } else {
    report(std::move(aggregate), types, cases, is_any);
  }
  if (any_of(cases, [](const Case* one) { return one->holder().is_class(); })) {
    report(check_inherited(m_programs, type), types, cases,
           [](const Case& one) { return one.holder().is_class(); });
  }
}

void WholeClasses::report(std::optional<ClassBreak> lost, const SymbolPair& types,
                          const std::vector<Case*>& cases, bool (*may_cause)(const Case&)) {
  const auto is_said = [&](const Case* one) { return may_cause(*one) && one->verdict.breaks(); };
  // A base's member that broke is said of the base.
  const bool is_inherited = lost && std::holds_alternative<Quotation>(lost->finding.operands) &&
                            m_broken.contains(lost->finding.get<Quotation>().text);
  if (!lost || is_inherited || any_of(cases, is_said)) {
    return;
  }
  const auto cause = std::ranges::find_if(cases, [&](const Case* one) {
    return may_cause(*one) && one->is_public &&
           (one->difference().change == ChangeType::added || one->holder().is_class());
  });
  if (cause != cases.end() && lost->outcome.holds == Answer::no) {
    return lose_use(m_indexes.old_, **cause, std::move(lost->finding), lost->outcome, *types.old_);
  }
  const std::string distinction(rule_of(lost->finding.rule).id);
  lost->finding.doubt = lost->outcome.holds == Answer::no
                            ? std::nullopt
                            : std::optional(Doubt{Doubt::Cause::old_ability_unknown});
  Difference& difference = m_of_classes.emplace_back(identified(
      symbol_difference(ChangeType::changed, {types}, {std::move(lost->finding)}, m_indexes)
          .difference,
      distinction));
  difference.grounds.verdict = break_of(m_indexes.old_, difference, lost->outcome, *types.old_);
}

} // namespace doxdiff
