#include "compat/rules/binary_interface.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/standard_types.hpp"
#include "compat/rules/exemptions.hpp"
#include "compat/rules/programs.hpp"
#include "compat/uses/c_dialect.hpp"
#include "cxx/canonical_form.hpp"
#include "support/text.hpp"

#include <bit>

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;

/// In bytes, on 64-bit Linux.
struct Extents {
  std::size_t size = 0;
  std::size_t alignment = 1;
};

std::optional<Extents> extents_of(const TypeNode& type) {
  if (type.kind == Kind::pointer) {
    return Extents{sizeof(std::uint64_t), sizeof(std::uint64_t)};
  }
  if (type.kind == Kind::array) {
    const std::optional<Extents> element = extents_of(type.parts.front());
    const std::optional<int> count = parse_int(type.parts.back().text);
    return element && count && *count >= 0
               ? std::optional(
                     Extents{element->size * static_cast<std::size_t>(*count), element->alignment})
               : std::nullopt;
  }
  const std::optional<Arithmetic> number = arithmetic_of(type);
  const std::size_t size =
      number ? std::bit_ceil(static_cast<std::size_t>(number->bits + 7) / 8) : 0;
  return number ? std::optional(Extents{size, size}) : std::nullopt;
}

struct Layout {
  Extents whole;
  /// The offset and the size of each field that is not spare.
  StringMap<std::pair<std::size_t, std::size_t>> fields;
};

/// Unset unless it has only numbers, pointers and arrays of them.
std::optional<Layout> layout_of(const Program& program, const Symbol& type) {
  const auto is_plain = [](const Symbol& symbol) {
    return symbol.is_scanned() && symbol.placement->layout.empty();
  };
  const auto aligned = [](std::size_t offset, std::size_t step) {
    return (offset + step - 1) / step * step;
  };
  if (!is_plain(type) || !type.known_bases().empty()) {
    return std::nullopt;
  }
  Layout layout;
  for (const Symbol* field : fields_of(program, type)) {
    const std::optional<Extents> own = extents_of(program.type_of({field}));
    if (!own || !is_plain(*field) || field->is(Trait::overlaid) ||
        !field->bit_width.value_or("").empty()) {
      return std::nullopt;
    }
    const std::size_t offset =
        type.kind == SymbolKind::union_ ? 0 : aligned(layout.whole.size, own->alignment);
    layout.whole = {std::max(layout.whole.size, offset + own->size),
                    std::max(layout.whole.alignment, own->alignment)};
    if (!is_spare_field(*field) && lower_case(field->name) != "reserved") {
      layout.fields[field->name] = {offset, own->size};
    }
  }
  layout.whole.size = aligned(layout.whole.size, layout.whole.alignment);
  return layout;
}

/// A field that lands in padding is not counted as harmless, as old code leaves that unset.
bool keeps_layout(const Programs& programs, const SymbolPair& types) {
  const std::optional<Layout> before = layout_of(programs.old_, *types.old_);
  const std::optional<Layout> after = layout_of(programs.new_, *types.new_);
  const bool had_room =
      types.old_->kind == SymbolKind::union_ ||
      (before && before->fields.size() < fields_of(programs.old_, *types.old_).size());
  return before && after && had_room && before->whole.size == after->whole.size &&
         before->whole.alignment == after->whole.alignment &&
         all_of(before->fields, [&](const auto& field) {
           const auto* later = lookup(after->fields, field.first);
           return later != nullptr && *later == field.second;
         });
}

TypeNode without_const(TypeNode type) {
  type.is_const = false;
  for (TypeNode& part : type.parts) {
    part = without_const(std::move(part));
  }
  return type;
}

bool differs_in_const_alone(const Findings& findings) {
  return all_of(findings, [](const Finding& finding) {
    const TypeChange* types = types_of(finding);
    return !rule_of(finding.rule).breaks_abi ||
           (types != nullptr &&
            is_same_type(without_const(types->before.tree()), without_const(types->after.tree())));
  });
}

/// The names in the declarations of the public functions and variables, and in all that those name.
StringSet names_that_cross(const ApiIndex& index) {
  StringSet names;
  std::vector<const Symbol*> pending;
  for (const Symbol& symbol : index.all()) {
    const bool is_linked = symbol.kind == SymbolKind::function ||
                           (symbol.kind == SymbolKind::variable && !symbol.is(Trait::member));
    if (is_linked || symbol.kind == SymbolKind::macro) {
      pending.push_back(&symbol);
    }
  }
  while (!pending.empty()) {
    const Symbol& symbol = *pending.back();
    pending.pop_back();
    std::string text = symbol.known_type().spelling() + " " +
                       (symbol.kind == SymbolKind::macro ? symbol.value.value_or("") : "");
    for (const Parameter& parameter : symbol.parameters) {
      text += " " + parameter.type.spelling();
    }
    for (const std::string_view word : filtered(tokenize(text), is_identifier)) {
      const bool is_new = names.emplace(word).second;
      for (const SymbolRange range : {index.named("", word), index.members_of(word)}) {
        for (const Symbol& named : is_new ? range : SymbolRange()) {
          pending.push_back(&named);
        }
      }
    }
  }
  return names;
}

bool ends_triviality(const Symbol& member) {
  const std::optional<Ability> ability = ability_of(member);
  return (ability == Ability::destroy || ability == Ability::copy || ability == Ability::move) &&
         !member.traits.meets({Trait::defaulted, Trait::deleted});
}

bool is_trivial(const Program& program, const Symbol& type) {
  return type.is_scanned() && type.known_bases().empty() &&
         !any_of(program.members_of(type), [&](const Symbol* member) {
           const bool is_field =
               member->kind == SymbolKind::variable && !member->is(Trait::static_);
           return member->is(Trait::virtual_) || ends_triviality(*member) ||
                  (is_field && !extents_of(program.type_of({member})));
         });
}

} // namespace

bool is_of_layout(const SymbolDifference& entry) {
  const Symbol& holder = entry.holder;
  return holder.kind == SymbolKind::variable && holder.is(Trait::member) &&
         !holder.is(Trait::static_);
}

Judgements with_binary_interface(Judgements judgements,
                                 const std::vector<SymbolDifference>& entries,
                                 const ApiIndexes& indexes) {
  const Programs programs = programs_of(indexes);
  std::optional<StringSet> crossing;
  std::map<NodeId, bool> is_c_by_file;
  std::map<const Symbol*, bool> keeps_by_class;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const SymbolDifference& entry = entries[i];
    Judgement& judgement = judgements.of_differences[i];
    if (judgement.exposure == Exposure::none || !entry.holder.is_scanned()) {
      continue;
    }
    const SymbolPair types{indexes.old_.scope_named(entry.holder.scope),
                           indexes.new_.scope_named(entry.holder.scope)};
    const bool is_member =
        entry.holder.is(Trait::member) && types.old_ != nullptr && types.new_ != nullptr;
    const NodeId file = indexes[entry.side].file_of(entry.holder);
    const auto [known, is_new] = is_c_by_file.try_emplace(file);
    known->second =
        is_new ? language_of(indexes.old_, file) == HeaderLanguage::both : known->second;
    const bool is_c = known->second || entry.holder.placement->linkage.is_c;
    bool& keeps = judgement.verdict.keeps_binaries;
    keeps = is_c && entry.difference.change == ChangeType::changed &&
            differs_in_const_alone(entry.difference.grounds.findings);
    if (is_member && is_of_layout(entry)) {
      const auto [kept, is_first] = keeps_by_class.try_emplace(types.old_);
      kept->second = is_first ? keeps_layout(programs, types) : kept->second;
      if (is_c && !crossing) {
        crossing = names_that_cross(indexes.old_);
      }
      const bool is_reached =
          !is_c || crossing->contains(types.old_->name) || !types.old_->scope.empty();
      keeps =
          keeps || !is_reached || (kept->second && entry.difference.change != ChangeType::changed);
    }
    const Symbol* after = entry.subjects.front().symbols.new_;
    if (is_member && after != nullptr && !judgement.lost_use && ends_triviality(*after) &&
        !after->is(Trait::virtual_) && !entry.difference.has_rule(RuleId::function_undeleted) &&
        is_trivial(programs.old_, *types.old_)) {
      judgement.lost_use = finding_of<RuleId::no_longer_trivial>();
    }
  }
  return judgements;
}

} // namespace doxdiff
