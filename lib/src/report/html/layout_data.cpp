#include "report/html/layout_data.hpp"

#include "report/layout/redrawing.hpp"
#include "report/wording/summaries.hpp"
#include "support/containers.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace doxdiff {
namespace {

/// At about 20 bytes a box, this keeps the page within a few megabytes.
constexpr std::size_t most_boxes = 130'000;

/// Five bits a letter, the lowest first, with the sign in the lowest bit and a sixth bit that says
/// more follow. That takes half the room of decimal numbers. web/boxes.js reads it.
void append_number(std::string& text, std::int64_t number) {
  constexpr std::string_view letters =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  auto bits = static_cast<std::uint64_t>(std::abs(number) * 2 + (number < 0 ? 1 : 0));
  for (; bits >= 32; bits /= 32) {
    text += letters[32 + bits % 32];
  }
  text += letters[bits];
}

std::array<std::int64_t, 4> measures_of(const Rect& box) {
  return {box.left, box.top, std::int64_t{box.right} - box.left,
          std::int64_t{box.bottom} - box.top};
}

/// The name, the kinds of shift as bits, the old box, and what the new one differs by.
void append_box(std::string& text, const Shift& shift) {
  append_number(text, shift.name);
  append_number(text, (shift.slid ? 1 : 0) + (shift.moved ? 2 : 0) + (shift.changed_row ? 4 : 0) +
                          (shift.resized ? 8 : 0) + (shift.stands_out ? 16 : 0));
  const auto before = measures_of(shift.old_box);
  const auto after = measures_of(shift.new_box);
  for (const std::int64_t measure : before) {
    append_number(text, measure);
  }
  for (std::size_t i = 0; i < after.size(); ++i) {
    append_number(text, after.at(i) - before.at(i));
  }
}

/// How far the centre of a box went, at most.
long largest_move(const LayoutChange& graph) {
  double largest = 0;
  for (const Shift& shift : graph.shifts) {
    const Rect& a = shift.old_box;
    const Rect& b = shift.new_box;
    const auto centre = [](double low, double high) { return (low + high) / 2; };
    largest = std::max(largest, std::hypot(centre(b.left, b.right) - centre(a.left, a.right),
                                           centre(b.top, b.bottom) - centre(a.top, a.bottom)));
  }
  return std::lround(largest);
}

} // namespace

void add_layout(Json& report, const ChangeSet& changes, const RenderOptions& options) {
  const Layouts& layout = changes.layout;
  const Redrawings redrawings(changes);
  Json causes = Json::array();
  for (const Redrawing& cause : redrawings.ranked()) {
    causes.push_back({{"id", cause.change == nullptr ? "" : cause.change->id},
                      {"title", cause.title},
                      {"graphs", cause.graphs.size()}});
  }
  auto ranked = transformed(layout.graphs, [](const LayoutChange& graph) {
    return std::pair(largest_move(graph), &graph);
  });
  std::ranges::stable_sort(ranked, [](const auto& a, const auto& b) { return a.first > b.first; });
  Json graphs = Json::array();
  std::size_t boxes = 0;
  std::size_t drawn = 0;
  for (const auto& [largest, graph] : ranked) {
    Json json{
        {"name", graph->graph},
        {"type", to_string(graph->type)},
        {"structure_changed", graph->structure_changed ? Json(*graph->structure_changed) : Json()},
        {"whole", as_sentence(whole_drawing_words(*graph))},
        {"causes", redrawings.of(*graph)},
        {"unnamed", {graph->old_unnamed, graph->new_unnamed}},
        {"shifted", graph->shifts.size()},
        {"largest", largest}};
    boxes += graph->shifts.size() + graph->others.size();
    if (options.all || options.layout || boxes <= most_boxes) {
      std::string text;
      for (const std::vector<Shift>* group : {&graph->shifts, &graph->others}) {
        for (const Shift& shift : *group) {
          append_box(text, shift);
        }
      }
      json["boxes"] = std::move(text);
      ++drawn;
    }
    graphs.push_back(std::move(json));
  }
  if (drawn < ranked.size()) {
    report["notices"].push_back(
        {{"view", "layout"},
         {"text",
          fmt::format("Only the {} graphs with the largest moves, of {}, can be drawn here. "
                      "--layout keeps the boxes of all.",
                      drawn, ranked.size())}});
  }
  report["layout"] = {{"summary", layout_summary(layout)},
                      {"compared", layout.compared},
                      {"causes", std::move(causes)},
                      {"names", drawn == 0 ? Json::array() : Json(layout.names)},
                      {"graphs", std::move(graphs)}};
}

} // namespace doxdiff
