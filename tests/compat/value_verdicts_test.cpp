// Which changes of macros, constants and enumerators break their users.

#include "compat/breaks_between.hpp"

namespace doxdiff::test {

TEST_CASE("a new enumerator is not blamed for the loss of another") {
  CHECK(breaks_between("enum Opt { url = 1, old = 2, port = 3, opt_last };",
                       "enum Opt { url = 1, port = 3, host = 4, opt_last };") ==
        Lines{"enumerator-removed Opt::old"});
}

TEST_CASE("a value is the same when its conversion is spelled out") {
  CHECK(breaks_between(
            "struct Ms { explicit Ms(long); }; struct A { std::string s = \"a\", t = \"a\"; };"
            "void f(const std::string& s = \"x\"); void g(std::vector<int> v = {3});"
            "void poll(int, long wait = -1);",
            "struct Ms { explicit Ms(long); };"
            "struct A { std::string s = std::string{\"a\"}, t = std::string(\"b\"); };"
            "void f(const std::string& s = std::string(\"x\"));"
            "void g(std::vector<int> v = std::vector<int>(3));"
            "void poll(int, long wait); void poll(int, Ms wait = Ms{-1});") ==
        Lines{"default-argument-changed g", "field-default-changed A::t"});
}

TEST_CASE("the limits of the built-in types are known values") {
  CHECK(breaks_between("#define A 0x7FFFFFFFFFFFFFFFLL\n#define B INT_MAX\n#define C (-32767 - 1)\n"
                       "typedef unsigned Id; constexpr Id none = ~0u; const size_t all = SIZE_MAX;"
                       "const float far = FLT_MAX, low = -FLT_MAX, tiny = FLT_MIN;",
                       "#define A INT64_MAX\n#define B UINT_MAX\n#define C SHRT_MIN\n"
                       "typedef unsigned Id; constexpr Id none = std::numeric_limits<Id>::max();"
                       "const size_t all = (std::numeric_limits<size_t>::max)();"
                       "const float far = std::numeric_limits<float>::max(),"
                       "  low = std::numeric_limits<float>::lowest(), tiny = "
                       "std::numeric_limits<float>::lowest();") ==
        Lines{"constant-value-changed tiny", "macro-value-changed B"});
}

TEST_CASE("a macro that still takes the old calls is no break") {
  CHECK(
      breaks_between("#define A(x, y, z) f(x, y, z)\n#define B(x) g(x)\n#define C(x, ...) f(x)\n"
                     "#define D(x) f(x)\n#define E(x, ...) f(x, __VA_ARGS__)\n#define F(x) g(x)\n",
                     "#define A(x, ...) f(x, __VA_ARGS__)\n#define KIT_B(x) g(x)\n#define B KIT_B\n"
                     "#define C(x, y) f(x)\n#define D(x, y, ...) f(x)\n"
                     "#define E(x, rest...) f(x, rest)\n#define F 1\n") ==
      Lines{"macro-parameters-changed C", "macro-parameters-changed D",
            "macro-parameters-changed F"});
}

TEST_CASE("a macro that its header undefines at the end declares what it did before") {
  const std::string header = "#ifdef WIDE\n#define HANDLE(x) typedef void* x;\n#else\n"
                             "#define HANDLE(x) typedef long x;\n#endif\nHANDLE(Surface)\n";
  CHECK(breaks_between(header, header + "#undef HANDLE\n") == Lines{"macro-removed HANDLE"});
}

TEST_CASE("the date of a release is there to change") {
  CHECK(breaks_between("#define KIT_DATE 2021-05-26\n#define FORMAT_DATE 3\n",
                       "#define KIT_DATE 2025-02-05\n#define FORMAT_DATE 4\n") ==
        Lines{"macro-value-changed FORMAT_DATE"});
}

TEST_CASE("a macro may become the type or the function that it stood for") {
  const ChangeSet changes =
      changes_between("#define Text std::string\n#define Count int\n"
                      "int open2(int);\n#define open open2\n#define shut open2\n",
                      "using Text = std::basic_string<char>; using Count = void*;\n"
                      "int open2(int); int open(int); int shut();\n");
  for (const std::string name : {"Text", "open", "Count", "shut"}) {
    const bool is_the_same = name == "Text" || name == "open";
    CHECK((change_named(changes, "removed macro " + name).compatibility == Compatibility::holds) ==
          is_the_same);
  }
}

TEST_CASE("a macro that is a list breaks only where an entry is lost or changed") {
  CHECK(
      breaks_between("#define ERRORS(X) X(A, 1) X(C, 3)\n#define KINDS(X) X(A) X(B)\n"
                     "#define GROWS {1, 0}\n#define SAME {0, {0, 2}}\n#define OTHER {0, {0, 2}}\n"
                     "#define DECLARE(n) static int n\n",
                     "#define ERRORS(X) X(A, 1) X(B, 2) X(C, 3)\n#define KINDS(X) X(A) X(C) X(D)\n"
                     "#define GROWS {1, NULL, 0}\n#define SAME {NULL, {0u, 1 + 1}}\n#define OTHER "
                     "{0, {0, 3}}\n"
                     "#define DECLARE(n) static long n\n") ==
      Lines{"macro-value-changed KINDS", "macro-value-changed OTHER"});
}

TEST_CASE("a macro that works as a function breaks only where a result is shown to differ") {
  CHECK(breaks_between("#define LOG(x) log_v1(x)\n#define TWICE(x) ((x) + (x))\n#define BOUND(x) "
                       "((x) + ((x) >> 8))\n"
                       "#define MOST std::numeric_limits<int>::max()\n#define LEAST "
                       "std::numeric_limits<int>::min()\n",
                       "#define LOG(x) log_v2(x, 0)\n#define TWICE(x) (2 * (x))\n#define BOUND(x) "
                       "((x) + ((x) >> 7))\n"
                       "#define MOST (std::numeric_limits<int>::max)()\n#define LEAST "
                       "(std::numeric_limits<long>::min)()\n") ==
        Lines{"macro-value-changed BOUND", "macro-value-changed LEAST"});
}

TEST_CASE("a type is read through the macro that stands for it") {
  const std::string macro = "#define KIT_I16 signed short\n";
  CHECK(breaks_between(macro + "typedef KIT_I16 i16; void a(KIT_I16*); void b(KIT_I16*);",
                       macro + "typedef int16_t i16; void a(short*); void b(int*);") ==
        Lines{"parameter-type-changed b"});
}

TEST_CASE("a macro of another configuration is held against its like") {
  const auto header = [](const std::string& body) {
    return "#if defined(KIT_A)\n#define FAIL(x) " + body +
           "\n#elif defined(KIT_B)\n#define FAIL(x)\n#endif\n";
  };
  CHECK(breaks_between(header("fail(x)"), header("fail(x, 0)")).empty());
}

TEST_CASE("values are worked out through macros, constants and casts") {
  CHECK(breaks_between(R"(
enum Bit { first, second };
enum Flag : unsigned {};
constexpr Flag same = static_cast<Flag>(1 << second);
constexpr Flag other = Flag(1 << first);
#define KEY 0x10)",
                       R"(
enum Bit { first, second };
enum Flag : unsigned { two = 2 };
constexpr Flag same = two;
constexpr Flag other = two;
#define CODE 16
#define KEY CODE)") == Lines{"constant-value-changed other"});
}

TEST_CASE("where a set does not tell an enum class, a value is named with its enum") {
  const Documented before("namespace kit { enum Mode { fast, slow }; }", "VERBATIM_HEADERS = NO");
  const Documented after("namespace kit { enum Mode { fast }; }", "VERBATIM_HEADERS = NO");
  const auto witness = [&] {
    return change_named(compare_paths(before.path("html"), after.path("html")),
                        "removed enumerator kit::Mode::slow")
        .witness;
  };
  CHECK(holds(witness(), "(void)kit::slow;"));
  // The header's page has only a row, in which older Doxygen shows no `class`.
  std::filesystem::remove(before.path("html/namespacekit.html"));
  std::filesystem::remove(after.path("html/namespacekit.html"));
  CHECK(holds(witness(), "(void)kit::Mode::slow;"));
}

TEST_CASE("the code in a macro is like a function's body, and its value is not") {
  CHECK(breaks_between(R"(
#define MUST(x) if (!(x)) { stop(); }
#define NAME "kit 1.2.3"
#define GROWS(X) X(a) X(b)
#define SHRINKS(X) X(a) X(b)
#define TWICE(x) (2 * (x)))",
                       R"(
#define MUST(x) do { if (!(x)) { stop(); } } while (0)
#define NAME "kit 1.3.0"
#define GROWS(X) X(a) X(b) X(c)
#define SHRINKS(X) X(b)
#define TWICE(x) (3 * (x)))") == Lines{"macro-value-changed SHRINKS", "macro-value-changed TWICE"});
}

} // namespace doxdiff::test
