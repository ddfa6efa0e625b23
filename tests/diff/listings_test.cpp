// The docs and the listings, weighed against each other.

#include "support/harness.hpp"

#include "model/sides.hpp"
#include "publish/markup.hpp"
#include "support/from_source.hpp"

#include <doxdiff/snapshot_file.hpp>

namespace doxdiff::test {
namespace {

const std::string no_listings = "VERBATIM_HEADERS = NO\nXML_PROGRAMLISTING = NO\n";

const std::string library = R"(/** @file */
#include <vector>
#define TOP 10
/** @defgroup parts Parts
 * @{ */
/// A valve.
class Valve : public std::vector<int> {
public:
  /// Opens.
  void open(int turns);
  /// Equal.
  friend bool operator==(const Valve&, const Valve&) { return true; }
private:
  /// Inside.
  struct Impl { int z; };
};
/** @} */
/// A point.
typedef struct point_s { int x; /**< X. */ int y; /**< Y. */ } point;
/// A heir.
struct Tap : Valve {};
/// Sizes.
enum Size { small = 1, /**< S. */ large = 4 /**< L. */ };
/// Swaps.
/// @relates Valve
void swap(Valve&, Valve&);
)";

const std::array settings{"INLINE_SIMPLE_STRUCTS = YES",
                          "INLINE_GROUPED_CLASSES = YES",
                          "INLINE_INHERITED_MEMB = YES",
                          "SEPARATE_MEMBER_PAGES = YES",
                          "TYPEDEF_HIDES_STRUCT = YES",
                          "MAX_INITIALIZER_LINES = 0",
                          "EXTRACT_PRIVATE = YES",
                          "SHOW_FILES = NO",
                          "EXTRACT_ALL = NO\nHIDE_UNDOC_MEMBERS = YES\nHIDE_UNDOC_CLASSES = YES"};

Lines breaks(const ChangeSet& changes) {
  ChangeSet kept = changes;
  std::erase_if(kept.changes,
                [](const Change& change) { return change.severity != Severity::breaking; });
  return fired(kept);
}

} // namespace

TEST_CASE("what the docs lost and the header still declares is no break") {
  const std::string before = "/// Stays.\nint f();\n/// Goes.\nint g();";
  CHECK(fired_between(before, "/// Stays.\nint f();\n/// @cond\n\nint g();\n/// @endcond") ==
        Lines{"no-longer-documented g"});
  CHECK(fired_between("/// @cond\nint g();\n/// @endcond", "/// Shown.\nint g();") == Lines{});
}

TEST_CASE("what the header lost is removed, though the docs never showed it, if it was public") {
  const std::string hidden = "/// @cond\nint open();\nint __own();\nnamespace detail { int "
                             "inner(); }\n/// @endcond\nint kept();";
  CHECK(breaks(changes_between(hidden, "int kept();", "html")) == Lines{"function-removed open"});
}

TEST_CASE("the same tokens are no change, whatever Doxygen is told") {
  const std::string source = "#ifdef EXTRA\nint extra();\n#endif\nAPI int f(int a);";
  const Documented plain(source);
  const Documented told(source, "MACRO_EXPANSION = YES\nPREDEFINED = EXTRA API=long");
  CHECK(fired_between(plain, told) == Lines{});
  const std::vector<Diagnostic> notes =
      compare_paths(plain.path("xml"), told.path("xml")).diagnostics;
  REQUIRE(notes.size() == 1);
  CHECK(notes[0].message == "the two Doxyfiles differ in what Doxygen sees: MACRO_EXPANSION (NO, "
                            "then YES); PREDEFINED (the default, then EXTRA API=long)");
}

TEST_CASE("a macro that changes is a change to what it declares in a header that does not") {
  const std::string user =
      "// user.h\n#include \"macro.h\"\nstruct A { FIELDS };\nstruct B { FIELDS };\n";
  const ChangeSet changes = changes_between(user + "// macro.h\n#define FIELDS int size;",
                                            user + "// macro.h\n#define FIELDS char* size;");
  CHECK(fired(changes) == Lines{"macro-value-changed FIELDS", "field-type-changed A::size"});
  CHECK(change_named(changes, "changed field A::size").folded ==
        std::vector<std::string>{"B::size"});
}

TEST_CASE("listings give what pages lack") {
  CHECK(fired_between("struct K { void f(); };", "struct K { private: void f(); };") ==
        Lines{"access-reduced K::f"});
  CHECK(fired_between("void f();", "[[deprecated(\"use g\")]] void f();") == Lines{"deprecated f"});
  const ChangeSet changes =
      changes_between("int f();", "\n\nlong f();", "html", "EXTRACT_ALL = NO");
  CHECK(change_named(changes, "changed function f").line == 3);
}

TEST_CASE("a branch for another platform goes with its like") {
  const std::string both =
      "#ifdef _WIN32\ntypedef void* Handle;\n#else\ntypedef int Handle;\n#endif";
  CHECK(fired_between("typedef int Handle;", both) == Lines{});
  CHECK(fired_between(both, "typedef int Handle;") == Lines{});
  CHECK(fired_between(both, replaced(both, "void*", "char*")) ==
        Lines{"alias-target-changed Handle"});
  CHECK(fired_between("#if __cplusplus > 201703L\nint f();\n#endif",
                      "#if __cplusplus >= 202002L\nint f();\n#endif") == Lines{});
}

TEST_CASE("a removal is in doubt where the declaration may have gone out of sight") {
  const auto reason = [](const std::string& after, const std::string& summary) {
    return change_named(changes_between("struct K { void SetSize(int); };\nint f();", after),
                        summary)
        .reason;
  };
  CHECK(holds(reason("struct K { PROPERTY(Size, int); };\nint f();", "removed method K::SetSize"),
              "unknown macro"));
  CHECK(holds(
      reason("#include \"rest.def2\"\nstruct K { void SetSize(int); };", "removed function f"),
      "has no listing"));
  CHECK(
      reason("struct K { PROPERTY(Name, int); };\nint f();", "removed method K::SetSize").empty());
}

TEST_CASE("a listing on one side raises doubts, and makes no change") {
  const Documented before("int f();\nint g();\nint h();", no_listings);
  const Documented after("int f();\n/// @cond\nint g();\nint fresh();\n/// @endcond");
  for (const std::string part : {"html", "xml"}) {
    const ChangeSet changes = compare_paths(before.path(part), after.path(part));
    CHECK(confirmed(changes) == Lines{"removed function h"});
    CHECK(unconfirmed(changes) == Lines{"removed function g"});
  }
}

TEST_CASE("no setting makes a break of unchanged source, with listings or without") {
  for (const std::string& listings : {std::string(), no_listings}) {
    const Documented plain(library, listings);
    for (const std::string setting : settings) {
      const Documented other(library, listings + setting);
      for (const std::string part : {"html", "xml"}) {
        INFO(listings, setting, " from ", part);
        CHECK(breaks(compare_paths(plain.path(part), other.path(part))) == Lines());
        CHECK(breaks(compare_paths(other.path(part), plain.path(part))) == Lines());
      }
    }
  }
}

TEST_CASE("no setting hides a break from the listings") {
  std::string edited = replaced(replaced(library, "int turns", ""), "int y; /**< Y. */", "");
  edited = replaced(replaced(edited, "large = 4", "large = 5"), "void swap(Valve&, Valve&);",
                    "void close(Valve&);");
  for (const std::string setting : settings) {
    INFO(setting);
    CHECK(breaks(changes_between(library, edited, "html", setting)) ==
          Lines{"parameter-removed Valve::open", "field-removed point_s::y",
                "enumerator-value-changed Size::large", "function-removed swap"});
  }
}

TEST_CASE("pages with no listings show the members that are out of their place") {
  const auto found = [](const std::string& from, const std::string& to,
                        const std::string& setting) {
    return breaks(
        changes_between(library, replaced(library, from, to), "html", no_listings + setting));
  };
  CHECK(found("int turns", "", "INLINE_GROUPED_CLASSES = YES") ==
        Lines{"parameter-removed Valve::open"});
  CHECK(found("int y; /**< Y. */", "", "INLINE_SIMPLE_STRUCTS = YES") ==
        Lines{"field-removed point_s::y"});
  CHECK(found("void swap(Valve&, Valve&);", "int other();", "") == Lines{"function-removed swap"});
  // It only may break, as the standard base has one too.
  CHECK(change_named(changes_between(library, replaced(library, "operator==", "operator<"), "html",
                                     no_listings),
                     "removed function Valve::operator==")
            .compatibility == Compatibility::unknown);
  CHECK(found("/// @relates Valve", "", "") == Lines{});
  CHECK(fired(changes_between(library, replaced(library, "Opens.", "Opens.\n/// @deprecated No."),
                              "html", no_listings + "SEPARATE_MEMBER_PAGES = YES"))
            .contains("deprecated Valve::open"));
}

TEST_CASE("a snapshot keeps the listings") {
  const Scratch scratch;
  const Documented before("/// @cond\nint hidden();\n/// @endcond\nint f();");
  const Documented after("int f();");
  const std::string stored = scratch.write("stored", to_snapshot_file(load(before.path("html"))));
  CHECK(fired(compare_paths(stored, after.path("html"))) == Lines{"function-removed hidden"});
}

TEST_CASE("--strict-api refuses a set with a public declaration that neither witness can read") {
  const Documented unreadable(
      "// api.h\nint f();\n// inner/guts.h\nstruct K { PROPERTY(Size, int); private: OTHER(x); };");
  const std::string set = unreadable.path("html");
  CHECK(holds(run_doxdiff({"show", set}).out, "2 headers; 1 public declaration unread"));
  CHECK(run_doxdiff({set, set}).status == 0);
  const Outcome refused = run_doxdiff({set, set, "--strict-api"});
  CHECK(refused.status == 2);
  CHECK(holds(refused.err, "inner/guts.h:1: PROPERTY(Size, int)"));
  CHECK(run_doxdiff({set, set, "--strict-api", "--public", "api.h"}).status == 0);
  CHECK(run_doxdiff({sketch("old", "maps"), set, "--strict-api", "--public", "api.h"}).status == 2);
}

TEST_CASE("without listings a wrapped return type is recovered, and the cure keeps it") {
  const ChangeSet changes = changes_between("KILN_API(int) heat(int id);",
                                            "KILN_API(void) heat(int id);", "html", no_listings);
  CHECK(fired(changes) == Lines{"return-type-changed heat"});
  CHECK(holds(changes.diagnostics.at(0).message, "PREDEFINED += \"KILN_API(x)=x\""));
}

} // namespace doxdiff::test
