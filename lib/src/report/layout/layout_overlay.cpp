#include "report/layout/layout_overlay.hpp"

#include "cxx/tokens.hpp"
#include "report/layout/redrawing.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <tuple>

namespace doxdiff {
namespace {

constexpr int line_height = 20;

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : clean_text(text)) {
    escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  }
  return escaped;
}

std::string rectangle(const Rect& box, std::string_view look) {
  return fmt::format(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}"/>)", look, box.left,
                     box.top, box.right - box.left, box.bottom - box.top);
}

std::string labelled_box(const Rect& box, std::string_view look, const std::string& name,
                         std::string_view sign) {
  const std::string label = std::string(sign) + std::string(base_name(name));
  constexpr double letter_width = 0.61;
  const double size = std::clamp(
      (box.right - box.left - 6) / (letter_width * static_cast<double>(label.size())), 1.0, 14.0);
  return fmt::format(
      R"(<g><title>{}</title>{}<text class="label" x="{}" y="{}" font-size="{:.1f}">{}</text></g>{})",
      xml_text(name), rectangle(box, look), (box.left + box.right) / 2,
      look == "went" ? box.bottom + line_height / 2 : (box.top + box.bottom) / 2, size,
      xml_text(label), "\n");
}

std::vector<std::string> caption_of(const ChangeSet& changes, const LayoutChange& graph) {
  constexpr std::size_t most_causes = 3;
  std::vector<std::string> lines{
      fmt::format("{} ({}): {}", graph.graph, to_string(graph.type), whole_drawing_words(graph))};
  const Redrawings causes(changes);
  const std::vector<std::size_t> own = causes.of(graph);
  for (const std::size_t place : std::span(own).first(std::min(own.size(), most_causes))) {
    lines.push_back("Cause: " + causes.ranked()[place].title);
  }
  if (own.empty()) {
    lines.back() += "; no known cause";
  } else if (own.size() > most_causes) {
    lines.back() += "; and " + count_of(own.size() - most_causes, "more cause");
  }
  lines.emplace_back("Dotted: where a box was. Line: a move that stands out. + came, − went.");
  return lines;
}

} // namespace

std::string overlay_svg(const ChangeSet& changes, const LayoutChange& graph) {
  std::string below;
  std::string above;
  int width = 0;
  int height = 0;
  for (const std::vector<Shift>* boxes : {&graph.others, &graph.shifts}) {
    for (const Shift& box : *boxes) {
      const auto& [name, before, after] =
          std::tie(changes.layout.names[box.name], box.old_box, box.new_box);
      width = std::max({width, before.right, after.right});
      height = std::max({height, before.bottom, after.bottom});
      if (after == Rect()) {
        below += labelled_box(before, "went", name, "− ");
        continue;
      }
      below += boxes == &graph.shifts ? rectangle(before, "old") + "\n" : "";
      if (box.stands_out) {
        below += fmt::format(R"(<line x1="{}" y1="{}" x2="{}" y2="{}"/>{})",
                             (before.left + before.right) / 2, (before.top + before.bottom) / 2,
                             (after.left + after.right) / 2, (after.top + after.bottom) / 2, "\n");
      }
      above += before == Rect() ? labelled_box(after, "came", name, "+ ")
                                : labelled_box(after, box.stands_out ? "out" : "new", name, "");
    }
  }
  std::string caption;
  int top = line_height / 2;
  for (const std::string& line : caption_of(changes, graph)) {
    constexpr int letter_width = 9;
    top += line_height;
    width = std::max(width, letter_width * static_cast<int>(line.size()));
    caption += fmt::format(R"(<text x="5" y="{}" font-size="14">{}</text>{})",
                           top - line_height / 2, xml_text(line), "\n");
  }
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="monospace">
<style>
.label {{ text-anchor: middle; dominant-baseline: central }}
.old {{ fill: none; stroke: #6e7781; stroke-dasharray: 2 2 }}
.new {{ fill: #f6f8fa; stroke: #6e7781 }}
.out {{ fill: #dbe9fb; stroke: #0550ae; stroke-width: 2 }}
.came {{ fill: #dafbe1; stroke: #116329; stroke-width: 2 }}
.went {{ fill: #ffebe9; stroke: #b3202c; stroke-dasharray: 6 4 }}
line {{ stroke: #0550ae }}
</style>
<rect width="{0}" height="{1}" fill="white"/>
{2}<g transform="translate(0 {3})">
{4}{5}</g>
</svg>
)svg",
      width + 5, height + top + line_height, caption, top, below, above);
}

} // namespace doxdiff
