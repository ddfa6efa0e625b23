// libFuzzer's entry point. FUZZ_TARGET, which each program is built with, names the parser to try.
// What parses goes on through linking, comparing and writing.

#include "cxx/scan/bare_code.hpp"
#include "doxygen/conventions.hpp"
#include "doxygen/page_names.hpp"
#include "load/docs_loader.hpp"
#include "model/signature.hpp"
#include "read/declaration.hpp"
#include "read/html/page_links.hpp"
#include "store/snapshot_file.hpp"
#include "store/snapshot_json.hpp"
#include "support/encoding.hpp"

#include <doxdiff/compare.hpp>
#include <doxdiff/error.hpp>
#include <doxdiff/render.hpp>

#include <cstdlib>

namespace doxdiff {
namespace {

/// Compares the set with the last one that loaded.
void exercise(Snapshot snapshot) {
  static std::optional<DocSet> previous;
  const DocSet set(std::make_shared<Snapshot>(std::move(snapshot)));
  CompareOptions options;
  options.jobs = 1;
  RenderOptions everything;
  everything.all = everything.layout = true;
  const ChangeSet changes = compare(previous.value_or(set), set, options);
  const std::string text = render(changes, Format::text, everything) +
                           render(changes, Format::text) + describe(set, Format::text);
  if (decoded(text) != text || text.find('\x1b') != std::string::npos) {
    std::abort();
  }
  render(changes, Format::json);
  previous = set;
}

void exercise_files(std::initializer_list<std::string> names, const std::string& bytes) {
  std::map<std::string, std::string> files;
  for (const std::string& name : names) {
    files[name] = bytes;
  }
  LoadContext options;
  options.jobs = 1;
  exercise(load_docs({open_memory(std::move(files))}, "fuzz", "fuzz", options));
}

/// A set of two headers, which are the halves of the text.
Snapshot listed_set(std::string_view text) {
  Snapshot set;
  set.provenance.api = ApiSource::xml;
  for (const std::string_view half :
       {text.substr(0, text.size() / 2), text.substr(text.size() / 2)}) {
    set.listings.push_back(
        {set.tables[Domain::file].intern({set.listings.empty() ? "a.h" : "b.h"}), bare_code(half)});
  }
  return with_conventions_applied(std::move(set));
}

void fuzz(std::string_view target, const std::string& bytes) {
  if (target == "page") {
    links_in(bytes);
    run_of(bytes);
    exercise_files({bytes.size() % 4 == 0 ? "files.html" : "a_8h.html", "classA.html",
                    "hierarchy.html", bytes.size() % 3 == 0 ? "index.html" : "menudata.js"},
                   bytes);
  } else if (target == "xml") {
    exercise_files({"classA.xml"}, bytes);
  } else if (target == "listing") {
    exercise_files({"a_8h_source.html"}, bytes);
  } else if (target == "scanner") {
    exercise(listed_set(bytes));
  } else if (target == "tag") {
    exercise_files({"a.tag"}, bytes);
  } else if (target == "snapshot") {
    exercise(is_snapshot_file(bytes) ? read_snapshot_file(bytes)
                                     : snapshot_from_json(std::string(bytes)));
  } else if (target == "declaration") {
    const std::string_view text = bytes;
    const std::size_t third = text.size() / 3;
    for (const SymbolKind kind : {SymbolKind::function, SymbolKind::variable, SymbolKind::macro}) {
      Symbol symbol = parse_declaration({kind, text.substr(0, third), text.substr(third, third / 2),
                                         text.substr(third + third / 2)});
      apply_concept_definition(symbol, text);
      signature(symbol);
      core_of(Type(text).tree());
    }
    parse_declaration({SymbolKind::function, "", "SOME_MACRO", text});
    parse_graph_name(decode_page_name(parse_href(text).page));
  } else {
    const std::string extension = "." + std::string(target);
    static const std::array<std::string, 8> stems{
        "a_8h__incl",          "a_8h__dep__incl", "classA__inherit__graph",
        "classA__coll__graph", "inherit_graph_0", "a_8h_a1_cgraph",
        "dir_1_dep",           "group__a"};
    exercise_files({stems.at(bytes.size() % stems.size()) + extension, "a00003" + extension},
                   bytes);
  }
}

} // namespace
} // namespace doxdiff

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    doxdiff::fuzz(FUZZ_TARGET, std::string(data, data + size));
  } catch (const doxdiff::Error&) {
    // Refusing bad input with a message is the right outcome.
  }
  return 0;
}
