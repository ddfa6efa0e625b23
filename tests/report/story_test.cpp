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

TEST_CASE("each deprecated enumerator keeps its own advice") {
  const std::string notes = render_notes(
      changes_between("enum Key { grave, tilde = grave, tick, quote = tick };",
                      "enum Key { grave, tilde [[deprecated(\"Use grave\")]] = grave, tick,\n"
                      "quote [[deprecated(\"Use tick\")]] = tick };"));
  CHECK_MESSAGE(holds(notes, "tilde`: Use grave."), notes);
  CHECK(holds(notes, "quote`: Use tick."));
}

TEST_CASE("a function that drops a parameter leads to the one that kept it, in one row") {
  const std::string notes =
      render_notes(changes_between("void frame(int box, float width); int ray(int at);",
                                   "void frame(int box); void frame_ex(int box, float width);\n"
                                   "int world_ray(int at);\n#define ray world_ray\n"));
  CHECK_MESSAGE(holds(notes, "| `frame(int, float)` | `frame_ex(int, float)`; the old name now "
                             "takes `(int)` |"),
                notes);
  CHECK_FALSE(holds(notes, "drops"));
  CHECK_FALSE(holds(notes, "`ray`"));
}

TEST_CASE("the notes tell a change once, in code that a user could write") {
  const std::string notes = render_notes(changes_between(
      "int save(int a, int b, char* path); typedef int (*hook)(int a, char* text);\n"
      "typedef enum { KIT_A } kit_mode; enum Level { low }; struct Job { int id; };",
      "int save(int a, int b, long* path); typedef int (*hook)(int a, long* text);\n"
      "typedef enum { KIT_A, KIT_B } kit_mode; enum Level : char { low }; struct Job { int id; int "
      "cache_; };"));
  CHECK(holds(notes, "- `save`: `path` is `long*`, was `char*`."));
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
  CHECK(notes.find("setRepeat(") == notes.rfind("setRepeat("));
  CHECK(notes.find("setRepeating") == notes.rfind("setRepeating"));
  CHECK_FALSE(holds(notes, "Removed `Timer"));

  const Scratch scratch;
  const NotesOptions without_table{
      .template_file = scratch.write("own", "{{#breaking}}{{{markdown}}}{{/breaking}}")};
  CHECK(holds(render_notes(changes, without_table), "`Timer::setRepeat`"));
}

TEST_CASE("a field or an enumerator is replaced by the one in its place, or in other letter case") {
  const auto ids = [](const std::string& field) {
    return repeated("struct Id$ { int index; short " + field + "; };\n", 3);
  };
  CHECK(replacements(changes_between(
            ids("revision") +
                "enum Hue { kit_seashell, kit_red };\nstruct Box { int id; int width; };",
            ids("generation") +
                "enum Hue { kit_seaShell, kit_red };\nstruct Box { int id; int height; };")) ==
        Lines{"Id0::revision Id0::generation", "Id1::revision Id1::generation",
              "Id2::revision Id2::generation", "Hue::kit_seashell Hue::kit_seaShell"});
}

TEST_CASE("a plain comment describes what it follows, or what stands alone under it") {
  const std::string notes = render_notes(changes_between("int kept;", R"(int kept;

// Functions for drawing things
void line(); // Draw a line & more. It is thin.
void circle();

// Fills a std::vector<int> with points
// The vector is cleared first.
void sample(int count,
            int seed);

// Functions for sounds and music
void play();
void stop();
)"));
  CHECK(holds(notes, "- `line`: Draw a line & more.\n"));
  CHECK(holds(notes, "- `sample`: Fills a `std::vector<int>` with points.\n"));
  CHECK(holds(notes, "- Also `circle`, `play` and `stop`.\n"));
}

TEST_CASE("what much of the API refers to comes first, and a long tail is only named") {
  const std::string types =
      "struct Alarm; struct World;\ntypedef int Zone;\n" + repeated("void use$(Zone);\n", 5);
  const std::string notes =
      render_notes(changes_between(types, types + "/// Makes the area.\nvoid open(Zone);\n" +
                                              repeated("/// Does step $.\nvoid act$();\n", 60)));
  CHECK(holds(notes, "### Added\n\n- `open`: Makes the area.\n"));
  CHECK(holds(notes, "\n- In `api.h`: `act"));
  CHECK(holds(notes, "`act9`"));
  CHECK_FALSE(holds(notes, "Does step 9."));
}

TEST_CASE("a rewrite is said to be one") {
  const std::string before = repeated("void old_$(int);\n", 60);
  CHECK(holds(render_notes(changes_between(before, "struct Fresh {};")),
              "This release is a rewrite"));
  const std::string kept = repeated("void kept_$(int);\n", 60);
  CHECK_FALSE(holds(render_notes(changes_between(before + kept, kept)), "rewrite"));
}

TEST_CASE("an include is spelled as the project's own headers spell it") {
  const auto project = [](const std::string& home) {
    return "// code/lib/tool/run.h\n#include <kit/base.h>\nvoid run();\n// "
           "code/lib/kit/base.h\nstruct Base {};\n"
           "// code/lib/kit/a.h\nint a();\n" +
           std::string(home == "a" ? "int spin();\n" : "") + "// code/lib/kit/b.h\nint b();\n" +
           (home == "b" ? "int spin();\n" : "");
  };
  CHECK(holds(render_notes(changes_between(project("a"), project("b"), "xml", "RECURSIVE = YES\n")),
              "| `#include <kit/a.h>` for `spin` | `#include <kit/b.h>` |"));
}

TEST_CASE("headers that drop the same include share a line") {
  const auto project = [](const std::string& include) {
    return include + "int a();\n// b.h\n" + include + "int b();\n// ptr.h\nstruct Ptr {};\n";
  };
  CHECK(holds(render_notes(changes_between(project("#include \"ptr.h\"\n"), project(""))),
              "  - `api.h` and `b.h` no longer bring in `ptr.h`. That takes away `Ptr`.\n"));
}

TEST_CASE("the notes name what may break, and show no enable_if") {
  const std::string trait = "template <class T, class = void> struct Show {};\n";
  const std::string notes = render_notes(changes_between(
      trait + "template <class T> void put(typename T::type value);",
      trait + "template <class T> void put(typename T::value_type value);\n"
              "template <class T> struct Show<T*, std::enable_if_t<sizeof(T) == 1>> {};"));
  CHECK(holds(notes, "`put"));
  CHECK(holds(notes, "`Show<T*>`"));
  CHECK_FALSE(holds(notes, "enable_if"));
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
  CHECK(holds(notes, "- `LIST`: macro value changed.\n"));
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

TEST_CASE("what one side lacks is not shown as code") {
  const std::string notes =
      render_notes(changes_between("struct Stream { int is_open; };\n#define LIMIT 8\n",
                                   "struct Stream { int is_open : 1; };\n#define LIMIT\n"));
  CHECK_MESSAGE(holds(notes, "now a bit-field of width `1`"), notes);
  CHECK(!holds(notes, "`nothing`"));
  CHECK(!holds(notes, "``"));
}

TEST_CASE("a new parameter is written as it is declared") {
  const std::string notes =
      render_notes(changes_between("void start(int a, int b, int c);",
                                   "void start(int a, int b, int c, void (*report)(int) = 0);"));
  CHECK_MESSAGE(holds(notes, "also takes `void(* report)(int)`"), notes);
}

TEST_CASE("a private copy constructor that is now deleted is no news") {
  const std::string notes = render_notes(
      changes_between("class Db { public: Db(); private: Db(const Db&); };",
                      "class Db { public: Db(); Db(const Db&) = delete; void open(); };"));
  CHECK(holds(notes, "Db::open"));
  CHECK_MESSAGE(!holds(notes, "deleted"), notes);
}

TEST_CASE("a macro whose name is now an enumerator of another value is not called removed") {
  const std::string notes = render_notes(
      changes_between("#define level 7\nenum Key { first };", "enum Key { first, level };"));
  CHECK_MESSAGE(holds(notes, "`level`: the name is now an enumerator"), notes);
  CHECK(!holds(notes, "Removed"));
}

TEST_CASE("an enumerator of C that lives on as a macro is not called new") {
  const std::string guard =
      "#ifdef __cplusplus\nextern \"C\" {\n#endif\nint run(void);\n#ifdef __cplusplus\n}\n#endif\n";
  const std::string notes = render_notes(
      changes_between(guard + "enum Code { E_OK, E_LOST };",
                      guard + "enum Code { E_OK, E_OBSOLETE1 };\n#define E_LOST E_OBSOLETE1\n"));
  CHECK(holds(notes, "E_OBSOLETE1"));
  CHECK_MESSAGE(!holds(notes, "E_LOST"), notes);
}

TEST_CASE("a new header's long list of names is folded, unless all are asked for") {
  const ChangeSet changes = changes_between(
      "// a.h\nint kept();\n", "// a.h\nint kept();\n// b.h\n" + repeated("int fresh$();\n", 50));
  CHECK(holds(render_notes(changes), "and 30 more."));
  CHECK(holds(render_notes(changes, {}, {.all = true}), "`fresh9`"));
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
