#pragma once

#include "compat/meaning/program.hpp"
#include "cxx/ability.hpp"

namespace doxdiff {

/// The ability that a constructor, an assignment or a destructor gives; empty for any other member.
std::optional<Ability> ability_of(const Symbol& member);

/// Whether code with that much access can do it to a resolved type, as its own special members, its
/// bases and its fields decide.
Answer can(const Program& program, const TypeNode& type, Ability ability,
           Access granted = Access::public_);

/// The pure virtual functions that nothing overrides.
std::vector<Found> pure_functions(const Program& program, const Found& type);

/// The virtual function in or above a class that a function with that one's name, parameters and
/// qualifiers would override. `parameters` are resolved. Its `symbol` is null for none.
Found overridden_in(const Program& program, const Found& type, const Symbol& function,
                    const std::vector<TypeNode>& parameters);

/// Whether a function is called on an object.
bool takes_object(const Symbol& function);

/// The resolved types of a function's parameters.
std::vector<TypeNode> parameters_of(const Program& program, const Found& function);

/// The non-static fields, in their order.
std::vector<const Symbol*> fields_of(const Program& program, const Symbol& type);

Answer is_aggregate(const Program& program, const Symbol& type);

/// How many public steps lead from a class to a base; empty where none do.
std::optional<int> steps_to_base(const Program& program, const TypeNode& derived,
                                 const TypeNode& base);

/// The class, and then its bases at any depth. One that the headers do not define is null.
std::vector<const Symbol*> class_and_ancestors(const Program& program, const Found& type);

/// Whether a class has a base, at any depth, that the headers do not define.
bool has_unknown_base(const Program& program, const Found& type);

} // namespace doxdiff
