#include "diff/api/renamed_types.hpp"

#include "cxx/names.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

bool is_type(const Symbol& symbol) {
  return symbol.is_class() || (symbol.kind == SymbolKind::enum_ && !symbol.name.empty());
}

/// A member's name, and its types as one text.
using MemberKey = std::pair<std::string, std::string>;

/// What a type's members are, with its own name left out.
std::set<MemberKey> fingerprint(const ApiIndex& index, const Symbol& type) {
  std::set<MemberKey> keys;
  for (const Symbol& value : type.enumerators) {
    keys.emplace(value.name, "=");
  }
  for (const Symbol& member :
       type.is_class() ? index.members_of(type.qualified_name()) : SymbolRange()) {
    if (member.access == Access::private_ || member.is(Trait::phantom)) {
      continue;
    }
    std::string types;
    const auto add_type = [&](const Type& used) {
      for (const std::string_view token : used.tokens()) {
        types.append(token == type.name ? "@" : token).append(" ");
      }
      types += ",";
    };
    add_type(member.known_type());
    for (const Parameter& parameter : member.parameters) {
      add_type(parameter.type);
    }
    keys.emplace(member.name == type.name         ? "@"
                 : member.name == "~" + type.name ? "~@"
                                                  : member.name,
                 types);
  }
  return keys;
}

struct Candidate {
  const Symbol* type;
  std::set<MemberKey> keys;
};

class RenameFinder {
public:
  RenameFinder(const ApiIndexes& indexes, const SymbolJudge& judge) : m_indexes(indexes) {
    for (const Side side : both_sides) {
      for (const Symbol& symbol : indexes[side].all()) {
        if (is_type(symbol) &&
            !any_of(indexes[other(side)].named(symbol.scope, symbol.name),
                    [](const Symbol& kept) { return is_type(kept); }) &&
            !contains(symbol.name, "<") && judge.is_absent_from(other(side), symbol)) {
          m_candidates[side].push_back({&symbol, fingerprint(indexes[side], symbol)});
        }
      }
    }
  }

  StringMap<std::string> find() {
    if (m_candidates.old_.empty() || m_candidates.new_.empty()) {
      return {};
    }
    count_owners();
    // Only candidates that share a name or a member that no other type has are ever compared.
    StringMap<std::vector<std::size_t>> by_key;
    for (std::size_t i = 0; i < m_candidates.new_.size(); ++i) {
      for (const std::string& key : telling_keys(m_candidates.new_[i])) {
        by_key[key].push_back(i);
      }
    }
    std::map<std::size_t, std::vector<const Symbol*>> claims;
    for (const Candidate& before : m_candidates.old_) {
      std::map<std::size_t, std::size_t> shared;
      for (const std::string& key : telling_keys(before)) {
        for (const std::size_t place : by_key[key]) {
          shared[place] += key.starts_with(' ') ? 0 : 1;
        }
      }
      std::erase_if(shared, [&](const auto& entry) {
        return !is_alike(before, m_candidates.new_[entry.first], entry.second);
      });
      if (shared.size() == 1) {
        claims[shared.begin()->first].push_back(before.type);
      }
    }
    for (const auto& [place, claimants] : claims) {
      if (claimants.size() == 1) {
        add_rename(claimants.front()->qualified_name(),
                   m_candidates.new_[place].type->qualified_name());
      }
    }
    return std::move(m_renames);
  }

private:
  /// How many types have each member name; siblings that implement one interface share theirs.
  void count_owners() {
    for (const Side side : both_sides) {
      const Symbol* previous = nullptr;
      for (const Symbol& symbol : m_indexes[side].all()) {
        if (symbol.is(Trait::member) && (previous == nullptr || previous->scope != symbol.scope ||
                                         previous->name != symbol.name)) {
          ++m_owners[symbol.name];
        }
        for (const Symbol& value : symbol.enumerators) {
          ++m_owners[value.name];
        }
        previous = &symbol;
      }
    }
  }

  std::vector<std::string> telling_keys(const Candidate& candidate) const {
    std::vector<std::string> keys{" " + candidate.type->name};
    for (const auto& [name, types] : candidate.keys) {
      const std::size_t* owners = name.starts_with("operator") ? nullptr : lookup(m_owners, name);
      if (owners != nullptr && *owners <= 2) {
        keys.push_back(name + " " + types);
      }
    }
    return keys;
  }

  static bool is_alike(const Candidate& before, const Candidate& after, std::size_t telling) {
    const std::size_t shared =
        count_if(before.keys, [&](const MemberKey& key) { return after.keys.contains(key); });
    const std::size_t most = std::max(before.keys.size(), after.keys.size());
    if (before.type->is_class() != after.type->is_class()) {
      return false;
    }
    if (before.type->name == after.type->name) {
      return 2 * shared >= most &&
             (most > 0 || before.type->documentation == after.type->documentation);
    }
    const bool same_text = before.type->is(Trait::documented) &&
                           before.type->documentation == after.type->documentation;
    return 3 * shared >= 2 * most && telling + (same_text ? 1 : 0) >= 2;
  }

  void add_rename(const std::string& old_name, const std::string& new_name) {
    m_renames[old_name] = new_name;
    for (const Symbol& nested : m_indexes.old_.members_of(old_name)) {
      if (is_type(nested) && !m_indexes.new_.named(new_name, nested.name).empty()) {
        add_rename(nested.qualified_name(), qualify(new_name, nested.name));
      }
    }
  }

  const ApiIndexes& m_indexes;
  Both<std::vector<Candidate>> m_candidates;
  StringMap<std::size_t> m_owners;
  StringMap<std::string> m_renames;
};

} // namespace

StringMap<std::string> find_renamed_types(const ApiIndexes& indexes, const SymbolJudge& judge) {
  return RenameFinder(indexes, judge).find();
}

} // namespace doxdiff
