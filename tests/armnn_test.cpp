#include "support/harness.hpp"

#include "report/layout/redrawing.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

#include <doxdiff/notes.hpp>

#include <cstdlib>
#include <doxdiff/render.hpp>
#include <iostream>

// ArmNN's real docs against their true changes. The data is not ours, and so not in the repository:
// DOXDIFF_DATA names its folder.

namespace doxdiff::test {
namespace {

std::string data(const std::string& name) {
  const char* folder = std::getenv("DOXDIFF_DATA");
  return (folder != nullptr ? folder : project_path("../shared/data")) + "/" + name;
}

bool has_data() {
  const bool present = std::filesystem::exists(data("truth"));
  if (!present) {
    std::cout << "SKIPPED: the ArmNN data is not in " << data("") << "\n";
  }
  return present;
}

/// Unpacks the files that match, once for each build folder.
std::string unpacked(const std::string& archive, const std::string& name,
                     const std::string& patterns) {
  std::string folder = fixture(name);
  if (!std::filesystem::exists(folder)) {
    const std::string script =
        "mkdir -p $0.part && tar -xJf $1 -C $0.part --strip-components=1 --wildcards " + patterns +
        " && mv $0.part $0";
    REQUIRE(run_program({"sh", "-c", script, folder, data(archive + ".tar.xz")}).status == 0);
  }
  return folder;
}

std::string generated(const std::string& path) {
  return unpacked("armnn-generated", "armnn",
                  "--exclude='*__incl.svg' --exclude='*.js' --exclude='*.md5'") +
         "/" + path;
}

std::vector<std::vector<std::string>> truth(const std::string& name) {
  std::vector<std::vector<std::string>> rows;
  const std::string text = slurp(data("truth/armnn-22.11-23.02-" + name + ".tsv"));
  for (const std::string_view line : split(text, '\n')) {
    const auto cells = split(line, '\t');
    rows.emplace_back(cells.begin(), cells.end());
  }
  rows.erase(rows.begin());
  return rows;
}

/// The true rows that are not confirmed, and the confirmed ones that are not true.
std::pair<Lines, Lines> missed_and_false(const ChangeSet& changes) {
  Lines found;
  Lines moved;
  for (const Change& change : changes.changes) {
    const bool is_file = change.kind == "header" || change.kind == "source";
    if (change.confirmed && is_file && change.change == ChangeType::renamed) {
      moved.insert({change.name, change.old_name});
    } else if (change.confirmed &&
               (is_file || (change.relation == Relation::includes && !change.external))) {
      found.insert(std::string(to_string(change.change)) + " " +
                   (is_file ? change.name : change.from + " " + change.to));
    }
  }
  Lines missed;
  for (const auto& row : truth("includes")) {
    const std::string line = row[0] + " " + row[2] + (row.size() > 3 ? " " + row[3] : "");
    if (found.erase(line) == 0 && !moved.contains(row[2]) && !moved.contains(row.back())) {
      missed.insert(line);
    }
  }
  return {missed, found};
}

void check_api(const ChangeSet& changes, const std::string& source) {
  Lines listed;
  for (const auto& row : truth("api")) {
    listed.insert(row[1]);
    const auto fits = [&](const Change& change) {
      return change.confirmed && change.is_public && change.name == row[1] &&
             to_string(change.change) == row[0] &&
             (!row[5].starts_with("[source") || change.severity == Severity::breaking);
    };
    CHECK_MESSAGE((!holds(row[4], source) || any_of(changes.changes, fits)), source, " misses ",
                  row[1]);
  }
  for (const Change& change : changes.changes) {
    const bool is_symbol = !is_one_of(change.kind, {"header", "source", "edge", "page"}) &&
                           change.rule != "docs-changed";
    CHECK_MESSAGE(
        (!is_symbol || !change.confirmed || !change.is_public || listed.contains(change.name)),
        source, " adds ", change.name);
  }
}

/// Each shifted graph of files has a cause, and draws what each of its causes names.
void check_causes(const ChangeSet& changes) {
  std::map<std::string, const Change*> by_id;
  for (const Change& change : changes.changes) {
    by_id[change.id] = &change;
  }
  for (const LayoutChange& graph : changes.layout.graphs) {
    Lines drawn;
    for (const std::vector<Shift>* boxes : {&graph.shifts, &graph.others}) {
      for (const Shift& box : *boxes) {
        drawn.insert(changes.layout.names[box.name]);
      }
    }
    const auto is_inside = [&](const std::string& id) {
      const Change& cause = *by_id.at(id);
      return cause.relation
                 ? drawn.contains(cause.from) && (cause.external || drawn.contains(cause.to))
                 : drawn.contains(cause.name);
    };
    const bool is_of_files =
        graph.type == GraphKind::includes || graph.type == GraphKind::included_by;
    CHECK_MESSAGE((!is_of_files || (!graph.causes.empty() && all_of(graph.causes, is_inside))),
                  graph.graph);
  }
}

CompareOptions public_include() {
  CompareOptions options;
  options.public_paths = {"include/"};
  return options;
}

} // namespace

TEST_CASE("pasted samples") {
  if (has_data()) {
    CHECK(confirmed(compare_paths(data("armnn-samples/24.02"), data("armnn-samples/latest"))) ==
          Lines{"added header ScatterNdLayer.hpp",
                "added includes LayersFwd.hpp -> ScatterNdLayer.hpp"});
    const ChangeSet changes =
        compare_paths(data("armnn-samples/24.02"), data("armnn-samples/latest"));
    CHECK(change_named(changes, "added header ScatterNdLayer.hpp").feature == "ScatterNd");
    CHECK(holds(render(changes, Format::text), "    1 change, none breaking"));
    for (const std::string loose : {"layer.txt", "transpose-layer.txt"}) {
      CHECK(holds(run_doxdiff({"show", data("armnn-samples/loose/" + loose)}).out,
                  "graphs   includes 1"));
    }
  }
}

TEST_CASE("six pairs of maps") {
  if (has_data()) {
    const ChangeSet changes = compare_paths(data("armnn-pairs/23.08"), data("armnn-pairs/24.02"));
    CHECK(
        confirmed(changes) ==
        Lines{"removed includes BaseIterator.hpp -> IgnoreUnused.hpp",
              "removed includes src/backends/reference/workloads/Decoders.hpp -> Assert.hpp",
              "added includes src/backends/aclCommon/ArmComputeUtils.hpp -> TensorUtils.hpp",
              "added includes src/backends/reference/workloads/ArgMinMax.cpp -> IgnoreUnused.hpp"});
    CHECK(changes.layout.graphs.size() == 6);
    CHECK(graphs_named(changes.layout, "ArmNN.hpp").front()->structure_changed == std::nullopt);
    CHECK(holds(change_named(changes, "added source GpuFsaBackend.cpp").reason,
                "23.08 draws the same graph"));
    const std::string listing = render(changes, Format::text, {.all = true, .layout = true});
    CHECK(holds(listing, "\n  ArmComputeUtils.hpp now includes TensorUtils.hpp\n"));
    CHECK(holds(listing, " 5,601,184,628 -> 3447,601,3625,628"));
  }
}

TEST_CASE("22.11 to 23.02 from maps alone") {
  if (has_data()) {
    const auto maps_of = [](const std::string& version) {
      std::map<std::string, std::string> maps;
      for (const auto& entry : std::filesystem::directory_iterator(generated(version + "/html"))) {
        if (entry.path().extension() == ".map") {
          maps[entry.path().filename()] = slurp(entry.path());
        }
      }
      return load_files(maps);
    };
    const auto [missed, untrue] = missed_and_false(compare(maps_of("22.11"), maps_of("23.02")));
    // Maps cannot show that a file includes itself, or that one with no edge left is still there.
    CHECK(missed ==
          Lines{"added include/armnnUtils/TensorUtils.hpp include/armnnUtils/TensorUtils.hpp"});
    CHECK(untrue == Lines{"removed src/backends/tosaCommon/TosaLayerSupportRules.hpp"});
  }
}

TEST_CASE("22.11 to 23.02 from pages, from XML and as published") {
  if (has_data()) {
    for (const std::string part : {"html", "xml"}) {
      const ChangeSet changes =
          compare_paths(generated("22.11/" + part), generated("23.02/" + part), public_include());
      CHECK(missed_and_false(changes) == std::pair(Lines(), Lines()));
      check_api(changes, part);
      check_causes(changes);
      const std::string notes = render_notes(changes);
      CHECK(holds(notes, "\n- Removed **ConvertBf16ToFp32 and ConvertFp32ToBf16**: "));
      CHECK(notes.find("\n- ", notes.find("Bf16")) > notes.rfind("Bf16"));
    }
    const std::string published = unpacked("armnn-published", "armnn-published", "'*.xhtml'");
    const ChangeSet changes =
        compare_paths(published + "/22.11", published + "/23.02", public_include());
    check_api(changes, "published");
    // Only Doxygen 1.8.13 shows this enum of an anonymous namespace.
    CHECK_FALSE(confirmed(changes).contains("removed enum NodeState"));
  }
}

} // namespace doxdiff::test
