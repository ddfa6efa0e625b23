#include "support/rule_expectations.hpp"

namespace doxdiff::test {

// There is no default, so that a rule with no test does not compile.
Expectation expectation_for(RuleId rule) {
  using enum RuleId;
  switch (rule) {
  // NOLINTBEGIN(bugprone-branch-clone): each rule has a line of its own.
  case header_added: return {"", {symbol_added}};
  case header_removed: return {"", {function_removed}};
  case header_no_longer_shown: return {"", {include_added, include_removed}};
  case header_moved:
    return {"moved from header-moved to header-moved/sub", {header_added, symbol_added}};
  case source_added: return {"", {header_added, symbol_added}};
  case source_removed: return {"", {variable_removed}};
  case source_moved: return {"moved from source-moved to source-moved/sub"};
  case include_added: return {""};
  case include_removed: return {""};
  case public_include_dropped:
    return {"reaches 0 headers, was 1", {include_added, include_removed}};
  case private_include_added: return {"public -> private", {include_added}};
  case include_cycle_added: return {"closes a cycle", {include_added}};
  case forbidden_include: return {"", {include_added}};
  case layer_violated: return {"", {include_added}};
  case budget_exceeded: return {"", {include_added}};
  case include_condition_changed: return {"now only under #if !defined(SMALL)"};
  case folder_cycle_added:
    return {"closes a cycle of folders: folder-cycle-added/ -> folder-cycle-added/sub/ -> "
            "folder-cycle-added/",
            {include_added}};
  case dependency_added: return {"", {symbol_added}};
  case dependency_removed: return {"", {field_added, field_removed}};
  case namespace_removed: return {"", {function_removed, symbol_added}};
  case class_removed: return {"", {class_keyword_changed}};
  case concept_removed: return {""};
  case function_removed: return {""};
  case method_removed: return {"", {member_moved_to_base, symbol_added}};
  case overload_removed: return {"other overloads remain"};
  case constructor_removed: return {""};
  case special_member_made_implicit:
    return {"no longer declared, as the compiler supplies it", {parameter_added}};
  case field_removed: return {""};
  case variable_removed: return {""};
  case enum_removed: return {"", {enumerator_added}};
  case enumerator_removed: return {"renumbers 1 later enumerator"};
  case alias_removed: return {""};
  case macro_removed: return {""};
  case removed_without_deprecation: return {"", {function_removed}};
  case removed_ahead_of_schedule: return {"ahead of the announced 99.0", {function_removed}};
  case symbol_added: return {""};
  case overload_added: return {"", {symbol_added}};
  case override_added: return {"overrides case_override_added::B's", {symbol_added}};
  case pure_virtual_added: return {"new pure virtual", {virtual_method_added}};
  case virtual_method_added: return {"new virtual", {symbol_added}};
  case field_added: return {"", {symbol_added}};
  case deleted_function_added: return {"declared as deleted", {overload_added}};
  case default_constructor_lost:
    return {"the implicit default constructor is gone", {symbol_added}};
  case enumerator_added: return {""};
  case enumerator_inserted: return {"renumbers 1 later enumerator", {enumerator_added}};
  case call_made_ambiguous: return {"calls to void f(int a) no longer resolve", {overload_added}};
  case inherited_member_lost:
    return {"case_inherited_member_lost::B::f can no longer be used through it", {symbol_added}};
  case override_broken: return {"now noexcept; overrides no longer match", {symbol_added}};
  case special_member_lost:
    return {"can no longer be copied or copy-assigned",
            {field_type_changed, private_layout_changed}};
  case class_made_abstract:
    return {"new base case_class_made_abstract::B; now abstract, as nothing overrides "
            "case_class_made_abstract::B::f",
            {base_added, dependency_added, override_added}};
  case aggregate_ended: return {"can no longer be initialised field by field", {symbol_added}};
  case initializers_shifted: return {"initializers now fill it in place of c", {field_added}};
  case deduction_guide_removed: return {"lost a deduction guide"};
  case using_directive_removed: return {"lost using namespace units", {symbol_added}};
  case header_made_error: return {"including it is now an error: use kit.h"};
  case inline_removed: return {"no longer inline, though defined in the header"};
  case macro_captures_name: return {"replaces the name of Font::FONT_PLAIN", {symbol_added}};
  case keyword_in_c_header:
    return {"next is now new; new is a keyword in C++", {parameter_renamed}};
  case standard_raised: return {"", {symbol_added}};
  case linkage_changed: return {"now C++ linkage, was C linkage"};
  case no_longer_trivial:
    return {"its class is no longer trivial to copy or destroy", {symbol_added}};
  case layout_changed: return {""};
  case python_parameter_lost:
    return {"parameter 2 is hurry, was urgent; urgent can no longer be given as it was",
            {optional_parameter_added}};
  case setter_removed: return {"now read-only"};
  case layout_attributes_changed: return {"now declared aligned(16)"};
  case inline_namespace_changed: return {"inline namespace v1 -> v2"};
  case symbol_renamed: return {"was case_symbol_renamed::Pot", {class_removed, symbol_added}};
  case scope_changed: return {"was case_scope_changed::a::f", {function_removed, symbol_added}};
  case renamed_with_alias: return {"was case_renamed_with_alias::Pan", {symbol_renamed}};
  case header_changed:
    return {"now in header-changed/there.h, was in header-changed/here.h",
            {header_changed_still_included, include_added}};
  case header_changed_still_included:
    return {
        "now in header-changed-still-included/to.h, was in header-changed-still-included/from.h"};
  case condition_added: return {"now only declared if __cplusplus >= 202002L", {condition_changed}};
  case condition_changed: return {"now only declared if !defined(KIT_STRICT)"};
  case member_moved_to_base:
    return {"now inherited from case_member_moved_to_base::B", {method_removed, symbol_added}};
  case access_reduced: return {"now protected, was public", {class_keyword_changed}};
  case access_widened: return {"now public, was protected", {class_keyword_changed}};
  case kind_changed: return {"now union, was struct", {class_keyword_changed}};
  case type_made_alias: return {"now alias, was struct", {base_added, dependency_added}};
  case class_keyword_changed: return {"now class, was struct", {class_made_final}};
  case return_type_changed: return {"returns long, was int"};
  case parameter_type_changed: return {"p is int*, was const int*"};
  case parameter_added: return {"also takes int b", {optional_parameter_added}};
  case optional_parameter_added: return {"also takes int b", {overload_added}};
  case parameter_removed: return {"drops int b"};
  case parameters_reordered:
    return {"takes (height, width), was (width, height)", {parameter_renamed}};
  case parameter_renamed: return {"a is now b"};
  case default_argument_added: return {"a defaults to 1"};
  case default_argument_changed: return {"default of a: 16 -> 32"};
  case default_argument_removed: return {"a has no default"};
  case const_added: return {"now const; existing uses still compile", {overload_added}};
  case const_removed: return {"no longer const", {overload_added}};
  case volatile_changed: return {"no longer volatile"};
  case ref_qualifier_changed:
    return {"now only for lvalues; existing uses still compile", {return_type_changed}};
  case static_added: return {"now static; existing uses still compile"};
  case static_removed: return {"no longer static"};
  case noexcept_added: return {"now noexcept"};
  case noexcept_removed: return {"no longer noexcept"};
  case noexcept_condition_changed: return {"noexcept if sizeof(int) == 4"};
  case explicit_added: return {"now explicit"};
  case explicit_removed: return {"no longer explicit"};
  case constexpr_added: return {"now constexpr"};
  case constexpr_removed: return {"no longer constexpr"};
  case function_deleted: return {"now deleted"};
  case function_undeleted: return {"no longer deleted"};
  case virtual_added: return {"now virtual"};
  case virtual_removed: return {"no longer virtual"};
  case virtuals_reordered: return {"f now comes before g"};
  case method_made_pure: return {"now pure virtual"};
  case method_no_longer_pure: return {"no longer pure virtual"};
  case method_made_final: return {"now final"};
  case class_made_final: return {"now final", {field_added}};
  case final_removed: return {"no longer final", {class_keyword_changed}};
  case base_added: return {"new base case_base_added::B"};
  case base_removed:
    return {"no longer derives from case_base_removed::A",
            {base_added, base_no_longer_direct, dependency_added, dependency_removed}};
  case base_no_longer_direct:
    return {"derives only indirectly from case_base_no_longer_direct::A; new base "
            "case_base_no_longer_direct::M",
            {base_removed, dependency_removed}};
  case base_access_reduced:
    return {"base case_base_access_reduced::A is now protected", {class_keyword_changed}};
  case base_arguments_changed:
    return {"derives from case_base_arguments_changed::A<long>, was "
            "case_base_arguments_changed::A<int>"};
  case base_virtuality_changed:
    return {"base case_base_virtuality_changed::A is now virtual; existing uses still compile",
            {virtual_method_added}};
  case bases_reordered: return {"its bases are in another order"};
  case private_layout_changed: return {"", {symbol_added}};
  case field_type_changed: return {"now long, was unsigned int"};
  case fields_reordered: return {"x now comes before y"};
  case field_default_changed: return {"1 -> 2"};
  case bit_field_width_changed: return {"width 4 -> 3"};
  case mutable_added: return {"now mutable"};
  case mutable_removed: return {"no longer mutable"};
  case variable_type_changed: return {"now const long, was const int"};
  case constant_value_changed: return {"8 -> 9"};
  case enumerator_value_changed: return {"8 -> 9"};
  case enumerators_reordered: return {"renumbers 2 enumerators"};
  case enum_underlying_type_changed: return {"underlying type int -> char"};
  case enum_made_scoped: return {"now scoped"};
  case enum_made_unscoped: return {"no longer scoped"};
  case alias_target_changed: return {"now void(*)(long), was void(*)(int)"};
  case macro_value_changed: return {"(2 * (x)) -> (3 * (x))"};
  case version_macro_changed: return {"1 -> 2"};
  case macro_parameters_changed: return {"takes 2 arguments, took 1 argument"};
  case template_parameter_added:
    return {"new template parameter U", {optional_template_parameter_added}};
  case optional_template_parameter_added: return {"new template parameter U"};
  case template_parameter_removed: return {"has 1 template parameter, had 2"};
  case template_parameter_kind_changed: return {"template parameter T is int, was typename"};
  case template_parameter_renamed: return {"template parameter T is now U"};
  case template_default_added:
    return {"template parameter T has a default", {template_parameter_renamed}};
  case template_default_changed: return {"default of template parameter T: int -> long"};
  case template_default_removed:
    return {"template parameter T has no default", {template_parameter_renamed}};
  case type_made_template: return {"now a template", {symbol_added}};
  case function_made_template: return {"now a template", {overload_added}};
  case constraint_changed: return {"requires Tiny<T>, was Small<T>", {template_parameter_renamed}};
  case constraint_removed: return {"no longer requires Small<T>", {template_parameter_renamed}};
  case concept_changed:
    return {"requires sizeof(T) == 8, was sizeof(T) == 4", {template_parameter_renamed}};
  case deprecated: return {"Use g.", {docs_changed}};
  case undeprecated: return {"no longer deprecated", {deprecation_message_changed}};
  case deprecation_message_changed: return {"deprecation message is now: Use h."};
  case docs_changed: return {""};
  case no_longer_documented:
    return {"no longer documented, but still declared", {function_removed}};
  case undocumented_added: return {"", {symbol_added}};
  case docs_stale:
    return {"times is now count; @param times names no parameter; count has no @param",
            {parameter_renamed}};
  case address_lost: return {"", {symbol_added}};
  case link_broken: return {""};
  case page_added:
  case page_removed:
    return {"", {docs_changed}};
    // NOLINTEND(bugprone-branch-clone)
  }
  return {};
}

} // namespace doxdiff::test
