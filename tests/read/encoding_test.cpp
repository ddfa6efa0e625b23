#include "support/harness.hpp"

#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff::test {
namespace {

using namespace std::string_literals;

std::string widened(const std::string& ascii, std::size_t width, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) {
    const std::string zeros(width - 1, '\0');
    bytes += big_endian ? zeros + c : c + zeros;
  }
  return bytes;
}

} // namespace

TEST_CASE("UTF-16 and UTF-32 are read by their byte order marks") {
  const std::string text = R"(<map id="a.h" name="a.h"></map>)";
  CHECK(decoded("\xFF\xFE" + widened(text, 2, false)) == text);
  CHECK(decoded("\xFE\xFF" + widened(text, 2, true)) == text);
  CHECK(decoded("\xFF\xFE\0\0"s + widened(text, 4, false)) == text);
  CHECK_THROWS_AS(decoded(widened(text, 2, false)), Error);
}

TEST_CASE("a byte order mark goes before the declared encoding, and that before UTF-8") {
  CHECK(decoded("caf\xE9", "ISO-8859-1") == "café");
  CHECK(decoded("\xEF\xBB\xBF"
                "café",
                "ISO-8859-1") == "café");
  CHECK(decoded("caf\xE9 noir") == "caf\uFFFD noir");
  CHECK_THROWS_WITH_AS(decoded("a", "KLINGON"), "its encoding, KLINGON, is unknown", Error);
}

TEST_CASE("an empty file and a binary one are refused") {
  std::string storage;
  CHECK_THROWS_WITH_AS(decoded_output("\xEF\xBB\xBF \n", storage), "the file is empty", Error);
  CHECK_THROWS_WITH_AS(decoded("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\b\6\0\0\0"s),
                       "the file holds binary data, or is UTF-16 with no byte-order mark", Error);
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
