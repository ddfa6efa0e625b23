#include "read/graph/dot_reader.hpp"

#include "support/encoding.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

// Boost.Graph's own dot parser drops the attributes of subgraphs and knows no HTML labels.

namespace doxdiff {
namespace {

struct DotToken {
  /// Punctuation, or 'i' for an identifier or a string, or 0 at the end.
  char type = 0;
  std::string text;
};

class DotScanner {
public:
  explicit DotScanner(std::string_view text) : m_rest(text) { advance(); }

  const DotToken& peek() const { return m_token; }

  std::string take() {
    std::string text = std::move(m_token.text);
    advance();
    return text;
  }

  bool accept(char type) {
    const bool found = m_token.type == type;
    if (found) {
      advance();
    }
    return found;
  }

private:
  void skip_through(std::string_view end) {
    m_rest.remove_prefix(std::min(m_rest.find(end), m_rest.size()));
    consume_prefix(m_rest, end);
  }

  void advance() {
    for (m_rest = trim(m_rest); m_rest.starts_with("//") || m_rest.starts_with("/*");
         m_rest = trim(m_rest)) {
      skip_through(m_rest[1] == '*'                              ? "*/"
                   : m_rest.find('\n') == std::string_view::npos ? "\r"
                                                                 : "\n");
    }
    m_token = {m_rest.empty() ? '\0' : 'i', {}};
    if (m_rest.empty()) {
      return;
    }
    if (consume_prefix(m_rest, "\"")) {
      read_string();
    } else if (m_rest.front() == '<') {
      read_html_label();
    } else if (consume_prefix(m_rest, "->")) {
      m_token.type = '>';
    } else if (is_word(m_rest.front()) || m_rest.front() == '.') {
      for (; !m_rest.empty() && (is_word(m_rest.front()) || m_rest.front() == '.');
           m_rest.remove_prefix(1)) {
        m_token.text += m_rest.front();
      }
    } else {
      m_token.type = m_rest.front();
      m_rest.remove_prefix(1);
    }
  }

  /// Keeps escapes, which mean different things in different attributes.
  void read_string() {
    std::size_t end = 0;
    while (end < m_rest.size() && m_rest[end] != '"') {
      end += m_rest[end] == '\\' ? 2 : 1;
    }
    m_token.text = m_rest.substr(0, end);
    m_rest.remove_prefix(std::min(end + 1, m_rest.size()));
  }

  /// Keeps the text of the first cell, which holds the name.
  void read_html_label() {
    std::size_t end = 0;
    int depth = 0;
    bool past_name = false;
    std::string markup;
    do {
      past_name = past_name || equal_ignoring_case(m_rest.substr(end, 4), "</td");
      const char c = m_rest[end++];
      if (depth == 1 && c != '<' && c != '>' && !past_name) {
        markup += c;
      }
      depth += static_cast<int>(c == '<') - static_cast<int>(c == '>');
    } while (depth > 0 && end < m_rest.size());
    append_unescaped(m_token.text, markup);
    m_rest.remove_prefix(end);
  }

  std::string_view m_rest;
  DotToken m_token;
};

/// Joins wrapped lines, and keeps only the first field of a UML record.
std::string label_text(std::string_view label) {
  std::string text;
  const bool record = consume_prefix(label, "{");
  for (std::size_t i = 0; i < label.size() && !(record && label[i] == '|'); ++i) {
    const bool escaped = label[i] == '\\' && i + 1 < label.size();
    i += escaped ? 1 : 0;
    if (!escaped || (label[i] != 'l' && label[i] != 'n')) {
      text += label[i];
    }
  }
  return text;
}

class DotReader {
public:
  DotReader(std::string_view text, NamePool& names) : m_scanner(text), m_names(names) {}

  GraphFacts read() {
    if (m_scanner.take() != "digraph") {
      throw Error("the file does not start with \"digraph\"");
    }
    m_graph.format = GraphFormat::dot;
    m_graph.title = m_scanner.peek().type == 'i' ? clean_text(label_text(m_scanner.take())) : "";
    int depth = 0;
    do {
      if (m_scanner.peek().type == 0) {
        throw Error("the file is cut short: a \"{\" is not closed");
      }
      if (m_scanner.peek().type == 'i') {
        read_statement();
      } else {
        depth += static_cast<int>(m_scanner.peek().type == '{') -
                 static_cast<int>(m_scanner.peek().type == '}');
        m_scanner.take();
      }
    } while (depth > 0);
    if (m_graph.boxes.empty()) {
      throw Error("the graph has no nodes");
    }
    return std::move(m_graph);
  }

private:
  StringMap<std::string> read_attributes() {
    StringMap<std::string> attributes;
    if (m_scanner.accept('[')) {
      while (m_scanner.peek().type != 0 && !m_scanner.accept(']')) {
        const std::string name = m_scanner.take();
        if (m_scanner.accept('=')) {
          attributes[name] = m_scanner.take();
        }
      }
    }
    return attributes;
  }

  std::size_t place_of(const std::string& id) {
    const auto [entry, added] = m_places.try_emplace(id, m_graph.boxes.size());
    if (added) {
      m_graph.boxes.emplace_back().number = node_number(id);
    }
    return entry->second;
  }

  void read_statement() {
    const std::string id = m_scanner.take();
    if (id == "subgraph" || m_scanner.accept('=')) {
      m_scanner.accept('i');
    } else if (m_scanner.accept('>')) {
      const std::size_t from = place_of(id);
      const std::size_t to = place_of(m_scanner.take());
      auto attributes = read_attributes();
      const Stroke stroke = attributes["style"] == "dashed" ? Stroke::dashed : Stroke::solid;
      m_graph.edges.push_back({from, to,
                               attributes["arrowhead"] == "odiamond"
                                   ? EdgeStyle::usage
                                   : edge_style(attributes["color"], stroke)});
    } else if (is_one_of(id, {"graph", "node", "edge"})) {
      read_attributes();
    } else {
      auto attributes = read_attributes();
      GraphBox& box = m_graph.boxes[place_of(id)];
      // A directory that frames its subdirectories is named by its id alone.
      const std::string href =
          attributes["URL"].empty() && id.starts_with("dir_") ? id : attributes["URL"];
      box.href = href.empty() ? nullptr : m_names.intern(href);
      box.label = intern_text(m_names, label_text(attributes["label"]));
      box.tooltip = intern_text(m_names, label_text(attributes["tooltip"]));
      box.truncated = marks_truncation(attributes["color"]);
    }
  }

  DotScanner m_scanner;
  NamePool& m_names;
  GraphFacts m_graph;
  StringMap<std::size_t> m_places;
};

} // namespace

GraphFacts read_dot(std::string_view text, NamePool& names) {
  return DotReader(text, names).read();
}

} // namespace doxdiff
