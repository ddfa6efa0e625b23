#include "support/harness.hpp"

#include <algorithm>
#include <cstdlib>

// The sketch project under many Doxygen versions and options; scripts/check-matrix has them all.

namespace doxdiff::test {
namespace {

struct Output {
  std::string name;
  std::string part;
  DocSet old_set;
  DocSet new_set;

  bool has(const std::string& option) const { return holds(name, option); }
};

const std::vector<Output>& outputs() {
  static const std::vector<Output> all = [] {
    const char* whole = std::getenv("DOXDIFF_MATRIX");
    std::set<std::filesystem::path> variants;
    for (const auto& entry :
         std::filesystem::directory_iterator(whole != nullptr ? whole : fixture("sketch"))) {
      variants.insert(entry.path());
    }
    std::vector<Output> loaded;
    for (const auto& variant : variants) {
      for (const std::string part : {"html", "xml", "maps", "project.tag"}) {
        const auto path = [&](const char* side) { return variant / side / part; };
        if (std::filesystem::exists(path("old")) && !std::filesystem::is_empty(path("old"))) {
          loaded.push_back({variant.filename().string() + "/" + part, part, load(path("old")),
                            load(path("new"))});
        }
      }
    }
    return loaded;
  }();
  return all;
}

ChangeSet compare_alone(const DocSet& a, const DocSet& b) {
  CompareOptions options;
  options.jobs = 1;
  return compare(a, b, options);
}

/// Some outputs give only base names, so that all are compared by those.
std::string by_base_names(const std::string& line) {
  std::string result;
  for (const char c : line) {
    result = c == '/' ? result.substr(0, result.rfind(' ') + 1) : result + c;
  }
  return replaced(result, " struct ", " class ");
}

Lines confirmed_by_base_names(const ChangeSet& changes) {
  Lines lines;
  for (const std::string& line : confirmed(changes)) {
    lines.insert(by_base_names(line));
  }
  return lines;
}

Lines without(Lines lines, const Lines& others) {
  std::erase_if(lines, [&](const std::string& line) { return others.contains(line); });
  return lines;
}

const Lines file_changes{"added header Star.hpp",
                         "added header Version.hpp",
                         "removed header Blob.hpp",
                         "added includes Sketch.hpp -> Star.hpp",
                         "added includes Star.hpp -> Shape.hpp",
                         "added includes Pixel.hpp -> Version.hpp",
                         "added includes Canvas.hpp -> Pixel.hpp",
                         "added includes Canvas.cpp -> Util.hpp",
                         "removed includes Sketch.hpp -> Blob.hpp",
                         "removed includes Blob.hpp -> Shape.hpp",
                         "removed includes Canvas.hpp -> Util.hpp",
                         "removed includes Circle.cpp -> Util.hpp"};

const Lines class_changes{"added class sketch::Star", "removed class sketch::Blob",
                          "added inherits sketch::Star -> sketch::Shape",
                          "removed inherits sketch::Blob -> sketch::Shape"};

const Lines api_changes{
    "changed method sketch::Canvas::add",      "added method sketch::Canvas::clear",
    "added method sketch::Shape::perimeter",   "removed function sketch::degrees",
    "removed enumerator sketch::Stroke::wavy", "added macro RASTER_FORMAT",
    "changed macro SKETCH_VERSION_MAJOR",      "changed macro SKETCH_VERSION_MINOR",
    "deprecated function sketch::io::exists"};

/// True too, but not shown by every source.
const Lines other_changes{"renamed header Scanline.hpp",
                          "added includes Util.hpp -> limits",
                          "added includes Util.hpp -> (unnamed)",
                          "removed inherits sketch::Blob -> sketch::Vec",
                          "added calls sketch_demo -> sketch::io::exists",
                          "added directory include -> src",
                          "added directory sketch -> src",
                          "added directory sketch -> raster",
                          "changed method sketch::Shape::area",
                          "changed page Getting started"};

} // namespace

TEST_CASE("unchanged source gives no confirmed change between any two outputs") {
  REQUIRE(outputs().size() > 40);
  for (const Output& a : outputs()) {
    for (const Output& b : outputs()) {
      INFO(a.name, " against ", b.name);
      CHECK(confirmed(compare_alone(a.old_set, b.old_set)) == Lines());
    }
  }
}

TEST_CASE("a set against itself gives no change and no shift") {
  for (const Output& output : outputs()) {
    INFO(output.name);
    const ChangeSet changes = compare_alone(output.new_set, output.new_set);
    CHECK(changes.changes.empty());
    CHECK(changes.layout.graphs.empty());
  }
}

TEST_CASE("between any two outputs, what is confirmed is true, and what both can show is found") {
  for (const Output& a : outputs()) {
    for (const Output& b : outputs()) {
      INFO(a.name, " against ", b.name);
      const Lines found = confirmed_by_base_names(compare_alone(a.old_set, b.new_set));
      const Lines untrue =
          without(without(without(without(found, file_changes), class_changes), api_changes),
                  other_changes);
      CHECK(untrue == Lines());

      const auto both = [&](const auto& test) { return test(a) && test(b); };
      if (both([](const Output& x) { return x.part == "html" || x.part == "xml"; })) {
        CHECK(without(file_changes, found) == Lines());
        CHECK(without(class_changes, found) == Lines());
        CHECK(without(api_changes, found) == Lines());
      } else if (both([](const Output& x) {
                   return x.part != "project.tag" && !x.has("few-nodes") && !x.has("shallow") &&
                          !x.has("documented-only");
                 })) {
        CHECK(without(file_changes, found) == Lines());
        // Counters do not name the classes that have no graph of their own.
        CHECK((a.has("short-names/maps") || b.has("short-names/maps") ||
               found.contains("removed class sketch::Blob")));
      }
    }
  }
}

} // namespace doxdiff::test
