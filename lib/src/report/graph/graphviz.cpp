#include "report/graph/graphviz.hpp"

#include "support/encoding.hpp"
#include "support/process.hpp"

#include <doxdiff/error.hpp>

#include <fmt/core.h>
#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace doxdiff {
namespace {

constexpr double pixels_per_inch = 72;

/// The boxes carry a size and no text, so that Graphviz loads no fonts and the layout does not
/// depend on which are installed. The page sets labels in a 12 pixel fixed-width font.
void append_outline(std::string& text, const Picture& picture) {
  constexpr double character_width = 7.3;
  constexpr double padding = 16;
  const auto out = std::back_inserter(text);
  text += "digraph{rankdir=LR;nodesep=.14;ranksep=.75;"
          "node[shape=box,fixedsize=true,label=\"\",height=.36];edge[dir=none];\n";
  for (std::size_t i = 0; i < picture.nodes.size(); ++i) {
    const std::size_t characters =
        count_if(signed_label(picture.nodes[i]), [](char c) { return !is_continuation(c); });
    fmt::format_to(out, "{}[width={:.3f}];", i,
                   (static_cast<double>(characters) * character_width + padding) / pixels_per_inch);
  }
  for (const Picture::Edge& edge : picture.edges) {
    fmt::format_to(out, "{}->{}{};", edge.from, edge.to,
                   &edge == picture.edges.data() ? "[weight=8]" : "");
  }
  text += "}\n";
}

[[noreturn]] void refuse_output() {
  throw Error("Graphviz's dot wrote a layout that cannot be read");
}

/// A line of Graphviz's plain format.
class PlainLine {
public:
  explicit PlainLine(std::string_view line) : m_words(split(line, ' ')) {}

  bool is(std::string_view type) const { return !m_words.empty() && m_words.front() == type; }
  std::size_t index(std::size_t word) const { return read<std::size_t>(word); }
  int pixels(std::size_t word) const {
    return static_cast<int>(std::lround(read<double>(word) * pixels_per_inch));
  }

private:
  template <typename Number>
  Number read(std::size_t word) const {
    Number number{};
    if (word >= m_words.size() ||
        std::from_chars(m_words[word].begin(), m_words[word].end(), number).ec != std::errc()) {
      refuse_output();
    }
    return number;
  }

  std::vector<std::string_view> m_words;
};

void read_part(const PlainLine& line, const Picture& picture, DotLayout& placement) {
  if (line.is("node") && line.index(1) < placement.nodes.size()) {
    const int left = line.pixels(2) - line.pixels(4) / 2;
    const int top = placement.height - line.pixels(3) - line.pixels(5) / 2;
    placement.nodes[line.index(1)] = {left, top, left + line.pixels(4), top + line.pixels(5)};
  } else if (line.is("edge")) {
    const std::size_t from = line.index(1);
    const std::size_t to = line.index(2);
    for (std::size_t i = 0; i < picture.edges.size(); ++i) {
      const bool is_it = picture.edges[i].from == from && picture.edges[i].to == to;
      for (std::size_t point = 0; is_it && point < line.index(3); ++point) {
        placement.edges[i].push_back(line.pixels(4 + 2 * point));
        placement.edges[i].push_back(placement.height - line.pixels(5 + 2 * point));
      }
    }
  }
}

} // namespace

std::string signed_label(const Picture::Node& node) {
  static constexpr std::array signs{"", "+ ", "− ", "? "};
  return signs.at(static_cast<std::size_t>(node.state)) + node.label;
}

std::string run_dot(const std::string& text, const std::string& format) {
  ProcessResult result;
  try {
    result = run_process({"dot", "-T" + format}, {.input = text});
  } catch (const Error& error) {
    throw Error(std::string(error.what()) + "; install Graphviz, which lays the graphs out");
  }
  if (result.status != 0) {
    throw Error(fmt::format("Graphviz's dot failed with status {}{}{}", result.status,
                            result.err.empty() ? "" : ": ",
                            clean_text(result.err.substr(0, result.err.find('\n')))));
  }
  return std::move(result.out);
}

std::vector<DotLayout> lay_out(const std::vector<Picture>& pictures) {
  if (pictures.empty()) {
    return {};
  }
  std::string text;
  for (const Picture& picture : pictures) {
    append_outline(text, picture);
  }
  const std::string plain = run_dot(text, "plain");
  std::vector<DotLayout> placements;
  for (const std::string_view words : split(plain, '\n')) {
    const PlainLine line(words);
    if (line.is("graph") && placements.size() < pictures.size()) {
      const Picture& picture = pictures[placements.size()];
      placements.push_back({line.pixels(2), line.pixels(3), std::vector<Rect>(picture.nodes.size()),
                            std::vector<std::vector<int>>(picture.edges.size())});
    } else if (!placements.empty()) {
      read_part(line, pictures[placements.size() - 1], placements.back());
    }
  }
  if (placements.size() != pictures.size()) {
    refuse_output();
  }
  return placements;
}

std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    quoted += c == '"' || c == '\\' ? std::string{'\\', c} : c == '&' ? "&amp;" : std::string(1, c);
  }
  return quoted + "\"";
}

} // namespace doxdiff
