#include "support/harness.hpp"

#include "read/graph/dot_reader.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff::test {
namespace {

const std::string sample = R"(digraph "src/a.h"
{
 // LATEX_PDF_SIZE
  Node1 [label="src/\la.h",fillcolor="grey75"];
  Node1 -> Node2 [color="midnightblue"];
  Node2 [label=<<TABLE><TR><TD>b&amp;c.h</TD></TR></TABLE>>,color="red",URL="$b_8h.html"];
}
)";

void check_sample(const std::string& text) {
  NamePool names;
  const GraphFacts graph = read_dot(text, names);
  CHECK(graph.title == "src/a.h");
  REQUIRE(graph.boxes.size() == 2);
  CHECK(*graph.boxes[0].label == "src/a.h");
  CHECK(*graph.boxes[1].label == "b&c.h");
  CHECK(graph.boxes[1].truncated);
  CHECK(graph.edges.size() == 1);
}

} // namespace

TEST_CASE("dot reads the same with any line ends") {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    check_sample(replaced(sample, "\n", end));
  }
}

TEST_CASE("a cut file is refused, and leaves nothing behind in Graphviz's parser") {
  for (std::size_t length = 1; length <= sample.rfind('}'); ++length) {
    INFO(sample.substr(0, length));
    NamePool names;
    CHECK_THROWS_AS(read_dot(sample.substr(0, length), names), Error);
    check_sample(sample);
  }
}

TEST_CASE("what follows a graph is not taken for the next file") {
  for (const std::string tail :
       {"digraph other { x -> y }", "/* open", "\"open", "<open", "words"}) {
    INFO(tail);
    check_sample(sample + tail);
    check_sample(sample);
  }
}

} // namespace doxdiff::test
