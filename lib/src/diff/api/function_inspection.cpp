#include "diff/api/findings.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string parameter_title(const std::vector<Parameter>& parameters, std::size_t place) {
  return parameters[place].name.empty() ? "parameter " + std::to_string(place + 1)
                                        : parameters[place].name;
}

std::vector<std::string> names_of(const std::vector<Parameter>& parameters) {
  std::vector<std::string> names;
  names.reserve(parameters.size());
  for (const Parameter& parameter : parameters) {
    names.push_back(parameter.name);
  }
  return names;
}

/// The parameters of `longer` that `shorter` lacks.
std::string extra_parameters(const std::vector<Parameter>& longer,
                             const std::vector<Parameter>& shorter) {
  std::vector<std::string> extra;
  std::size_t kept = 0;
  for (const Parameter& parameter : longer) {
    const bool shared =
        kept < shorter.size() && (parameter.name.empty() ? parameter.type == shorter[kept].type
                                                         : parameter.name == shorter[kept].name);
    kept += shared ? 1 : 0;
    if (!shared) {
      extra.emplace_back(trim(parameter.type.spelling() + " " + parameter.name));
    }
  }
  return kept == shorter.size() ? join(extra, ", ")
                                : count_of(longer.size() - shorter.size(), "parameter");
}

} // namespace

const Symbol* find_inherited(const ApiIndexes& indexes, const TypeMatcher& types, Side side,
                             const Symbol& type, Side member_side, const Symbol& member) {
  for (const Symbol* ancestor : indexes[side].ancestors_of(type)) {
    const bool is_destructor = member.name.starts_with('~');
    for (const Symbol& candidate : indexes[side].named(
             ancestor->qualified_name(), is_destructor ? "~" + ancestor->name : member.name)) {
      const SymbolPair pair = member_side == Side::old_ ? SymbolPair{&member, &candidate}
                                                        : SymbolPair{&candidate, &member};
      const bool same_const = candidate.is(Trait::const_) == member.is(Trait::const_) ||
                              candidate.unknown.has(Trait::const_);
      if (candidate.kind == member.kind && same_const && types.same_parameters(pair)) {
        return &candidate;
      }
    }
  }
  return nullptr;
}

void Inspection::compare_function() {
  // A macro before a constructor is listed as its type.
  if (!m_new.is_constructor() && differs(m_old.type, m_new.type)) {
    fire("return-type-changed",
         "returns " + m_new.known_type().spelling() + ", was " + m_old.known_type().spelling());
  }
  compare_parameters();
  compare_trait(Trait::const_, "const", "const");
  if (differs(Trait::volatile_)) {
    fire("volatile-changed", m_new.is(Trait::volatile_) ? "now volatile" : "no longer volatile");
  }
  if (differs(Trait::lvalue) || differs(Trait::rvalue)) {
    fire("ref-qualifier-changed", m_new.is(Trait::lvalue)   ? "now only for lvalues"
                                  : m_new.is(Trait::rvalue) ? "now only for rvalues"
                                                            : "no longer ref-qualified");
  }
  if (m_new.is(Trait::member)) {
    compare_trait(Trait::static_, "static", "static");
  }
  if (!m_new.name.starts_with('~')) {
    compare_trait(Trait::noexcept_, "noexcept", "noexcept");
  }
  if (m_old.is(Trait::noexcept_) && m_new.is(Trait::noexcept_) &&
      !m_types.same_expression(m_symbols, m_old.noexcept_condition, m_new.noexcept_condition)) {
    fire(m_new.noexcept_condition.empty() ? "noexcept-added" : "noexcept-condition-changed",
         m_new.noexcept_condition.empty() ? "now always noexcept"
                                          : "noexcept if " + m_new.noexcept_condition);
  }
  compare_trait(Trait::explicit_, "explicit", "explicit");
  compare_trait(Trait::constexpr_, "constexpr", "constexpr");
  if (differs(Trait::deleted)) {
    fire(m_new.is(Trait::deleted) ? "function-deleted" : "function-undeleted",
         m_new.is(Trait::deleted) ? "now deleted" : "no longer deleted");
  }
  compare_virtuality();
}

void Inspection::compare_parameters() {
  const std::vector<Parameter>& before = m_old.parameters;
  const std::vector<Parameter>& after = m_new.parameters;
  if (before == after || m_old.is(Trait::cut_parameters) || m_new.is(Trait::cut_parameters)) {
    return;
  }
  if (after.size() < before.size()) {
    fire("parameter-removed", "drops " + extra_parameters(before, after));
    return;
  }
  const std::vector<std::string> old_names = names_of(before);
  const std::vector<std::string> new_names = names_of(after);
  if (old_names != new_names && !has(old_names, "") &&
      std::is_permutation(old_names.begin(), old_names.end(), new_names.begin(), new_names.end())) {
    fire("parameters-reordered",
         "takes (" + join(new_names, ", ") + "), was (" + join(old_names, ", ") + ")");
    return;
  }
  std::vector<std::size_t> retyped;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (!m_types.same_parameter(m_symbols, before[i], after[i])) {
      retyped.push_back(i);
    }
  }
  if (after.size() > before.size()) {
    const bool optional = retyped.empty() && (!after[before.size()].default_value.empty() ||
                                              after[before.size()].type.is_pack());
    fire(optional ? "optional-parameter-added" : "parameter-added",
         "also takes " + extra_parameters(after, before));
    if (!optional) {
      return;
    }
  }
  for (const std::size_t i : retyped) {
    fire("parameter-type-changed", parameter_title(after, i) + " is " + after[i].type.spelling() +
                                       ", was " + before[i].type.spelling());
  }
  compare_defaults();
}

void Inspection::compare_defaults() {
  for (std::size_t i = 0; i < m_old.parameters.size(); ++i) {
    const Parameter& before = m_old.parameters[i];
    const Parameter& after = m_new.parameters[i];
    const std::string title = parameter_title(m_new.parameters, i);
    if (before.default_value.empty() != after.default_value.empty()) {
      const bool added = before.default_value.empty();
      fire(added ? "default-argument-added" : "default-argument-removed",
           title + (added ? " defaults to " + after.default_value : " has no default"));
    } else {
      compare_values("default-argument-changed", "default of " + title + ": ", before.default_value,
                     after.default_value);
    }
    // Doxygen's versions and formats differ on whose names they show, the declaration's or the
    // definition's.

    if (m_comparison.same_reader() && before.name != after.name && !before.name.empty() &&
        !after.name.empty()) {
      fire("parameter-renamed", before.name + " is now " + after.name);
    }
  }
}

void Inspection::compare_virtuality() {
  if (differs(Trait::pure)) {
    fire(m_new.is(Trait::pure) ? "method-made-pure" : "method-no-longer-pure",
         m_new.is(Trait::pure) ? "now pure virtual" : "no longer pure virtual");
  }
  if (differs(Trait::final_)) {
    fire(m_new.is(Trait::final_) ? "method-made-final" : "final-removed",
         m_new.is(Trait::final_) ? "now final" : "no longer final");
  }
  if (!differs(Trait::virtual_)) {
    return;
  }
  // An override is virtual whether or not it says so.
  const bool overrides = any_of(both_sides, [&](Side side) {
    const Symbol& method = *m_symbols[side];
    const Symbol* owner = m_indexes[side].owner_of(method);
    const Symbol* inherited =
        owner == nullptr ? nullptr : find_inherited(m_indexes, m_types, side, *owner, side, method);
    return method.is(Trait::override_) || (inherited != nullptr && inherited->is(Trait::virtual_));
  });
  if (!overrides) {
    compare_trait(Trait::virtual_, "virtual", "virtual");
  }
}

} // namespace doxdiff
