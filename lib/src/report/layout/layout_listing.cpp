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
        m_is_whole(!is_layout_sample(options)) {}

  std::string list() const {
    const auto graphs = m_options.graph.empty() ? pointers_to(m_layout.graphs)
                                                : graphs_named(m_layout, m_options.graph);
    std::map<std::size_t, std::vector<const LayoutChange*>> by_cause;
    for (const LayoutChange* graph : graphs) {
      const std::vector<std::size_t>& causes = m_causes.of(*graph);
      if (m_options.box.empty() || !boxes_of(*graph).empty()) {
        by_cause[causes.empty() ? SIZE_MAX : causes.front()].push_back(graph);
      }
    }
    if (by_cause.empty()) {
      throw Error("--box " + clean_text(m_options.box) +
                  ": no box of that name shifted, came or went");
    }
    if (!m_is_whole) {
      return sample_of(by_cause);
    }
    std::string text;
    for (const auto& [cause, own] : by_cause) {
      text += title_of(cause);
      for (const LayoutChange* graph : own) {
        text += heading_of(*graph) + boxes_of(*graph);
      }
    }
    return text;
  }

private:
  std::string title_of(std::size_t cause) const {
    const std::string title =
        cause == SIZE_MAX ? "No known cause" : m_markup.text(m_causes.ranked()[cause].title);
    return m_markup.is_markdown() ? "\n#### " + title + "\n\n" : "\n  " + title + "\n";
  }

  /// For each of the main causes, the graph that it redrew in which the fewest boxes shifted.
  std::string
  sample_of(const std::map<std::size_t, std::vector<const LayoutChange*>>& by_cause) const {
    constexpr std::size_t most_lines_of_graph = 4;
    constexpr std::size_t lines_of_title = 2;
    std::string text;
    std::size_t shown = 0;
    for (const auto& [cause, graphs] : by_cause) {
      if (shown ==
          (layout_sample_lines - lines_of_title) / (most_lines_of_graph + lines_of_title)) {
        break;
      }
      ++shown;
      const LayoutChange& graph =
          **std::ranges::min_element(graphs, {}, [](const LayoutChange* one) {
            return std::pair(one->causes.size() + one->other_causes.size(), one->shifts.size());
          });
      const std::string whole = heading_of(graph) + boxes_of(graph);
      std::string_view rest = whole;
      text += title_of(cause);
      for (std::size_t line = 0; line < most_lines_of_graph; ++line) {
        text += take_line(rest);
      }
    }
    return text +
           fmt::format("\n{}These are {} of {}, in short. {} lists one in full, and {} all.\n",
                       m_markup.is_markdown() ? "" : "  ", shown,
                       count_of(m_layout.graphs.size(), "graph"), m_markup.code("--graph NAME"),
                       m_markup.code("--all"));
  }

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

bool is_layout_sample(const RenderOptions& options) {
  return options.layout && !options.all && options.graph.empty() && options.box.empty();
}

std::string layout_listing(const Layouts& layout, const Redrawings& causes,
                           const RenderOptions& options, Markup markup) {
  return Lister(layout, causes, options, markup).list();
}

} // namespace doxdiff
