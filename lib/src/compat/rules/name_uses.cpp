#include "compat/rules/name_uses.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/standard_types.hpp"
#include "compat/rules/exemptions.hpp"
#include "compat/rules/function_uses.hpp"
#include "compat/rules/value_uses.hpp"
#include "compat/uses/c_dialect.hpp"
#include "compat/uses/witness.hpp"
#include "cxx/canonical_form.hpp"
#include "cxx/names.hpp"
#include "support/text.hpp"

#include <numeric>

namespace doxdiff {
namespace {

/// `name` is the one by which users reach the type.
Outcome check_members(const Programs& programs, const Symbol& type, const std::string& name) {
  Outcome outcome;
  for (const Symbol* member : programs.old_.members_of(type)) {
    if (member->access != Access::private_ && outcome.holds != Answer::no) {
      outcome.add(check_uses(programs, {member, member->access}, name));
    }
  }
  return outcome;
}

/// Nobody makes objects of a class that has only static members.
bool serves_as_namespace(const Program& program, const Symbol& type) {
  const std::vector<const Symbol*> members = program.members_of(type);
  return !members.empty() && type.known_bases().empty() &&
         all_of(members, [](const Symbol* member) {
           return member->is(Trait::static_) || member->is(Trait::deleted) ||
                  (member->kind != SymbolKind::variable &&
                   (member->kind != SymbolKind::function || member->access == Access::private_));
         });
}

/// Whether it stands for a struct that no header defines and that is named after it, as in
/// `typedef struct db_tag* DB`. Users know that struct only by the alias.
bool is_opaque_handle(const Program& program, const Symbol& alias, const TypeNode& type) {
  const auto letters = [](std::string_view name) {
    std::string lower = lower_case(name);
    std::erase(lower, '_');
    return lower;
  };
  const TypeNode core = core_of(type);
  if (core.kind != TypeNode::Kind::name || program.definition_of(core).symbol != nullptr) {
    return false;
  }
  std::string_view own = alias.name;
  consume_suffix(own, "_t");
  const std::string tag = letters(core.text);
  std::string_view affix = tag;
  if (!consume_prefix(affix, letters(own)) && !consume_suffix(affix, letters(own))) {
    return false;
  }
  return affix.empty()
             ? contains(core.text, own)
             : is_one_of(affix, {"tag", "s", "st", "struct", "impl", "private", "opaque"});
}

/// The C struct or enum that an alias led to, if its own name is gone and the alias leads to one of
/// the same kind in the same way; else null.
const Symbol* renamed_tag(const Programs& programs, const TypeNode& before, const TypeNode& after) {
  if (before.kind != after.kind || before.is_const != after.is_const) {
    return nullptr;
  }
  if (before.kind == TypeNode::Kind::pointer) {
    return renamed_tag(programs, before.parts.front(), after.parts.front());
  }
  const Symbol* tag = programs.old_.definition_of(before).symbol;
  const Symbol* now = programs.new_.definition_of(after).symbol;
  const auto is_function = [](const Symbol* member) {
    return member->kind == SymbolKind::function;
  };
  const bool is_renamed = before.kind == TypeNode::Kind::name && tag != nullptr && now != nullptr &&
                          tag->kind == now->kind &&
                          !any_of(programs.old_.members_of(*tag), is_function) &&
                          programs.new_.look_up(tag->scope, tag->name).found.empty();
  return is_renamed ? tag : nullptr;
}

Outcome check_alias(const Programs& programs, const Found& before, const Found& after,
                    const WitnessWriter& writer) {
  const TypeNode old_type = programs.carried_over(programs.old_.type_of(before));
  const TypeNode new_type = after.symbol->kind == SymbolKind::alias
                                ? programs.new_.type_of(after)
                                : Program::type_named(*after.symbol);
  // Users spell it as the header did, with names that may mean something else now.
  const TypeNode respelled =
      programs.new_.resolve(before.symbol->known_type().tree(), *after.symbol, after.bindings);
  if (is_same_type(old_type, new_type) ||
      (respelled.kind != TypeNode::Kind::name && is_same_type(respelled, new_type))) {
    return {};
  }
  if (is_opaque_handle(programs.old_, *before.symbol, programs.old_.type_of(before)) &&
      old_type.kind == new_type.kind && core_of(new_type).kind == TypeNode::Kind::name &&
      core_of(old_type).is_const == core_of(new_type).is_const) {
    return {};
  }
  if (const Symbol* tag = renamed_tag(programs, programs.old_.type_of(before), new_type)) {
    return tag->is_class() ? check_members(programs, *tag, core_of(new_type).text.substr(2))
                           : check_enumerators_of(programs, *tag);
  }
  // A number that is only made wider takes all the values that users put in it.
  if (arithmetic_of(old_type) && arithmetic_of(new_type)) {
    return convert(programs.new_, {old_type, true}, new_type).is_lossy ? Outcome::silent()
                                                                       : Outcome();
  }
  const auto is_callback = [](const TypeNode& type) {
    return type.kind == TypeNode::Kind::pointer &&
           type.parts.front().kind == TypeNode::Kind::function;
  };
  if (is_callback(old_type) && is_callback(new_type) && !before.symbol->is_template()) {
    return Outcome::broken(writer.aliasing());
  }
  // Users put values of the old type in it, and take them out again.
  const Conversion::Rank in = convert(programs.new_, {old_type}, new_type).rank;
  const Conversion::Rank out = convert(programs.new_, {new_type}, old_type).rank;
  const bool is_only_one_way = in < Conversion::Rank::unknown && out == Conversion::Rank::none;
  if (is_only_one_way) {
    return Outcome::broken(writer.aliasing());
  }
  const Type written_before = before.symbol->known_type();
  const Type written_after = after.symbol->type.value_or(Type(after.symbol->name));
  return Outcome::of_use(Answer::unknown, writer.aliasing(),
                         in < Conversion::Rank::unknown
                             ? TypeChange{written_after, written_before}
                             : TypeChange{written_before, written_after});
}

Outcome check_type(const Programs& programs, const Found& before, const std::string& scope) {
  const Symbol& type = *before.symbol;
  if (type.name.empty()) {
    return check_enumerators_of(programs, type);
  }
  const WitnessWriter writer(programs.old_, before, scope);
  const Lookup lookup = programs.new_.look_up(scope, type.name);
  const auto after = std::ranges::find_if(lookup.found, names_type);
  if (after == lookup.found.end()) {
    const bool is_namespace = any_of(lookup.found, [](const Found& found) {
      return found.symbol->kind == SymbolKind::namespace_;
    });
    const bool is_macro = scope.empty() && programs.new_.macro_named(type.name) != nullptr;
    // Users never name a specialisation, which the template may stand in for.
    const bool is_open = lookup.is_open || is_macro || type.name.ends_with('>');
    if (is_namespace && type.is_class() && serves_as_namespace(programs.old_, type)) {
      return check_members(programs, type, type.qualified_name());
    }
    return {is_open ? Answer::unknown : Answer::no,
            type.name.ends_with('>') ? "" : writer.naming()};
  }
  if (after->access > before.access ||
      (after->symbol->is_template() != type.is_template() && after->symbol->template_parameters &&
       type.template_parameters)) {
    return Outcome::broken(writer.naming());
  }
  // In C a tag is no name of a type.
  const auto names_type_in_c = [](const Found& found) {
    return found.symbol->kind == SymbolKind::alias || found.symbol->is(Trait::named_by_typedef) ||
           !found.symbol->is_scanned();
  };
  if (type.kind == SymbolKind::alias && scope.empty() && !any_of(lookup.found, names_type_in_c) &&
      language_of(programs.indexes.old_, programs.indexes.old_.file_of(type)) ==
          HeaderLanguage::both) {
    return Outcome::broken("#ifndef __cplusplus\n" + type.name + "* use;\n#endif");
  }
  if (type.kind == SymbolKind::alias) {
    return check_alias(programs, before, *after, writer);
  }
  const bool is_itself = after->symbol->scope == type.scope &&
                         after->symbol->kind != SymbolKind::alias &&
                         after->symbol->is_class() == type.is_class();
  if (is_itself) {
    return {};
  }
  return type.is_class() ? check_members(programs, type, type.qualified_name())
                         : check_enumerators_of(programs, type);
}

/// The scope's name may have come to lead to another namespace.
bool declares(const Program& program, const std::string& scope, const std::string& name) {
  const auto [outer, last] = split_scope(scope);
  return !program.symbols().named(scope, name).empty() ||
         any_of(program.look_up(outer, last).found, [&](const Found& holder) {
           return holder.symbol->kind == SymbolKind::namespace_ &&
                  !program.symbols().named(holder.symbol->qualified_name(), name).empty();
         });
}

/// A using-declaration is used through all that it brings in.
Outcome check_using(const Programs& programs, const Found& declaration, const std::string& scope) {
  const Lookup brought = programs.old_.look_up(scope, declaration.symbol->name);
  Outcome outcome;
  for (const Found& found : brought.found) {
    const bool copies =
        found.symbol->is_constructor() &&
        (ability_of(*found.symbol) == Ability::copy || ability_of(*found.symbol) == Ability::move);
    if (found.symbol->scope != declaration.symbol->scope && found.access != Access::private_ &&
        !copies) {
      outcome.add(check_uses(programs, found, scope));
    }
  }
  if (brought.is_open) {
    const Lookup now = programs.new_.look_up(scope, declaration.symbol->name);
    const bool is_declared = declares(programs.new_, scope, declaration.symbol->name);
    const bool is_still_inherited =
        declaration.symbol->is(Trait::member) && now.is_open && !is_declared &&
        declaration.symbol->name != without_arguments(split_scope(scope).second);
    outcome.add(
        is_still_inherited || (is_declared && !declaration.symbol->is(Trait::member))
            ? Outcome()
            : Outcome{Answer::unknown, WitnessWriter(programs.old_, declaration, scope).naming()});
  }
  return outcome;
}

} // namespace

std::string scope_of_values(const Symbol& owner) {
  return owner.is(Trait::scoped) ? owner.qualified_name() : owner.scope;
}

Outcome check_enumerators_of(const Programs& programs, const Symbol& owner) {
  std::vector<std::size_t> all(owner.enumerators.size());
  std::iota(all.begin(), all.end(), 0);
  return check_enumerators_at(programs, owner, all);
}

Outcome check_enumerators_at(const Programs& programs, const Symbol& owner,
                             const std::vector<std::size_t>& places) {
  Outcome outcome;
  for (const std::size_t place : places) {
    // One change may stand for the like-named enums of several branches.
    if (place >= owner.enumerators.size()) {
      continue;
    }
    const Symbol& value = owner.enumerators[place];
    Outcome own = check_value(programs, {&value, owner.access, {}, &owner}, scope_of_values(owner));
    const bool is_count = owner.enumerators.size() > 1 && counts_enumerators(owner, value);
    outcome.add(is_count && !programs.new_.look_up(scope_of_values(owner), value.name).found.empty()
                    ? Outcome()
                    : std::move(own));
    if (outcome.holds == Answer::no) {
      break;
    }
  }
  return outcome;
}

Outcome check_uses(const Programs& programs, const Found& subject, const std::string& scope) {
  switch (subject.symbol->kind) {
  case SymbolKind::function: {
    Outcome outcome = check_calls(programs, subject, scope);
    outcome.add(check_overrides(programs, subject, scope));
    return outcome;
  }
  case SymbolKind::variable:
  case SymbolKind::enumerator:
  case SymbolKind::macro: return check_value(programs, subject, scope);
  case SymbolKind::using_: return check_using(programs, subject, scope);
  case SymbolKind::namespace_:
  case SymbolKind::concept_: {
    const bool is_found = !programs.new_.look_up(scope, subject.symbol->name).found.empty();
    return is_found ? Outcome()
                    : Outcome::broken(WitnessWriter(programs.old_, subject, scope).naming());
  }
  default: return check_type(programs, subject, scope);
  }
}

} // namespace doxdiff
