#include "diff/api/renamed_symbols.hpp"

namespace doxdiff {
namespace {

enum class Move { to_other_scope, to_other_name };
enum class Within { file, set };

std::string shape_of(const Symbol& symbol) {
  std::string shape = std::string(kind_name(symbol)) + " " + symbol.known_type().spelling() +
                      (symbol.is(Trait::const_) ? " const" : "") + " " + symbol.value.value_or("");
  for (const Parameter& parameter : symbol.parameters) {
    shape += "," + parameter.type.spelling() + " " + parameter.name;
  }
  return shape;
}

/// Counts the symbols of one side's scopes that only their names tell apart.
class Lookalikes {
public:
  explicit Lookalikes(const ApiIndex& index) : m_index(index) {}

  bool is_alone(const Symbol& symbol) {
    const auto [counts, is_new] = m_counts.try_emplace(symbol.scope);
    for (const Symbol& sibling : is_new ? m_index.members_of(symbol.scope) : SymbolRange()) {
      ++counts->second[look_of(sibling)];
    }
    return counts->second[look_of(symbol)] <= 1;
  }

private:
  static std::string look_of(const Symbol& symbol) {
    std::string look =
        std::to_string(static_cast<int>(symbol.kind)) + symbol.known_type().spelling();
    for (const Parameter& parameter : symbol.parameters) {
      look +=
          "," + parameter.type.spelling() + " " + parameter.name + "=" + parameter.default_value;
    }
    return look + "\n" + symbol.documentation.value_or("");
  }

  const ApiIndex& m_index;
  StringMap<StringMap<int>> m_counts;
};

/// A move keeps the name and the shape. A rename keeps the scope and the shape, and either the
/// documentation or a shape that nothing else in the scope has.
std::optional<std::string> rename_key(const ApiIndexes& indexes, Side side, const Symbol& symbol,
                                      Move move, Lookalikes& lookalikes) {
  if (symbol.is_class() || symbol.kind == SymbolKind::namespace_ ||
      symbol.kind == SymbolKind::enum_ || symbol.is_constructor() ||
      symbol.name.starts_with("operator") || symbol.is(Trait::cut_parameters) ||
      (move == Move::to_other_scope && symbol.is(Trait::member)) ||
      !indexes[other(side)].named(symbol.scope, symbol.name).empty()) {
    return std::nullopt;
  }
  const std::string shape = shape_of(symbol);
  if (move == Move::to_other_scope) {
    return symbol.name + "\n" + shape;
  }
  const std::string text = symbol.documentation.value_or("");
  const bool telling =
      (!text.empty() || symbol.parameters.size() >= 2) && lookalikes.is_alone(symbol);
  return telling ? std::optional(symbol.scope + "\n" + shape + "\n" + text) : std::nullopt;
}

void pair_by_key(const ApiIndexes& indexes, const SymbolJudge& judge, SymbolMatching& matching,
                 Move move, Within within) {
  if (matching.unpaired.old_.empty() || matching.unpaired.new_.empty()) {
    return;
  }
  std::map<std::string, Both<std::vector<const Symbol*>>> groups;
  for (const Side side : both_sides) {
    Lookalikes lookalikes(indexes[side]);
    for (const Symbol* symbol : matching.unpaired[side]) {
      if (const auto key = rename_key(indexes, side, *symbol, move, lookalikes);
          key && judge.is_absent_from(other(side), *symbol)) {
        const std::string file =
            within == Within::file ? std::to_string(indexes[side].file_of(*symbol)) : "";
        groups[*key + file][side].push_back(symbol);
      }
    }
  }
  std::unordered_set<const Symbol*> paired;
  for (const auto& [key, group] : groups) {
    if (group.old_.size() == 1 && group.new_.size() == 1 &&
        may_be_same_file(indexes, *group.old_[0], *group.new_[0])) {
      matching.pairs.push_back({group.old_[0], group.new_[0]});
      paired.insert({group.old_[0], group.new_[0]});
    }
  }
  for (const Side side : both_sides) {
    std::erase_if(matching.unpaired[side],
                  [&](const Symbol* symbol) { return paired.contains(symbol); });
  }
}

} // namespace

SymbolMatching pair_renamed_symbols(SymbolMatching matching, const ApiIndexes& indexes,
                                    const SymbolJudge& judge) {
  // A name may be moved in several files at once, so that each file is tried alone first.
  pair_by_key(indexes, judge, matching, Move::to_other_scope, Within::file);
  pair_by_key(indexes, judge, matching, Move::to_other_scope, Within::set);
  pair_by_key(indexes, judge, matching, Move::to_other_name, Within::set);
  return matching;
}

} // namespace doxdiff
