// Sites as Doxygen's options, folders that are used again, and tools for the web leave them.

#include "support/harness.hpp"

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

class Workshop : public Scratch {
public:
  /// Documents a side of the sketch project into a folder, and returns its pages.
  std::string run(const std::string& folder, const std::string& side,
                  const std::string& settings = "") const {
    return run_on(project_path("fixtures/sketch/" + side), folder, settings);
  }

  std::string run_on(const std::string& source, const std::string& folder,
                     const std::string& settings) const {
    const std::string doxyfile =
        write("Doxyfile", "INPUT = \"" + source + "\"\nSTRIP_FROM_PATH = \"" + source +
                              "\"\nOUTPUT_DIRECTORY = " + path(folder) +
                              "\nRECURSIVE = YES\nEXTRACT_ALL = YES\nGENERATE_LATEX = NO\nHAVE_DOT "
                              "= NO\nCLASS_GRAPH = TEXT\nQUIET = YES\n" +
                              settings + "\n");
    REQUIRE(run_program({"doxygen", doxyfile}).status == 0);
    return path(folder + "/html");
  }

  void edit_pages(const std::string& folder, const std::string& from, const std::string& to) const {
    for (const auto& entry : fs::directory_iterator(path(folder))) {
      if (entry.path().extension() == ".html") {
        write(entry.path(), replaced(slurp(entry.path()), from, to));
      }
    }
  }
};

Outcome strictly(const std::string& a, const std::string& b) {
  return run_doxdiff({a, b, "--strict"});
}

} // namespace

TEST_CASE("a site's dress changes nothing") {
  const Workshop shop;
  const std::string plain = shop.run("plain", "new", "VERBATIM_HEADERS = NO");
  shop.write("header.html", "<html><head><title>$title</title></head><body><div "
                            "class=\"contents\">Old docs</div><div id=\"top\">");
  shop.write("footer.html", "<div class=\"contents\">Imprint</div></body></html>");
  for (const std::string& settings :
       {"HTML_HEADER = " + shop.path("header.html") + "\nHTML_FOOTER = " + shop.path("footer.html"),
        std::string("GENERATE_TREEVIEW = YES\nDISABLE_INDEX = YES"),
        std::string("HTML_DYNAMIC_MENUS = NO"), std::string("DISABLE_INDEX = YES")}) {
    CAPTURE(settings);
    fs::remove_all(shop.path("dressed"));
    const std::string dressed = shop.run("dressed", "new", "VERBATIM_HEADERS = NO\n" + settings);
    CHECK(compare_paths(plain, dressed).changes.empty());
    CHECK(strictly(plain, dressed).status == 0);
  }
  shop.copy(plain, "minified");
  shop.edit_pages("minified", "&amp;shapes", "&ampshapes");
  shop.edit_pages("minified", "<!-- contents -->", "<p>Imprint</p>");
  shop.edit_pages("minified", "<!--", "<?");
  shop.edit_pages("minified", "</body>\n</html>", "");
  CHECK(compare_paths(plain, shop.path("minified")).changes.empty());
}

TEST_CASE("a minifier may drop every end tag that HTML lets it") {
  const Workshop shop;
  const std::string plain = shop.run("plain", "new");
  const std::string minified = shop.copy(plain, "minified");
  shop.edit_pages("minified", "<!--", "<?");
  for (const std::string tag : {"body", "html", "li", "dt", "dd", "td", "tr"}) {
    shop.edit_pages("minified", "</" + tag + ">", "");
  }
  CHECK(compare_paths(plain, minified).changes.empty());
  CHECK(strictly(plain, minified).status == 0);
}

TEST_CASE("pages that all have one title are not taken for the front page") {
  const Workshop shop;
  shop.write("header.html", "<html><head><title>Sketch</title></head><body><div id=\"top\">");
  const std::string site = shop.run("out", "new", "HTML_HEADER = " + shop.path("header.html"));
  CHECK(strictly(site, site).status == 0);
}

TEST_CASE("the menu tells of an index page that is lost with all that it lists") {
  const Workshop shop;
  const std::string whole = shop.run("whole", "new");
  const std::string cut = shop.copy(whole, "cut");
  for (const std::string page : {"pages", "guide", "deprecated"}) {
    fs::remove(cut + "/" + page + ".html");
  }
  CHECK(confirmed(compare_paths(whole, cut)) == Lines());
  CHECK(holds(strictly(whole, cut).err, "cut/pages.html: this index page is not there"));
}

TEST_CASE("the index says whether the pages in subfolders are the current ones") {
  const Workshop shop;
  const std::string clean = shop.run("clean", "new");
  shop.run("now-flat", "old", "CREATE_SUBDIRS = YES");
  CHECK(compare_paths(clean, shop.run("now-flat", "new")).changes.empty());
  shop.run("now-nested", "old");
  CHECK(
      compare_paths(clean, shop.run("now-nested", "new", "CREATE_SUBDIRS = YES")).changes.empty());
}

TEST_CASE("XML beside the pages of another run is refused") {
  const Workshop shop;
  shop.write("a/api.h", "struct S { void f(); };");
  shop.write("b/api.h", "struct S { void f(); void g(); };");
  shop.run_on(shop.path("a"), "out", "GENERATE_XML = YES");
  CHECK_NOTHROW(load(shop.path("out")));
  shop.run_on(shop.path("b"), "out", "");
  CHECK_THROWS_WITH(load(shop.path("out")),
                    doctest::Contains("its pages and its XML are of two runs"));
}

TEST_CASE("a declaration past the limit is named, with the limit") {
  const Workshop shop;
  std::string parameters = "int first";
  for (int i = 0; i < 900; ++i) {
    parameters += ", int number" + std::to_string(i);
  }
  shop.write("a/api.h", "void wide(" + parameters + ");");
  shop.run_on(shop.path("a"), "out", "GENERATE_XML = YES");
  for (const std::string part : {"out/html", "out/xml"}) {
    CHECK(holds(strictly(shop.path(part), shop.path(part)).err,
                "wide is longer than the limit of 8192 characters"));
  }
}

TEST_CASE("hiding what is undocumented confirms no dropped dependency of a directory") {
  const Workshop shop;
  shop.write("s/a/one.h", "/// @file\n#include \"../c/three.h\"\n");
  shop.write("s/a/plain.c", "/// @file\n#include \"../b/two.h\"\n");
  shop.write("s/b/two.h", "\n");
  shop.write("s/c/three.h", "/// @file\n");
  const ChangeSet changes =
      compare_paths(shop.run_on(shop.path("s"), "all", "HAVE_DOT = YES"),
                    shop.run_on(shop.path("s"), "few", "HAVE_DOT = YES\nEXTRACT_ALL = NO"));
  CHECK(confirmed(changes) == Lines());
  CHECK(unconfirmed(changes).contains("removed directory a -> b"));
}

TEST_CASE("a header that loses its last edge as a namesake appears has not moved") {
  const Workshop shop;
  shop.write("a/top.h", "#include \"x/util.h\"\n");
  shop.write("b/top.h", "#include \"y/util.h\"\n");
  for (const char* header : {"a/x/util.h", "b/x/util.h", "b/y/util.h"}) {
    shop.write(header, "\n");
  }
  for (const std::string side : {"a", "b"}) {
    for (const auto& entry :
         fs::directory_iterator(shop.run_on(shop.path(side), "out-" + side, "HAVE_DOT = YES"))) {
      if (entry.path().extension() == ".map") {
        shop.copy(entry.path(), "maps-" + side + "/" + entry.path().filename().string());
      }
    }
  }
  const Lines found = confirmed(compare_paths(shop.path("maps-a"), shop.path("maps-b")));
  CHECK(found.contains("added header y/util.h"));
  CHECK_FALSE(found.contains("renamed header y/util.h"));
}

} // namespace doxdiff::test
