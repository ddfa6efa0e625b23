#include "support/harness.hpp"

#include "cxx/scan/bare_code.hpp"
#include "cxx/scan/merge.hpp"
#include "cxx/scan/scanner.hpp"
#include "model/signature.hpp"

namespace doxdiff::test {
namespace {

/// The first header is scanned; `other` only lends its macros.
ScannedHeader scanned(const std::string& text, const std::string& other = "") {
  const std::string code = bare_code(text);
  const std::string other_code = bare_code(other);
  return scan_header(code, MacroTable({code, other_code}, 1), 0);
}

/// "scope | signature" for each declaration but macros and namespaces, and "unread | text".
Lines declared(const std::string& text, const std::string& other = "") {
  ScannedHeader header = scanned(text, other);
  REQUIRE_FALSE(header.is_lost);
  Lines lines;
  for (Symbol& symbol : header.symbols) {
    symbol.files = {0};
  }
  for (const Symbol& symbol : merge_declarations({header.symbols})) {
    if (symbol.kind == SymbolKind::macro || symbol.kind == SymbolKind::namespace_) {
      continue;
    }
    std::string line =
        (symbol.scope.empty() ? "" : symbol.scope + " | ") +
        (symbol.access == Access::public_ ? "" : std::string(to_string(symbol.access)) + " ") +
        signature(symbol);
    for (const Symbol& value : symbol.enumerators) {
      line += " " + value.name;
    }
    for (const Condition& condition : symbol.placement->conditions) {
      line += " if " + condition.text;
    }
    lines.insert(line + (symbol.deprecation ? " deprecated:" + *symbol.deprecation : ""));
  }
  for (const UnreadCode& code : header.unread) {
    lines.insert("unread | " + code.text);
  }
  return lines;
}

std::string repeated(const std::string& text, std::size_t count) {
  std::string result;
  for (std::size_t i = 0; i < count; ++i) {
    result += text;
  }
  return result;
}

} // namespace

TEST_CASE("comments go, and every line keeps its number") {
  CHECK(bare_code("  int  a; // x \\\n y\n/* b\n */ char* s = \"//\"; /**/int/**/c;") ==
        "int a;\n\n\nchar* s = \"//\"; int c;");
  CHECK(bare_code("#define A /* x\n */ 1\nauto r = R\"(/* \")\"; int n = 1'0; // '") ==
        "#define A \\\n1\nauto r = R\"(/* \")\"; int n = 1'0;");
}

TEST_CASE("scopes, access and bodies") {
  CHECK(declared(R"(
    namespace a::b { inline namespace v1 {
    class K final : public virtual Base<int>, Other {
      int hidden = 1;
    public:
      explicit K(int n) : m{n}, o(n) { if (n) { f(); } }
      ~K() override = default;
      operator bool() const;
      K& operator=(K&&) & noexcept = delete;
      friend bool operator==(const K&, const K&) { return true; }
      friend class Helper;
      using Base<int>::size;
    };
    inline K::operator bool() const { return true; }
    } })") == Lines{"a::b | class K final : public virtual Base<int>, private Other",
                    "a::b::K | private int hidden = 1", "a::b::K | explicit K(int n)",
                    "a::b::K | virtual ~K() override = default", "a::b::K | operator bool() const",
                    "a::b::K | K& operator=(K&&) & noexcept = delete",
                    "a::b::K | friend bool operator==(const K&, const K&)",
                    "a::b::K | using Base<int>::size"});
}

TEST_CASE("declarators") {
  CHECK(declared("int a, *b, c[2] = {1, 2}; void (*on)(int); int (max)(int); void "
                 "(*hook(int))(char); const Size s(5);") ==
        Lines{"int a", "int* b", "int[2] c = {1, 2}", "void(*)(int) on", "int max(int)",
              "void(*)(char) hook(int)", "const Size s = (5)"});
  CHECK(declared("struct R { unsigned on : 1, : 3; UINT8 : 2; UINT32 FLAGS; }; class UUID { "
                 "public: UUID(); };") == Lines{"struct R", "R | unsigned int on : 1",
                                                "R | UINT32 FLAGS", "class UUID", "UUID | UUID()"});
}

TEST_CASE("C's types with no name") {
  CHECK(declared("typedef struct { int x; union { int i; float f; } u; } pt, *pt_ref; typedef enum "
                 "tag { a, b = a << 1 } kind;") ==
        Lines{"struct pt", "pt | int x", "pt | int u.i", "pt | float u.f", "pt |  u",
              "using pt_ref = pt*", "enum tag a b", "using kind = tag"});
}

TEST_CASE("templates, and a forward declaration's defaults") {
  CHECK(declared(R"(
    template <class T, int N = 2> struct Box;
    template <class T, int N> struct Box {};
    template <class T> struct Box<T*, 1> {};
    template <int N, bool = N < 2> requires requires { N + 1; } auto get() -> int { return N; }
    template <class T> concept Small = requires(T t) { t.size(); };
    template <class T> Box(T) -> Box<T>;
    extern template struct Box<int>;
    static_assert(true);)") ==
        Lines{"template<typename T, int N = 2> struct Box",
              "template<typename T> struct Box<T*, 1>",
              "template<int N, bool = N< 2> requires requires{N+1;} int get()",
              "template<typename T> concept Small = requires(T t){t.size();}"});
}

TEST_CASE("macros are learnt from their definitions, in any header") {
  const std::string macros = R"(
    #ifdef _WIN32
    #define kit_api __declspec(dllimport)
    #else
    #define kit_api __attribute__((visibility("default")))
    #endif
    #if __cplusplus > 202302L
    #define CONSTANT constexpr
    #else
    #define CONSTANT
    #endif
    #define RETURNS(type) extern kit_api type
    #define HOOK(name) (*name)
    #define OLD(why) [[deprecated(why)]]
    #define OPEN namespace kit {
    #define CLOSE }
    #define PROPERTY(name, type) void Set##name(type value) { m = value; }
    #define COUNT int
    #define COLOURS X(red) X(green))";
  CHECK(declared(R"(
    OPEN
    RETURNS(const char*) name(COUNT n);
    typedef int HOOK(Done)(int);
    OLD("use name")
    CONSTANT int title();
    class kit_api K { public: PROPERTY(Size, long) };
    enum Colour {
    #define X(name) name,
      COLOURS
    #undef X
    };
    CLOSE)",
                 macros) ==
        Lines{"kit | const char* name(COUNT n)", "kit | using Done = int(*)(int)",
              "kit | constexpr int title() deprecated:use name", "kit | class K",
              "kit::K | void SetSize(long value)", "kit | enum Colour red green"});
}

TEST_CASE("macros that no header defines are told by their place") {
  CHECK(declared(R"(
    BEGIN_DECLS
    LIB_API(int) first(int a) LIB_NONNULL(1);
    LIB_DEPRECATED("why", "2.0")
    LIB_EXPORT HANDLE WINAPI second();
    class LIB_EXPORT K {
      SOME_OBJECT
      SOME_PROPERTY(int size READ size)
    public slots:
      int guarded GUARDED_BY(lock);
    };
    END_DECLS)") == Lines{"int first(int a)", "HANDLE second() deprecated:why (2.0)", "class K",
                          "K | int guarded", "unread | SOME_PROPERTY(int size READ size)"});
}

TEST_CASE("every branch of an #if is read, wherever it starts and ends") {
  CHECK(declared(R"(
    #ifndef GUARD_H
    #define GUARD_H
    #ifdef __cplusplus
    extern "C" {
    #endif
    #if 0
    It's dead.
    #elif defined WIDE
    long size(long a)
    #else
    int size(int a)
    #endif
    { return a; }
    void trace(int level
    #ifdef VERBOSE
      , const char* file
    #endif
    );
    #ifdef SHARED
    struct K : Counted {
    #else
    struct K {
    #endif
      K()
    #if __cplusplus >= 201103L
      = default; int modern;
    #else
      {} int ancient;
    #endif
    };
    #ifdef __cplusplus
    }
    #endif
    #endif)") == Lines{"long size(long a) if defined(WIDE)", "int size(int a) if !defined(WIDE)",
                       "void trace(int level)", "struct K : public Counted if defined(SHARED)",
                       "struct K if !defined(SHARED)", "K | K() = default",
                       "K | int modern if __cplusplus >= 201103L",
                       "K | int ancient if !(__cplusplus >= 201103L)"});
}

TEST_CASE("what cannot be parsed is marked, and the rest is still read") {
  CHECK(declared("int a; typedef not-a-type T; int b;") ==
        Lines{"int a", "unread | typedef not-a-type T", "int b"});
}

TEST_CASE("a header whose brackets do not pair, or that is past a limit, says nothing") {
  for (const std::string& text :
       {std::string("namespace a {"), std::string("}"), std::string("#if A"), std::string("#endif"),
        std::string("@interface K\n@end"),
        repeated("namespace a {", max_scope_depth) + repeated("}", max_scope_depth),
        repeated("#if A\n", max_condition_depth + 1) +
            repeated("#endif\n", max_condition_depth + 1)}) {
    CHECK_MESSAGE(scanned(text).is_lost, text.substr(0, 40));
  }
  std::string doubling = "#define M0 int a;\n";
  for (int i = 1; i < 30; ++i) {
    doubling += "#define M" + std::to_string(i) + " M" + std::to_string(i - 1) + " M" +
                std::to_string(i - 1) + "\n";
  }
  CHECK(scanned(doubling + "M29").is_lost);
  CHECK(declared("#define LOOP(x) LOOP(x)\nLOOP(1);\nint after;") ==
        Lines{"unread | LOOP( 1 )", "int after"});
}

} // namespace doxdiff::test
