#include "diff/index/declarations.hpp"

#include "cxx/names.hpp"
#include "cxx/scan/merge.hpp"
#include "diff/listings/counterparts.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// What becomes of a documented symbol that no scanned one stands for.
enum class Fate : std::uint8_t { stands, unchanged, dropped };

/// Gives each base the name of the class that it means.
void resolve_bases(Symbol& type, const SymbolTable& symbols) {
  constexpr int deepest_alias = 4;
  for (Base& base : *type.bases) {
    const bool is_parameter = any_of(*type.template_parameters, [&](const Parameter& parameter) {
      return parameter.name == base.name;
    });
    const bool is_global = base.name.starts_with("::");
    const Symbol* found = is_parameter ? nullptr
                                       : symbols.resolve_type(base.name.substr(is_global ? 2 : 0),
                                                              is_global ? "" : type.scope);
    std::string arguments = base.arguments.value_or("");
    for (int depth = 0; found != nullptr && found->kind == SymbolKind::alias &&
                        !found->is_template() && depth < deepest_alias;
         ++depth) {
      const std::string target = found->known_type().spelling();
      arguments = target.substr(without_arguments(target).size());
      found = symbols.resolve_type(without_arguments(target), found->scope);
    }
    if (found != nullptr && found->is_class()) {
      base.name = found->qualified_name();
      base.arguments = arguments;
    }
  }
}

class Weigher {
public:
  Weigher(const Sets& sets, const Roster& files, Both<HeaderSet>& headers,
          const std::vector<Coverage>& coverage, Side side)
      : m_set(*sets[side]), m_other_set(*sets[other(side)]), m_files(files),
        m_headers(headers[side]), m_other_headers(headers[other(side)]), m_coverage(coverage),
        m_side(side) {
    for (NodeId file = 0; file < m_set.files().size(); ++file) {
      const Node& node = m_set.files()[file];
      m_covers_every_header = m_covers_every_header && (node.external || node.is_outline ||
                                                        file_role(node.name) != FileRole::header ||
                                                        coverage[match_of(file)] != Coverage::none);
    }
  }

  /// Reads the other side's scans, and so goes before either side's `weigh`.
  void find_doubts() {
    for (std::size_t header = 0; header < m_headers.size(); ++header) {
      const NodeId match = match_of(m_headers.listing(header).file);
      if (m_coverage[match] == Coverage::open) {
        m_result.listings[match] = &m_headers.listing(header);
        const UsingDirectives& directives = m_headers.scanned(header)->directives;
        m_result.directives.insert(directives.begin(), directives.end());
        for (const auto& directive : directives) {
          m_result.directive_files.emplace(directive, match);
        }
        for (const std::string& guided : m_headers.scanned(header)->guides) {
          ++m_result.guides[guided];
        }
        const std::size_t theirs =
            m_other_headers.header_of(m_files.matches[match].node[other(m_side)]);
        find_unread(match, header, theirs);
        if (m_headers.scanned(header)->has_unknown_decoration) {
          m_result.has_unknown_decoration.insert(match);
        }
        find_unlisted_includes(match, header, theirs);
      }
    }
  }

  Declarations weigh(unsigned jobs) {
    m_result.scanned =
        with_counterparts(declarations_in(headers_with(Coverage::open)), m_set, m_headers.macros());
    std::vector<bool> is_replaced(m_set.symbols.size());
    for (Symbol& symbol : m_result.scanned) {
      add_documentation(symbol, m_set, m_headers);
      if (symbol.counterpart != nullptr) {
        is_replaced[static_cast<std::size_t>(symbol.counterpart - m_set.symbols.data())] = true;
      }
    }
    m_result.symbols = SymbolTable(merged_with(documented_symbols(is_replaced)));
    for (Symbol& symbol : m_result.scanned) {
      if (symbol.is_class()) {
        resolve_bases(symbol, m_result.symbols);
      }
    }
    find_undocumented(jobs);
    return std::move(m_result);
  }

private:
  NodeId match_of(NodeId file) const { return m_files.match_of[m_side][file]; }

  std::vector<std::size_t> headers_with(Coverage coverage) const {
    return indices_where(m_headers.size(), [&](std::size_t header) {
      return m_coverage[match_of(m_headers.listing(header).file)] == coverage;
    });
  }

  std::vector<Symbol> declarations_in(const std::vector<std::size_t>& headers) {
    auto by_header = transformed(
        headers, [&](const std::size_t header) { return m_headers.take_symbols(header); });
    return merge_declarations(std::move(by_header));
  }

  void find_unread(NodeId match, std::size_t header, std::size_t theirs) {
    std::set<std::pair<std::string, std::string>> shared;
    for (const UnreadCode& code : theirs == HeaderSet::none
                                      ? std::span<const UnreadCode>()
                                      : m_other_headers.scanned(theirs)->unread) {
      shared.emplace(code.scope, without_spaces(code.text));
    }
    for (const UnreadCode& code : m_headers.scanned(header)->unread) {
      if (!shared.contains({code.scope, without_spaces(code.text)})) {
        m_result.unread.emplace(match, code);
      }
    }
  }

  void find_unlisted_includes(NodeId match, std::size_t header, std::size_t theirs) {
    StringSet left_out_there;
    for (const HeaderSet::Include& include : theirs == HeaderSet::none
                                                 ? std::vector<HeaderSet::Include>()
                                                 : m_other_headers.includes_of(theirs)) {
      left_out_there.insert(include.files.empty() ? include.path : "");
    }
    for (const HeaderSet::Include& include : m_headers.includes_of(header)) {
      if (include.files.empty() && include.looks_own && !left_out_there.contains(include.path)) {
        m_result.include_undocumented.insert(match);
      }
      if (any_of(include.files,
                 [&](NodeId file) { return m_coverage[match_of(file)] == Coverage::none; })) {
        m_result.include_unlisted.insert(match);
      }
    }
  }

  bool is_scanned(std::string_view scope, std::string_view name) const {
    const Symbol wanted{.scope = std::string(scope), .name = std::string(name)};
    return std::ranges::binary_search(m_result.scanned, wanted, is_before);
  }

  /// The docs may know what the scanner could not read, as when they expand a macro that it lacks.
  Fate fate_in_open_header(const Symbol& symbol, NodeId file) const {
    if (symbol.traits.meets({Trait::phantom, Trait::garbled}) ||
        is_scanned(symbol.scope, symbol.name) || symbol.name.empty()) {
      return Fate::dropped;
    }
    const auto may_hold = [&](const UnreadCode& code) {
      return may_be_same_scope(code.scope, symbol.scope) &&
             (may_declare(code, symbol.name) ||
              may_declare(code, split_scope(symbol.scope).second));
    };
    const auto [first, last] = m_result.unread.equal_range(match_of(file));
    const bool is_named_after_macro = looks_like_macro(symbol.name) &&
                                      symbol.kind == SymbolKind::function &&
                                      symbol.known_type().empty();
    const std::size_t header = m_headers.header_of(file);
    if (is_named_after_macro) {
      return Fate::dropped;
    }
    if (std::any_of(first, last, [&](const auto& entry) { return may_hold(entry.second); }) ||
        (m_headers.listing(header).is_doubtful(symbol.name) &&
         m_headers.macros().find(symbol.name) == nullptr && !is_scanned_in(file, symbol.name))) {
      return Fate::stands;
    }
    return any_of(
               m_headers.scanned(header)->unread,
               [&](const UnreadCode& code) { return may_be_same_scope(code.scope, symbol.scope); })
               ? Fate::unchanged
               : Fate::dropped;
  }

  bool is_scanned_in(NodeId file, std::string_view name) const {
    if (m_names_by_file.empty()) {
      for (const Symbol& symbol : m_result.scanned) {
        for (const NodeId own : symbol.files) {
          m_names_by_file.emplace(own, word_of(symbol.name));
        }
      }
    }
    return m_names_by_file.contains({file, word_of(name)});
  }

  /// A symbol whose file the docs do not give lies in a listed header if one has its name.
  Fate fate_without_file(const Symbol& symbol) const {
    if (symbol.kind == SymbolKind::namespace_) {
      return Fate::unchanged;
    }
    if (m_covers_every_header) {
      return is_scanned(symbol.scope, symbol.name) ? Fate::dropped : Fate::unchanged;
    }
    if (!m_words) {
      m_words.emplace();
      for (const Coverage coverage : {Coverage::open, Coverage::unchanged}) {
        for (const std::size_t header : headers_with(coverage)) {
          const Tokens words = tokenize(m_headers.listing(header).code);
          std::ranges::copy_if(words, std::inserter(*m_words, m_words->end()), is_identifier);
        }
      }
    }
    const std::string_view word = symbol.name.empty() && !symbol.enumerators.empty()
                                      ? std::string_view(symbol.enumerators.front().name)
                                      : word_of(symbol.name);
    return !m_words->contains(word)                ? Fate::stands
           : is_scanned(symbol.scope, symbol.name) ? Fate::dropped
                                                   : Fate::unchanged;
  }

  Fate fate_of(const Symbol& symbol) const {
    const auto [outer, owner] = split_scope(symbol.scope);
    const std::span<const Symbol> owners =
        symbol.is(Trait::member) ? m_set.named(outer, owner) : std::span<const Symbol>();
    const auto is_covered = [&](NodeId file) {
      return m_coverage[match_of(file)] != Coverage::none;
    };
    // A member is declared where its class is, wherever it is defined.
    const bool goes_with_owner =
        !owners.empty() && !owners.front().files.empty() &&
        (symbol.files.empty() || (!symbol.is_class() && is_covered(owners.front().files.front())));
    const std::vector<NodeId>& files = goes_with_owner ? owners.front().files : symbol.files;
    if (files.empty()) {
      return fate_without_file(symbol);
    }
    if (all_of(files, [&](NodeId file) { return m_coverage[match_of(file)] == Coverage::copy; })) {
      return Fate::dropped;
    }
    const auto covered = std::ranges::find_if(files, [&](NodeId file) {
      return is_covered(file) && m_coverage[match_of(file)] != Coverage::copy;
    });
    if (covered == files.end()) {
      return Fate::stands;
    }
    return m_coverage[match_of(*covered)] == Coverage::unchanged
               ? Fate::unchanged
               : fate_in_open_header(symbol, *covered);
  }

  std::vector<const Symbol*> documented_symbols(const std::vector<bool>& is_replaced) {
    const bool is_any_covered =
        any_of(m_coverage, [](Coverage coverage) { return coverage != Coverage::none; });
    std::vector<const Symbol*> kept;
    m_result.is_unchanged.resize(m_set.symbols.size());
    for (std::size_t i = 0; i < m_set.symbols.size(); ++i) {
      const Fate fate = is_replaced[i]   ? Fate::dropped
                        : is_any_covered ? fate_of(m_set.symbols[i])
                                         : Fate::stands;
      m_result.is_unchanged[i] = fate == Fate::unchanged;
      if (fate != Fate::dropped) {
        kept.push_back(&m_set.symbols[i]);
      }
    }
    return kept;
  }

  std::vector<const Symbol*> merged_with(std::vector<const Symbol*> symbols) const {
    const auto count = static_cast<std::ptrdiff_t>(symbols.size());
    for (const Symbol& symbol : m_result.scanned) {
      symbols.push_back(&symbol);
    }
    std::inplace_merge(symbols.begin(), symbols.begin() + count, symbols.end(),
                       [](const Symbol* a, const Symbol* b) { return is_before(*a, *b); });
    return symbols;
  }

  void find_undocumented(unsigned jobs) {
    const std::vector<std::size_t> candidates = headers_with(Coverage::none);
    StringSet lacking;
    for (const Symbol& symbol :
         candidates.empty() ? std::span<const Symbol>() : m_other_set.symbols) {
      if (m_set.named(symbol.scope, symbol.name).size() <
          m_other_set.named(symbol.scope, symbol.name).size()) {
        lacking.emplace(word_of(symbol.name));
      }
    }
    std::vector<Symbol> declared =
        declarations_in(consult_headers(m_headers, candidates, lacking, jobs));
    for (Symbol& symbol : with_counterparts(std::move(declared), m_set, m_headers.macros())) {
      if (symbol.counterpart == nullptr && lacking.contains(word_of(symbol.name))) {
        m_result.undocumented[std::string(word_of(symbol.name))].push_back(std::move(symbol));
      }
    }
  }

  const Snapshot& m_set;
  const Snapshot& m_other_set;
  const Roster& m_files;
  HeaderSet& m_headers;
  const HeaderSet& m_other_headers;
  const std::vector<Coverage>& m_coverage;
  Side m_side;
  bool m_covers_every_header = true;
  Declarations m_result;
  // These are made when first needed.
  mutable std::set<std::pair<NodeId, std::string_view>> m_names_by_file;
  mutable std::optional<std::unordered_set<std::string_view>> m_words;
};

} // namespace

Both<Declarations> merge_declarations(const Sets& sets, const Roster& files, unsigned jobs) {
  Both<std::unique_ptr<MacroTable>> macros;
  parallel_for(both_sides.size(), jobs, [&](std::size_t i) {
    macros[both_sides.at(i)] =
        std::make_unique<MacroTable>(codes_of(sets[both_sides.at(i)]->listings), jobs);
  });
  Both<HeaderSet> headers{{*sets.old_, *macros.old_}, {*sets.new_, *macros.new_}};
  const std::vector<Coverage> coverage = open_headers(headers, sets, files, jobs);
  Both<Weigher> weighers{{sets, files, headers, coverage, Side::old_},
                         {sets, files, headers, coverage, Side::new_}};
  weighers.old_.find_doubts();
  weighers.new_.find_doubts();
  Both<Declarations> testimonies;
  parallel_for(both_sides.size(), jobs, [&](std::size_t i) {
    testimonies[both_sides.at(i)] = weighers[both_sides.at(i)].weigh(jobs);
  });
  return testimonies;
}

} // namespace doxdiff
