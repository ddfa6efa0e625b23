#include "compat/rules/open_verdicts.hpp"

#include "compat/meaning/classes.hpp"
#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "model/signature.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Whether the type names a parameter of the declaration's templates, or of a namesake's.
bool is_dependent(const Type& type, const ApiIndex& index, const Symbol& declaration) {
  const auto names_parameter_of = [&](const Symbol& symbol) {
    return symbol.is_template() && any_of(*symbol.template_parameters, [&](const Parameter& own) {
             return !own.name.empty() && type.mentions(own.name);
           });
  };
  for (const Symbol* owner = index.scope_named(declaration.scope); owner != nullptr;
       owner = index.owner_of(*owner)) {
    if (names_parameter_of(*owner)) {
      return true;
    }
  }
  return any_of(index.named(declaration.scope, declaration.name), names_parameter_of);
}

/// It is deduced, or is one that users cannot write.
bool is_unnamed(const Type& type) {
  // An annotation such as `_In_` is no type.
  const auto is_hidden = [](std::string_view word) {
    return is_reserved(word) && !word.ends_with('_');
  };
  return type.mentions("auto") || type.mentions("decltype") || any_of(type.tokens(), is_hidden) ||
         is_internal_name(split_scope(core_of(type.tree()).text).first);
}

StringSet names_offered_by(const Program& program, const Found& type) {
  StringSet names;
  for (const Symbol* ancestor : class_and_ancestors(program, type)) {
    for (const Symbol* member :
         ancestor == nullptr ? std::vector<const Symbol*>() : program.members_of(*ancestor)) {
      if (!ability_of(*member) && !member->is_constructor()) {
        names.insert(member->name);
      }
    }
  }
  return names;
}

/// Whether two of the class's bases may offer one name, which the class does not declare itself.
bool may_inherit_twice(const Program& program, const Symbol& type) {
  const std::vector<Parent> bases = program.bases_of({&type});
  StringSet seen;
  for (const Parent& base : bases.size() < 2 ? std::span<const Parent>() : bases) {
    if (base.symbol == nullptr) {
      return true;
    }
    for (const std::string& name : names_offered_by(program, base)) {
      if (!seen.insert(name).second &&
          program.symbols().named(type.qualified_name(), name).empty()) {
        return true;
      }
    }
  }
  return false;
}

/// Its class is now an alias that stands for a template's instance, or is a template itself.
bool is_in_aliased_template(const Programs& programs, const Symbol& member) {
  const Symbol* owner = programs.old_.symbols().owner_of(member);
  return owner != nullptr && owner->is_class() &&
         any_of(programs.new_.symbols().named(owner->scope, owner->name), [](const Symbol& now) {
           return now.kind == SymbolKind::alias &&
                  (now.is_template() || contains(now.known_type().spelling(), "<"));
         });
}

} // namespace

bool is_name_gone(const Programs& programs, const Subjects& subjects) {
  const Symbol* before = subjects.symbols.old_;
  // Users never name a specialisation, which the template may stand in for.
  if (before == nullptr || before->name.ends_with('>') || before->scope.ends_with('>') ||
      is_in_aliased_template(programs, *before) ||
      !programs.new_.look_up(before->scope, before->name).found.empty() ||
      programs.new_.macro_named(before->name) != nullptr) {
    return false;
  }
  const Symbol* old_class = programs.old_.symbols().owner_of(*before);
  const Symbol* new_class = programs.new_.symbols().scope_named(before->scope);
  const bool may_be_inherited =
      old_class != nullptr && new_class != nullptr &&
      has_unknown_base(programs.new_, {new_class}) &&
      (old_class->bases != new_class->bases || before->is(Trait::override_) ||
       before->kind == SymbolKind::using_);
  return !may_be_inherited && !before->is(Trait::friend_) && !before->name.starts_with("operator");
}

std::optional<Reason> doubt_about(const Programs& programs, const Subjects& subjects,
                                  const Outcome& outcome) {
  const Symbol* before = subjects.symbols.old_;
  if (is_name_gone(programs, subjects)) {
    return std::nullopt;
  }
  if (before != nullptr && is_in_aliased_template(programs, *before)) {
    return Reason::computed;
  }
  if (before == nullptr || !outcome.question) {
    const bool is_removed = before != nullptr && subjects.symbols.new_ == nullptr;
    if (outcome.doubt != Reason::unsettled || !is_removed) {
      return outcome.doubt;
    }
    // No overload has even the parameters that could be read.
    if (before->is(Trait::cut_parameters)) {
      return std::nullopt;
    }
    return contains(before->qualified_name(), "<") ? Reason::computed : Reason::may_be_inherited;
  }
  for (const Type* type : {&outcome.question->before, &outcome.question->after}) {
    if (is_unnamed(*type)) {
      return Reason::deduced;
    }
    if (any_of(both_sides,
               [&](Side side) { return is_dependent(*type, programs.indexes[side], *before); })) {
      return Reason::computed;
    }
  }
  // Nothing tells what the types of another configuration are.
  const bool is_unusual = before->is_scanned() && !before->placement->is_usual();
  return is_unusual && subjects.symbols.new_ == nullptr ? std::optional(Reason::overloads)
                                                        : std::nullopt;
}

std::optional<Reason> doubt_about_break(const Programs& programs, const Subjects& subjects,
                                        const Findings& findings) {
  const auto [before, after] = subjects.symbols;
  const auto is_found = [&](RuleId rule) { return findings.find(rule) != nullptr; };
  if (before == nullptr) {
    return std::nullopt;
  }
  const bool is_specialised = before->name.ends_with('>') || before->scope.ends_with('>');
  const bool was_deduced = before->kind == SymbolKind::function &&
                           is_found(RuleId::template_parameter_removed) &&
                           is_found(RuleId::parameter_type_changed);
  if ((is_specialised && !is_found(RuleId::header_changed)) || was_deduced ||
      is_in_aliased_template(programs, *before)) {
    return Reason::computed;
  }
  if (after == nullptr) {
    return std::nullopt;
  }
  // Two overloads in two headers may have been taken for one that moved.
  if (is_found(RuleId::header_changed) && before->kind == SymbolKind::function &&
      !same_parameter_types(*before, *after) &&
      programs.new_.symbols().named(after->scope, after->name).size() > 1) {
    return Reason::overloads;
  }
  const bool is_of_other_branch = is_found(RuleId::macro_value_changed) &&
                                  before->is(Trait::has_alternatives) &&
                                  !before->parameters.empty();
  return is_of_other_branch ? std::optional(Reason::value_unknown) : std::nullopt;
}

std::optional<Reason> doubt_about_harmless(const Programs& programs, const Subjects& subjects,
                                           const Findings& findings) {
  const Symbol* after = subjects.symbols.new_;
  if (findings.find(RuleId::function_made_template) != nullptr) {
    return Reason::computed;
  }
  const bool has_new_base = findings.find(RuleId::base_added) != nullptr;
  return has_new_base && may_inherit_twice(programs.new_, *after) ? std::optional(Reason::new_base)
                                                                  : std::nullopt;
}

} // namespace doxdiff
