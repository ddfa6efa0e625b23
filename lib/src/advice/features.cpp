#include "advice/features.hpp"

#include "advice/vocabulary.hpp"
#include "cxx/names.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

using Parts = std::vector<Difference*>;

std::string_view leaf_of(const Difference& part) {
  return part.name == part.file ? without_extension(base_name(part.name))
                                : split_scope(without_arguments(part.name)).second;
}

/// Whether other declarations can be about it.
bool is_anchor(const Difference& part) {
  return has(std::array{SubjectKind::header, SubjectKind::class_, SubjectKind::struct_,
                        SubjectKind::union_, SubjectKind::enum_, SubjectKind::namespace_},
             part.kind);
}

bool refers_to(const Difference& part, const Difference& anchor) {
  const std::string_view name = leaf_of(anchor);
  return part.file == anchor.name || leaf_of(part) == name ||
         contains(part.signatures.old_ + part.signatures.new_ + part.brief, name);
}

struct Candidate {
  Phrase phrase;
  Parts parts;
};

/// The parts that belong together. A shared phrase shows that; a shared word only beside a
/// reference.
Parts bound_parts(const Candidate& candidate) {
  constexpr std::size_t most_anchors = 8;
  Parts parts = candidate.parts;
  std::erase_if(parts, [](const Difference* part) { return !part->feature.empty(); });
  Parts anchors;
  std::ranges::copy_if(parts, std::back_inserter(anchors), [&](const Difference* part) {
    return is_anchor(*part) && anchors.size() < most_anchors;
  });
  if (candidate.phrase.length == 1) {
    std::erase_if(parts, [&](const Difference* part) {
      return !any_of(anchors, [&](const Difference* anchor) { return refers_to(*part, *anchor); });
    });
  }
  std::set<std::string_view> leaves;
  bool is_about_anchor = false;
  for (const Difference* part : parts) {
    leaves.insert(leaf_of(*part));
    is_about_anchor = is_about_anchor || part->kind == SubjectKind::header ||
                      any_of(anchors, [&](const Difference* anchor) {
                        return anchor->name != part->name && refers_to(*part, *anchor);
                      });
  }
  return is_about_anchor || (candidate.phrase.length > 1 && leaves.size() >= 3) ? parts : Parts();
}

/// The phrases of the parts' names that the other side has no use for: first those that most parts
/// have, then the longest.
std::vector<Candidate> novel_phrases(const Parts& parts, const Vocabulary& known) {
  std::map<std::string, Candidate> by_key;
  StringSet keys;
  for (Difference* part : parts) {
    for (Phrase& phrase : known.phrases_in(leaf_of(*part))) {
      keys.insert(phrase.key);
      Parts& holders = by_key.try_emplace(phrase.key, Candidate{phrase, {}}).first->second.parts;
      if (holders.empty() || holders.back() != part) {
        holders.push_back(part);
      }
    }
  }
  const StringMap<std::size_t> uses = known.count(keys);
  std::vector<Candidate> novel;
  for (auto& [key, candidate] : by_key) {
    // A stub or two may stay behind.
    if (const std::size_t* count = lookup(uses, key);
        count == nullptr || (candidate.phrase.length > 1 && 8 * *count <= candidate.parts.size())) {
      novel.push_back(std::move(candidate));
    }
  }
  std::ranges::stable_sort(novel, [](const Candidate& a, const Candidate& b) {
    return std::pair(a.parts.size(), a.phrase.length) > std::pair(b.parts.size(), b.phrase.length);
  });
  return novel;
}

/// Phrases of the same words in another order, as "AToB" and "BToA", are one feature.
void name_by_phrases(const Parts& parts, const Vocabulary& known) {
  std::map<std::vector<std::string_view>, std::pair<std::vector<std::string>, Parts>> features;
  const std::vector<Candidate> candidates = novel_phrases(parts, known);
  for (const Candidate& candidate : candidates) {
    if (const Parts bound = bound_parts(candidate); !bound.empty()) {
      std::vector<std::string_view> words = split(candidate.phrase.key, ' ');
      std::ranges::sort(words);
      auto& [names, all] = features[words];
      names.emplace_back(candidate.phrase.written);
      std::ranges::sort(names);
      append(all, bound);
      for (Difference* part : all) {
        part->feature = join(names, " and ");
      }
    }
  }
}

/// A declaration in a group is on the group's page.
void name_by_groups(const Parts& parts, const Snapshot& set, const Snapshot& other_set) {
  StringMap<std::string> by_page;
  for (const Node& group : set.nodes(Domain::group)) {
    if (!group.url.empty() && other_set.listing(Domain::group) == Listing::index &&
        other_set.nodes(Domain::group).find(group.name) == no_node) {
      by_page[group.url] = group.name;
    }
  }
  // A new group of old declarations is no new feature.
  for (const Symbol& symbol : by_page.empty() ? std::span<const Symbol>() : set.symbols) {
    if (symbol.in_group && !other_set.named(symbol.scope, symbol.name).empty()) {
      by_page.erase(symbol.url.substr(0, symbol.url.find('#')));
    }
  }
  for (Difference* part : by_page.empty() ? Parts() : parts) {
    const std::string& url =
        part->urls[part->change == ChangeType::added ? Side::new_ : Side::old_];
    const std::string* group = lookup(by_page, url.substr(0, url.find('#')));
    part->feature = group != nullptr && part->feature.empty() ? *group : part->feature;
  }
}

} // namespace

Comparison with_features(Comparison comparison, const Sets& sets) {
  std::vector<Difference>& differences = comparison.differences;
  for (const Side side : both_sides) {
    Parts parts;
    for (Difference& difference : differences) {
      const bool is_named = difference.kind != SubjectKind::page &&
                            difference.kind != SubjectKind::constructor &&
                            !contains(difference.name, "operator");
      if (difference.change == only_on(side) && difference.is_confirmed() && !difference.relation &&
          is_named && !difference.grounds.calls.is_overloaded && difference.replaced_by.empty()) {
        parts.push_back(&difference);
      }
    }
    if (!parts.empty()) {
      name_by_groups(parts, *sets[side], *sets[other(side)]);
      name_by_phrases(parts, Vocabulary(*sets[other(side)]));
    }
  }
  StringMap<const Difference*> files;
  for (const Difference& difference : differences) {
    if (!difference.feature.empty()) {
      files[difference.id] = files[difference.name] = &difference;
    }
  }
  for (Difference& difference : files.empty() ? std::span<Difference>() : differences) {
    const Difference* const* whole =
        lookup(files, difference.relation ? difference.cause : difference.file);
    if (whole != nullptr && difference.feature.empty() && difference.change == (*whole)->change &&
        difference.is_confirmed()) {
      difference.feature = (*whole)->feature;
    }
  }
  return comparison;
}

} // namespace doxdiff
