#include "publish/finding_wording.hpp"

#include "cxx/type_spelling.hpp"
#include "publish/include_wording.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace doxdiff {
namespace {

std::string abridged(const std::string& code) {
  constexpr std::size_t longest = 60;
  std::size_t end = longest;
  while (end < code.size() && is_continuation(code[end])) {
    ++end;
  }
  return code.size() <= end ? code : code.substr(0, end) + "…";
}

/// Long ones start a little before the place where they differ.
Both<std::string> abridged(const std::string& before, const std::string& after) {
  constexpr std::size_t longest = 60;
  constexpr std::size_t context = 20;
  const auto same = static_cast<std::size_t>(
      std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first -
      before.begin());
  std::size_t start =
      std::max(before.size(), after.size()) > longest && same > context + 1 ? same - context : 0;
  while (start > 0 && start + 2 * context > same && is_word(before[start - 1])) {
    --start;
  }
  while (start > 0 && is_continuation(before[start])) {
    --start;
  }
  const std::string lead = start == 0 ? "" : "…";
  return {abridged(lead + before.substr(start)), abridged(lead + after.substr(start))};
}

std::string from_to(const std::string& before, const std::string& after, Markup markup) {
  const Both<std::string> shown = abridged(before, after);
  const auto spelled = [&](const std::string& code) {
    return code.empty() ? "nothing" : markup.code(code);
  };
  return spelled(shown.old_) + markup.arrow() + spelled(shown.new_);
}

std::string from_to(const ValueChange& value, Markup markup) {
  return from_to(value.before, value.after, markup);
}

std::string now_and_was(std::string_view lead, std::string_view after, std::string_view before,
                        Markup markup) {
  return after.empty()
             ? markup.text(fmt::format("{} , was {}", lead, before))
             : fmt::format("{} {}, was {}", lead, markup.code(after), markup.code(before));
}

/// The parameters in which two types of functions differ, if they have the rest in common.
std::optional<Both<std::string>> other_parameters(const TypeChange& type) {
  Both<std::string> heads;
  Both<std::vector<std::string>> parameters;
  for (const Side side : both_sides) {
    const std::string text = (side == Side::old_ ? type.before : type.after).spelling();
    const std::size_t open = text.rfind('(');
    if (open == std::string::npos || !text.ends_with(')') || contains(text, "<") ||
        std::ranges::count(text, '(') != (contains(text, "(*)(") ? 2 : 1)) {
      return std::nullopt;
    }
    heads[side] = text.substr(0, open);
    for (const std::string_view part :
         split(std::string_view(text).substr(open + 1, text.size() - open - 2), ',')) {
      parameters[side].emplace_back(trim(part));
    }
  }
  if (heads.old_ != heads.new_ || parameters.old_.size() != parameters.new_.size()) {
    return std::nullopt;
  }
  const auto others = indices_where(parameters.old_.size(), [&](std::size_t i) {
    return parameters.old_[i] != parameters.new_[i];
  });
  const auto list = [&](Side side) {
    return join(transformed(others, [&](std::size_t i) { return parameters[side][i]; }), ", ");
  };
  return others.size() < parameters.old_.size()
             ? std::optional(Both<std::string>{list(Side::old_), list(Side::new_)})
             : std::nullopt;
}

std::string now_and_was(std::string_view lead, const TypeChange& type, Markup markup) {
  if (const auto parameter = lead == "now" ? other_parameters(type) : std::nullopt) {
    return now_and_was("now takes", parameter->new_, parameter->old_, markup);
  }
  return now_and_was(lead, type.after.spelling(), type.before.spelling(), markup);
}

std::string title_of(const WhichParameter& parameter, Markup markup) {
  return parameter.name.empty() ? fmt::format("parameter {}", parameter.number)
                                : markup.code(parameter.name);
}

std::string title_of(const Base& base) {
  return base.name + base.arguments.value_or("");
}

std::string included_by(const Includers& includers, Markup markup) {
  constexpr std::size_t most_named = 2;
  std::vector<std::string> named;
  for (const std::string& name :
       std::span(includers.names).first(std::min(includers.names.size(), most_named))) {
    named.push_back(contains(name, ".") ? markup.code(name) : markup.text(name));
  }
  const std::size_t more = includers.names.size() - named.size();
  return named.empty() ? ""
                       : "included by " + join(named, ", ") +
                             (more == 0 ? "" : fmt::format(" and {} more", more));
}

std::string moved_file(const NameChange& path) {
  const auto folder = [](std::string_view of) {
    const std::string_view directory = directory_of(of);
    return directory.empty() ? "the top folder" : directory.substr(0, directory.size() - 1);
  };
  return base_name(path.before) == base_name(path.after)
             ? fmt::format("moved from {} to {}", folder(path.before), folder(path.after))
             : "renamed from " + path.before;
}

/// "now requires A", "no longer requires A", or "requires B, was A".
std::string now_or_no_longer(const std::string& verb, const ValueChange& value, Markup markup) {
  const Both<std::string> shown = abridged(value.before, value.after);
  return value.after.empty()    ? "no longer " + verb + " " + markup.code(shown.old_)
         : value.before.empty() ? "now " + verb + " " + markup.code(shown.new_)
                                : now_and_was(verb, shown.new_, shown.old_, markup);
}

std::string listed_parameters(const ExtraParameters& extra, Markup markup) {
  auto declarations = transformed(extra.parameters, [&](const Parameter& parameter) {
    return std::string(trim(spell_declaration(parameter.type.spelling(), parameter.name)));
  });
  return declarations.empty() ? count_of(extra.count, "parameter")
                              : markup.code(join(declarations, ", "));
}

std::string retyped(const ParameterTypeChange& change, Markup markup) {
  return now_and_was(title_of(change.parameter, markup) + " is", change.type, markup);
}

std::string renumbers(const Renumbering& renumbering, std::string_view what = "later enumerator") {
  return renumbering.places.empty() ? "" : "renumbers " + count_of(renumbering.places.size(), what);
}

std::string arguments_taken(std::optional<Arity> arity) {
  return !arity ? "no argument list"
                : count_of(arity->named, "argument") + (arity->takes_more ? " or more" : "");
}

std::string lost_abilities(const LostAbilities& lost) {
  static constexpr std::array<std::string_view, all_abilities.size()> words{
      "default-constructed", "copied", "moved", "copy-assigned", "move-assigned", "destroyed"};
  std::string text;
  for (const Ability ability : lost.abilities) {
    text.append(text.empty()                       ? ""
                : ability == lost.abilities.back() ? " or "
                                                   : ", ")
        .append(words.at(static_cast<std::size_t>(ability)));
  }
  return text;
}

/// The words for an operand that is one of a few, in the order of its enumerators.
template <typename Choice>
std::string one_of(const Finding& finding, std::initializer_list<const char*> words) {
  return words.begin()[static_cast<std::size_t>(finding.get<Choice>())];
}

std::string stale_parameters(const ParameterDocs& docs, Markup markup) {
  std::vector<std::string> parts;
  for (const std::string& name : docs.unknown) {
    parts.push_back(markup.code("@param " + name) + " names no parameter");
  }
  for (const std::string& name : docs.undescribed) {
    parts.push_back(markup.code(name) + " has no " + markup.code("@param"));
  }
  return join(parts, "; ");
}

} // namespace

// There is no default, so that a rule with no wording does not compile.
std::string clause_for(const Finding& finding, Markup markup) {
  using enum RuleId;
  const auto text = [&](const std::string& words) { return markup.text(words); };
  const auto quotation = [&] { return finding.get<Quotation>().text; };
  const auto parameter = [&] { return title_of(finding.get<WhichParameter>(), markup); };

  switch (finding.rule) {
  case header_removed:
  case header_no_longer_shown:
  case source_removed:
  case dependency_added:
  case dependency_removed:
  case namespace_removed:
  case class_removed:
  case concept_removed:
  case function_removed:
  case method_removed:
  case constructor_removed:
  case field_removed:
  case variable_removed:
  case enum_removed:
  case alias_removed:
  case macro_removed:
  case removed_without_deprecation:
  case symbol_added:
  case overload_added:
  case field_added:
  case enumerator_added:
  case docs_changed:
  case undocumented_added:
  case address_lost:
  case link_broken:
  case page_added:
  case page_removed: return {};

  // Files and edges
  case header_added:
  case source_added: return included_by(finding.get<Includers>(), markup);
  case header_moved:
  case source_moved: return text(moved_file(finding.get<NameChange>()));
  case include_added:
  case include_removed: return form_of(finding.get<IncludeForm>(), markup);
  case include_condition_changed: return changed_condition(finding.get<ValueChange>(), markup);
  case folder_cycle_added:
    return "closes a cycle of folders: " + chain_of(finding.get<FolderCycle>().folders, markup);
  case budget_exceeded: return over_budget(finding.get<Overrun>(), markup);
  case public_include_dropped: {
    const auto [before, after] = finding.get<LostInclude>().reach;
    return after < before ? fmt::format("reaches {}, was {}", count_of(after, "header"), before)
                          : "";
  }
  case private_include_added: return "public" + markup.arrow() + "private";
  case include_cycle_added: return one_of<ClosedCycle>(finding, {"", "closes a cycle"});
  case forbidden_include:
  case layer_violated: return banned_chain(finding.get<BannedChain>(), markup);

  // Removals and additions
  case overload_removed: return "other overloads remain";
  case special_member_made_implicit: return "no longer declared, as the compiler supplies it";
  case removed_ahead_of_schedule: return text("ahead of the announced " + quotation());
  case override_added: {
    const std::string& ancestor = finding.get<Inheritance>().ancestor;
    return ancestor.empty() ? "" : text("overrides " + ancestor + "'s");
  }
  case pure_virtual_added: return "new pure virtual";
  case virtual_method_added: return "new virtual";
  case deleted_function_added: return "declared as deleted";
  case default_constructor_lost: return "the implicit default constructor is gone";

  // Uses that break though their declarations stay
  case call_made_ambiguous: return "calls to " + markup.code(quotation()) + " no longer resolve";
  case inherited_member_lost: return markup.code(quotation()) + " can no longer be used through it";
  case override_broken: return "overrides no longer match";
  case special_member_lost:
    return "can no longer be " + lost_abilities(finding.get<LostAbilities>());
  case class_made_abstract: return "now abstract, as nothing overrides " + markup.code(quotation());
  case aggregate_ended: return "can no longer be initialised field by field";
  case initializers_shifted:
    return "initializers now fill it in place of " + markup.code(quotation());
  case deduction_guide_removed: return "lost a deduction guide";
  case using_directive_removed: return "lost " + markup.code("using namespace " + quotation());
  case header_made_error:
    return "including it is now an error" + (quotation().empty() ? "" : ": " + text(quotation()));
  case inline_removed: return "no longer inline, though defined in the header";
  case macro_captures_name: return "replaces the name of " + markup.code(quotation());
  case keyword_in_c_header: return markup.code(quotation()) + " is a keyword in C++";
  case standard_raised:
    return text("needs " + finding.get<ValueChange>().after + ", compiled as " +
                finding.get<ValueChange>().before);
  case linkage_changed:
    return text("now " + finding.get<ValueChange>().after + ", was " +
                finding.get<ValueChange>().before);
  case no_longer_trivial: return "its class is no longer trivial to copy or destroy";
  case layout_changed: return "another size, alignment or offset";
  case python_parameter_lost: return markup.code(quotation()) + " can no longer be given as it was";
  case setter_removed: return "now read-only";
  case layout_attributes_changed:
    return now_or_no_longer("declared", finding.get<ValueChange>(), markup);
  case inline_namespace_changed:
    return "inline namespace " + from_to(finding.get<ValueChange>(), markup);

  // Names and places
  case symbol_renamed:
  case scope_changed:
  case renamed_with_alias: return "was " + markup.code(finding.get<FormerName>().name);
  case header_changed:
  case header_changed_still_included: {
    const auto& header = finding.get<NameChange>();
    return "now in " + markup.code(header.after) + ", was in " + markup.code(header.before);
  }
  case condition_added: return "now only declared if " + markup.code(abridged(quotation()));
  case condition_changed: {
    const auto& [before, after] =
        static_cast<const Transition<std::string>&>(finding.get<ValueChange>());
    return after.empty()    ? "no longer only declared if " + markup.code(abridged(before))
           : before.empty() ? "now only declared if " + markup.code(abridged(after))
                            : now_and_was("declared if", abridged(after), abridged(before), markup);
  }
  case member_moved_to_base:
    return "now inherited from " + markup.code(finding.get<Inheritance>().ancestor);
  case access_reduced:
  case access_widened:
  case base_access_reduced: {
    const auto& [access, base] = finding.get<AccessChange>();
    return base.empty()
               ? now_and_was("now", to_string(access.after), to_string(access.before), markup)
               : text(fmt::format("base {} is now {}", base, to_string(access.after)));
  }
  case kind_changed:
  case type_made_alias:
  case class_keyword_changed: {
    const auto [before, after] = finding.get<KindChange>();
    return fmt::format("now {}, was {}", name_of(after), name_of(before));
  }

  // Functions
  case return_type_changed: return now_and_was("returns", finding.get<TypeChange>(), markup);
  case parameter_type_changed: return retyped(finding.get<ParameterTypeChange>(), markup);
  case parameter_added:
  case optional_parameter_added:
    return "also takes " + listed_parameters(finding.get<ExtraParameters>(), markup);
  case parameter_removed:
    return "drops " + listed_parameters(finding.get<ExtraParameters>(), markup);
  case parameters_reordered: {
    const auto& [before, after] = finding.get<ParameterOrder>();
    return now_and_was("takes", "(" + join(after, ", ") + ")", "(" + join(before, ", ") + ")",
                       markup);
  }
  case parameter_renamed:
  case template_parameter_renamed: {
    const auto& name = finding.get<NameChange>();
    return text((finding.rule == parameter_renamed ? "" : "template parameter ") + name.before +
                " is now " + name.after);
  }
  case default_argument_added: {
    const auto& [which, value] = finding.get<DefaultChange>();
    return title_of(which, markup) + " defaults to " + markup.code(value.after);
  }
  case default_argument_changed:
  case template_default_changed: {
    const auto& [which, value] = finding.get<DefaultChange>();
    return fmt::format("default of {}{}: {}",
                       finding.rule == default_argument_changed ? "" : "template parameter ",
                       title_of(which, markup), from_to(value, markup));
  }
  case default_argument_removed: return parameter() + " has no default";
  case const_added: return "now const";
  case const_removed: return "no longer const";
  case volatile_changed: return one_of<Volatility>(finding, {"now volatile", "no longer volatile"});
  case ref_qualifier_changed:
    return one_of<RefQualifier>(
        finding, {"no longer ref-qualified", "now only for lvalues", "now only for rvalues"});
  case static_added: return "now static";
  case static_removed: return "no longer static";
  case noexcept_added:
    return one_of<FormerNoexcept>(finding, {"now noexcept", "now always noexcept"});
  case noexcept_removed: return "no longer noexcept";
  case noexcept_condition_changed: return "noexcept if " + markup.code(quotation());
  case explicit_added: return "now explicit";
  case explicit_removed: return "no longer explicit";
  case constexpr_added: return "now constexpr";
  case constexpr_removed: return "no longer constexpr";
  case function_deleted: return "now deleted";
  case function_undeleted:
    return one_of<Undeletion>(finding, {"no longer deleted", "no longer declared as deleted"});
  case virtual_added: return "now virtual";
  case virtual_removed: return "no longer virtual";
  case method_made_pure: return "now pure virtual";
  case method_no_longer_pure: return "no longer pure virtual";

  // Classes
  case method_made_final:
  case class_made_final: return "now final";
  case final_removed: return "no longer final";
  case base_added: return "new base " + markup.code(title_of(finding.get<WhichBase>().base));
  case base_removed:
  case base_no_longer_direct: {
    const auto& [base, is_still_ancestor] = finding.get<WhichBase>();
    return (is_still_ancestor ? "derives only indirectly from " : "no longer derives from ") +
           markup.code(title_of(base));
  }
  case base_arguments_changed: {
    const auto& [before, after] = finding.get<BaseChange>();
    return now_and_was("derives from", title_of(after), title_of(before), markup);
  }
  case base_virtuality_changed: {
    const Base& base = finding.get<WhichBase>().base;
    return text("base " + base.name +
                (base.is_virtual == true ? " is now virtual" : " is no longer virtual"));
  }
  case bases_reordered: return "its bases are in another order";
  case virtuals_reordered:
  case fields_reordered:
  case private_layout_changed: {
    const auto& [first, second] = finding.get<SwappedMembers>();
    return markup.code(first) + " now comes before " + markup.code(second);
  }

  // Variables, enums, aliases and macros
  case field_type_changed:
  case variable_type_changed:
  case alias_target_changed: return now_and_was("now", finding.get<TypeChange>(), markup);
  case field_default_changed:
  case constant_value_changed:
  case macro_value_changed:
  case version_macro_changed: return from_to(finding.get<ValueChange>(), markup);
  case bit_field_width_changed: {
    const auto& width = finding.get<ValueChange>();
    return width.after.empty()    ? "no longer a bit-field"
           : width.before.empty() ? "now a bit-field of width " + markup.code(width.after)
                                  : "width " + from_to(width, markup);
  }
  case mutable_added: return "now mutable";
  case mutable_removed: return "no longer mutable";
  case enumerator_removed:
  case enumerator_inserted: return renumbers(finding.get<Renumbering>());
  case enumerators_reordered: return renumbers(finding.get<Renumbering>(), "enumerator");
  case enumerator_value_changed: {
    const auto& [value, renumbering] = finding.get<EnumeratorValueChange>();
    return from_to(value, markup) +
           (renumbering.places.empty() ? "" : "; " + renumbers(renumbering));
  }
  case enum_underlying_type_changed: {
    const auto& [before, after] = finding.get<TypeChange>();
    return before.empty() ? "now has the underlying type " + markup.code(after.spelling())
           : after.empty()
               ? "no longer has the underlying type " + markup.code(before.spelling())
               : "underlying type " + from_to(before.spelling(), after.spelling(), markup);
  }
  case enum_made_scoped: return "now scoped";
  case enum_made_unscoped: return "no longer scoped";
  case macro_parameters_changed: {
    const auto [before, after] = finding.get<ArityChange>();
    return "takes " + arguments_taken(after) + ", took " + arguments_taken(before);
  }

  // Templates
  case template_parameter_added:
  case optional_template_parameter_added: return "new template parameter " + parameter();
  case template_parameter_removed: {
    const auto [before, after] = finding.get<CountChange>();
    return after == 0
               ? "no longer a template"
               : fmt::format("has {}, had {}", count_of(after, "template parameter"), before);
  }
  case template_parameter_kind_changed:
    return "template parameter " + retyped(finding.get<ParameterTypeChange>(), markup);
  case template_default_added: return "template parameter " + parameter() + " has a default";
  case template_default_removed: return "template parameter " + parameter() + " has no default";
  case type_made_template:
  case function_made_template: return "now a template";
  case constraint_changed:
  case constraint_removed:
  case concept_changed: return now_or_no_longer("requires", finding.get<ValueChange>(), markup);

  // Deprecation
  case deprecated: return text(quotation());
  case no_longer_documented: return "no longer documented, but still declared";
  case docs_stale: return stale_parameters(finding.get<ParameterDocs>(), markup);
  case undeprecated: return "no longer deprecated";
  case deprecation_message_changed: return text("deprecation message is now: " + quotation());
  }
  return {};
}

} // namespace doxdiff
