#include "diff/evidence/finding_judge.hpp"

#include "diff/evidence/coverage.hpp"
#include "diff/evidence/parser_doubts.hpp"
#include "diff/evidence/prose_judge.hpp"

namespace doxdiff {
namespace {

using Cause = Doubt::Cause;

Verdict unknown_if(bool condition, Cause cause, Side side = {}) {
  return condition ? Verdict::unknown(cause, side) : Verdict();
}

class FindingJudge {
public:
  FindingJudge(const Subjects& subjects, const ApiIndexes& indexes)
      : m_symbols(subjects.symbols), m_indexes(indexes), m_sets(sets_of(indexes)),
        m_alike(print_alike(m_sets)) {}

  Verdict judge(const Finding& finding) const {
    switch (finding.rule) {
    case RuleId::base_added: return judge_base(Side::old_, finding.get<WhichBase>().base);
    case RuleId::base_removed:
    case RuleId::base_no_longer_direct:
      return judge_base(Side::new_, finding.get<WhichBase>().base);
    case RuleId::base_arguments_changed: return judge_base_arguments();
    case RuleId::header_changed:
    case RuleId::header_changed_still_included: return judge_header(finding.rule);
    // Some show the declaration's names, and some the definition's.
    case RuleId::parameter_renamed: return {m_alike, {}};
    case RuleId::constraint_changed:
    case RuleId::constraint_removed:
      return {m_alike || (m_symbols.old_->constraint && m_symbols.new_->constraint), {}};
    case RuleId::default_argument_changed:
    case RuleId::template_default_changed: return judge_value(finding.get<DefaultChange>().value);
    case RuleId::field_default_changed:
    case RuleId::constant_value_changed:
    case RuleId::macro_value_changed:
    case RuleId::version_macro_changed: return judge_value(finding.get<ValueChange>());
    case RuleId::enumerator_added:
    case RuleId::enumerator_inserted: return judge_missing_enumerator(Side::old_);
    case RuleId::enumerator_removed: return judge_missing_enumerator(Side::new_);
    case RuleId::enumerator_value_changed:
      return unknown_if(may_hide_value(Side::old_) || may_hide_value(Side::new_),
                        Cause::value_of_several_lines);
    case RuleId::deprecated:
      return can(Side::old_).reads_deprecated_attribute ? Verdict() : judge_deprecation();
    case RuleId::undeprecated: return judge_deprecation();
    case RuleId::deprecation_message_changed:
      return unknown_if(!m_alike, Cause::comments_rendered_differently);
    case RuleId::docs_changed:
      return judge_prose(m_sets, *m_symbols.old_->documentation, *m_symbols.new_->documentation);
    default: return {};
    }
  }

private:
  const Capabilities& can(Side side) const { return m_sets[side]->capabilities; }

  Verdict judge_base(Side lacking, const Base& base) const {
    if (can(lacking).lists_only_linkable && m_indexes[lacking].scope_named(base.name) == nullptr) {
      return Verdict::not_compared();
    }
    const auto& parameters = m_symbols.new_->template_parameters;
    const bool is_parameter = parameters && any_of(*parameters, [&](const Parameter& parameter) {
                                return parameter.name == base.name;
                              });
    return unknown_if(is_parameter && !m_alike, Cause::base_is_template_parameter);
  }

  Verdict judge_base_arguments() const {
    const Symbol& type = *m_symbols.new_;
    const bool is_plain_class =
        type.template_parameters && type.template_parameters->empty() && !type.name.ends_with('>');
    return unknown_if(!m_alike && (!is_plain_class || parsers_differ(m_sets)),
                      Cause::base_arguments_filled_in);
  }

  Verdict judge_header(RuleId rule) const {
    if (!m_alike && !m_symbols.old_->is_class()) {
      return Verdict::unknown(Cause::declaring_file_disputed);
    }
    const auto header_now = [&](Side side) {
      return m_indexes[side].files().matches[m_indexes[side].file_of(*m_symbols[side])].node.new_;
    };
    const NodeId old_header = header_now(Side::old_);
    return unknown_if(
        rule == RuleId::header_changed && old_header != no_node &&
            !m_sets.new_->rules_out_include_path(old_header, header_now(Side::new_), false),
        Cause::include_path_unknown, Side::new_);
  }

  Verdict judge_value(const ValueChange& value) const {
    const bool intricate =
        (value.before + value.after).find_first_of("\"'/{#") != std::string::npos ||
        value.before.empty() || value.after.empty();
    return unknown_if(intricate && !m_alike, Cause::values_printed_differently);
  }

  Verdict judge_missing_enumerator(Side lacking) const {
    const auto may_leave_out = [&](Side side) {
      return can(side).lists_only_linkable && !can(side).shows_undocumented;
    };
    return unknown_if(may_leave_out(lacking) && !may_leave_out(other(lacking)),
                      Cause::value_may_be_unlinkable, lacking);
  }

  /// A value as short as `-1` will have no line break in it.
  bool may_hide_value(Side side) const {
    return !can(side).shows_values_of_several_lines && m_symbols[side]->value == "" &&
           tokenize(m_symbols[other(side)]->value.value_or("")).size() > 2;
  }

  Verdict judge_deprecation() const {
    const bool in_doubt =
        can(Side::old_).reads_deprecated_attribute != can(Side::new_).reads_deprecated_attribute ||
        m_symbols.old_->is(Trait::garbled) != m_symbols.new_->is(Trait::garbled);
    return in_doubt && parsers_differ(m_sets)
               ? Verdict::unknown(Doubt::about(Doubt::Topic::deprecations))
               : Verdict();
  }

  SymbolPair m_symbols;
  const ApiIndexes& m_indexes;
  Sets m_sets;
  bool m_alike;
};

} // namespace

Findings judge_findings(Findings findings, const Subjects& subjects, const ApiIndexes& indexes) {
  Findings judged;
  for (Finding& finding : findings) {
    const Verdict verdict = finding.doubt ? Verdict::unknown(*finding.doubt)
                                          : FindingJudge(subjects, indexes).judge(finding);
    finding.doubt = verdict.doubt;
    if (verdict.is_absent() && parsers_differ(sets_of(indexes))) {
      const auto topic = find_disputed_topic(indexes, subjects.holders, finding.rule);
      finding.doubt = topic ? std::optional(Doubt::about(*topic)) : std::nullopt;
    }
    if (verdict.is_compared) {
      judged.push_back(std::move(finding));
    }
  }
  return judged;
}

} // namespace doxdiff
