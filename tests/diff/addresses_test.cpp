// Lost addresses, broken links and neglected descriptions, in sites by the installed Doxygen.

#include "support/from_source.hpp"

#include <doxdiff/render.hpp>
#include <doxdiff/review.hpp>

#include <regex>

namespace doxdiff::test {
namespace {

const std::string site_settings = "FILE_PATTERNS = *.h *.md *.dox\n";

struct Release {
  Documented before;
  Documented after;

  Release(const std::string& old_source, const std::string& new_source,
          const std::string& new_settings = "", const std::string& old_settings = "")
      : before(old_source, site_settings + old_settings),
        after(new_source, site_settings + new_settings) {}

  ChangeSet changes(const std::string& part = "html") const {
    return compare_paths(before.path(part), after.path(part));
  }
  Outcome run(std::vector<std::string> words) const {
    words.insert(words.begin() + 1, {before.path("html"), after.path("html")});
    return run_doxdiff(words);
  }
};

/// With "H" for each hash, and without the pages that have no subject.
Lines addresses_of(const ChangeSet& changes) {
  Lines lines;
  for (const LostAddress& lost : changes.site.addresses) {
    if (lost.cause != AddressCause::unwritten) {
      lines.insert(std::regex_replace(lost.old_address + (lost.misleads ? " misleads > " : " > ") +
                                          lost.new_address + " " +
                                          std::string(to_string(lost.cause)) + " " + lost.subject,
                                      std::regex("a[0-9a-f]{32}"), "H"));
    }
  }
  return lines;
}

Lines broken_links_of(const ChangeSet& changes) {
  Lines lines;
  for (const BrokenLink& link : changes.site.broken_links) {
    lines.insert(std::string(to_string(link.kind)) + " " + link.page + " > " + link.target);
  }
  return lines;
}

const std::string care_guide =
    "int run();\n// b.md\n# Care\n\nRead on.\n\n## Oil\n\nUse oil.\n\n## Wax\n\nUse wax.\n";

Release renumbering() {
  const std::string start = "// a.md\n# Start\n\nBegin.\n\n## One\n\nFirst.\n";
  return {care_guide + start, care_guide + start + "\n## Two\n\nSecond.\n"};
}

} // namespace

TEST_CASE("a heading on one page renumbers those of the next") {
  const Release release = renumbering();
  const Lines expected{"md_b.html#autotoc_md3 > md_b.html#autotoc_md4 renumbered Oil",
                       "md_b.html#autotoc_md4 misleads > md_b.html#autotoc_md5 renumbered Wax"};
  CHECK(addresses_of(release.changes()) == expected);
  CHECK(addresses_of(release.changes("")) == expected);
  const Scratch scratch;
  run_doxdiff({"snapshot", release.before.path("html"), "-o", scratch.path("old.doxdiff")});
  CHECK(addresses_of(compare_paths(scratch.path("old.doxdiff"), release.after.path("html"))) ==
        expected);
  CHECK(
      compare_paths(release.after.path("html"), release.after.path("html")).site.addresses.empty());
  CHECK(holds(release.run({"docs"}).out, R"(was "Wax", now opens "Oil"; it is at #autotoc_md5)"));
}

TEST_CASE("members, enumerators and classes are followed to their new addresses") {
  const std::string rest = " { public: void open(); void shut(); int size; };\n";
  const Release release(
      "void ring(int times);\nvoid damp();\nvoid gone();\nvoid kept();\nenum Tone { low };\n"
      "class Box" +
          rest + "class Lid { public: long grip(); };",
      "void ring(int count);\n/// @defgroup quiet Quiet\n\n/// @ingroup quiet\nvoid damp();\n"
      "void kept();\n/// @ingroup quiet\nenum Tone { low };\nclass Crate" +
          rest);
  CHECK(addresses_of(release.changes()) ==
        Lines{"api_8h.html#H > api_8h.html#H redeclared ring",
              "api_8h.html#H > group__quiet.html#gH moved damp",
              "api_8h.html#H > group__quiet.html#gH moved Tone",
              "api_8h.html#HH > group__quiet.html#ggHH moved Tone", "api_8h.html#H >  removed gone",
              "classBox.html > classCrate.html renamed Box",
              "classBox-members.html > classCrate-members.html renamed Box",
              "classBox.html#H > classCrate.html#H renamed Box::open",
              "classBox.html#H > classCrate.html#H renamed Box::shut",
              "classBox.html#H > classCrate.html#H renamed Box::size",
              "classLid.html >  removed Lid", "classLid-members.html >  removed Lid"});
}

TEST_CASE("every page has a successor where only Doxygen's file names change") {
  const std::string source = "class BigBox { public: void open(); };\n" + care_guide;
  for (const std::string setting :
       {"CASE_SENSE_NAMES = NO", "CREATE_SUBDIRS = YES", "HTML_FILE_EXTENSION = .xhtml"}) {
    INFO(setting);
    const Release release(source, source, setting + "\n");
    const ChangeSet changes = release.changes();
    CHECK(changes.site.addresses.size() >= 3);
    for (const LostAddress& lost : changes.site.addresses) {
      INFO(lost.old_address);
      CHECK(lost.cause == AddressCause::page_names);
      const std::string page = lost.new_address.substr(0, lost.new_address.find('#'));
      CHECK(std::filesystem::is_regular_file(release.after.path("html/" + page)));
    }
    CHECK(changes.site.broken_links.empty());
  }
}

TEST_CASE("the anchor of a Markdown file leads to its later spelling") {
  const std::string source = "int run();\n// doc/care.md\n# Care {#care}\n\nRead on.\n";
  const Release release(source, source);
  // As from Doxygen 1.9.7.
  release.after.rewrite_pages("md_doc_care", "md_doc_2care");
  CHECK(addresses_of(release.changes()) ==
        Lines{"care.html#md_doc_care > care.html#md_doc_2care page-names Care"});
}

TEST_CASE("a page that its author gave another id is renamed, under another Doxygen too") {
  const auto source = [](const std::string& id) {
    return "int run();\n/** @page " + id + " Care\nRead on. */";
  };
  const Release release(source("step1"), source("step2"));
  release.after.rewrite_pages("Doxygen " + release.changes().new_set.doxygen, "Doxygen 1.9.99");
  CHECK(addresses_of(release.changes()) == Lines{"step1.html > step2.html renamed Care"});
}

TEST_CASE("a short name that goes to another class misleads") {
  const std::string shorter = "SHORT_NAMES = YES\n";
  const ChangeSet changes =
      Release("class B {};", "class A {};\nclass B {};", shorter, shorter).changes();
  const auto lost = std::ranges::find(changes.site.addresses, "B", &LostAddress::subject);
  REQUIRE(lost != changes.site.addresses.end());
  CHECK((lost->misleads && lost->opens == "A" && !lost->new_address.empty()));
}

TEST_CASE("what a partial site lacks is unknown") {
  const std::string source = "class Box { public: void open(); };\n" + care_guide +
                             "\nSee <a href=\"classBox.html\">it</a>.\n";
  const Release release(source, source);
  for (const std::string page : {"classBox.html", "classBox-members.html", "functions.html"}) {
    REQUIRE(std::filesystem::remove(release.after.path("html/" + page)));
  }
  for (const std::string part : {"html", ""}) {
    const ChangeSet changes = release.changes(part);
    CHECK(changes.site.extent == SiteChanges::Extent::partial);
    CHECK(changes.site.addresses.empty());
    CHECK(changes.site.broken_links.empty());
  }
}

TEST_CASE("only the links that broke in this release are listed") {
  const auto source = [](const std::string& declarations, const std::string& more) {
    return declarations + "\n// g.dox\n/** @page guide Guide\nCall vent() first.\n\n" +
           R"(<a href="old.html">a</a> <a href="#care">b</a> <a href="https://a.test/x">c</a>
<a href="../up.html">d</a> <a href="index">e</a> <a href="index.html?x=1#top">f</a>
<a href="api%5F8h.html">g</a> <div id="box">h</div> <a href="#box">i</a>
)" + more + "\n*/";
  };
  const Release release(source("void vent();\nvoid stay();", "@anchor care Care."),
                        source("void stay();", "<a href=\"demo/\">j</a>\n@image html plan.png"));
  CHECK(broken_links_of(release.changes()) ==
        Lines{"link guide.html > guide.html#care", "link guide.html > demo/",
              "picture guide.html > plan.png", "reference guide.html > vent()"});
  CHECK(broken_links_of(release.changes("xml")) == Lines{"reference guide.html > vent()"});
  CHECK(release.run({"docs", "--fail-on", "link-broken"}).status == 1);
}

TEST_CASE("links into the code of an example or a listing are not broken") {
  const std::string header = "/// Runs.\nint run();\n/// Stops.\nint stop();\n/// @example use.c\n";
  const std::string example = "// use.c\n#include \"api.h\"\nint main() {\n  run();\n";
  const std::string link =
      "/** @page guide Guide\n<a href=\"api_8h_source.html#l00002\">Here</a>. */\n";
  const std::string settings = "EXAMPLE_PATH = .\nSOURCE_BROWSER = YES\n";
  const Release release(header + example + "}", header + link + example + "  stop();\n}", settings,
                        settings);
  REQUIRE(holds(slurp(release.after.path("html/api_8h.html")), "use_8c-example.html#a1"));
  CHECK(broken_links_of(release.changes()).empty());
}

TEST_CASE("an author's anchor may look like one of Doxygen's") {
  const auto source = [](const std::string& first, const std::string& second) {
    return "int run();\n/** @page p P\n" + first +
           "One. <a href=\"#a1\">Up</a> */\n/** @page q Q\n" + second + "Two. */";
  };
  const Release release(source("@anchor md_syntax\n@anchor a1\n", ""),
                        source("", "@anchor md_syntax\n"));
  CHECK(addresses_of(release.changes()) ==
        Lines{"p.html#md_syntax > q.html#md_syntax moved P", "p.html#a1 >  removed P"});
  CHECK(broken_links_of(release.changes()) == Lines{"link p.html > p.html#a1"});
}

TEST_CASE("addresses are gated, accepted and filtered") {
  const Release release = renumbering();
  const Scratch scratch;
  const auto status = [&](const std::string& config) {
    return release
        .run({"docs", "--fail-on", "address-lost", "--config", scratch.write("c.toml", config)})
        .status;
  };
  const std::string accept = "[[accept]]\nreason = \"redirected\"\nrule = \"address-lost\"\n";
  CHECK(status("") == 1);
  CHECK(status(accept + "from = \"md_b.html\"\n") == 0);
  CHECK(status(accept + "name = \"Oil\"\n") == 1);
  CHECK(status("exclude = [\"md_b.html\"]\n") == 0);
  CHECK(release.run({"docs", "--fail-on", "link-broken"}).status == 0);
  const Release upgrade("class BigBox {};", "class BigBox {};", "CASE_SENSE_NAMES = NO\n");
  CHECK(upgrade.run({"diff", "--fail-on", "any"}).status == 0);
  CHECK(upgrade.run({"diff", "--fail-on", "address-lost"}).status == 1);
  CHECK(run_doxdiff(
            {release.before.path("xml"), release.after.path("xml"), "--fail-on", "address-lost"})
            .status == 2);
}

TEST_CASE("descriptions that fall behind in this release") {
  const auto source = [](const std::string& own) {
    return "/// @param wrong Was so before.\nvoid aged(int " + own;
  };
  const Release release(
      source(
          "a);\n/// @param n How often.\nvoid ring(int n);\n/// @param n Size.\nvoid grow(int n);\n"
          "/// @tparam T Kind.\n/// @param[in] a,b Ends.\n/// @throws Fault Often.\n"
          "template <class T> void span(T a, T b);\nvoid bare();"),
      source("b);\n/// @param n How often.\nvoid ring(int count);\n/// @param n Size.\n"
             "void grow(int n, int step = 1);\n/// @tparam T Kind.\n/// @param[in] a,c Ends.\n"
             "/// @throws Error Often.\ntemplate <class T> void span(T a, T c);\nvoid bare();\n"
             "void fresh();\n/// Told.\nvoid told();\nnamespace detail { void hidden(); }"));
  for (const std::string part : {"html", "xml"}) {
    const ChangeSet changes = release.changes(part);
    Lines found;
    for (const Change& change : changes.changes) {
      for (const std::string& rule : change.other_rules) {
        found.insert(rule + " " + change.name);
      }
    }
    CHECK(found == Lines{"docs-stale ring", "docs-stale grow", "undocumented-added fresh"});
    REQUIRE(changes.site.coverage);
    const CoverageChange coverage = changes.site.coverage.value_or(CoverageChange());
    CHECK(std::vector{coverage.old_side.declarations, coverage.old_side.documented,
                      coverage.new_side.declarations,
                      coverage.new_side.documented} == std::vector<std::size_t>{5, 4, 7, 5});
    const std::string review = render_review(changes, {});
    CHECK(holds(review, "`ring`: `@param n` names no parameter"));
    CHECK_FALSE(holds(review, "`bare`"));
  }
}

TEST_CASE("a definition's other names for its parameters make no description stale") {
  const std::string settings = "FILE_PATTERNS = *.h *.c\nEXTRACT_ALL = YES\n";
  const Documented before("/** @file */\n", settings);
  const Documented after(
      "/** @file */\n/** Packs.\n * @param data The bytes. */\nint pack(int data);\n"
      "// a.c\n/** @defgroup io Streams\n * @{ */\n"
      "int pack(int raw) { return raw; }\n/** @} */\n",
      settings);
  for (const std::string part : {"html", "xml"}) {
    const std::string json =
        render(compare_paths(before.path(part), after.path(part)), Format::json);
    CHECK(holds(json, "pack"));
    CHECK_FALSE(holds(json, "docs-stale"));
  }
}

} // namespace doxdiff::test
