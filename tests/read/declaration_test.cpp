#include "link/symbols/garbling.hpp"
#include "model/signature.hpp"
#include "read/declaration.hpp"

#include <doctest/doctest.h>

namespace doxdiff {
namespace {

Symbol function(std::string_view type, std::string_view name, std::string_view arguments) {
  return parse_declaration({SymbolKind::function, type, name, arguments});
}

std::string parameter_type(const std::string& parameter) {
  return function("void", "f", "(" + parameter + ")").parameters.at(0).type.spelling();
}

} // namespace

TEST_CASE("spacing, the side of const and the spelling of built-in types make no difference") {
  CHECK(parameter_type("std::map< int, char const * > const &m") ==
        "const std::map<int, const char*>&");
  CHECK(parameter_type("Optional< std::string &> x") ==
        parameter_type("Optional< std::string & >"));
  CHECK(parameter_type("long unsigned int n") == "unsigned long");
  CHECK(parameter_type("unsigned") == "unsigned int");
  CHECK(parameter_type("struct Foo *const p") == "Foo* const");
  CHECK(parameter_type("typenameT::type x") == "T::type");
}

TEST_CASE("a parameter's name is found wherever C++ puts it") {
  const Symbol symbol = function(
      "void", "f", "(void(*done)(int, int), int grid[2][3], const Foo, ns::Bar, int n=max(1, 2))");
  REQUIRE(symbol.parameters.size() == 5);
  CHECK(symbol.parameters[0] == Parameter{Type("void(*)(int, int)"), "done", ""});
  CHECK(symbol.parameters[1] == Parameter{Type("int[2][3]"), "grid", ""});
  CHECK(symbol.parameters[2] == Parameter{Type("const Foo"), "", ""});
  CHECK(symbol.parameters[3] == Parameter{Type("ns::Bar"), "", ""});
  CHECK(symbol.parameters[4] == Parameter{Type("int"), "n", "max(1, 2)"});
}

TEST_CASE("specifiers, export macros and trailing parts are taken apart") {
  CHECK(signature(function("LIB_API virtual auto", "ns::A::f",
                           "() const &noexcept -> int const * override=0")) ==
        "virtual const int* f() const & noexcept override = 0");
  CHECK(function("HANDLE const", "f", "()").type == Type("const HANDLE"));
}

TEST_CASE("operators have one spelling") {
  CHECK(function("bool", "ns::operator !=", "(A, A)").name == "operator!=");
  CHECK(function("bool", "operator>=", "(A, A)").name == "operator>=");
  CHECK(function("", "A::operator ns::View< char >", "()").name == "operator ns::View");
}

TEST_CASE("a declaration that Doxygen named after the macro before it is recovered") {
  const Symbol symbol =
      function("", "LIB_DEPRECATED", R"(("Use " "g", "3.0") virtual bool f(const Info &input)");
  CHECK(signature(symbol) == "virtual bool f(const Info& input, …)");
  CHECK(symbol.deprecation == "Use g (3.0)");
  CHECK(function("", "LIB_NODISCARD", R"(("why") A &operator=(const A &other))").name ==
        "operator=");
  CHECK_FALSE(function("", "LIB_NODISCARD", R"(("why") int f())").deprecation);
}

TEST_CASE("a function whose name is in capitals is left alone") {
  CHECK(function("int", "CRC32", "(int a) noexcept(true)").name == "CRC32");
}

TEST_CASE("the lost parameters of a garbled function are no fields") {
  Symbol garbled = function("", "LIB_DEPRECATED", R"(("x") void f(const Info &a)");
  Symbol first = parse_declaration({SymbolKind::variable, "int", "w", ""});
  Symbol second = parse_declaration({SymbolKind::variable, "int float", "z", ""});
  Symbol field = parse_declaration({SymbolKind::variable, "int", "count", ""});
  mark_phantom_fields({&garbled, &first, &second, &field});
  CHECK(first.is(Trait::phantom));
  CHECK(second.is(Trait::phantom));
  CHECK_FALSE(field.is(Trait::phantom));
}

} // namespace doxdiff
