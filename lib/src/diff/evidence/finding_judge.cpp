#include "diff/evidence/finding_judge.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/evidence/listing_judge.hpp"
#include "diff/evidence/parser_doubts.hpp"
#include "diff/evidence/prose_judge.hpp"
#include "diff/listings/include_paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Cause = Doubt::Cause;

Evidence unknown_if(bool condition, Cause cause, Side side = {}) {
  return condition ? Evidence::unknown(cause, side) : Evidence();
}

/// The scanner reads both sides alike, whatever wrote their listings.
bool is_scanned(const Subjects& subjects) {
  return all_of(both_sides, [&](Side side) {
    return subjects.holders[side] == nullptr || subjects.holders[side]->is_scanned();
  });
}

bool may_be_private(const Symbol* symbol, const ApiIndex& index) {
  const Symbol* type = symbol == nullptr || symbol->is_class() ? symbol : index.owner_of(*symbol);
  return type != nullptr && !type->is_scanned() && type->is(Trait::member) &&
         type->access == Access::unknown && !type->is(Trait::unread);
}

class FindingJudge {
public:
  FindingJudge(const Subjects& subjects, const ApiIndexes& indexes)
      : m_symbols(subjects.symbols), m_holders(subjects.holders), m_indexes(indexes),
        m_sets(sets_of(indexes)), m_scanned(is_scanned(subjects)),
        m_alike(m_scanned || print_alike(m_sets)) {}

  Evidence judge(const Finding& finding) const {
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
    case RuleId::version_macro_changed: return judge_initializer(finding.get<ValueChange>());
    case RuleId::enumerator_added:
    case RuleId::enumerator_inserted: return judge_missing_enumerator(Side::old_);
    case RuleId::enumerator_removed: return judge_missing_enumerator(Side::new_);
    case RuleId::enumerator_value_changed: return judge_enumerator_value();
    case RuleId::deprecated:
      return can(Side::old_).reads_deprecated_attribute ? Evidence() : judge_deprecation();
    case RuleId::undeprecated: return judge_deprecation();
    case RuleId::deprecation_message_changed:
      return unknown_if(!print_alike(m_sets), Cause::comments_rendered_differently);
    case RuleId::docs_changed:
      return judge_prose(m_sets, m_symbols.old_->documentation.value_or(""),
                         m_symbols.new_->documentation.value_or(""));
    default: return {};
    }
  }

private:
  const Capabilities& can(Side side) const { return m_sets[side]->capabilities; }

  Evidence judge_base(Side lacking, const Base& base) const {
    if (!m_scanned && can(lacking).lists_only_linkable &&
        m_indexes[lacking].scope_named(base.name) == nullptr) {
      return Evidence::not_compared();
    }
    // Hiding undocumented classes takes every base outside the project with it.
    const NodeTable& types = m_sets[lacking]->nodes(Domain::type);
    if (!m_scanned && can(lacking).may_hide_members &&
        !can(lacking).shows_undocumented.value_or(false) &&
        m_indexes[lacking].scope_named(base.name) == nullptr &&
        m_indexes[other(lacking)].scope_named(base.name) == nullptr &&
        !any_of(types, [](const Node& type) { return type.external; })) {
      return Evidence::unknown(Cause::may_be_undocumented, lacking);
    }
    const auto& parameters = m_symbols.new_->template_parameters;
    const bool is_parameter = parameters && any_of(*parameters, [&](const Parameter& parameter) {
                                return parameter.name == base.name;
                              });
    return unknown_if(is_parameter && !m_alike, Cause::base_is_template_parameter);
  }

  Evidence judge_base_arguments() const {
    const Symbol& type = *m_symbols.new_;
    const bool is_plain_class =
        type.template_parameters && type.template_parameters->empty() && !type.name.ends_with('>');
    return unknown_if(!m_alike && (!is_plain_class || parsers_differ(m_sets)),
                      Cause::base_arguments_filled_in);
  }

  Evidence judge_header(RuleId rule) const {
    if (const std::optional<Side> side = side_without_file_index(m_sets)) {
      return Evidence::unknown(Cause::pages_lost, *side);
    }
    if (m_scanned) {
      const Declarations& now = m_indexes.new_.declarations();
      const auto may_lead_there = [&](NodeId file) {
        const NodeId match = m_indexes.old_.files().match_of.old_[file];
        return now.include_undocumented.contains(match) || now.include_unlisted.contains(match);
      };
      return unknown_if(rule == RuleId::header_changed &&
                            any_of(m_symbols.old_->files, may_lead_there),
                        Cause::include_path_unknown, Side::new_);
    }
    if ((!m_alike && !m_symbols.old_->is_class()) || m_symbols.old_->is(Trait::displaced) ||
        m_symbols.new_->is(Trait::displaced)) {
      return Evidence::unknown(Cause::declaring_file_disputed);
    }
    const auto header_now = [&](Side side) {
      return m_indexes[side].files().matches[m_indexes[side].file_of(*m_symbols[side])].node.new_;
    };

    const NodeId old_header = header_now(Side::old_);
    return unknown_if(rule == RuleId::header_changed && old_header != no_node &&
                          !is_ruled_out(*m_sets.new_, {old_header, header_now(Side::new_)}),
                      Cause::include_path_unknown, Side::new_);
  }

  Evidence judge_value(const ValueChange& value) const {
    const bool intricate =
        (value.before + value.after).find_first_of("\"'/{#") != std::string::npos ||
        value.before.empty() || value.after.empty();
    return unknown_if(intricate && !m_alike, Cause::values_printed_differently);
  }

  /// A long value is left out, and so looks like none.
  Evidence judge_initializer(const ValueChange& value) const {
    const Side bare = value.before.empty() ? Side::old_ : Side::new_;
    const std::string& shown = value.before.empty() ? value.after : value.before;
    const bool may_be_hidden = (value.before.empty() || value.after.empty()) &&
                               (!can(bare).shows_values || contains(shown, "\\"));
    return may_be_hidden && !m_scanned ? Evidence::unknown(Cause::values_hidden, bare)
                                       : judge_value(value);
  }

  Evidence judge_enumerator_value() const {
    for (const Side side : m_scanned ? std::span<const Side>() : both_sides) {
      if (may_hide_value(side) || !can(side).shows_values) {
        return Evidence::unknown(
            can(side).shows_values ? Cause::value_of_several_lines : Cause::values_hidden, side);
      }
    }
    return {};
  }

  Evidence judge_missing_enumerator(Side lacking) const {
    if (m_scanned) {
      return judge_listed_enumerator(m_indexes, lacking, *m_holders[lacking],
                                     *m_symbols[other(lacking)]);
    }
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

  Evidence judge_deprecation() const {
    const bool in_doubt =
        can(Side::old_).reads_deprecated_attribute != can(Side::new_).reads_deprecated_attribute ||
        m_symbols.old_->is(Trait::garbled) != m_symbols.new_->is(Trait::garbled);
    return in_doubt && !m_scanned && parsers_differ(m_sets)
               ? Evidence::unknown(Doubt::about(Doubt::Topic::deprecations))
               : Evidence();
  }

  SymbolPair m_symbols;
  SymbolPair m_holders;
  const ApiIndexes& m_indexes;
  Sets m_sets;
  bool m_scanned;
  bool m_alike;
};

} // namespace

Findings judge_findings(Findings findings, const Subjects& subjects, const ApiIndexes& indexes) {
  Findings judged;
  for (Finding& finding : findings) {
    const Evidence evidence = finding.doubt ? Evidence::unknown(*finding.doubt)
                                            : FindingJudge(subjects, indexes).judge(finding);
    finding.doubt = evidence.doubt;
    if (evidence.is_absent() && parsers_differ(sets_of(indexes)) && !is_scanned(subjects)) {
      const auto topic = find_disputed_topic(indexes, subjects.holders, finding.rule);
      finding.doubt = topic ? std::optional(Doubt::about(*topic)) : std::nullopt;
    }
    if (!finding.doubt && rule_of(finding.rule).severity == Severity::breaking &&
        may_be_private(subjects.holders.old_, indexes.old_)) {
      finding.doubt = Doubt{Cause::may_be_private_class};
    }
    if (evidence.is_compared) {
      judged.push_back(std::move(finding));
    }
  }
  return judged;
}

} // namespace doxdiff
