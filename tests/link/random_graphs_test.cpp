#include "support/harness.hpp"
#include "support/simulated_maps.hpp"

#include "read/markup/html_cursor.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"

#include <cstdlib>
#include <doxdiff/gate.hpp>
#include <regex>

// Properties of the whole way from maps to changes, on random include graphs whose truth is known.

namespace doxdiff::test {
namespace {

using Files = std::map<std::string, std::string>;

enum class Maps { all, some };

struct Tally {
  std::size_t true_edges = 0;
  std::size_t found_edges = 0;
};

/// The project's files that a reported name, which may be only an ending, can stand for.
std::vector<std::string> meant_by(const Project& project, const std::string& name) {
  std::vector<std::string> paths;
  for (const auto& file : project) {
    if (path_ends_with(file.first, name)) {
      paths.push_back(file.first);
    }
  }
  return paths;
}

bool has_edge(const Project& project, const std::string& path) {
  return project.contains(path) &&
         (!project.at(path).empty() ||
          any_of(project, [&](const auto& file) { return has(file.second, path); }));
}

bool includes(const Project& project, const std::string& from, const std::string& to) {
  return project.contains(from) && has(project.at(from), to);
}

std::size_t system_headers(const Project& project, const std::string& path) {
  return project.contains(path)
             ? count_if(project.at(path),
                        [&](const std::string& name) { return !project.contains(name); })
             : 0;
}

bool is_true(const Change& change, const Project& before, const Project& after, Maps maps) {
  const Project& with = change.change == ChangeType::added ? after : before;
  const Project& without = change.change == ChangeType::added ? before : after;
  if (change.change == ChangeType::renamed) {
    return !after.contains(change.old_name) && !before.contains(change.name);
  }
  return any_of(meant_by(with, change.relation ? change.from : change.name),
                [&](const std::string& path) {
                  if (change.external) {
                    return system_headers(with, path) > system_headers(without, path);
                  }
                  if (change.relation) {
                    return any_of(meant_by(with, change.to), [&](const std::string& to) {
                      return includes(with, path, to) && !includes(without, path, to);
                    });
                  }
                  // Where maps are missing, a header counts as added when something that both sides
                  // draw now includes it.
                  return !has_edge(without, path) ||
                         (maps == Maps::some && any_of(with, [&](const auto& file) {
                            return has(file.second, path) && !includes(without, file.first, path);
                          }));
                });
}

Lines mirrored(const ChangeSet& changes) {
  Lines lines;
  for (Change change : changes.changes) {
    change.change = change.change == ChangeType::added     ? ChangeType::removed
                    : change.change == ChangeType::removed ? ChangeType::added
                                                           : change.change;
    change.name = change.old_name.empty() ? change.name : change.old_name;
    if (change.confirmed) {
      lines.insert(summary_of(change));
    }
  }
  return lines;
}

void check_properties(const Project& before, const Project& after, const DocSet& old_set,
                      const DocSet& new_set, Maps maps, Tally& tally) {
  CompareOptions options;
  options.jobs = 1;
  const ChangeSet changes = compare(old_set, new_set, options);
  const bool has_move = any_of(
      changes.changes, [](const Change& change) { return change.change == ChangeType::renamed; });
  for (const Change& change : changes.changes) {
    if (change.confirmed && !(has_move && change.relation)) {
      CHECK_MESSAGE(is_true(change, before, after, maps), summary_of(change));
      tally.found_edges += change.relation && !change.external ? 1 : 0;
    }
  }
  for (const auto& [with, without] : {std::pair(&before, &after), std::pair(&after, &before)}) {
    for (const auto& file : has_move ? Project() : *with) {
      tally.true_edges +=
          count_if(file.second, [&, present = with, absent = without](const std::string& to) {
            return present->contains(to) && !includes(*absent, file.first, to);
          });
    }
  }
  const ChangeSet itself = compare(old_set, old_set, options);
  CHECK(itself.changes.empty());
  CHECK(itself.layout.graphs.empty());
  if (!has_move) {
    CHECK(confirmed(compare(new_set, old_set, options)) == mirrored(changes));
  }
}

double share_found(const Tally& tally) {
  REQUIRE(tally.true_edges > 0);
  MESSAGE(tally.found_edges, " of ", tally.true_edges, " changed edges confirmed");
  return static_cast<double>(tally.found_edges) / static_cast<double>(tally.true_edges);
}

std::set<unsigned> seeds() {
  // With maps missing, these hide a lone header, a depth limit and a namesake; the fourth looks
  // like a move, and in the last an excluded header looks removed.
  std::set<unsigned> chosen{30, 44, 167, 227, 434};
  const char* asked = std::getenv("DOXDIFF_SEEDS");
  for (unsigned seed = 0; seed < (asked == nullptr ? 12 : std::stoul(asked)); ++seed) {
    chosen.insert(seed);
  }
  return chosen;
}

/// `keep` picks the maps that the user has.
template <typename Keep>
double check_simulated(const DrawingOptions& options, const Keep& keep) {
  Tally tally;
  for (const unsigned seed : seeds()) {
    INFO("seed ", seed, ", style ", static_cast<int>(options.style), ", nodes ", options.most_nodes,
         ", depth ", options.deepest);
    std::mt19937 random(seed);
    const Project before = random_project(random);
    const Project after = edited(random, before);
    std::array<Files, 2> maps{draw_maps(before, options), draw_maps(after, options)};
    std::size_t missing = 0;
    for (Files& side : maps) {
      missing += std::erase_if(side, [&](const auto& file) { return !keep(file.first, random); });
    }
    if (!maps[0].empty() && !maps[1].empty()) {
      check_properties(before, after, load_files(maps[0]), load_files(maps[1]),
                       missing == 0 ? Maps::all : Maps::some, tally);
    }
  }
  return share_found(tally);
}

const auto all_maps = [](const std::string&, std::mt19937&) { return true; };
constexpr std::array all_styles{MapStyle::linked_boxes_only, MapStyle::boxes,
                                MapStyle::boxes_and_edges};

std::string box_order(const std::string& map) {
  static const std::regex area(R"re(shape="rect" id="(\w+)"( href="[^"]*")?)re");
  std::string order;
  for (auto match = std::sregex_iterator(map.begin(), map.end(), area);
       match != std::sregex_iterator(); ++match) {
    order += match->str() + "\n";
  }
  return order;
}

} // namespace

// A header that takes the place of a system header stays unconfirmed, as it may have been excluded.
TEST_CASE("whole sets") {
  for (const MapStyle style : all_styles) {
    CHECK(check_simulated({style}, all_maps) > 0.95);
  }
}

TEST_CASE("sets truncated by node count, by depth, and by both") {
  for (const MapStyle style : all_styles) {
    CHECK(check_simulated({style, 9}, all_maps) > 0.95);
    CHECK(check_simulated({style, 1000, 1}, all_maps) > 0.94);
    CHECK(check_simulated({style, 1000, 2}, all_maps) > 0.94);
    CHECK(check_simulated({style, 14, 3}, all_maps) > 0.94);
  }
}

TEST_CASE("a header that is excluded, and so drawn with no name, is never said to be removed") {
  for (const unsigned seed : seeds()) {
    std::mt19937 random(seed);
    const Project project = random_project(random);
    Project excluded = project;
    excluded.erase(
        std::next(excluded.begin(), static_cast<std::ptrdiff_t>(random() % project.size())));
    for (const MapStyle style : {MapStyle::boxes, all_styles.back()}) {
      CAPTURE(seed);
      const ChangeSet changes = compare(load_files(draw_maps(project, {style})),
                                        load_files(draw_maps(excluded, {style})));
      CHECK(failing_changes(changes, {"header-removed"}).empty());
    }
  }
}

TEST_CASE("sets with no included-by graphs") {
  const auto forward = [](const std::string& name, std::mt19937&) {
    return !holds(name, "__dep__");
  };
  for (const MapStyle style : all_styles) {
    CHECK(check_simulated({style}, forward) > 0.93);
    CHECK(check_simulated({style, 12, 3}, forward) > 0.89);
  }
}

TEST_CASE("sets that lack some of their maps, or most") {
  struct Floors {
    unsigned kept_of_ten;
    double whole;
    double few_nodes;
    double shallow;
  };
  for (const Floors& floors : {Floors{8, 0.835, 0.79, 0.75}, Floors{2, 0.15, 0.105, 0.095}}) {
    const auto some = [&](const std::string&, std::mt19937& random) {
      return random() % 10 < floors.kept_of_ten;
    };
    for (const MapStyle style : all_styles) {
      CHECK(check_simulated({style}, some) > floors.whole);
      CHECK(check_simulated({style, 12}, some) > floors.few_nodes);
      CHECK(check_simulated({style, 1000, 2}, some) > floors.shallow);
    }
  }
}

TEST_CASE("random projects that real Doxygen and Graphviz drew") {
  const char* more = std::getenv("DOXDIFF_RANDOM");
  Tally tally;
  for (const auto& pair :
       std::filesystem::directory_iterator(more != nullptr ? more : fixture("random"))) {
    const std::string folder = pair.path().string();
    INFO(folder);
    check_properties(parse_project(slurp(folder + "/old.txt")),
                     parse_project(slurp(folder + "/new.txt")), load(folder + "/old"),
                     load(folder + "/new"), Maps::all, tally);
  }
  CHECK(share_found(tally) > 0.98);
}

TEST_CASE("the simulation writes the boxes that real Doxygen and Graphviz do, in their order") {
  // The limits of scripts/random_projects.py, under Doxygen 1.9.4 and then 1.13.2.
  const std::vector<std::pair<std::size_t, std::size_t>> limits{
      {1000, 1000}, {12, 1000}, {50, 2}, {15, 3}};
  for (std::size_t i = 0; i < 2 * limits.size(); ++i) {
    const std::string folder = fixture("random/" + std::to_string(i));
    const DrawingOptions options{i < limits.size() ? MapStyle::boxes : MapStyle::boxes_and_edges,
                                 limits[i % 4].first, limits[i % 4].second};
    for (const auto& map : draw_maps(parse_project(slurp(folder + "/old.txt")), options)) {
      INFO(folder, "/old/", map.first);
      // Included-by graphs follow the order in which Doxygen happened to read the files.
      if (!holds(map.first, "__dep__")) {
        CHECK(box_order(map.second) == box_order(slurp(folder + "/old/" + map.first)));
      }
    }
  }
}

} // namespace doxdiff::test
