#include "support/harness.hpp"

#include "cxx/canonical_form.hpp"
#include "cxx/type_parser.hpp"
#include "support/text.hpp"

namespace doxdiff::test {
namespace {

/// The tree in prefix form, such as "pointer(const char)".
std::string shape_of(const TypeNode& node) {
  static const std::array kinds{"opaque", "",       "",      "instance", "member",   "pointer",
                                "lvalue", "rvalue", "owned", "array",    "function", "pack"};
  std::vector<std::string> parts;
  parts.reserve(node.parts.size() + 1);
  for (const TypeNode& part : node.parts) {
    parts.push_back(shape_of(part));
  }
  if (!node.text.empty()) {
    parts.push_back(node.text);
  }
  const std::string kind = kinds.at(static_cast<std::size_t>(node.kind));
  return (node.is_const ? "const " : "") +
         (kind.empty() ? node.text : kind + "(" + join(parts, ", ") + ")");
}

std::string shape_of(const std::string& spelling) {
  return shape_of(Type(spelling).tree());
}

/// Knows `typedef char* Text`, `typedef int& Ref` and the class `kit::Box`.
class Kit : public NameContext {
public:
  std::optional<std::string> mark_of_parameter(std::string_view name) const override {
    return name == "T" || name == "U" ? std::optional<std::string>("$0") : std::nullopt;
  }

  std::optional<NamedType> find_type(std::string_view name) const override {
    if (name == "Text" || name == "Ref") {
      return NamedType{std::string(name), Type(name == "Text" ? "char*" : "int&"),
                       std::make_unique<Kit>()};
    }
    return name == "Box" || name == "kit::Box" ? std::optional(NamedType{"kit::Box"})
                                               : std::nullopt;
  }
};

bool means_the_same(const std::string& a, const std::string& b) {
  const auto form = [](const std::string& spelling) {
    return canonical_form(Type(spelling).tree(), Kit(), Aliases::replaced);
  };
  return is_same_type(form(a), form(b));
}

} // namespace

TEST_CASE("a type is a tree") {
  CHECK(shape_of("const char* const*") == "pointer(const pointer(const char))");
  CHECK(shape_of("std::map<int, T&&>::iterator") ==
        "member(instance(std::map, int, rvalue(T)), iterator)");
  CHECK(shape_of("int[2][3]") == "array(array(int, opaque(3)), opaque(2))");
  CHECK(shape_of("int(&)[2]") == "lvalue(array(int, opaque(2)))");
  CHECK(shape_of("void(*)(int count, ...)") == "pointer(function(void, int, pack()))");
  CHECK(shape_of("int(Box::*)(void) const") == "owned(function(int, const), Box)");
  CHECK(shape_of("Args&&...") == "pack(rvalue(Args))");
}

TEST_CASE("what is no type is opaque, and no more of it than need be") {
  CHECK(shape_of("Array<int, N+1>") == "instance(Array, int, opaque(N+1))");
  CHECK(shape_of("decltype(a)*") == "pointer(opaque(decltype(a)))");
  CHECK(shape_of("int)(") == "opaque(int)()");
  CHECK(Type("int" + std::string(max_type_depth + 1, '*')).tree().kind == TypeNode::Kind::opaque);
}

TEST_CASE("the canonical form sees through aliases, scopes and parameters' names") {
  CHECK(means_the_same("const Text", "char* const"));
  CHECK_FALSE(means_the_same("const Text", "const char*"));
  CHECK(means_the_same("Ref&&", "int&"));
  CHECK(means_the_same("Box<T>", "kit::Box<U>"));
  CHECK(means_the_same("string", "std::string"));
  CHECK_FALSE(means_the_same("std::string", "std::wstring"));
  CHECK(means_the_same("void(*)(const int a, char b[4])", "void(*)(int, char*)"));
  CHECK_FALSE(means_the_same("void(*)(const int*)", "void(*)(int*)"));
}

} // namespace doxdiff::test
