// What users lose, or keep, when a header includes less or refuses to be included.

#include "compat/breaks_between.hpp"

namespace doxdiff::test {

TEST_CASE("an include under an #if that a compiler takes is still there") {
  CHECK(fired_between("#include <set>\n#include <vector>\n#include <map>\nint f();",
                      "#include <set>\n#ifdef __cplusplus\n#include <vector>\n#endif\n"
                      "#ifdef KIT_MAPS\n#include <map>\n#endif\nint f();") ==
        Lines{"include-condition-changed api.h -> vector",
              "public-include-dropped, include-condition-changed, include-removed api.h -> map"});
  CHECK(
      breaks_between(
          "#include <time.h>\n#include <stdint.h>\nint f();",
          "#include <time.h>\n#if __cplusplus >= 201103L\n#include <cstdint>\n#endif\nint f();") ==
      Lines{});
}

TEST_CASE("a dropped include is no loss where another header has it under such an #if") {
  const std::string inner =
      "// inner.h\n#ifdef __cplusplus\n#include <map>\n#include \"deep.h\"\n#endif\n"
      "// deep.h\nstruct Deep {};\n";
  CHECK(fired_between(
            "#include \"inner.h\"\n#include \"deep.h\"\n#include <map>\n#include <set>\n" + inner,
            "#include \"inner.h\"\n" + inner) ==
        Lines{"include-removed api.h -> deep.h", "include-removed api.h -> map",
              "public-include-dropped, include-removed api.h -> set"});
}

TEST_CASE("a dropped include is no loss where its declarations moved to one that is brought in") {
  const std::string before = "#include \"core.h\"\n// core.h\nstruct Core {};\nint start();\n";
  const auto after = [](const std::string& kept) {
    return "#include \"base.h\"\n// base.h\nstruct Core {};\n" +
           std::string(kept.empty() ? "int start();\n" : "") + "// core.h\n#include \"api.h\"\n" +
           kept;
  };
  CHECK(breaks_between(before, after("")) == Lines{});
  CHECK(breaks_between(before, after("int start();\n")) == Lines{"public-include-dropped "});
}

TEST_CASE("a header breaks by an #error that only its include guard stands around") {
  const auto guarded = [](const std::string& lines) {
    return "#ifndef API_H\n#define API_H\n" + lines + "int f();\n#endif\n";
  };
  CHECK(breaks_between(guarded(""), guarded("#error gone\n")) == Lines{"header-made-error api.h"});
  CHECK(breaks_between(guarded(""), guarded("#ifndef KIT_NEW\n#error gone\n#endif\n")) == Lines{});
  CHECK(breaks_between(guarded(""), guarded("#else\n#error twice\n"))
            .count("header-made-error api.h") == 0);
}

TEST_CASE("a standard header that another brings in is no loss") {
  const auto includes = [](std::initializer_list<std::string> names) {
    std::string text;
    for (const std::string& name : names) {
      text += "#include <" + name + ">\n";
    }
    return text + "void f();";
  };
  CHECK(
      breaks_between(includes({"stdint.h", "string", "iosfwd"}), includes({"cinttypes", "sstream"}))
          .empty());
  CHECK(breaks_between(includes({"cstdint"}), includes({"stdint.h"})).size() == 1);
  CHECK(breaks_between(includes({"assert.h", "map"}), includes({"string"})).size() == 1);
  const ChangeSet unsure = changes_between(includes({"utility", "map"}), includes({"map"}));
  REQUIRE(unsure.changes.size() == 1);
  CHECK(unsure.changes[0].severity == Severity::notable);
  CHECK(unsure.changes[0].detail == "may break, unless another system header brings it in");
}

} // namespace doxdiff::test
