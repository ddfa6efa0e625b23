#include "cxx/standard_headers.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_c_stem(std::string_view stem) {
  return is_one_of(stem, {"assert", "ctype",  "errno",  "fenv",   "float",  "inttypes", "limits",
                          "locale", "math",   "setjmp", "signal", "stdarg", "stddef",   "stdint",
                          "stdio",  "stdlib", "string", "time",   "uchar",  "wchar",    "wctype"});
}

bool is_from_c(std::string_view header) {
  return (consume_suffix(header, ".h") || consume_prefix(header, "c")) && is_c_stem(header);
}

} // namespace

bool is_basic_standard_header(std::string_view header) {
  return (is_from_c(header) && !contains(header, "assert")) ||
         is_one_of(header, {"algorithm", "exception", "functional", "initializer_list", "iosfwd",
                            "iterator", "limits", "memory", "new", "stdexcept", "tuple",
                            "type_traits", "typeinfo", "utility"});
}

bool is_cxx_library_header(std::string_view header) {
  return !is_from_c(header) && all_of(header, [](char c) { return is_lower(c) || c == '_'; });
}

std::vector<std::string> standard_headers_with(std::string_view header) {
  static const StringMap<std::vector<std::string>> includers{
      {"stdint.h", {"inttypes.h"}},
      {"cstdint", {"cinttypes"}},
      {"exception", {"stdexcept"}},
      {"initializer_list", {"array", "map", "set", "string", "utility", "vector"}},
      {"string_view", {"string"}},
      {"string", {"bitset", "filesystem", "ios", "regex"}},
      {"iosfwd", {"ios"}},
      {"ios", {"istream", "ostream"}},
      {"istream", {"iostream", "fstream", "sstream"}},
      {"ostream", {"iostream", "fstream", "sstream"}}};
  std::vector<std::string> found;
  if (std::string_view stem = header; consume_suffix(stem, ".h") && is_c_stem(stem)) {
    found.emplace_back("c").append(stem);
  }
  if (const std::vector<std::string>* direct = lookup(includers, header)) {
    for (const std::string& includer : *direct) {
      found.push_back(includer);
      append(found, standard_headers_with(includer));
    }
  }
  return found;
}

} // namespace doxdiff
