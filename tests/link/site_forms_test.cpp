// Sites as Doxygen's options, folders that are used again, and tools for the web leave them.

#include "support/from_source.hpp"
#include "support/harness.hpp"

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

class Workshop : public Scratch {
public:
  /// The maps of a small library, with some of its headers rewritten or, where empty, deleted.
  std::string maps(const std::string& name, std::map<std::string, std::string> headers,
                   const std::string& settings = "") const {
    const std::string core = "#include \"core.h\"\n";
    headers.insert(
        {{"core.h",
          "#include <vector>\nstruct Core {};\nstruct A : Core {};\nstruct B : Core {};\n"},
         {"a.h", core},
         {"b.h", core},
         {"lone.h", "#include <string>\n"},
         {"all.h", "#include \"a.h\"\n#include \"b.h\"\n"}});
    for (const auto& [header, text] : headers) {
      if (!text.empty()) {
        write(name + "-source/kit/" + header, text);
      }
    }
    for (const auto& entry :
         fs::directory_iterator(run_on(path(name + "-source"), name + "-site",
                                       "HAVE_DOT = YES\nCLASS_GRAPH = YES\n" + settings))) {
      if (entry.path().extension() == ".map") {
        copy(entry.path(), name + "/" + entry.path().filename().string());
      }
    }
    return path(name);
  }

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
  shop.write("a/api.h", "void wide(" + parameters + ");\nnamespace detail { void hidden(" +
                            parameters + "); }");
  shop.run_on(shop.path("a"), "out", "GENERATE_XML = YES");
  for (const std::string part : {"out/html", "out/xml"}) {
    const std::string said = strictly(shop.path(part), shop.path(part)).err;
    CHECK(holds(said, "wide is longer than the limit of 8192 characters"));
    CHECK_FALSE(holds(said, "hidden"));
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

TEST_CASE("maps say that a header was removed only where no one other cause would explain it") {
  const Workshop shop;
  const std::string before = shop.maps("before", {});
  const auto rules = [](const std::string& old_set, const std::string& new_set) {
    Lines found = fired(compare_paths(old_set, new_set));
    std::erase_if(found, [](const std::string& line) { return !line.starts_with("header-"); });
    return found;
  };
  const std::string without_b = "#include \"a.h\"\n";
  CHECK(rules(before, shop.maps("gone", {{"all.h", without_b}, {"b.h", ""}})) ==
        Lines{"header-removed kit/b.h"});
  CHECK(rules(before, shop.maps("bare", {{"lone.h", "\n"}})) == Lines());
  CHECK(rules(before, shop.maps("excluded", {}, "EXCLUDE_PATTERNS = */b.h")) == Lines());
  CHECK(rules(before, shop.maps("top", {}, "EXCLUDE_PATTERNS = */all.h")) ==
        Lines{"header-no-longer-shown kit/all.h"});

  const std::string dropped = shop.maps("dropped", {{"all.h", without_b}});
  CHECK(rules(before, dropped) == Lines());
  const std::string second = shop.copy(dropped + "/all_8h__incl.map", "all_8h__incl (1).map");
  CHECK(rules(before + "/all_8h__incl.map", second) == Lines{"header-no-longer-shown b.h"});
  const std::string notes = run_doxdiff({"notes", before + "/all_8h__incl.map", second}).out;
  CHECK(holds(notes, "`b.h` is no longer in any include graph."));
  CHECK_FALSE(holds(notes, "Removed"));
}

TEST_CASE("a stray or a lost map does not split a move, and a lost base may break") {
  const Workshop shop;
  const std::string before = shop.maps("before", {});
  const std::string after = shop.maps(
      "after",
      {{"all.h", "#include \"a.h\"\n#include \"sub/b.h\"\n"},
       {"b.h", ""},
       {"sub/b.h", "#include \"../core.h\"\n"},
       {"core.h", "#include <vector>\nstruct Core {};\nstruct A {};\nstruct B : Core {};\n"}});
  shop.write("after/libkit.map", "KIT_1 { global: *; };\n");
  fs::remove(after + "/a_8h__incl.map");
  const ChangeSet changes = compare_paths(before, after);
  CHECK(confirmed(changes).contains("renamed header kit/sub/b.h"));
  CHECK(holds(change_named(changes, "removed inherits A -> Core").detail, "may break"));
}

TEST_CASE("a tag file does not tell a lost comment from a removal") {
  const Workshop shop;
  shop.write("a/a.h", "/// \\file\n/// Kept.\nint kept();\n/// Quiet.\nint quiet();\n");
  shop.write("b/a.h", "/// \\file\n/// Kept.\nint kept();\nint quiet();\n");
  for (const std::string side : {"a", "b"}) {
    shop.run_on(shop.path(side), "out-" + side,
                "EXTRACT_ALL = NO\nGENERATE_TAGFILE = " + shop.path(side + ".tag"));
  }
  const Outcome outcome =
      run_doxdiff({"notes", shop.path("a.tag"), shop.path("b.tag"), "--fail-on", "breaking"});
  CHECK(outcome.status == 0);
  CHECK(holds(outcome.out, "`quiet` is no longer in the tag file."));
}

TEST_CASE("pages of an extension that is no longer used are left from an earlier run") {
  const Workshop shop;
  shop.run("again", "old");
  const std::string again = shop.run("again", "new", "HTML_FILE_EXTENSION = .xhtml");
  const std::string fresh = shop.run("fresh", "new");
  CHECK(confirmed(compare_paths(fresh, again)) == Lines());
  fs::remove(again + "/menudata.js");
  CHECK(holds(run_doxdiff({fresh, again}).err, "two runs (.html and .xhtml)"));
}

TEST_CASE("no missing page gives a confirmed change, in a site whose words tell nothing") {
  const Workshop shop;
  const std::string whole =
      shop.run("whole", "new",
               "OUTPUT_LANGUAGE = French\nSHORT_NAMES = YES\nDISABLE_INDEX = YES\nCLASS_GRAPH = "
               "YES\nVERBATIM_HEADERS = NO\nSEARCHENGINE = NO");
  const DocSet reference = load(whole);
  for (const fs::path& page : std::vector<fs::path>(fs::directory_iterator(whole), {})) {
    if (page.extension() == ".html" && !page.filename().string().starts_with("dir_")) {
      CAPTURE(page);
      fs::rename(page, shop.path("aside"));
      CHECK(confirmed(compare(reference, load(whole))) == Lines());
      fs::rename(shop.path("aside"), page);
    }
  }
}

TEST_CASE("a file that the XML's own settings leave out is not confirmed as removed") {
  const Workshop shop;
  shop.run("all", "new", "GENERATE_XML = YES");
  shop.run("some", "new", "GENERATE_XML = YES\nEXCLUDE_PATTERNS = */Sketch.hpp");
  const Lines found = confirmed(compare_paths(shop.path("all/xml"), shop.path("some/xml")));
  CHECK_FALSE(found.contains("removed header include/sketch/Sketch.hpp"));
}

TEST_CASE("maps and folders that are links in an archive are read") {
  const Workshop shop;
  const std::string first = shop.maps("site/1.0", {});
  shop.copy(first, "site/1.1");
  fs::remove(shop.path("site/1.1/lone_8h__incl.map"));
  fs::create_symlink("../1.0/lone_8h__incl.map", shop.path("site/1.1/lone_8h__incl.map"));
  fs::create_symlink("1.1", shop.path("site/latest"));
  const std::string archive = shop.path("site.tar");
  REQUIRE(run_program({"tar", "-cf", archive, "-C", shop.path(), "site"}).status == 0);
  const ChangeSet changes = compare_paths(first, archive + ":site/latest");
  CHECK(changes.changes.empty());
  CHECK(changes.diagnostics.empty());
}

} // namespace doxdiff::test
