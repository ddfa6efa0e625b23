#pragma once

#include "model/doubt.hpp"
#include "model/operands.hpp"
#include "rules/rule_table.hpp"

namespace doxdiff {

/// One rule that fired.
struct Finding {
  RuleId rule{};
  /// Of the type that the rule's row gives.
  Operands operands;
  /// Set by diff/evidence/ where the sets do not prove it.
  std::optional<Doubt> doubt;

  template <typename Type>
  const Type& get() const {
    return std::get<Type>(operands);
  }
};

template <RuleId rule>
struct RuleRow;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define RULE(name, id, severity, breaks_abi, Type, ...)                                            \
  template <>                                                                                      \
  struct RuleRow<RuleId::name> {                                                                   \
    using Name = rule_names::name;                                                                 \
    using Operands = Type;                                                                         \
  };
#include "rules/rules.def"
// NOLINTEND(bugprone-macro-parentheses)

template <RuleId rule>
using OperandsOf = typename RuleRow<rule>::Operands;

template <typename RuleName>
[[gnu::used]] const bool CheckFor<RuleName>::exists = true;

template <RuleId rule>
Finding finding_of(OperandsOf<rule> operands = {}) {
  static_cast<void>(&CheckFor<typename RuleRow<rule>::Name>::exists);
  return {rule, std::move(operands), std::nullopt};
}

/// In the order in which they were found.
class Findings : public std::vector<Finding> {
public:
  using std::vector<Finding>::vector;

  template <RuleId rule>
  void add(OperandsOf<rule> operands = {}) {
    push_back(finding_of<rule>(std::move(operands)));
  }

  /// The first rule where the condition holds, and else the second.
  template <RuleId if_so, RuleId if_not>
  void add_either(bool condition, OperandsOf<if_so> operands = {}) {
    condition ? add<if_so>(std::move(operands)) : add<if_not>(std::move(operands));
  }

  void add(Findings more) { append(*this, std::move(more)); }

  /// The first of that rule, or null.
  const Finding* find(RuleId rule) const {
    const auto found =
        std::find_if(begin(), end(), [&](const Finding& finding) { return finding.rule == rule; });
    return found == end() ? nullptr : &*found;
  }
};

/// How a change can reach the project's users.
enum class Exposure : std::uint8_t {
  direct,
  /// It is of a private member, which still shapes a public class.
  through_layout,
  none
};

/// Why a change that fires a breaking rule is no break after all.
enum class Reprieve : std::uint8_t {
  none,
  /// Every ordinary use of the old declaration still resolves, to something equivalent.
  use_holds,
  same_value,
  /// It is of a version number or a count, which are there to change.
  meant_to_change,
  /// It is of a reserved name, or of a macro that only decorates declarations.
  not_for_users,
  /// It is of the code that a macro stands for, which like a function's body is no part of its use.
  macro_code,
  /// The answer hangs on templates that only a compiler can work out.
  computed,
  /// It hangs on the type that `auto` or `decltype` stands for.
  deduced,
  /// It is in another language, and none of that language's rules calls it a break.
  other_language,
  /// A compiler took its witness on both sides.
  compiles,
  /// It is of a basic system header, which one that stays may include.
  may_be_brought_in,
  /// It is of a base that graphs show, and they do not say that it was a public one.
  access_unknown
};

/// What something that came or went is known to have entered or left.
enum class Extent : std::uint8_t { project, include_graphs, tag_file };

/// A function as users call it, such as "kit::Brush::stroke(int, int) const".
struct CallForms {
  /// One for each overload that the change stands for.
  Both<std::vector<std::string>> forms;
  /// Its name alone does not tell which is meant.
  bool is_overloaded = false;
  /// That of what replaces it, if that is a function.
  std::string replacement;
};

/// What a change's rules, severity and detail are made from.
struct Grounds {
  Findings findings;
  Exposure exposure = Exposure::direct;
  Extent extent = Extent::project;
  /// How many overloads the change stands for.
  std::size_t overloads = 1;
  Reprieve reprieve = Reprieve::none;
  /// A conversion that would make it no break, between types that neither set defines. With
  /// no second type, it is a copy.
  std::optional<TypeChange> open_question = {};
  /// For a break, the `#if` that the old declaration stands under, where the usual configuration
  /// leaves it out.
  std::string condition = {};
  /// For a removal, what kind of thing the name is now, if it is one.
  std::optional<SubjectKind> successor = {};
  CallForms calls = {};
  /// The configuration says that it is no more serious than this; or that it is wrong.
  std::optional<Severity> ceiling = {};
  bool is_denied = false;
};

} // namespace doxdiff
