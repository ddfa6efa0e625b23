#pragma once

#include "cxx/ability.hpp"
#include "cxx/symbol.hpp"
#include "model/subject_kind.hpp"

#include <variant>

namespace doxdiff {

// What a finding says beyond its rule. rules/rules.def gives each rule one of these.

template <typename Value>
struct Transition {
  Value before{};
  Value after{};
  bool operator==(const Transition&) const = default;
};

using NoOperands = std::monostate;
using TypeChange = Transition<Type>;
using KindChange = Transition<SubjectKind>;
using CountChange = Transition<std::size_t>;
using BaseChange = Transition<Base>;
/// The names of the parameters.
using ParameterOrder = Transition<std::vector<std::string>>;
/// How many arguments a macro takes.
struct Arity {
  std::size_t named = 0;
  bool takes_more = false;

  bool operator==(const Arity&) const = default;
};
/// Unset with no list of arguments.
using ArityChange = Transition<std::optional<Arity>>;
/// Of a path or a name.
struct NameChange : Transition<std::string> {};
/// Of source text, such as an initializer.
struct ValueChange : Transition<std::string> {};

/// Text from the input or the configuration.
struct Quotation {
  std::string text;
  bool operator==(const Quotation&) const = default;
};

struct FormerName {
  std::string name;
  bool operator==(const FormerName&) const = default;
};

/// The base names of the files that include a new one, sorted.
struct Includers {
  std::vector<std::string> names;
  bool operator==(const Includers&) const = default;
};

struct IncludeForm {
  /// How many includes it stands for that have no name; 0 for an include that has one.
  std::size_t unnamed = 0;
  bool may_be_more = false;
  std::string condition;
  bool operator==(const IncludeForm&) const = default;
};

/// A chain of includes that the configuration does not allow.
struct BannedChain {
  /// A ban's reason.
  std::string reason;
  /// The globs of the two layers, and whether those are of one tier.
  Transition<std::string> layers;
  bool are_independent = false;
  /// Empty where the include itself is the whole chain. A system header is in angle brackets.
  std::vector<std::string> files;
  /// The further violations that the same include brings about.
  std::size_t others = 0;
  bool operator==(const BannedChain&) const = default;
};

struct Overrun {
  /// Else it is of headers.
  bool is_of_lines = false;
  std::size_t budget = 0;
  std::size_t amount = 0;
  std::optional<std::size_t> former_amount;
  std::string reason;
  bool operator==(const Overrun&) const = default;
};

/// The folders of a cycle, with the first at both ends.
struct FolderCycle {
  std::vector<std::string> folders;
  bool operator==(const FolderCycle&) const = default;
};

struct LostInclude {
  /// How many project headers the includer reaches; nothing for a system header.
  CountChange reach;
  /// It is a basic system header, which one that stays may include.
  bool may_be_brought_in = false;

  bool operator==(const LostInclude&) const = default;
};

enum class ClosedCycle : std::uint8_t { of_one_file, of_several_files };
enum class Volatility : std::uint8_t { gained, lost };
enum class RefQualifier : std::uint8_t { none, lvalue, rvalue };
enum class FormerNoexcept : std::uint8_t { none, conditional };
enum class Undeletion : std::uint8_t { now_defined, no_longer_declared };

/// How many other enumerators get another number.
struct Renumbering {
  /// Of the enumerators that got another value, in the old enum.
  std::vector<std::size_t> places;
  bool operator==(const Renumbering&) const = default;
};

struct EnumeratorValueChange {
  ValueChange value;
  Renumbering renumbering;
  bool operator==(const EnumeratorValueChange&) const = default;
};

/// The ancestor that has the member; empty where it is outside the project.
struct Inheritance {
  std::string ancestor;
  bool operator==(const Inheritance&) const = default;
};

struct AccessChange {
  Transition<Access> access;
  /// Empty where it is the symbol's own access.
  std::string base;
  bool operator==(const AccessChange&) const = default;
};

struct WhichBase {
  Base base;
  bool is_still_ancestor = false;
  bool operator==(const WhichBase&) const = default;
};

/// By name, or failing that by its number from 1.
struct WhichParameter {
  std::string name;
  std::size_t number = 0;
  bool operator==(const WhichParameter&) const = default;
};

struct ParameterTypeChange {
  WhichParameter parameter;
  TypeChange type;
  bool operator==(const ParameterTypeChange&) const = default;
};

struct DefaultChange {
  WhichParameter parameter;
  ValueChange value;
  bool operator==(const DefaultChange&) const = default;
};

/// The parameters that only one side has, without defaults; none where only their count is sure.
struct ExtraParameters {
  std::size_t count = 0;
  std::vector<Parameter> parameters;
  bool operator==(const ExtraParameters&) const = default;
};

/// Two members in their new order.
struct SwappedMembers {
  std::string first;
  std::string second;
  bool operator==(const SwappedMembers&) const = default;
};

struct LostAbilities {
  std::vector<Ability> abilities;
  bool operator==(const LostAbilities&) const = default;
};

/// Where a function's `@param` lines and its parameters part ways.
struct ParameterDocs {
  /// Those that a `@param` gives, and the function lacks.
  std::vector<std::string> unknown;
  /// Those without one, beside others that have one.
  std::vector<std::string> undescribed;
  bool operator==(const ParameterDocs&) const = default;
};

using Operands =
    std::variant<NoOperands, TypeChange, KindChange, CountChange, BaseChange, ParameterOrder,
                 ArityChange, NameChange, ValueChange, Quotation, FormerName, Includers,
                 IncludeForm, BannedChain, Overrun, FolderCycle, LostInclude, ClosedCycle,
                 Volatility, RefQualifier, FormerNoexcept, Undeletion, Renumbering,
                 EnumeratorValueChange, Inheritance, AccessChange, WhichBase, WhichParameter,
                 ParameterTypeChange, DefaultChange, ExtraParameters, SwappedMembers, LostAbilities,
                 ParameterDocs>;

} // namespace doxdiff
