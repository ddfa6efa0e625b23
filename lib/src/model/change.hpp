#pragma once

#include "model/grounds.hpp"
#include "rules/rule_table.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// Whether the change is of a header or a source file as a whole.
bool is_file(const Change& change);
/// Whether it stands for system headers that are counted and have no name.
bool is_unnamed_include(const Change& change);
/// Whether the rule is the change's most serious.
bool is_led_by(const Change& change, RuleId rule);

/// Whether the rule is the change's first or one of its others.
bool has_rule(const Change& change, RuleId rule);
/// It entered or left the graphs or a tag file, and may have been there before or still be.
bool is_only_seen(const Change& change);

/// Whether it is of a guide, an example, a group, or the words of any description.
bool is_of_documentation(const Change& change);
/// It leaves a declaration without a description, or with a wrong one.
bool neglects_docs(const Change& change);

/// Confirmed and breaking.
bool is_break(const Change& change);
/// Nothing settles whether it breaks, and it does not count as a break.
bool may_break(const Change& change);

/// How many files or classes an edge affects; 0 where that is unknown.
std::size_t affected_by(const Change& change);
/// What an edge costs public headers in lines, then in headers, then how many files it affects.
using Weight = std::array<std::size_t, 3>;
Weight weight_of(const Change& change);
/// Whether it adds anything to a public header, or takes anything from one.
bool has_cost(const Change& change);
/// The line on the new side; 0 when it is unknown or there is none.
int new_line_of(const Change& change);

} // namespace doxdiff
