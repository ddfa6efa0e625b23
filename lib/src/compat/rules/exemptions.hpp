#pragma once

#include "compat/rules/outcome.hpp"
#include "diff/index/api_index.hpp"
#include "model/verdict.hpp"

namespace doxdiff {

/// Room for later fields, as `reserved[4]` and `reserved1` are. A plain `reserved` may be a figure.
bool is_spare_field(const Symbol& field);

/// A field such as `pad[2]` may mean something, but one that gets shorter has made room for others.
bool is_padding_put_to_use(const Both<const Symbol*>& fields);

/// Whether it is the last value of the enum, and there to count the others.
bool counts_enumerators(const Symbol& owner, const Symbol& value);

/// False for a reserved name, a spare field and a macro that only decorates declarations.
bool is_for_users(const Symbol& old_symbol);

/// Why changes to a symbol break nobody, whatever they are; unset where they may.
std::optional<Reason> exemption_for(const Subjects& subjects, const Findings& findings);

/// Whether it is a macro that works as a function does, and only its body changed.
bool computes_otherwise(const Subjects& subjects, const Findings& findings);

} // namespace doxdiff
