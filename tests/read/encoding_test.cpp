#include "support/harness.hpp"

#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff::test {
namespace {

using namespace std::string_literals;

std::string decoded(const std::string& bytes) {
  std::string storage;
  return std::string(decode_file(bytes, storage));
}

std::string widened(const std::string& ascii, std::size_t width, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) {
    const std::string zeros(width - 1, '\0');
    bytes += big_endian ? zeros + c : c + zeros;
  }
  return bytes;
}

} // namespace

TEST_CASE("UTF-16 and UTF-32 are read with or without a byte order mark") {
  const std::string text = R"(<map id="a.h" name="a.h"></map>)";
  CHECK(decoded("\xFF\xFE" + widened(text, 2, false)) == text);
  CHECK(decoded("\xFE\xFF" + widened(text, 2, true)) == text);
  CHECK(decoded("\xFF\xFE\0\0"s + widened(text, 4, false)) == text);
  CHECK(decoded(widened(text, 2, false)) == text);
  CHECK(decoded(widened(text, 2, true)) == text);
  CHECK(decoded(text + "\0\0\0"s) == text);
}

TEST_CASE("an empty file and a binary one are refused") {
  CHECK_THROWS_WITH_AS(decoded("\xEF\xBB\xBF \n"), "the file is empty", Error);
  CHECK_THROWS_WITH_AS(decoded("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\b\6\0\0\0"s),
                       "the file holds binary data", Error);
}

TEST_CASE("a byte that is not UTF-8 stands for an unknown character") {
  CHECK(clean_text("caf\xE9 noir") == "caf\uFFFD noir");
  CHECK(may_be_same_text("caf\uFFFD", "café"));
  CHECK_FALSE(may_be_same_text("cafè", "café"));
}

TEST_CASE("character references are resolved, and what only looks like one is kept") {
  CHECK(unescaped("&alpha;&#45;&#x3E;&amp;lt; &nope; a & b &#xD800;") ==
        "α->&lt; &nope; a & b &#xD800;");
}

} // namespace doxdiff::test
