#include "report/layout/layout_listing.hpp"

#include "cxx/names.hpp"
#include "report/wording/summaries.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

#include <fmt/format.h>

namespace doxdiff {
namespace {

class Lister {
public:
  Lister(const Layouts& layout, const Redrawings& causes, const RenderOptions& options,
         Markup markup)
      : m_layout(layout), m_causes(causes), m_options(options), m_markup(markup),
        m_is_whole(options.all || !options.graph.empty() || !options.box.empty()) {}

  std::string list() const {
    auto graphs = pointers_to(m_layout.graphs);
    std::map<std::size_t, std::string> by_cause;
    for (const LayoutChange* graph :
         m_options.graph.empty() ? graphs : graphs_named(m_layout, m_options.graph)) {
      const std::string boxes = boxes_of(*graph);
      const std::vector<std::size_t>& causes = m_causes.of(*graph);
      if (!boxes.empty() || m_options.box.empty()) {
        by_cause[causes.empty() ? SIZE_MAX : causes.front()] += heading_of(*graph) + boxes;
      }
    }
    if (by_cause.empty()) {
      throw Error("--box " + clean_text(m_options.box) +
                  ": no box of that name shifted, came or went");
    }
    std::string text;
    for (const auto& [place, listed] : by_cause) {
      const std::string title =
          place == SIZE_MAX ? "No known cause" : m_markup.text(m_causes.ranked()[place].title);
      text +=
          (m_markup.is_markdown() ? "\n#### " + title + "\n\n" : "\n  " + title + "\n") + listed;
    }
    return text;
  }

private:
  std::string heading_of(const LayoutChange& graph) const {
    constexpr std::size_t most_causes = 2;
    const std::string indent = m_markup.is_markdown() ? "  - " : "      ";
    std::string text =
        fmt::format("{}{} ({}): {}\n", m_markup.is_markdown() ? "- " : "    ",
                    m_markup.code(graph.graph), to_string(graph.type), whole_drawing_words(graph));
    const std::vector<std::size_t>& causes = m_causes.of(graph);
    const std::size_t shown = m_options.all || !m_options.graph.empty()
                                  ? causes.size()
                                  : std::min(causes.size(), most_causes + 1);
    for (std::size_t i = 1; i < shown; ++i) {
      text += indent + "also: " + m_markup.text(m_causes.ranked()[causes[i]].title) +
              (i + 1 == shown && shown < causes.size()
                   ? "; and " + count_of(causes.size() - shown, "more cause")
                   : "") +
              "\n";
    }
    return text;
  }

  std::string line_of(char sign, const Shift& box, const std::string& words) const {
    const std::string& name = m_layout.names[box.name];
    if (!m_options.box.empty() && !name_ends_with(name, m_options.box)) {
      return {};
    }
    if (!m_markup.is_markdown()) {
      return fmt::format("      {} {:<46}  {}\n", sign, name, words);
    }
    const char* verb = sign == '+' ? " came," : " went,";
    return fmt::format("  - {}{} {}\n", markdown_code(name), sign == '+' || sign == '-' ? verb : "",
                       words);
  }

  std::string boxes_of(const LayoutChange& graph) const {
    std::string text;
    for (const Shift& box : graph.others) {
      text += box.old_box == Rect()   ? line_of('+', box, "at " + coordinates_of(box.new_box))
              : box.new_box == Rect() ? line_of('-', box, "was at " + coordinates_of(box.old_box))
                                      : "";
    }
    for (const Shift& shift : graph.shifts) {
      if (m_is_whole || shift.stands_out) {
        text += line_of(' ', shift,
                        coordinates_of(shift.old_box) + m_markup.arrow() +
                            coordinates_of(shift.new_box) + "  " + join(kinds_of(shift), ", "));
      }
    }
    return text;
  }

  const Layouts& m_layout;
  const Redrawings& m_causes;
  const RenderOptions& m_options;
  Markup m_markup;
  /// Every shifted box is listed.
  bool m_is_whole;
};

} // namespace

std::vector<std::string> cause_lines(const Redrawings& causes, std::size_t most, Markup markup) {
  const std::span<const Redrawing> all = causes.ranked();
  auto lines = transformed(all.first(std::min(all.size(), most)), [&](const Redrawing& cause) {
    return count_of(cause.graphs.size(), "graph") + ": " + markup.text(cause.title);
  });
  std::vector<std::string> rest{all.size() > most ? count_of(all.size() - most, "more cause") : "",
                                causes.unexplained() > 0 ? count_of(causes.unexplained(), "graph") +
                                                               " with no known cause"
                                                         : ""};
  std::erase(rest, "");
  if (!rest.empty()) {
    lines.push_back(join(rest, "; "));
  }
  return lines;
}

std::string layout_listing(const Layouts& layout, const Redrawings& causes,
                           const RenderOptions& options, Markup markup) {
  return Lister(layout, causes, options, markup).list();
}

} // namespace doxdiff
