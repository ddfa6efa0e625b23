#include "compat/meaning/classes.hpp"

#include "compat/meaning/standard_types.hpp"
#include "cxx/canonical_form.hpp"
#include "cxx/names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;

/// No real hierarchy has more.
constexpr std::size_t most_ancestors = 256;

/// The class, then its bases and theirs, with the access to each and how far up it is.
std::vector<std::pair<Parent, int>> lineage_of(const Program& program, const Found& type) {
  std::vector<std::pair<Parent, int>> lineage{
      {{{type.symbol, Access::public_, type.bindings}, {}}, 0}};
  for (std::size_t i = 0; i < lineage.size() && lineage.size() < most_ancestors; ++i) {
    for (Parent& base : lineage[i].first.symbol == nullptr ? std::vector<Parent>()
                                                           : program.bases_of(lineage[i].first)) {
      base.access = std::max(base.access, lineage[i].first.access);
      lineage.emplace_back(std::move(base), lineage[i].second + 1);
    }
  }
  return lineage;
}

bool is_assignment(Ability ability) {
  return ability == Ability::copy_assign || ability == Ability::move_assign;
}

class AbilityFinder {
public:
  explicit AbilityFinder(const Program& program) : m_program(program) {}

  Answer of_type(const TypeNode& type, Ability ability, Access granted) {
    if (--m_steps_left < 0) {
      return Answer::unknown;
    }
    if (type.kind == Kind::array) {
      return of_type(type.parts.front(), ability, granted);
    }
    if (type.is_reference()) {
      return answer(!is_assignment(ability) && ability != Ability::default_construct &&
                    (type.kind == Kind::lvalue_reference || ability != Ability::copy));
    }
    if (type.is_const && (is_assignment(ability) || ability == Ability::move)) {
      return ability == Ability::move ? of_type(type, Ability::copy, granted) : Answer::no;
    }
    if (const StandardClass* standard = standard_class(type)) {
      return of_standard(type, *standard, ability);
    }
    if (only_forbids_copies(type)) {
      return answer(ability == Ability::default_construct || ability == Ability::destroy);
    }
    const Found defined = m_program.definition_of(type);
    if (defined.symbol != nullptr && defined.symbol->is_class()) {
      const bool may_be_another =
          type.kind == Kind::instance && m_program.is_specialised(*defined.symbol);
      return may_be_another ? Answer::unknown : of_class(defined, ability, granted);
    }
    // Libraries have their own string_view for older standards, which is copied as freely.
    const bool is_scalar = defined.symbol != nullptr || type.kind == Kind::builtin ||
                           type.is_compound() || type.text.ends_with("::string_view");
    return is_scalar ? answer(!type.is_const || ability != Ability::default_construct)
           : ability == Ability::destroy ? Answer::yes
                                         : Answer::unknown;
  }

private:
  Answer of_standard(const TypeNode& type, const StandardClass& standard, Ability ability) {
    if (ability != Ability::copy && ability != Ability::copy_assign) {
      return answer(ability == Ability::destroy ||
                    (ability == Ability::default_construct ? standard.is_default_constructible
                                                           : standard.is_movable));
    }
    Answer result = answer(standard.is_copyable);
    for (std::size_t i = 1; standard.holds_arguments && i < type.parts.size(); ++i) {
      result = both(result, type.parts[i].kind == Kind::opaque
                                ? Answer::yes
                                : of_type(type.parts[i], Ability::copy, Access::public_));
    }
    return result;
  }

  Answer of_class(const Found& type, Ability ability, Access granted) {
    std::map<Ability, const Symbol*> declared;
    bool has_constructor = false;
    bool has_template = false;
    for (const Symbol* member : m_program.members_of(*type.symbol)) {
      has_constructor = has_constructor || member->is_constructor();
      has_template = has_template || (member->is_template() &&
                                      (member->is_constructor() || member->name == "operator="));
      if (const auto given = ability_of(*member);
          given && (!declared.contains(*given) || member->access == Access::public_)) {
        declared[*given] = member;
      }
    }
    // An assignment that takes its object by value serves for moving too.
    const Symbol* const* assignment = lookup(declared, Ability::copy_assign);
    if (is_assignment(ability) && assignment != nullptr &&
        !(*assignment)->parameters[0].type.tree().is_reference()) {
      return both(
          answer(is_usable(**assignment, granted)),
          of_class(type, ability == Ability::copy_assign ? Ability::copy : Ability::move, granted));
    }
    const bool is_move = ability == Ability::move || ability == Ability::move_assign;
    const Ability copying = ability == Ability::move ? Ability::copy : Ability::copy_assign;
    if (const Symbol* const* own = lookup(declared, ability)) {
      const Answer parts = (*own)->is(Trait::defaulted) ? of_parts(type, ability) : Answer::yes;
      return is_move && parts == Answer::no ? of_class(type, copying, granted)
                                            : both(answer(is_usable(**own, granted)), parts);
    }
    if (!m_program.knows_all_members(*type.symbol) ||
        (has_template && ability == Ability::default_construct)) {
      return Answer::unknown;
    }
    const bool declares_move =
        declared.contains(Ability::move) || declared.contains(Ability::move_assign);
    if (is_move) {
      const bool is_implicit = !declares_move && !declared.contains(Ability::copy) &&
                               !declared.contains(Ability::copy_assign) &&
                               !declared.contains(Ability::destroy);
      return std::max({is_implicit ? of_parts(type, ability) : Answer::no,
                       of_class(type, copying, granted),
                       has_template ? Answer::unknown : Answer::no});
    }
    const bool is_suppressed = ability == Ability::default_construct
                                   ? has_constructor
                                   : ability != Ability::destroy && declares_move;
    return is_suppressed ? Answer::no : of_parts(type, ability);
  }

  static bool is_usable(const Symbol& member, Access granted) {
    return !member.is(Trait::deleted) &&
           (member.access <= granted || member.access == Access::unknown);
  }

  Answer of_parts(const Found& type, Ability ability) {
    Answer result = m_program.knows_all_members(*type.symbol) ? Answer::yes : Answer::unknown;
    const auto add = [&](const TypeNode& part, Access granted) {
      // A template is judged for the arguments that allow all.
      if (part.kind == Kind::name && part.text.starts_with('$') && !part.is_const &&
          granted == Access::public_) {
        return;
      }
      result = both(result, of_type(part, ability, granted));
      result = is_assignment(ability) || ability == Ability::destroy ||
                       of_type(part, Ability::destroy, granted) != Answer::no
                   ? result
                   : Answer::no;
    };
    for (const Parent& base : m_program.bases_of(type)) {
      add(base.type, Access::protected_);
    }
    for (const Symbol* field : fields_of(m_program, *type.symbol)) {
      if (field->type &&
          (ability != Ability::default_construct || field->value.value_or("").empty())) {
        add(m_program.type_of({field, Access::public_, type.bindings}), Access::public_);
      }
    }
    return result;
  }

  const Program& m_program;
  int m_steps_left = 2000;
};

bool has_same_qualifiers(const Symbol& a, const Symbol& b) {
  return all_of(std::array{Trait::const_, Trait::volatile_, Trait::lvalue, Trait::rvalue},
                [&](Trait trait) { return a.is(trait) == b.is(trait); });
}

std::vector<Found> matching_functions(const Program& program, const Found& type,
                                      const Symbol& function,
                                      const std::vector<TypeNode>& parameters) {
  std::vector<Found> found;
  const std::string name = function.name.starts_with('~')
                               ? "~" + std::string(without_arguments(type.symbol->name))
                               : function.name;
  for (const Symbol& member : program.symbols().named(type.symbol->qualified_name(), name)) {
    const Found candidate{&member, member.access, type.bindings};
    if (member.kind == SymbolKind::function && is_in_force(member) && !member.is_template() &&
        has_same_qualifiers(member, function)) {
      const std::vector<TypeNode> own = parameters_of(program, candidate);
      if (std::ranges::equal(own, parameters, is_same_type)) {
        found.push_back(candidate);
      }
    }
  }
  return found;
}

} // namespace

std::optional<Ability> ability_of(const Symbol& member) {
  if (member.kind != SymbolKind::function || !member.is(Trait::member) || member.is_template()) {
    return std::nullopt;
  }
  const std::span<const Parameter> parameters = member.parameters;
  const bool constructs = member.is_constructor();
  if (member.name.starts_with('~') ||
      (constructs && all_of(parameters, std::mem_fn(&Parameter::is_optional)))) {
    return constructs ? Ability::default_construct : Ability::destroy;
  }
  if ((!constructs && member.name != "operator=") || parameters.empty() ||
      !all_of(parameters.subspan(1), std::mem_fn(&Parameter::is_optional))) {
    return std::nullopt;
  }
  const TypeNode& type = parameters[0].type.tree();
  const TypeNode& object = type.is_reference() ? type.parts.front() : type;
  const std::string& name = (object.kind == Kind::instance ? object.parts.front() : object).text;
  if (object.is_compound() ||
      split_scope(name).second != without_arguments(split_scope(member.scope).second)) {
    return std::nullopt;
  }
  const bool moves = type.kind == Kind::rvalue_reference;
  return constructs ? (moves ? Ability::move : Ability::copy)
         : moves    ? Ability::move_assign
                    : Ability::copy_assign;
}

Answer can(const Program& program, const TypeNode& type, Ability ability, Access granted) {
  const Symbol* named = type.kind == Kind::name ? program.definition_of(type).symbol : nullptr;
  if (named == nullptr) {
    return AbilityFinder(program).of_type(type, ability, granted);
  }
  const auto [known, is_new] =
      program.known_abilities.try_emplace({named, type.is_const, ability, granted});
  return is_new ? known->second = AbilityFinder(program).of_type(type, ability, granted)
                : known->second;
}

bool takes_object(const Symbol& function) {
  return function.is(Trait::member) && !function.traits.meets({Trait::static_, Trait::friend_}) &&
         !function.is_constructor();
}

std::vector<TypeNode> parameters_of(const Program& program, const Found& function) {
  return transformed(function.symbol->parameters, [&](const Parameter& parameter) {
    return as_parameter(
        program.resolve(parameter.type.tree(), *function.symbol, function.bindings));
  });
}

std::vector<Found> pure_functions(const Program& program, const Found& type) {
  const auto lineage = lineage_of(program, type);
  std::vector<Found> pure;
  for (const auto& [owner, steps] : lineage) {
    for (const Symbol* member : owner.symbol == nullptr ? std::vector<const Symbol*>()
                                                        : program.members_of(*owner.symbol)) {
      const Found function{member, member->access, owner.bindings};
      if (!member->is(Trait::pure) || (steps > 0 && member->name.starts_with('~'))) {
        continue;
      }
      const std::vector<TypeNode> parameters = parameters_of(program, function);
      const auto overrides = [&, above = steps](const auto& entry) {
        return entry.second < above && entry.first.symbol != nullptr &&
               !matching_functions(program, entry.first, *member, parameters).empty();
      };
      if (!any_of(lineage, overrides) &&
          !any_of(pure, [&](const Found& earlier) { return earlier.symbol == member; })) {
        pure.push_back(function);
      }
    }
  }
  return pure;
}

Found overridden_in(const Program& program, const Found& type, const Symbol& function,
                    const std::vector<TypeNode>& parameters) {
  Found nearest;
  for (const auto& entry : lineage_of(program, type)) {
    for (const Found& found :
         entry.first.symbol == nullptr
             ? std::vector<Found>()
             : matching_functions(program, entry.first, function, parameters)) {
      nearest = nearest.symbol == nullptr ? found : nearest;
      if (found.symbol->is(Trait::virtual_)) {
        return nearest;
      }
    }
  }
  return {};
}

std::vector<const Symbol*> fields_of(const Program& program, const Symbol& type) {
  std::vector<const Symbol*> fields = program.members_of(type);
  std::erase_if(fields, [](const Symbol* member) {
    return member->kind != SymbolKind::variable || member->is(Trait::static_) ||
           contains(member->name, ".");
  });
  std::ranges::stable_sort(fields,
                           [](const Symbol* a, const Symbol* b) { return a->order < b->order; });
  return fields;
}

Answer is_aggregate(const Program& program, const Symbol& type) {
  Answer result = program.knows_all_members(type) ? Answer::yes : Answer::unknown;
  for (const Symbol* member : program.members_of(type)) {
    const bool is_field = member->kind == SymbolKind::variable && !member->is(Trait::static_);
    if (member->is_constructor() && member->traits.meets({Trait::defaulted, Trait::deleted})) {
      // It is one up to C++17, and no longer from C++20.
      result = both(result, Answer::unknown);
    } else if (member->is_constructor() || member->is(Trait::virtual_) ||
               (is_field && member->access != Access::public_) ||
               (member->kind == SymbolKind::using_ && member->name == type.name)) {
      return Answer::no;
    }
  }
  for (const auto& [ancestor, steps] : lineage_of(program, {&type})) {
    const auto is_virtual = [](const Symbol* member) { return member->is(Trait::virtual_); };
    if ((steps == 1 && ancestor.access != Access::public_) ||
        (ancestor.symbol != nullptr && any_of(program.members_of(*ancestor.symbol), is_virtual))) {
      return Answer::no;
    }
  }
  return any_of(type.known_bases(), [](const Base& base) { return base.is_virtual == true; })
             ? Answer::no
             : result;
}

std::optional<int> steps_to_base(const Program& program, const TypeNode& derived,
                                 const TypeNode& base) {
  TypeNode wanted = base;
  wanted.is_const = wanted.is_volatile = false;
  const Found type = program.definition_of(derived);
  for (const auto& [ancestor, steps] :
       type.symbol == nullptr ? std::vector<std::pair<Parent, int>>() : lineage_of(program, type)) {
    if (steps > 0 && ancestor.access == Access::public_ && is_same_type(ancestor.type, wanted)) {
      return steps;
    }
    int further = steps;
    for (std::string_view name = ancestor.access == Access::public_ ? standard_name(ancestor.type)
                                                                    : "";
         !name.empty(); name = standard_base(name), ++further) {
      if (further > steps && name == standard_name(wanted)) {
        return further;
      }
    }
  }
  return std::nullopt;
}

std::vector<const Symbol*> class_and_ancestors(const Program& program, const Found& type) {
  return transformed(lineage_of(program, type),
                     [&](const auto& step) { return step.first.symbol; });
}

bool has_unknown_base(const Program& program, const Found& type) {
  return any_of(lineage_of(program, type),
                [](const auto& entry) { return entry.first.symbol == nullptr; });
}

} // namespace doxdiff
