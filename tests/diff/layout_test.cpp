#include "support/harness.hpp"

#include "report/layout/redrawing.hpp"
#include "report/wording/summaries.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff::test {
namespace {

/// A root that includes each of the others; "-" stands for a system header.
DocSet drawn(const std::vector<std::pair<std::string, std::string>>& boxes) {
  std::string map = "<map id=\"root.h\">\n";
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const std::string link =
        i == 0 || boxes[i].first == "-" ? "" : " href=\"$" + boxes[i].first + "_8h.html\"";
    map += "<area id=\"node" + std::to_string(i + 1) + "\"" + link + " coords=\"" +
           boxes[i].second + "\"/>\n";
  }
  return load_files({{"root_8h__incl.map", map + "</map>"}});
}

const DocSet& before() {
  static const DocSet set = drawn({{"root", "100,5,180,32"},
                                   {"a", "0,80,80,107"},
                                   {"b", "100,80,180,107"},
                                   {"c", "200,80,280,107"},
                                   {"-", "300,80,380,107"}});
  return set;
}

Lines shifts(const ChangeSet& changes) {
  Lines lines;
  for (const LayoutChange& graph : changes.layout.graphs) {
    for (const Shift& shift : graph.shifts) {
      lines.insert(changes.layout.names[shift.name] + " " + join(kinds_of(shift), "+"));
    }
  }
  return lines;
}

} // namespace

TEST_CASE("a drawing that slides as a whole") {
  const ChangeSet changes = compare(before(), drawn({{"root", "150,5,230,32"},
                                                     {"a", "50,80,130,107"},
                                                     {"b", "150,80,230,107"},
                                                     {"c", "250,80,330,107"},
                                                     {"-", "0,80,40,107"}}));
  CHECK(shifts(changes) == Lines{"root.h slide", "a.h slide", "b.h slide", "c.h slide"});
  const LayoutChange& graph = changes.layout.graphs.at(0);
  CHECK(graph.slide_x == 50);
  // Any of the boxes may have come to include the one with no name, which a map does not show.
  CHECK(graph.structure_changed == std::nullopt);
  CHECK(whole_drawing_words(graph) == "slid by +50,+0; structure may have changed");
  CHECK(graph.causes.empty());
  CHECK_FALSE(any_of(graph.shifts, std::mem_fn(&Shift::stands_out)));
  CHECK(graph.new_unnamed == 1);
  CHECK(graph.shifts.at(0).old_box == Rect{0, 80, 80, 107});
  CHECK(graph.shifts.at(0).new_box == Rect{50, 80, 130, 107});
}

TEST_CASE("a move, a change of row and a resize are told apart") {
  CHECK(shifts(compare(before(), drawn({{"root", "100,5,180,32"},
                                        {"a", "400,80,480,107"},
                                        {"b", "90,80,190,107"},
                                        {"c", "200,80,280,107"},
                                        {"-", "300,80,380,107"}}))) ==
        Lines{"a.h move", "b.h resize"});
  CHECK(shifts(compare(before(), drawn({{"root", "100,5,180,32"},
                                        {"a", "0,80,80,107"},
                                        {"b", "100,80,180,107"},
                                        {"c", "200,155,280,182"},
                                        {"-", "300,80,380,107"}}))) == Lines{"c.h move+row"});
}

TEST_CASE("only a move of more than the tolerance counts, and unnamed boxes never do") {
  const DocSet after = drawn({{"root", "102,5,182,32"},
                              {"a", "0,80,80,107"},
                              {"b", "100,80,180,107"},
                              {"c", "200,80,280,107"},
                              {"-", "900,80,980,107"}});
  CHECK(compare(before(), after).layout.graphs.empty());
  CompareOptions options;
  options.tolerance = 1;
  CHECK(shifts(compare(before(), after, options)) == Lines{"root.h move"});
}

TEST_CASE("a new box is a change in structure") {
  const ChangeSet changes = compare(before(), drawn({{"root", "150,5,230,32"},
                                                     {"a", "0,80,80,107"},
                                                     {"b", "100,80,180,107"},
                                                     {"c", "200,80,280,107"},
                                                     {"d", "400,80,480,107"}}));
  CHECK(changes.layout.graphs.at(0).structure_changed == true);
}

TEST_CASE("a drawing is described as a whole, and only what goes against that stands out") {
  const auto row = [](const std::vector<int>& places, int top_of_last = 80) {
    std::vector<std::pair<std::string, std::string>> boxes{{"root", "450,5,530,32"}};
    for (std::size_t i = 0; i < places.size(); ++i) {
      const int top = i + 1 == places.size() ? top_of_last : 80;
      boxes.emplace_back(std::string(1, static_cast<char>('a' + i)),
                         coordinates_of({100 * places[i], top, 100 * places[i] + 80, top + 27}));
    }
    return drawn(boxes);
  };
  const auto told = [&](const DocSet& after) {
    const ChangeSet changes = compare(row({0, 1, 2, 3, 4, 5, 6, 7, 8, 9}), after);
    const LayoutChange& graph = changes.layout.graphs.at(0);
    std::string text = whole_drawing_words(graph);
    text.erase(text.rfind("; ") == std::string::npos ? 0 : text.rfind("; "));
    for (const Shift& shift : graph.shifts) {
      text += shift.stands_out ? " " + changes.layout.names[shift.name] : "";
    }
    return text;
  };
  CHECK(told(row({9, 8, 7, 6, 5, 4, 3, 2, 1, 0})) == "mirrored");
  CHECK(told(row({9, 0, 1, 2, 3, 4, 5, 6, 7, 8})) == "slid by -100,+0 a.h");
  CHECK(told(row({0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, 160)) == "gained 1 row j.h");
  CHECK(told(row({7, 8, 9, 3, 4, 5, 6, 0, 1, 2})).starts_with("2 blocks of boxes changed places "));
}

TEST_CASE("each shifted graph names the changes that lie inside it") {
  const ChangeSet changes = compare_paths(sketch("old", "html"), sketch("new", "html"));
  const auto causes_of = [&](const std::string& name) {
    Lines lines;
    for (const Change& change : changes.changes) {
      if (has(graphs_named(changes.layout, name).front()->causes, change.id)) {
        lines.insert(summary_of(change));
      }
    }
    return lines;
  };
  CHECK(causes_of("includes:geo/Util.hpp") ==
        Lines{"added includes include/sketch/geo/Util.hpp -> limits"});
  CHECK(causes_of("included-by:Canvas.hpp").contains("added header include/sketch/Star.hpp"));
  CHECK_FALSE(causes_of("included-by:Canvas.hpp")
                  .contains("added includes include/sketch/Canvas.hpp -> src/raster/Pixel.hpp"));
  CHECK(Redrawings(changes).unexplained() == 0);
}

TEST_CASE("the same source through another Graphviz shifts, with no change as the cause") {
  const Scratch scratch;
  const std::string copy = scratch.copy(sketch("old", "html"), "html");
  for (const auto& entry : std::filesystem::directory_iterator(copy)) {
    const std::string text = entry.is_regular_file() ? slurp(entry.path()) : "";
    if (entry.path().extension() == ".map" || entry.path().extension() == ".svg") {
      scratch.write("html/" + entry.path().filename().string(),
                    replaced(replaced(text, "coords=\"", "coords=\"1"), "graphviz version 2.",
                             "graphviz version 12."));
    }
  }
  const ChangeSet changes = compare_paths(sketch("old", "html"), copy);
  CHECK(changes.changes.empty());
  REQUIRE_FALSE(changes.layout.graphs.empty());
  for (const LayoutChange& graph : changes.layout.graphs) {
    CHECK(graph.causes.empty());
    CHECK(graph.other_causes == std::vector{LayoutCause::graphviz});
  }
  CHECK(graphs_named(changes.layout, "includes:Canvas.hpp").front()->structure_changed == false);
}

TEST_CASE("one graph or one box can be listed, and a graph drawn") {
  const auto run = [](std::vector<std::string> words) {
    words.insert(words.begin() + 1, {sketch("old", "html"), sketch("new", "html")});
    return run_doxdiff(words);
  };
  const std::string graph = run({"diff", "--graph", "includes:Canvas.hpp"}).out;
  CHECK(holds(graph, "\n  Canvas.hpp now includes Pixel.hpp\n    "
                     "include/sketch/Canvas.hpp (includes): "));
  CHECK(holds(graph, "      + src/raster/Pixel.hpp  "));
  CHECK_FALSE(holds(graph, "(included-by)"));
  const std::string box = run({"diff", "--box", "Pixel.hpp"}).out;
  CHECK(holds(box, "      + src/raster/Pixel.hpp  "));
  CHECK_FALSE(holds(box, "      + src/raster/Version.hpp  "));
  CHECK(holds(run({"diff", "--box", "None.hpp"}).err, "None.hpp: no box of that name"));
  const std::string svg = run({"graph", "Canvas.hpp", "--layout"}).out;
  CHECK(svg.starts_with("<svg "));
  CHECK(holds(svg, ">+ Pixel.hpp</text>"));
  CHECK(holds(svg, ">Cause: Canvas.hpp now includes Pixel.hpp</text>"));
  CHECK(holds(run({"review"}).out, " graphs: "));
}

TEST_CASE("a picture gives the layout that its map does") {
  for (const std::string variant : {"1.9.4-plain", "1.13.2-absolute"}) {
    const std::string stem = fixture("sketch/" + variant + "/old/html/Sketch_8hpp__incl");
    const ChangeSet changes = compare_paths(stem + ".map", stem + ".svg");
    CHECK(changes.layout.compared == 1);
    CHECK(shifts(changes) == Lines());
  }
}

TEST_CASE("every kind of graph has its layout compared") {
  std::map<std::string, std::string> before;
  std::map<std::string, std::string> after;
  for (const auto& entry : std::filesystem::directory_iterator(sketch("old", "maps"))) {
    before[entry.path().filename()] = slurp(entry.path());
    after[entry.path().filename()] = replaced(slurp(entry.path()), "coords=\"", "coords=\"1");
  }
  std::set<GraphKind> kinds;
  const ChangeSet changes = compare(load_files(before), load_files(after));
  for (const LayoutChange& graph : changes.layout.graphs) {
    kinds.insert(graph.type);
  }
  CHECK(kinds.size() == 9);
}

} // namespace doxdiff::test
