#include "read/html/page_details.hpp"

#include "doxygen/page_names.hpp"
#include "doxygen/spelling.hpp"
#include "read/declaration.hpp"
#include "read/markup/document_builder.hpp"
#include "support/encoding.hpp"

namespace doxdiff {
namespace {

void apply_labels(Symbol& symbol, const std::vector<std::string>& labels) {
  static const StringMap<Trait> traits{
      {"static", Trait::static_},        {"virtual", Trait::virtual_},
      {"pure virtual", Trait::virtual_}, {"explicit", Trait::explicit_},
      {"constexpr", Trait::constexpr_},  {"consteval", Trait::constexpr_},
      {"mutable", Trait::mutable_},      {"strong", Trait::scoped},
      {"final", Trait::final_},          {"sealed", Trait::final_},
      {"noexcept", Trait::noexcept_},    {"delete", Trait::deleted},
      {"friend", Trait::friend_}};
  for (const Trait trait : {Trait::explicit_, Trait::virtual_, Trait::mutable_, Trait::scoped}) {
    symbol.unknown.set(trait, false);
  }
  symbol.access = Access::public_;
  for (const std::string& label : labels) {
    if (const Trait* trait = lookup(traits, label)) {
      symbol.traits.set(*trait);
    } else if (is_one_of(label, {"protected", "private", "package"})) {
      symbol.access = parse_access(label);
    } else if (label == "inherited") {
      symbol.traits.set(Trait::phantom);
    } else if (label == "deprecated" && !symbol.deprecation) {
      symbol.deprecation = "";
    }
  }
}

void apply_enumerator_texts(Symbol& symbol, std::vector<Symbol>& described) {
  // With ENUM_VALUES_PER_LINE=0 the row lists no values.
  if (symbol.enumerators.empty()) {
    symbol.enumerators = std::move(described);
    symbol.traits.set(Trait::uncounted, !symbol.enumerators.empty());
    return;
  }
  StringMap<const Symbol*> by_name;
  for (const Symbol& value : described) {
    by_name[value.name] = &value;
  }
  for (Symbol& value : symbol.enumerators) {
    const Symbol* const* found = lookup(by_name, value.name);
    value.documentation = found == nullptr ? std::nullopt : (*found)->documentation;
    value.deprecation = found == nullptr ? std::nullopt : (*found)->deprecation;
  }
}

/// Where the heading's rows end is unknown, so that it speaks for the first row alone.
void forget_heading(std::vector<Member>& members, const MemberRun& run) {
  for (std::size_t i = run.first + 1; i < run.end; ++i) {
    Symbol& symbol = members[i].symbol;
    symbol.access = members[i].detailed ? symbol.access : Access::unknown;
    symbol.order = i < run.first_stray ? symbol.order : 0;
  }
}

} // namespace

void apply_detail(Member& member, MemberDetail& detail) {
  Symbol& symbol = member.symbol;
  Description& description = detail.description;
  member.detailed = true;
  apply_labels(symbol, detail.labels);
  member.is_related = has(detail.labels, "related") && !symbol.is(Trait::friend_);
  if (member.is_related || symbol.is(Trait::friend_)) {
    symbol.traits.set(Trait::phantom, has(detail.labels, "inherited"));
  }
  symbol.documentation = whole_text(symbol.brief, description);
  if (description.deprecation) {
    symbol.deprecation = description.deprecation;
  }
  if (symbol.kind == SymbolKind::alias && !symbol.type && description.value) {
    symbol.type = Type(respell_type(initializer_text(*description.value)));
  } else if (!symbol.value && symbol.kind != SymbolKind::function) {
    // With no "Value:" the body is empty, or longer than MAX_INITIALIZER_LINES.
    symbol.value = description.value && symbol.kind == SymbolKind::variable
                       ? initializer_text(*description.value)
                       : description.value;
  }
  symbol.line = description.line;
  apply_enumerator_texts(symbol, description.enumerators);
  symbol.document = whole_document(symbol.brief, description);
}

void apply_details(Compound& compound, const std::vector<MemberRun>& runs,
                   StringMap<MemberDetail>& details) {
  std::vector<Member>& members = compound.members;
  std::vector<bool> is_member(members.size());
  for (MemberRun run : runs) {
    for (std::size_t i = run.first; i < run.end; ++i) {
      Symbol& symbol = members[i].symbol;
      MemberDetail* detail = lookup(details, members[i].anchor);
      if (detail == nullptr && compound.kind == CompoundKind::file) {
        // As Doxygen 1.8.13 marks them.
        detail = lookup(details, "file_" + members[i].anchor);
        members[i].of_pageless_namespace = detail != nullptr;
      }
      const bool has_own_page =
          symbol.kind == SymbolKind::function && is_member_page(members[i].page);
      is_member[i] = detail == nullptr
                         ? !run.lists_friends || i > run.first || has_own_page
                         : symbol.kind == SymbolKind::function ||
                               (!has(detail->labels, "friend") && !has(detail->labels, "related"));
      if (detail == nullptr && run.lists_friends) {
        // It may be a friend or a member, so that it is not reported, and neither is its like.
        symbol.traits.set(Trait::phantom);
      }
      const Access by_heading = symbol.access;
      if (detail != nullptr && is_member[i]) {
        apply_detail(members[i], *detail);
      } else if (symbol.url.empty() || symbol.url.starts_with('#')) {
        symbol.documentation = symbol.brief;
      }
      if (by_heading != Access::unknown && symbol.access != by_heading &&
          !symbol.is(Trait::phantom)) {
        run.first_stray = std::min(run.first_stray, i);
      }
      if (i >= run.first_stray || (run.lists_friends && detail != nullptr) ||
          members[i].of_pageless_namespace) {
        symbol.traits.set(Trait::irregular_row);
      }
    }
    if (run.first_stray < run.end) {
      forget_heading(members, run);
    }
  }
  std::erase_if(members, [&, first = members.data()](const Member& member) {
    return !is_member[static_cast<std::size_t>(&member - first)];
  });
}

std::shared_ptr<const Document> whole_document(const std::string& brief,
                                               const Description& description) {
  Document document = description.document;
  if (!description.text.starts_with(brief)) {
    document.blocks.insert(document.blocks.begin(), {BlockKind::paragraph, brief});
  }
  return unless_plain(std::move(document));
}

std::string whole_text(const std::string& brief, const Description& description) {
  return description.text.starts_with(brief) ? description.text
                                             : clean_text(brief + " " + description.text);
}

} // namespace doxdiff
