// What the release notes say, from source.

#include "support/harness.hpp"

#include "support/from_source.hpp"

#include <doxdiff/notes.hpp>

#include <sstream>

namespace doxdiff::test {
namespace {

Lines replacements(const ChangeSet& changes) {
  Lines lines;
  for (const Change& change : changes.changes) {
    if (!change.replaced_by.empty()) {
      lines.insert(change.name + " " + change.replaced_by);
    }
  }
  return lines;
}

std::string repeated(const std::string& pattern, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    text += replaced(pattern, "$", std::to_string(i));
  }
  return text;
}

} // namespace

TEST_CASE("the notes tell a change once, in code that a user could write") {
  const std::string notes = render_notes(changes_between(
      "int save(int a, int b, char* path); typedef int (*hook)(int a, char* text);\n"
      "typedef enum { KIT_A } kit_mode; enum Level { low }; struct Job { int id; };",
      "int save(int a, int b, long* path); typedef int (*hook)(int a, long* text);\n"
      "typedef enum { KIT_A, KIT_B } kit_mode; enum Level : char { low }; struct Job { int id; int "
      "cache_; };"));
  CHECK(holds(notes, "- `save`: path is `long*`, was `char*`."));
  CHECK(holds(notes, "- `hook`: now takes `long* text`, was `char* text`."));
  CHECK(holds(notes, "- `KIT_B`."));
  CHECK(holds(notes, "- `Level`: now has the underlying type `char`."));
  CHECK_FALSE(holds(notes, "Upgrading"));
  CHECK_FALSE(holds(notes, "cache_"));
}

TEST_CASE("a name that passes to other types is replaced by the one that keeps its signature") {
  const std::string types = "struct Rot { int c; }; struct Vec { int x; };\n";
  CHECK(replacements(changes_between(types + "bool isUnit(Rot q);",
                                     types + "bool isUnit(Vec a); bool isUnitRot(Rot q);")) ==
        Lines{"isUnit isUnitRot"});
}

TEST_CASE("a removal's replacement comes from its deprecation, its name, its text or a pattern") {
  const ChangeSet changes = changes_between(R"(
struct Timer { void setRepeat(bool); bool getRepeat() const; };
struct Canvas {
  /// @deprecated Use clear() instead.
  void wipe();
  void clear();
  /// @deprecated Use fill() or clear().
  void paint();
  void fill();
  /// Gives the handle that the system knows it by.
  int getSystemHandle();
};
struct Font { bool loadFromFile(int); bool loadFromText(char*); };
struct Box {
  /// Sets the width of the box.
  void setWidth(int);
  int getSize();
};)",
                                            R"(
struct Timer { void setRepeating(bool); bool isRepeating() const; };
struct Canvas {
  void clear();
  void fill();
  /// Gives the handle which the system knows it by.
  int getNativeHandle();
};
struct Font { bool openFromFile(int); bool openFromText(char*); };
struct Box {
  /// Sets the height of the box.
  void setHeight(int);
  int getSizeLimit();
};)");
  CHECK(replacements(changes) ==
        Lines{"Timer::setRepeat Timer::setRepeating", "Timer::getRepeat Timer::isRepeating",
              "Canvas::wipe Canvas::clear", "Canvas::getSystemHandle Canvas::getNativeHandle",
              "Font::loadFromFile Font::openFromFile", "Font::loadFromText Font::openFromText"});
  const std::string notes = render_notes(changes);
  CHECK(holds(notes, "| `Timer::setRepeat(bool)` | `Timer::setRepeating(bool)` |\n"));
  CHECK(holds(notes, "| `Canvas::wipe()` | `Canvas::clear()`, as its deprecation said |\n"));
}

TEST_CASE("what shares a new name is one feature, and a common word joins nothing") {
  const std::string layers = repeated("struct Step$Layer { int getName(); };\n", 6);
  const ChangeSet changes = changes_between(
      layers + "enum class Kind { Add }; struct Query { bool IsAddSupported(); }; struct Clock {}; "
               "struct View {};",
      layers +
          R"(enum class Kind { Add, GatherNd }; struct Query { bool IsAddSupported(); bool IsGatherNdSupported(); };
struct GatherNdLayer {}; struct PoolLayer {}; struct Clock { void reset(); }; struct View { void reset(); };)");
  Lines parts;
  for (const Change& change : changes.changes) {
    if (!change.feature.empty()) {
      parts.insert(change.feature + " " + change.name);
    }
  }
  CHECK(parts == Lines{"GatherNd GatherNdLayer", "GatherNd Kind::GatherNd",
                       "GatherNd Query::IsGatherNdSupported"});
  CHECK(holds(
      render_notes(changes),
      "\n- **GatherNd**: `GatherNdLayer`, `Kind::GatherNd` and `Query::IsGatherNdSupported`.\n"));
}

TEST_CASE("a sweeping edit is said once") {
  const std::string notes = render_notes(changes_between(
      repeated("void f$(int a);\nvoid g$();\n", 20),
      repeated("void f$(long a);\n[[deprecated(\"Gone in 3.0.\")]] void g$();\n", 20)));
  CHECK(holds(notes, "\n- `int` is now `long` in 20 declarations: `f0`, `f1`, `f10`, `f11`, `f12`, "
                     "`f13` and 14 more.\n"));
  CHECK(holds(notes, "\n- 20 names in `api.h`: `g0`, `g1`, `g10`, `g11`, `g12`, `g13` and 14 more. "
                     "Gone in 3.0.\n"));
  CHECK(std::ranges::count(notes, '\n') == 9);
}

TEST_CASE("notes name an overload by its signature, and leave out what users cannot notice") {
  const std::string list = repeated("entry$, ", 20);
  const std::string notes = render_notes(
      changes_between("struct Brush { Brush(); void stroke(int x, int y); void stroke(char* path); "
                      "void dab(int a); private: int m_a; };\n#define LIST {" +
                          list + "1}\n",
                      "struct Brush { Brush(); void stroke(char* path); void dab(int b);\n/// "
                      "Cleans it & dries it. That takes time.\n/// @param c How.\nvoid wash(int "
                      "c);\nprivate: int m_b, m_c; };\n#define LIST {" +
                          list + "2}\n"));
  CHECK(holds(notes, "\n- Removed `Brush::stroke(int, int)`.\n"));
  CHECK(holds(notes, "### Added\n\n- `Brush::wash`: Cleans it & dries it.\n"));
  CHECK(holds(notes, "entry19, 1}` → `…"));
  CHECK_FALSE(holds(notes, "dab"));
  CHECK_FALSE(holds(notes, "m_"));
}

TEST_CASE("no line of the notes is too long, and none of the breaks is cut") {
  const std::string notes = render_notes(changes_between(
      repeated("void a_function_with_a_long_name_$();\n", 60) + "int kept;", "int kept;"));
  std::istringstream lines(notes);
  for (std::string line; std::getline(lines, line);) {
    CHECK(line.size() <= 260);
  }
  for (int i = 0; i < 60; ++i) {
    CHECK(holds(notes, "`a_function_with_a_long_name_" + std::to_string(i) + "`"));
  }
}

TEST_CASE("an address in a message gets no backslashes") {
  CHECK(holds(render_notes(changes_between(
                  "void f();", "[[deprecated(\"See https://example.org/a#b.\")]] void f();")),
              "See `https://example.org/a#b`."));
}

TEST_CASE("the version's third number has many names") {
  for (const std::string third : {"PATCH", "MICRO", "REVISION", "REV"}) {
    const std::string lead =
        "#define KIT_VER_MAJOR 1\n#define KIT_VER_MINOR 2\n#define KIT_VER_" + third;
    const VersionAdvice advice = changes_between(lead + " 3", lead + " 4").version;
    CHECK(advice.new_version == "1.2.4");
    CHECK(advice.actual == Bump::patch);
  }
}

TEST_CASE("a function that comes to override is more than a change of its text") {
  CHECK(fired_between("struct Base {}; struct Heir : Base { void f(); };",
                      "struct Base {\n/// Does it.\nvirtual void f(); }; struct Heir : Base { void "
                      "f() override; };") ==
        Lines{"virtual-method-added Base::f", "virtual-added Heir::f"});
}

} // namespace doxdiff::test
