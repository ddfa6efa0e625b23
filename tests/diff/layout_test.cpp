#include "support/harness.hpp"

#include "report/wording/summaries.hpp"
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
  CHECK(graph.structure_changed == false);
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
