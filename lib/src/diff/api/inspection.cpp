#include "cxx/constant_expression.hpp"
#include "diff/api/findings.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string abridged(const std::string& text) {
  constexpr std::size_t longest = 60;
  std::size_t end = longest;
  while (end < text.size() && is_continuation(text[end])) {
    ++end;
  }
  return text.empty() ? "nothing" : text.size() <= end ? text : text.substr(0, end) + "…";
}

} // namespace

void Inspection::fire(std::string rule, std::string detail, std::string doubt) {
  m_findings.push_back({std::move(rule), std::move(detail), std::move(doubt)});
}

bool Inspection::differs(Trait trait) const {
  return m_old.is(trait) != m_new.is(trait) &&
         !(m_old.is(trait) ? m_new : m_old).unknown.has(trait);
}

bool Inspection::differs(const std::optional<std::string>& before,
                         const std::optional<std::string>& after) const {
  return before && after && !m_types.same_expression(m_symbols, *before, *after);
}

bool Inspection::differs(const std::optional<Type>& before,
                         const std::optional<Type>& after) const {
  return before && after && !m_types.same_type(m_symbols, *before, *after);
}

void Inspection::compare_trait(Trait trait, const std::string& rule_stem, const std::string& word) {
  if (differs(trait)) {
    fire(rule_stem + (m_new.is(trait) ? "-added" : "-removed"),
         (m_new.is(trait) ? "now " : "no longer ") + word);
  }
}

void Inspection::compare_values(const std::string& rule, const std::string& subject,
                                const std::string& before, const std::string& after) {
  if (before == after || m_types.same_expression(m_symbols, code_of(before), code_of(after))) {
    return;
  }
  if (const auto number = evaluate(before, {}); number && number == evaluate(after, {})) {
    return;
  }

  const bool intricate = (before + after).find_first_of("\"'/{#") != std::string::npos ||
                         before.empty() || after.empty();
  fire(rule, subject + abridged(before) + " -> " + abridged(after),
       m_comparison.same_reader() || !intricate
           ? ""
           : "the two sides come from different Doxygen versions or formats, "
             "which print strings, comments and long values differently");
}

std::vector<Finding> Inspection::run() {
  compare_place();
  if (m_old.kind != m_new.kind && !(m_old.is_class() && m_new.is_class())) {
    const bool kept_usable =
        m_new.kind == SymbolKind::alias && (m_old.is_class() || m_old.kind == SymbolKind::enum_);
    fire(kept_usable ? "type-made-alias" : "kind-changed",
         "now " + std::string(kind_name(m_new)) + ", was " + std::string(kind_name(m_old)));
    return std::move(m_findings);
  }
  compare_template();
  switch (m_new.kind) {
  case SymbolKind::function: compare_function(); break;
  case SymbolKind::variable: compare_variable(); break;
  case SymbolKind::macro: compare_macro(); break;
  case SymbolKind::enum_: compare_enum(); break;
  case SymbolKind::alias:
    if (differs(m_old.type, m_new.type)) {
      fire("alias-target-changed",
           "now " + m_new.known_type().spelling() + ", was " + m_old.known_type().spelling());
    }
    break;
  default: compare_class();
  }
  return std::move(m_findings);
}

void Inspection::compare_place() {
  if (m_old.access != m_new.access && m_old.access != Access::unknown &&
      m_new.access != Access::unknown) {
    fire(m_new.access > m_old.access ? "access-reduced" : "access-widened",
         "now " + std::string(to_string(m_new.access)) + ", was " +
             std::string(to_string(m_old.access)));
  }
  const Both<NodeId> files{m_indexes.old_.file_of(m_old), m_indexes.new_.file_of(m_new)};
  if (m_old.is(Trait::member) || files.old_ == no_node || files.new_ == no_node ||
      files.old_ == files.new_ || m_indexes.old_.is_in_source_file(m_old)) {
    return;
  }
  const Alignment& aligned = m_comparison.files();
  const Match& old_header = aligned.matches[files.old_];
  const Match& new_header = aligned.matches[files.new_];
  // A header with no page lists nothing, and a symbol may be declared in several.
  const bool unlisted =
      (old_header.on(Side::new_) && m_indexes.new_.set().files()[old_header.node.new_].unread) ||
      (new_header.on(Side::old_) && m_indexes.old_.set().files()[new_header.node.old_].unread);
  if (unlisted || has(m_new.files, old_header.node.new_) ||
      has(m_old.files, new_header.node.old_)) {
    return;
  }
  const bool still_reached = !m_indexes.new_.set()
                                  .graph(Relation::includes)
                                  .shortest_path(old_header.node.new_, new_header.node.new_)
                                  .empty();
  std::string doubt;
  if (!m_comparison.same_reader() && !m_old.is_class()) {
    doubt = "Doxygen's versions and formats disagree on which of several files declares a symbol";
  } else if (!still_reached && old_header.on(Side::new_) &&
             !m_indexes.new_.set().rules_out_include_path(old_header.node.new_,
                                                          new_header.node.new_, false)) {
    doubt = m_comparison.label(Side::new_) +
            " does not show whether the old header brings in the new one";
  }
  fire(still_reached ? "header-changed-still-included" : "header-changed",
       "now in " + new_header.name + ", was in " + old_header.name_on(Side::old_), doubt);
}

void Inspection::compare_template() {
  if (differs(m_old.constraint, m_new.constraint) ||
      (m_comparison.same_reader() && m_old.template_parameters && m_new.template_parameters &&
       m_new.kind == SymbolKind::function &&
       m_old.constraint.has_value() != m_new.constraint.has_value())) {
    fire(m_new.kind == SymbolKind::concept_      ? "concept-changed"
         : m_new.constraint.value_or("").empty() ? "constraint-removed"
                                                 : "constraint-changed",
         "requires " + abridged(m_new.constraint.value_or("")) + ", was " +
             abridged(m_old.constraint.value_or("")));
  }
  if (!m_old.template_parameters || !m_new.template_parameters ||
      m_old.template_parameters == m_new.template_parameters) {
    return;
  }
  const std::vector<Parameter>& before = *m_old.template_parameters;
  const std::vector<Parameter>& after = *m_new.template_parameters;
  const auto title = [](const Parameter& parameter) {
    return "template parameter " +
           (parameter.name.empty() ? parameter.type.spelling() : parameter.name);
  };
  if (after.size() < before.size()) {
    fire("template-parameter-removed", after.empty()
                                           ? "no longer a template"
                                           : "has " + count_of(after.size(), "template parameter") +
                                                 ", had " + std::to_string(before.size()));
    return;
  }
  if (before.empty()) {
    fire(m_new.kind == SymbolKind::function ? "function-made-template" : "type-made-template",
         "now a template");
    return;
  }
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (i >= before.size()) {
      const bool optional = !after[i].default_value.empty() || after[i].type.is_pack();
      fire(optional ? "optional-template-parameter-added" : "template-parameter-added",
           "new " + title(after[i]));
    } else if (!m_types.same_parameter(m_symbols, before[i], after[i])) {
      fire("template-parameter-kind-changed", title(after[i]) + " is " + after[i].type.spelling() +
                                                  ", was " + before[i].type.spelling());
    } else if (before[i].default_value.empty() != after[i].default_value.empty()) {
      const bool added = before[i].default_value.empty();
      fire(added ? "template-default-added" : "template-default-removed",
           title(after[i]) + (added ? " has a default" : " has no default"));
    } else {
      compare_values("template-default-changed", "default of " + title(after[i]) + ": ",
                     before[i].default_value, after[i].default_value);
      if (before[i].name != after[i].name && before[i].type == after[i].type &&
          !before[i].name.empty() && !after[i].name.empty()) {
        fire("template-parameter-renamed", title(before[i]) + " is now " + after[i].name);
      }
    }
  }
}

void Inspection::compare_variable() {
  const std::string stem =
      m_new.is(Trait::member) && !m_new.is(Trait::static_) ? "field" : "variable";
  if (m_old.type && m_new.type && !m_types.same_variable_type(m_symbols)) {
    fire(stem + "-type-changed",
         "now " + m_new.known_type().spelling() + ", was " + m_old.known_type().spelling());
  }
  if (m_new.is(Trait::member)) {
    compare_trait(Trait::static_, "static", "static");
  }
  compare_trait(Trait::constexpr_, "constexpr", "constexpr");
  compare_trait(Trait::mutable_, "mutable", "mutable");
  if (differs(m_old.bit_width, m_new.bit_width)) {
    fire("bit-field-width-changed", "width " + abridged(m_old.bit_width.value_or("")) + " -> " +
                                        abridged(m_new.bit_width.value_or("")));
  }
  if (m_old.value && m_new.value && !m_old.value->empty() && !m_new.value->empty()) {
    compare_values(stem == "field" ? "field-default-changed" : "constant-value-changed", "",
                   *m_old.value, *m_new.value);
  }
}

void Inspection::compare_macro() {
  if (m_old.is(Trait::function_like) != m_new.is(Trait::function_like) ||
      m_old.parameters.size() != m_new.parameters.size()) {
    const auto takes = [](const Symbol& macro) {
      return macro.is(Trait::function_like) ? count_of(macro.parameters.size(), "argument")
                                            : "no argument list";
    };
    fire("macro-parameters-changed", "takes " + takes(m_new) + ", took " + takes(m_old));
  } else if (m_old.value && m_new.value) {
    const bool is_version = any_of(split(m_new.name, '_'), [](std::string_view word) {
      return is_one_of(word, {"VERSION", "MAJOR", "MINOR", "PATCH", "REVISION"});
    });
    compare_values(is_version && !m_new.is(Trait::function_like) ? "version-macro-changed"
                                                                 : "macro-value-changed",
                   "", *m_old.value, *m_new.value);
  }
}

void Inspection::compare_enum() {
  if (differs(Trait::scoped)) {
    fire(m_new.is(Trait::scoped) ? "enum-made-scoped" : "enum-made-unscoped",
         m_new.is(Trait::scoped) ? "now scoped" : "no longer scoped");
  }
  const auto underlying = [](const Symbol& symbol) {
    return symbol.type == Type() && symbol.is(Trait::scoped) ? Type("int") : symbol.type;
  };
  if (m_old.type != m_new.type && differs(underlying(m_old), underlying(m_new))) {
    fire("enum-underlying-type-changed", "underlying type " +
                                             abridged(m_old.known_type().spelling()) + " -> " +
                                             abridged(m_new.known_type().spelling()));
  }
}

} // namespace doxdiff
