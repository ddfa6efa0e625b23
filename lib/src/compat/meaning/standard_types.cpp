#include "compat/meaning/standard_types.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {

std::optional<TypeNode> standard_alias(std::string_view name, bool may_be_bare) {
  // The 64-bit ones are `long` on some platforms and `long long` on others, and so keep their
  // names.
  static const StringMap<std::string_view> types{
      {"int8_t", "signed char"},      {"uint8_t", "unsigned char"}, {"int16_t", "short"},
      {"uint16_t", "unsigned short"}, {"int32_t", "int"},           {"uint32_t", "unsigned int"},
      {"int64_t", "int64_t"},         {"uint64_t", "uint64_t"},     {"size_t", "size_t"},
      {"ssize_t", "ssize_t"},         {"ptrdiff_t", "ptrdiff_t"},   {"intptr_t", "intptr_t"},
      {"uintptr_t", "uintptr_t"},     {"nullptr_t", "nullptr_t"},   {"_Bool", "bool"}};
  consume_prefix(name, "::");
  const std::string_view* type =
      consume_prefix(name, "std::") || may_be_bare ? lookup(types, name) : nullptr;
  return type == nullptr ? std::nullopt
                         : std::optional(TypeNode{TypeNode::Kind::builtin, std::string(*type)});
}

std::optional<Arithmetic> arithmetic_of(const TypeNode& type) {
  const std::string& text = type.text;
  if (type.kind != TypeNode::Kind::builtin || is_one_of(text, {"void", "auto", "nullptr_t"})) {
    return std::nullopt;
  }
  if (contains(text, "float") || contains(text, "double")) {
    return Arithmetic{text == "float" ? 32 : text == "double" ? 64 : 80, true};
  }
  const bool is_wide_character = is_one_of(text, {"wchar_t", "char32_t"});
  return Arithmetic{text == "bool"                                  ? 1
                    : contains(text, "short") || text == "char16_t" ? 16
                    : is_wide_character || text.ends_with("int")    ? 32
                    : contains(text, "char")                        ? 8
                    : contains(text, "128")                         ? 128
                                                                    : 64};
}

std::string_view standard_name(const TypeNode& type) {
  const TypeNode& name = type.kind == TypeNode::Kind::instance ? type.parts.front() : type;
  std::string_view text = name.kind == TypeNode::Kind::name ? std::string_view(name.text) : "";
  consume_prefix(text, "::");
  return consume_prefix(text, "std::") ? text : "";
}

const StandardClass* standard_class(const TypeNode& type) {
  static const StringMap<StandardClass> classes = [] {
    StringMap<StandardClass> all;
    const auto add = [&](StandardClass kind, std::initializer_list<const char*> names) {
      for (const char* name : names) {
        all[name] = kind;
      }
    };
    add({}, {"string",
             "wstring",
             "u16string",
             "u32string",
             "basic_string",
             "string_view",
             "wstring_view",
             "shared_ptr",
             "weak_ptr",
             "function",
             "span",
             "any",
             "bitset",
             "complex",
             "exception",
             "exception_ptr",
             "error_code",
             "filesystem::path",
             "regex",
             "initializer_list",
             "shared_future",
             "chrono::duration",
             "chrono::time_point",
             "chrono::seconds",
             "chrono::milliseconds",
             "chrono::microseconds",
             "chrono::nanoseconds"});
    add({true, true, false},
        {"runtime_error", "logic_error", "invalid_argument", "out_of_range", "reference_wrapper"});
    add({true, true, true, true},
        {"vector", "deque", "list", "forward_list", "set", "map", "multiset", "multimap",
         "unordered_set", "unordered_map", "array", "pair", "tuple", "optional", "variant", "queue",
         "stack"});
    add({false},
        {"unique_ptr", "thread", "jthread", "future", "promise", "packaged_task", "unique_lock",
         "ifstream", "ofstream", "fstream", "stringstream", "istringstream", "ostringstream"});
    add({false, false},
        {"mutex", "recursive_mutex", "shared_mutex", "timed_mutex", "atomic", "atomic_flag",
         "atomic_int", "atomic_bool", "condition_variable", "once_flag"});
    add({false, false, false}, {"ostream", "istream", "iostream", "lock_guard"});
    return all;
  }();
  return lookup(classes, standard_name(type));
}

std::string_view standard_base(std::string_view name) {
  if (is_one_of(name, {"invalid_argument", "domain_error", "length_error", "out_of_range"})) {
    return "logic_error";
  }
  if (is_one_of(name, {"range_error", "overflow_error", "underflow_error", "system_error"})) {
    return "runtime_error";
  }
  return is_one_of(name, {"logic_error", "runtime_error", "bad_alloc", "bad_cast"}) ? "exception"
                                                                                    : "";
}

bool only_forbids_copies(const TypeNode& type) {
  return type.kind == TypeNode::Kind::name && type.text == "boost::noncopyable";
}

} // namespace doxdiff
