#include "diff/api/enumerator_checks.hpp"

#include "cxx/constant_expression.hpp"

namespace doxdiff {
namespace {

/// An enumerator's value: so many steps after the last one that is written out.
struct Numbering {
  const Symbol* symbol = nullptr;
  std::string origin;
  long long steps = 0;
  std::optional<long long> number;

  bool is_written() const { return !symbol->value.value_or("").empty(); }
};

std::vector<Numbering> number_values(const Symbol& owner) {
  std::vector<Numbering> values;
  StringMap<long long> constants;
  Numbering next{nullptr, "0", 0, owner.is(Trait::uncounted) ? std::nullopt : std::optional(0LL)};
  for (const Symbol& value : owner.enumerators) {
    next.symbol = &value;
    if (next.is_written()) {
      next = {&value, value.value.value_or(""), 0, evaluate(value.value.value_or(""), constants)};
    }
    if (next.number) {
      constants[value.name] = *next.number;
      next.number =
          *next.number < std::numeric_limits<long long>::max() ? next.number : std::nullopt;
    }
    values.push_back(next);
    ++next.steps;
    next.number = next.number ? std::optional(*next.number + 1) : std::nullopt;
  }
  return values;
}

std::string value_text(const Numbering& value) {
  if (value.is_written() || !value.number) {
    return value.origin + (value.steps == 0 ? "" : " + " + std::to_string(value.steps));
  }
  return std::to_string(*value.number);
}

class EnumDiffer {
public:
  EnumDiffer(const TypeMatcher& types, const SymbolPair& enums)
      : m_types(types),
        m_enums(enums), m_values{number_values(*enums.old_), number_values(*enums.new_)} {
    for (const Side side : both_sides) {
      for (const Numbering& value : m_values[side]) {
        // Of a name that is listed twice, nothing tells which is which.
        m_has_values =
            m_by_name[side].try_emplace(value.symbol->name, &value).second && m_has_values;
      }
      m_has_values = m_has_values && all_of(enums[side]->enumerators, [](const Symbol& value) {
                       return value.value.has_value();
                     });
    }
  }

  std::vector<EnumeratorChange> diff() {
    for (const Side side : both_sides) {
      for (const Numbering& value : m_values[side]) {
        if (!m_by_name[other(side)].contains(value.symbol->name)) {
          EnumeratorChange& change = m_changes.emplace_back();
          change.type = only_on(side);
          change.values[side] = value.symbol;

          m_change_of[value.symbol] = m_changes.size() - 1;
        }
      }
    }
    for (const Numbering& after : m_has_values ? m_values.new_ : m_none) {
      if (const Numbering* const* before = lookup(m_by_name.old_, after.symbol->name)) {
        compare_value(**before, after);
      }
    }
    for (EnumeratorChange& change : m_changes) {
      change.finding = finding_for(change);
    }
    return std::move(m_changes);
  }

private:
  Finding finding_for(const EnumeratorChange& change) const {
    const Renumbering renumbering{transformed(change.renumbered, [&](const std::string& name) {
      return static_cast<std::size_t>(m_by_name.old_.at(name) - m_values.old_.data());
    })};
    if (change.type == ChangeType::removed) {
      return finding_of<RuleId::enumerator_removed>(renumbering);
    }
    if (change.type == ChangeType::added) {
      return renumbering.places.empty() ? finding_of<RuleId::enumerator_added>()
                                        : finding_of<RuleId::enumerator_inserted>(renumbering);
    }
    if (change.is_of_whole_enum()) {
      return finding_of<RuleId::enumerators_reordered>(renumbering);
    }
    return finding_of<RuleId::enumerator_value_changed>(
        {change.finding.get<EnumeratorValueChange>().value, renumbering});
  }

  void compare_value(const Numbering& before, const Numbering& after) {
    const bool same_origin = m_types.same_expression(m_enums, before.origin, after.origin);
    const bool same = before.number && after.number ? before.number == after.number
                                                    : same_origin && before.steps == after.steps;
    const bool written_alike = before.is_written() && after.is_written() && same_origin;
    const bool comparable =
        (before.number && after.number) || before.is_written() == after.is_written();
    if (same || written_alike || !comparable) {
      return;
    }
    if (before.is_written() || after.is_written()) {
      m_changes.push_back({ChangeType::changed,
                           {before.symbol, after.symbol},
                           finding_of<RuleId::enumerator_value_changed>(
                               {{{value_text(before), value_text(after)}}, {}}),
                           {}});
      m_change_of[after.symbol] = m_changes.size() - 1;
      return;
    }
    m_changes[cause_of(before, after)].renumbered.push_back(after.symbol->name);
  }

  /// The first change among the values that this one is counted from; else their order changed.
  std::size_t cause_of(const Numbering& before, const Numbering& after) {
    for (const Numbering* value : {&before, &after}) {
      const Numbering* origin = value - value->steps;
      for (const Numbering*& earlier = m_unchanged_until.try_emplace(origin, origin).first->second;
           earlier < value; ++earlier) {
        if (const std::size_t* place = lookup(m_change_of, earlier->symbol)) {
          return *place;
        }
      }
    }
    if (!m_reordering) {
      m_reordering = m_changes.size();
      m_changes.emplace_back();
    }
    return *m_reordering;
  }

  const TypeMatcher& m_types;
  SymbolPair m_enums;
  Both<std::vector<Numbering>> m_values;
  std::vector<Numbering> m_none;
  Both<StringMap<const Numbering*>> m_by_name;
  bool m_has_values = true;
  std::vector<EnumeratorChange> m_changes;
  std::map<const Symbol*, std::size_t> m_change_of;
  /// For each value that others count from, how far they are known to have no change.
  std::map<const Numbering*, const Numbering*> m_unchanged_until;
  std::optional<std::size_t> m_reordering;
};

} // namespace

std::vector<EnumeratorChange> check_enumerators(const TypeMatcher& types, const SymbolPair& enums) {
  return EnumDiffer(types, enums).diff();
}

} // namespace doxdiff
