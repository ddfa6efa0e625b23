#include "support/harness.hpp"

#include <doxdiff/render.hpp>

#include <boost/locale/encoding_utf.hpp>

#include <regex>

// Files as people really save them read the same as clean ones.

namespace doxdiff::test {
namespace {

std::string reading_of(const std::string& name, const std::string& content) {
  return describe(load_files({{name, content}}), Format::json);
}

std::string as_utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF" + boost::locale::conv::utf_to_utf<char16_t>(text)) {
    bytes += {static_cast<char>(big_endian ? unit >> 8 : unit),
              static_cast<char>(big_endian ? unit : unit >> 8)};
  }
  return bytes;
}

std::string with_upper_case_tags(std::string text) {
  for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at)) {
    for (++at; at < text.size() &&
               (text[at] == '/' || std::isalpha(static_cast<unsigned char>(text[at])) != 0);
         ++at) {
      text[at] = static_cast<char>(std::toupper(text[at]));
    }
  }
  return text;
}

} // namespace

TEST_CASE("line ends, encodings, letter case, quoting and spacing make no difference") {
  const std::map<std::string, std::string> samples{
      {"Sketch_8hpp__incl.map", sketch("old", "maps/Sketch_8hpp__incl.map")},
      {"Sketch_8hpp__incl.svg", sketch("old", "html/Sketch_8hpp__incl.svg")},
      {"classsketch_1_1Shape.html", sketch("old", "html/classsketch_1_1Shape.html")},
      {"classsketch_1_1Shape.xml", sketch("old", "xml/classsketch_1_1Shape.xml")},
      {"project.tag", sketch("old", "project.tag")}};
  for (const auto& sample : samples) {
    INFO(sample.first);
    const std::string clean = slurp(sample.second);
    const std::string expected = reading_of(sample.first, clean);
    CHECK(holds(expected, "Shape"));
    CHECK(reading_of(sample.first, "\xEF\xBB\xBF" + clean) == expected);
    CHECK(reading_of(sample.first, replaced(clean, "\n", "\r\n")) == expected);
    CHECK(reading_of(sample.first, replaced(clean, "\n", "\r")) == expected);
    CHECK(reading_of(sample.first, as_utf16(clean, false)) == expected);
    CHECK(reading_of(sample.first, as_utf16(clean, true)) == expected);
    CHECK(reading_of(sample.first, with_upper_case_tags(clean)) == expected);
    CHECK(reading_of(sample.first, std::regex_replace(clean, std::regex(R"re((\w)="([^"'<>]*)")re"),
                                                      "$1 =\n'$2'")) == expected);
  }
}

TEST_CASE("a pasted map reads the same as a clean one") {
  const std::string name = "Sketch_8hpp__incl.map";
  const std::string clean = slurp(sketch("old", "maps/" + name));
  const std::string expected = reading_of(name, clean);
  CHECK(reading_of(name, "docs/" + name + "\n\n" + clean) == expected);
  CHECK(reading_of(name, "1\n2\n3\n|\n" + clean + "|\n") == expected);
  CHECK(reading_of(name, " 1 | " + replaced(clean, "\n", "\n17 | ")) == expected);
  CHECK(reading_of(name, replaced(replaced(clean, "/>", ">"), "shape=\"rect\"", "shape=rect")) ==
        expected);
  SUBCASE("and its path line gives the kind that its name does not") {
    CHECK(reading_of("pasted.map", "C:\\docs\\" + name + "\r\n" + clean) == expected);
  }
}

TEST_CASE("XML that is not well formed is read as well as it can be, with a warning") {
  const std::string clean = slurp(sketch("old", "xml/classsketch_1_1Shape.xml"));
  for (const std::string damage :
       {"a < b & c", "<bold><emphasis>x</bold></emphasis>", "caf\xE9", "<unclosed>"}) {
    const auto reading = nlohmann::json::parse(
        reading_of("classA.xml", replaced(clean, "Frees the shape.", damage)));
    CHECK(reading["symbols"] == nlohmann::json::parse(reading_of("classA.xml", clean))["symbols"]);
    CHECK(reading["diagnostics"][0]["code"] == (holds(damage, "caf") ? "encoding" : "repaired"));
  }
}

} // namespace doxdiff::test
