#include "link/written/written_includes.hpp"

#include "cxx/scan/guard_reader.hpp"
#include "cxx/scan/outline.hpp"
#include "link/written/include_resolver.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

class IncludeLinker {
public:
  IncludeLinker(Snapshot& set, const IncludeResolver& resolver, const MacroTable& macros)
      : m_set(set), m_files(set.tables[Domain::file]), m_graph(set.graphs[Relation::includes]),
        m_resolver(resolver), m_configuration(macros.configuration()), m_guards(macros) {}

  void link(const SourceListing& text, const LexedCode& code) {
    const Node& file = m_files[text.file];
    const bool is_damaged = file.doubtful || (file.unread && !file.undocumented);
    if (!code.is_balanced || is_damaged) {
      return;
    }
    m_set.compiled_lines[text.file] = count_compiled_lines(text.code, code, m_configuration);
    m_from = text.file;
    m_documented.clear();
    m_bound = {.covers_external = true};
    for (const NodeId target : m_graph.successors(m_from)) {
      m_documented[m_graph.spelling({m_from, target})].push_back(target);
    }
    Macros own_macros;
    for (const Directive& directive : code.directives) {
      if (directive.kind == Directive::Kind::define) {
        own_macros[directive.operands.front()] = TokenSpan(directive.operands).subspan(1);
      }
      if (directive.kind != Directive::Kind::include ||
          code.regions[directive.region].taken == Region::Taken::never) {
        continue;
      }
      if (const Directive named = with_macro_expanded(directive, own_macros);
          !included_path(named).empty()) {
        add(named, code);
      }
    }
    sort_unique(m_bound.undecided);
    std::erase_if(m_bound.undecided, [&](NodeId to) { return m_graph.has_edge({m_from, to}); });
    m_graph.bound_successors(m_from, std::move(m_bound));
  }

private:
  using Macros = std::unordered_map<std::string_view, TokenSpan>;

  /// For `#include MACRO`.
  Directive with_macro_expanded(Directive include, const Macros& own_macros) const {
    if (include.operands.size() == 1 && is_identifier(include.operands.front())) {
      const TokenSpan* own = lookup(own_macros, include.operands.front());
      const Macro* usual = m_configuration.usual_definition(include.operands.front());
      const TokenSpan of_project = usual == nullptr ? TokenSpan() : usual->body;
      const TokenSpan body = own != nullptr ? *own : of_project;
      include.operands.assign(body.begin(), body.end());
    }
    return include;
  }

  /// What Doxygen made of the directive; `no_node` where it did not see it.
  NodeId documented_target(const std::string& path) {
    if (const std::vector<NodeId>* spelled = lookup(m_documented, path)) {
      return spelled->front();
    }
    // Pictures give no spelling.
    const std::vector<NodeId> drawn = filtered(m_documented[""], [&](NodeId file) {
      return base_name(m_files[file].name) == base_name(path);
    });
    return drawn.size() == 1 ? drawn.front() : no_node;
  }

  /// The header that the directive brings in, and whether Doxygen shows that.
  std::pair<NodeId, bool> target_of(const IncludeName& name) {
    const NodeId documented = documented_target(name.path);
    // The pictures of docs hang on Doxygen's choice. Of source it saw only a part.
    if (documented != no_node && !m_set.account.is_source) {
      return {documented, true};
    }
    const std::vector<NodeId> found = m_resolver.files_for(name, m_from);
    if (found.size() > 1 && documented != no_node && has(found, documented)) {
      return {documented, true};
    }
    if (found.size() > 1) {
      append(m_bound.undecided, found);
    }
    const NodeId target =
        found.size() == 1 ? found.front() : m_files.intern({.name = name.path, .external = true});
    if (documented != no_node && documented != target &&
        !m_set.written_includes.contains({m_from, documented})) {
      m_graph.remove_edge({m_from, documented});
    }
    return {target, documented != no_node};
  }

  void add(const Directive& directive, const LexedCode& code) {
    const IncludeName name{normal_path(included_path(directive)),
                           directive.operands.front() != "<"};
    const auto [target, is_documented] = target_of(name);
    const Edge edge{m_from, target};
    const std::string condition = condition_text(code, directive.region);
    const auto [entry, is_first] =
        m_set.written_includes.try_emplace(edge, WrittenInclude{directive.line, condition});
    WrittenInclude& written = entry->second;
    if (!is_first && condition != written.condition) {
      const bool is_always = condition.empty() || written.condition.empty() ||
                             condition == "!" + written.condition ||
                             written.condition == "!" + condition;
      written.condition = is_always ? "" : written.condition + " || " + condition;
    }
    written.guards.push_back(m_guards.guard_of(code, directive.region));
    written.is_compiled = written.is_compiled || m_configuration.is_usual(code, directive.region);
    written.is_documented =
        written.is_documented || is_documented || (is_first && m_graph.has_edge(edge));
    if (m_files[target].external) {
      written.passed_over_path = m_resolver.passed_over_path_for(name);
    }
    m_graph.add_edge(edge, name.path);
  }

  Snapshot& m_set;
  NodeTable& m_files;
  RelationGraph& m_graph;
  const IncludeResolver& m_resolver;
  const Configuration& m_configuration;
  GuardReader m_guards;
  // Of the file at hand.
  NodeId m_from = no_node;
  /// By their spelling.
  StringMap<std::vector<NodeId>> m_documented;
  Bound m_bound;
};

/// A test whose opposite stands nowhere excludes nothing, and would only slow a search.
void forget_unopposed_tests(std::map<Edge, WrittenInclude>& includes) {
  std::unordered_set<std::size_t> tests;
  for (const auto& include : includes) {
    for (const Guard& guard : include.second.guards) {
      tests.insert(guard.tests.begin(), guard.tests.end());
    }
  }
  for (auto& include : includes) {
    for (Guard& guard : include.second.guards) {
      std::erase_if(guard.tests,
                    [&](std::size_t test) { return !tests.contains(opposite_test(test)); });
    }
  }
}

} // namespace

Snapshot with_written_includes(Snapshot set, unsigned jobs) {
  if (set.listings.empty() && set.outlines.empty()) {
    return set;
  }
  const IncludeResolver resolver(set);
  const auto is_source_file = [&](const SourceListing* text) {
    return file_role(set.files()[text->file].name) == FileRole::source;
  };
  auto texts = pointers_to(set.listings);
  const auto link_with_macros_so_far = [&](std::size_t first) {
    const auto headers = filtered(texts, std::not_fn(is_source_file));
    const auto code_of = [](const SourceListing* text) { return std::string_view(text->code); };
    const MacroTable macros(transformed(headers, code_of), jobs);
    IncludeLinker linker(set, resolver, macros);
    for (std::size_t place = 0, header = 0; place < texts.size(); ++place) {
      const SourceListing& text = *texts[place];
      if (is_source_file(&text) && place >= first) {
        linker.link(text, lex(text.code, Lexing::directives));
      } else if (place >= first) {
        linker.link(text, macros.header(header));
      }
      header += is_source_file(&text) ? 0 : 1;
    }
  };
  // Users of the public headers have none of the private ones' macros.
  link_with_macros_so_far(0);
  if (!set.outlines.empty()) {
    append(texts, pointers_to(set.outlines));
    link_with_macros_so_far(set.listings.size());
  }
  set.graphs[Relation::includes].set_covered();
  forget_unopposed_tests(set.written_includes);
  return set;
}

} // namespace doxdiff
