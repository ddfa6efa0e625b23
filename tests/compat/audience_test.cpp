// What a project means to be public, where no --public says.

#include "support/harness.hpp"

#include "support/from_source.hpp"

namespace doxdiff::test {
namespace {

Lines broken_names(const ChangeSet& changes) {
  Lines names;
  for (const Change& change : changes.changes) {
    if (change.confirmed && change.severity == Severity::breaking) {
      names.insert(change.name);
    }
  }
  return names;
}

} // namespace

TEST_CASE("internal and vendored folders are not public, unless --public names them") {
  const auto source = [](const std::string& parameter) {
    return "// kit/kit.h\nvoid open(" + parameter + ");\n// kit/internal/pool.h\nvoid grow(" +
           parameter + ");\n// kit/third_party/zip.h\nvoid inflate(" + parameter + ");\n";
  };
  const Documented before(source(""));
  const Documented after(source("int"));
  const ChangeSet changes = compare_paths(before.path("xml"), after.path("xml"));
  CHECK(broken_names(changes) == Lines{"open"});
  CHECK(change_named(changes, "changed function grow").audience == "in an internal folder");
  CHECK(change_named(changes, "changed function inflate").audience == "vendored");
  CHECK(holds(run_doxdiff({before.path("xml"), after.path("xml")}).out, "1 vendored"));
  CHECK(broken_names(compare_paths(before.path("xml"), after.path("xml"),
                                   {.public_paths = {"**"}})) == Lines{"open", "grow", "inflate"});
}

TEST_CASE("what a header keeps for itself is not public") {
  const std::string kept = "#include <stddef.h>\nint kit_open(void);\n";
  CHECK(
      broken_names(changes_between(kept + "int kit_close(void);\nint kit__grow(void);\n"
                                          "#ifdef KIT_IMPLEMENTATION\nint helper(void);\n#endif\n",
                                   kept)) == Lines{"kit_close"});
}

TEST_CASE("a stale copy of a header hides no break") {
  const std::string before = "int kit_open(const char* path);\nint kit_close(int handle);\n"
                             "int kit_flush(int handle);\nint kit_rewind(int handle);\n";
  const std::string copy =
      "// amalgamated/api.h\n" + before + "int kit_seek(int handle, int to);\n";
  CHECK(broken_names(changes_between(before + "int kit_seek(int handle, int to);\n" + copy,
                                     before + "int kit_seek(int handle);\n" + copy)) ==
        Lines{"kit_seek"});
}

TEST_CASE("a name that leaves an internal namespace breaks nothing") {
  const std::string type = "/** A tag. */ struct Tag { int id; int rank; void show(); };";
  CHECK(
      broken_names(changes_between("namespace kit { void f(); namespace detail { " + type + " } }",
                                   "namespace kit { void f(); " + type + " }"))
          .empty());
}

TEST_CASE("the members of a class that became an alias of a template may break") {
  const ChangeSet changes = changes_between(
      "template <class T> struct Box { T get(); };",
      "struct Small; template <class T> struct Large;\n"
      "template <class T> using Box = std::conditional_t<sizeof(T) == 1, Small, Large<T>>;");
  CHECK_FALSE(broken_names(changes).contains("Box::get"));
  CHECK(change_named(changes, "removed method Box::get").compatibility == Compatibility::unknown);
}

} // namespace doxdiff::test
