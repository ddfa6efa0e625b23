// What breaks ordinary use, and what only differs. scripts/check-verdicts holds many more kinds
// against a compiler.

#include "support/harness.hpp"

#include "compat/breaks_between.hpp"
#include "doxdiff/render.hpp"
#include "doxdiff/review.hpp"
#include "support/from_source.hpp"

namespace doxdiff::test {

TEST_CASE("a call that still resolves is no break, and one that loses a value is") {
  const std::string types = "struct Base {}; struct Heir : Base {};\n";
  CHECK(breaks_between(
            types +
                "void a(Heir&); void b(int); void c(char*); void d(); void e(long); void f(Base&);",
            types + "void a(Base&); void b(long); void c(const char*); int d(); void e(int); void "
                    "f(Heir&);") == Lines{"parameter-type-changed e", "parameter-type-changed f"});
}

TEST_CASE("a witness names no template parameter, not even through a default") {
  const std::string head = "template <class Key> struct Pool {};\ntemplate <class Key, class Store "
                           "= Pool<Key>> struct Map { ";
  const ChangeSet changes = changes_between(head + "void use(Store& from); };", head + "};");
  REQUIRE(changes.changes.size() == 1);
  CHECK_MESSAGE(holds(changes.changes[0].witness, "Pool<int>& from"), changes.changes[0].witness);
}

TEST_CASE("a parameter written as an array or a function is a pointer, whatever its name") {
  CHECK(fired_between("int run(int (*steps[])(int), int pick(int));",
                      "int run(int (**steps)(int), int (*pick)(int));") == Lines{});
}

TEST_CASE("a standard type is the same with its default arguments, and under its short name") {
  CHECK(fired_between(
            "void a(std::basic_ostream<char, std::char_traits<char> >&);"
            "std::basic_string<wchar_t> b();"
            "std::map<int, long, std::less<int>, std::allocator<std::pair<const int, long>>> c();",
            "void a(std::ostream&); std::wstring b(); std::map<int, long> c();") == Lines{});
  CHECK(breaks_between(
            "void a(std::basic_ostream<char>&); void b(std::set<int, std::greater<int>>&);",
            "void a(std::ostream&, int = 0); void b(std::set<int>&);") ==
        Lines{"parameter-type-changed b"});
}

TEST_CASE("language linkage is no part of a type") {
  CHECK(breaks_between(
            "#define API extern \"C\"\nAPI int f();\nextern \"C\" int g(); extern \"C\" int h();",
            "#define API extern\nAPI int f();\nextern \"C\" { int g(); } extern \"C\" void h();") ==
        Lines{"return-type-changed h"});
}

TEST_CASE("the tag of an opaque handle is no name of the users'") {
  CHECK(breaks_between(
            "typedef struct DB_tag DB; typedef struct _row* row_t; typedef struct timeval Time;"
            "typedef struct key_s* key; int open(DB**, row_t);",
            "typedef struct hidden DB; typedef struct r* row_t; typedef struct timespec Time;"
            "typedef int key; int open(DB**, row_t);") ==
        Lines{"alias-target-changed Time", "alias-target-changed key"});
}

TEST_CASE("a specialisation goes with its template, and is not taken to be made like it") {
  const std::string shape = "template <class T> struct Shape { Shape() = delete; };\n"
                            "template <> struct Shape<int> {};\n";
  CHECK(breaks_between(shape + "struct Dot {};", shape + "struct Dot : private Shape<int> {};") ==
        Lines{});
  CHECK(breaks_between(shape + "template <class T> struct Shape<T*> {};\nint f();", "int f();") ==
        Lines{"class-removed Shape"});
}

TEST_CASE("a new template parameter that is deduced is no break") {
  const std::string head =
      "template <class A, class B = int> struct Doc {}; template <class T> struct Hash;\n";
  CHECK(breaks_between(
            head + "#define DOC Doc<A>\ntemplate <class A> int size(const DOC& doc);"
                   "template <class A> struct Hash<DOC> {}; template <class A> int make(A);",
            head + "#define DOC Doc<A, B>\ntemplate <class A, class B> int size(const DOC& doc);"
                   "template <class A, class B> struct Hash<DOC> {}; template <class A, class B> "
                   "int make(A);") == Lines{"template-parameter-added make"});
}

TEST_CASE("the standard's swap stands in for a library's own") {
  CHECK(breaks_between("struct V {}; namespace std { template <> inline void swap(V& a, V& b) {} }",
                       "struct V {};")
            .empty());
}

TEST_CASE("passing an unknown type by value is a break that names its question") {
  const ChangeSet changes =
      changes_between("void a(const other::Text& text); void b(const other::string_view& text);",
                      "void a(other::Text text); void b(other::string_view text);");
  REQUIRE(changes.changes.size() == 2);
  CHECK(changes.changes[0].severity == Severity::breaking);
  CHECK(holds(changes.changes[0].detail, "unless other::Text can be copied"));
  CHECK(changes.changes[1].severity != Severity::breaking);
}

TEST_CASE("an alias's open question is of the conversion that is in doubt") {
  const auto detail_of = [](const std::string& pointee) {
    const auto source = [&](const std::string& pointer) {
      return "#include <memory>\nstruct Own {};\nusing Handle = std::" + pointer + "<" + pointee +
             ">;";
    };
    const ChangeSet changes = changes_between(source("unique_ptr"), source("shared_ptr"));
    REQUIRE(changes.changes.size() == 1);
    CHECK(changes.changes[0].severity == Severity::breaking);
    return changes.changes[0].detail;
  };
  CHECK_FALSE(holds(detail_of("Own"), "unless"));
  CHECK(holds(detail_of("other::Thing"),
              "unless std::shared_ptr<other::Thing> converts to std::unique_ptr<other::Thing>"));
}

TEST_CASE("a namespace Detail is internal too") {
  CHECK(breaks_between(
            "namespace Kit { void a(); void b(); namespace Detail { void c(); void d(); } }",
            "namespace Kit { void a(); namespace Detail { void c(); } }") ==
        Lines{"function-removed Kit::b"});
}

TEST_CASE("a name is found through using-directives, even in a circle") {
  CHECK(breaks_between(
            "namespace k { struct A { int x; }; void f(A); void g(); enum Side { left }; }",
            "namespace k { namespace v { struct A { int x; }; void f(A); enum Side { left }; using "
            "namespace k; } using namespace v; }") == Lines{"function-removed k::g"});
}

TEST_CASE("a namespace that is named after the release is the same one behind its front") {
  const auto header = [](const std::string& name, const std::string& members,
                         const std::string& front) {
    return "#define KIT_NAMESPACE " + name + "\nnamespace KIT_NAMESPACE { struct A { int x; };" +
           members + "}\n" + front;
  };
  for (const std::string front :
       {"namespace kit { using namespace KIT_NAMESPACE; }", "namespace kit = KIT_NAMESPACE;"}) {
    CHECK(breaks_between(header("kit_3", "void f(A); void g();", front),
                         header("kit_4", "void f(A);", front)) ==
          Lines{"function-removed kit_3::g"});
    CHECK(breaks_between(header("kit_3", "using std::string; using std::vector;", front),
                         header("kit_4", "using std::string;", front)) ==
          Lines{"alias-removed kit_3::vector"});
  }
  CHECK(breaks_between(header("kit_3", "", ""), header("kit_4", "", ""))
            .contains("scope-changed kit_4::A"));
}

TEST_CASE("a configuration header names the namespace, whatever default another gives") {
  const auto headers = [](const std::string& name, const std::string& members) {
    return "#include \"config.h\"\n#ifndef KIT_NAMESPACE\n#define KIT_NAMESPACE kit\n#endif\n"
           "namespace KIT_NAMESPACE { void f();" +
           members +
           "}\nnamespace kit { using namespace KIT_NAMESPACE; }\n"
           "// config.h\n#define KIT_NAMESPACE " +
           name + "\n";
  };
  CHECK(breaks_between(headers("kit_3", "void g();"), headers("kit_4", "")) ==
        Lines{"function-removed kit_3::g"});
}

TEST_CASE("a class may become an alias of an instance of its template") {
  CHECK(
      breaks_between(
          "struct Verifier { Verifier(int a); ~Verifier(); bool check(int a) const; int depth; };",
          "template <bool Strict> struct VerifierOf { VerifierOf(int a); ~VerifierOf(); bool "
          "check(int a) const; int depth; };"
          "using Verifier = VerifierOf<false>;")
          .empty());
}

TEST_CASE("a signature that follows its alias is no break of its own") {
  const auto uses = [](const std::string& type) {
    return "struct S { virtual void put(" + type + "*); " + type + "* get(); " + type + "* at; };";
  };
  CHECK(breaks_between("typedef unsigned long u64;" + uses("u64"),
                       "typedef uint64_t u64;" + uses("uint64_t"))
            .empty());
}

TEST_CASE("an override hides what its class's using-declaration brings in, for heirs too") {
  const std::string base = "struct A { virtual void f(int); virtual void f(char*); };";
  CHECK(
      breaks_between(base + "struct B : A {}; struct C : B { void f(int) override; };",
                     base + "struct B : A { using A::f; void f(int) override; }; struct C : B {};")
          .empty());
}

TEST_CASE("size_t is the standard's where a header brings it in by name") {
  CHECK(breaks_between("using std::size_t; struct A { virtual std::size_t* n(); };",
                       "using std::size_t; struct A { virtual size_t* n(); };")
            .empty());
}

TEST_CASE("braces in the arguments of a base open no class") {
  const std::string head =
      "template <class T> struct Small : std::integral_constant<bool, std::is_enum<T>{}> {";
  CHECK(breaks_between(head + "int a; int b; };", head + "int a; };") ==
        Lines{"field-removed Small::b"});
}

TEST_CASE("a converted argument takes the overload for temporaries") {
  CHECK(breaks_between("void put(const char*);",
                       "void put(const std::string&); void put(std::string&&);")
            .empty());
}

TEST_CASE("a class breaks with no public declaration changed") {
  CHECK(breaks_between(
            "class Lock { int a; public: Lock(); }; struct B { void f(int); }; struct D : B {};",
            "class Lock { int a; int& b; public: Lock(); }; struct B { void f(int); }; struct D : "
            "B { void f(); };") == Lines{"special-member-lost Lock", "inherited-member-lost D::f"});
}

TEST_CASE("a private member is shown only where it breaks something") {
  const ChangeSet changes = changes_between("class A { int one; public: A(); };",
                                            "class A { int one; int secret; public: A(); };");
  CHECK(fired(changes) == Lines{"private-layout-changed, field-added A::secret"});
  CHECK_FALSE(holds(render(changes, Format::text) + render(changes, Format::markdown) +
                        render_review(changes),
                    "secret"));
}

TEST_CASE("what only a library's own templates decide is not called a break") {
  const std::string helpers =
      "namespace detail { template <class T> struct pick; }\ntemplate <class T> struct Traits;\n";
  CHECK(breaks_between(helpers + "template <class T> typename T::type get(T); template <> struct "
                                 "Traits<int> { int a; };",
                       helpers + "template <class T> typename detail::pick<T>::type get(T);") ==
        Lines{});
}

TEST_CASE("a crowd of unrelated overloads changes no verdict") {
  const std::string types = R"(
struct Base {}; struct Heir : Base {}; struct Copied {}; struct Pointed {}; struct Sum {};
struct Raw {}; struct Wrapper { Wrapper(Raw); };
struct Target {}; struct Source { operator Target() const; };
struct Left {}; struct Right {}; struct Both : Left, Right {};
)";
  const auto header = [&](const Lines& parameters, int crowd) {
    std::string text = types;
    Lines all = parameters;
    for (int i = 0; i < crowd; ++i) {
      all.insert("Other" + std::to_string(i));
      text += "struct Other" + std::to_string(i) + " {};\n";
    }
    std::string members;
    for (const std::string& parameter : all) {
      text += "void put(" + parameter + ");\nint operator+(Sum, " + parameter + ");\n";
      members += "int operator<<(" + parameter + ");\n";
    }
    return text + "struct Stream {\n" + members + "};\n";
  };
  const Lines after{"const Base&", "const Copied&", "Pointed&", "Wrapper",
                    "Target",      "Left",          "Right"};
  const Lines broken{"overload-removed put", "overload-removed operator+",
                     "overload-removed Stream::operator<<"};
  // Nothing takes a `Pointed*`, and two overloads take a `Both`.
  for (const auto& entry : std::map<std::string, Lines>{{"const Heir&", {}},
                                                        {"Copied", {}},
                                                        {"Raw", {}},
                                                        {"Source", {}},
                                                        {"Pointed*", broken},
                                                        {"Both", broken}}) {
    const std::string& before = entry.first;
    Lines with_old = after;
    with_old.insert(before);
    if (before == "Copied") {
      with_old.erase("const Copied&");
    }
    for (const int crowd : {0, 40}) {
      INFO(before, " among ", crowd);
      CHECK(breaks_between(header(with_old, crowd), header(after, crowd)) == entry.second);
    }
  }
}

TEST_CASE("--abi covers what headers show of the binary interface") {
  const std::string before = R"(
struct Grows { int x; };
enum Wide : int { one };
void quiet() noexcept;
struct Packed { char c; int i; };
struct Table { virtual void a(); virtual void b(); };
class Hidden { int a; public: int b(); };)";
  const std::string after = R"(
struct Grows { int x; int y; };
enum Wide : long { one };
void quiet();
struct __attribute__((packed)) Packed { char c; int i; };
struct Table { virtual void b(); virtual void a(); };
class Hidden { long a; public: int b(); };)";
  CHECK(breaks_between(before, after) == Lines{});
  CHECK(breaks_between(before, after, {.abi = true}) ==
        Lines{"field-added Grows::y", "enum-underlying-type-changed Wide", "noexcept-removed quiet",
              "layout-attributes-changed Packed", "virtuals-reordered Table",
              "private-layout-changed Hidden::a"});
}

TEST_CASE("C# breaks by its own rules") {
  CHECK(breaks_between("// A.cs\npublic class A { public int X { get; set; } public bool Y { get; "
                       "set; } public void F(int a) {} }",
                       "// A.cs\npublic class A { public bool Y { get; } public int X { get; set; "
                       "} public void F(long a) {} }") == Lines{"setter-removed A::Y"});
}

} // namespace doxdiff::test
