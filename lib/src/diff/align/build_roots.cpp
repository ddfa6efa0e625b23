#include "diff/align/build_roots.hpp"

#include "diff/comparable/coverage.hpp"
#include "support/paths.hpp"

namespace doxdiff {
namespace {

/// What is left of two paths without the components that they end in.
std::pair<std::string, std::string> differing_starts(std::string_view a, std::string_view b) {
  std::size_t shared = 0;
  for (std::size_t length = 1;
       length <= std::min(a.size(), b.size()) && a[a.size() - length] == b[b.size() - length];
       ++length) {
    const auto at_boundary = [&](std::string_view path) {
      return length == path.size() || path[path.size() - length - 1] == '/';
    };
    shared = at_boundary(a) && at_boundary(b) ? length : shared;
  }
  return {std::string(a.substr(0, a.size() - shared)), std::string(b.substr(0, b.size() - shared))};
}

/// The folder that all the paths are in, short of one that a project would have inside it.
std::string build_root(const std::vector<std::string_view>& paths) {
  std::string_view root = paths.empty() ? "" : directory_of(paths.front());
  for (const std::string_view path : paths) {
    while (!path.starts_with(root)) {
      root = directory_of(root.substr(0, root.size() - 1));
    }
  }
  std::string_view folder = root;
  for (int up = 0; up < 3 && !folder.empty(); ++up) {
    const std::string_view name = base_name(folder.substr(0, folder.size() - 1));
    folder = directory_of(folder.substr(0, folder.size() - 1));
    if (is_one_of(name, {"include", "inc"}) ||
        (up == 0 && is_one_of(name, {"src", "source", "lib"}))) {
      return std::string(folder);
    }
  }
  return std::string(root);
}

class RootStripper {
public:
  RootStripper(const Sets& sets, AlignmentBuilder& builder, BuildRoots& found)
      : m_sets(sets), m_builder(builder), m_found(found) {}

  void strip_roots() {
    std::map<std::pair<std::string, std::string>, std::size_t> votes;
    std::size_t lengthened = 0;
    std::size_t voters = 0;
    for (const auto& [base, group] : m_builder.namesakes()) {
      if (group.old_.size() == 1 && group.new_.size() == 1 &&
          m_builder.is_full(Side::old_, group.old_[0]) &&
          m_builder.is_full(Side::new_, group.new_[0])) {
        const auto starts =
            differing_starts(name(Side::old_, group.old_[0]), name(Side::new_, group.new_[0]));
        ++votes[starts];
        ++voters;
        lengthened += starts.first.empty() != starts.second.empty() ? 1 : 0;
      }
    }
    // With several STRIP_FROM_PATH folders, one side's paths are endings of the other's.
    m_found.endings_match = 2 * lengthened > voters;
    if (roots_are_given(m_sets)) {
      return;
    }
    const Both<bool> rooted{has_rooted_paths(Side::old_), has_rooted_paths(Side::new_)};
    const auto best = std::ranges::max_element(
        votes, [](const auto& a, const auto& b) { return a.second < b.second; });
    const bool by_vote =
        best != votes.end() && (2 * best->second > voters || (rooted.old_ || rooted.new_)) &&
        is_root(Side::old_, best->first.first) && is_root(Side::new_, best->first.second) &&
        (rooted.old_ || rooted.new_ || best->second > 2);
    if (by_vote) {
      strip(Side::old_, best->first.first);
      strip(Side::new_, best->first.second);
    }
    if (by_vote && rooted.old_ && rooted.new_) {
      strip_shared_root({Side::old_, Side::new_});
    } else if (!by_vote) {
      for (const Side side : both_sides) {
        if (rooted[side]) {
          strip_shared_root({side});
          m_found.endings_match = true;
        }
      }
    }
  }

private:
  std::string& name(Side side, NodeId id) { return m_builder.name(side, id); }

  std::vector<NodeId> full_paths(Side side) const {
    std::vector<NodeId> ids = m_builder.unpaired(side);
    std::erase_if(ids, [&](NodeId id) {
      return !m_builder.is_full(side, id) || m_builder.node(side, id).external;
    });
    return ids;
  }

  void strip(Side side, const std::string& root) {
    for (const NodeId id : full_paths(side)) {
      std::string& path = name(side, id);
      path = path.starts_with(root) ? path.substr(root.size()) : path;
    }
    m_found.root[side] += root;
  }

  /// A root holds nearly all of its side; else the files have really moved.
  bool is_root(Side side, const std::string& root) {
    const std::vector<NodeId> ids = full_paths(side);
    return is_rooted(root) || 10 * count_if(ids,
                                            [&](NodeId id) {
                                              return name(side, id).starts_with(root) ||
                                                     root.starts_with(name(side, id));
                                            }) >=
                                  9 * ids.size();
  }

  bool has_rooted_paths(Side side) {
    const std::vector<NodeId> ids = full_paths(side);
    return 2 * count_if(ids, [&](NodeId id) { return is_rooted(name(side, id)); }) > ids.size();
  }

  void strip_shared_root(const std::vector<Side>& sides) {
    std::vector<std::string_view> paths;
    for (const Side side : sides) {
      for (const NodeId id : full_paths(side)) {
        if (is_rooted(m_builder.node(side, id).name) &&
            m_builder.node(side, id).name.starts_with(m_found.root[side])) {
          paths.emplace_back(name(side, id));
        }
      }
    }
    const std::string root = build_root(paths);
    for (const Side side : sides) {
      strip(side, root);
    }
  }

  const Sets& m_sets;
  AlignmentBuilder& m_builder;
  BuildRoots& m_found;
};

} // namespace

BuildRoots strip_build_roots(const Sets& sets, AlignmentBuilder& builder) {
  BuildRoots found;
  RootStripper(sets, builder, found).strip_roots();
  return found;
}

} // namespace doxdiff
