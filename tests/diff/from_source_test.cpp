// Old source, new source, and all that must fire.

#include "support/harness.hpp"

#include "publish/markup.hpp"
#include "support/from_source.hpp"

#include <doxdiff/render.hpp>

namespace doxdiff::test {

TEST_CASE("a virtual function that moves to a base, while its override is documented anew") {
  CHECK(fired_between(R"(
    struct Root { virtual ~Root(); };
    struct Middle : Root { virtual void run(); };
    struct Leaf : Middle { /** Runs it. */ void run() override; };)",
                      R"(
    struct Root { virtual ~Root(); virtual void run(); };
    struct Middle : Root {};
    struct Leaf : Middle { /** Runs it twice. */ void run() override; };)") ==
        Lines{"virtual-method-added Root::run", "member-moved-to-base Middle::run",
              "docs-changed Leaf::run"});
}

TEST_CASE("the names in a callback's type are no part of it") {
  CHECK(fired_between("typedef void (*Done)(int code);", "typedef void (*Done)(int status);") ==
        Lines{});
  CHECK(fired_between("typedef void (*Done)(int code);", "typedef void (*Done)(long code);") ==
        Lines{"alias-target-changed Done"});
}

TEST_CASE("values that damaged XML gives to a function are not compared") {
  const Scratch scratch;
  for (const std::string values : {"a", "a, b"}) {
    const Documented docs("struct S { enum E { " + values + " }; };", "XML_PROGRAMLISTING = NO");
    scratch.write(values + "/structS.xml", replaced(slurp(docs.path("xml/structS.xml")),
                                                    "kind=\"enum\"", "kind=\"function\""));
  }
  CHECK(fired(compare_paths(scratch.path("a/structS.xml"), scratch.path("a, b/structS.xml"))) ==
        Lines{});
}

TEST_CASE("a comment saved in another encoding is the same comment") {
  CHECK(fired_between("/// Caf\xE9 au lait.\nint f();", "/// Caf\xC3\xA9 au lait.\nint f();") ==
        Lines{});
  CHECK(fired_between("/// Caf\xE9 au lait.\nint f();", "/// Caf\xC3\xA9 noir.\nint f();") ==
        Lines{"docs-changed f"});
}

} // namespace doxdiff::test
