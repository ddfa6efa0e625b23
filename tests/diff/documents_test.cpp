// Edits of guides and descriptions, as the installed Doxygen renders them.

#include "support/from_source.hpp"
#include "support/repository.hpp"

#include <random>

namespace doxdiff::test {
namespace {

const std::string with_guides = "FILE_PATTERNS = *.h *.md *.dox\nEXAMPLE_PATH = .\n";

std::string guide(const std::string& text, const std::string& title = "Guide") {
  return "// " + title + ".md\n# " + title + "\n\n" + text + "\n";
}

Lines edits_of(const ChangeSet& changes) {
  Lines lines;
  for (const Change& change : changes.changes) {
    if (change.kind == "page" && change.change != ChangeType::changed) {
      lines.insert(summary_of(change));
    }
    for (const DocEdit& edit : change.edits) {
      const bool is_listed = change.change == ChangeType::changed && change.confirmed;
      if (is_listed) {
        lines.insert(change.name + ": " + std::string(to_string(edit.change)) + " " +
                     std::string(to_string(edit.block)) + " " +
                     (edit.block == BlockKind::section ? edit.section
                                                       : edit.old_text + " > " + edit.new_text));
      }
    }
  }
  return lines;
}

/// Pages, XML and their snapshots must all give the same.
Lines edits_between(const std::string& before, const std::string& after,
                    const std::string& new_settings = "") {
  const Documented old_docs("int run();\n" + before, with_guides);
  const Documented new_docs("int run();\n" + after, with_guides + new_settings);
  Lines lines = edits_of(compare_paths(old_docs.path("html"), new_docs.path("html")));
  CHECK(edits_of(compare_paths(old_docs.path("xml"), new_docs.path("xml"))) == lines);
  const Scratch scratch;
  run_doxdiff({"snapshot", old_docs.path("html"), "-o", scratch.path("old.doxdiff")});
  CHECK(edits_of(compare_paths(scratch.path("old.doxdiff"), new_docs.path("html"))) == lines);
  return lines;
}

} // namespace

TEST_CASE("each kind of block has its edit") {
  const auto page = [](bool is_new) {
    const auto pick = [&](const std::string& before, const std::string& after) {
      return is_new ? after : before;
    };
    return guide("Ends " + pick("2024-01-01", "2025-01-01") + " here.\n\n" +
                 "See the [manual](https://example.org/" + pick("a", "b") + ").\n\n" +
                 "| Name | In | Out |\n|---|---|---|\n| gain | " + pick("yes | ", " | yes") +
                 " |\n\n" + "```\nif ready:\n" + pick("    ", "") + "go()\n```\n\n" +
                 "- first\n- " + pick("second item", "second entry") + "\n\n" +
                 "![Map](https://a.test/" + pick("one", "two") + ".png)\n");
  };
  CHECK(edits_between(page(false), page(true)) ==
        Lines{"Guide: changed paragraph Ends 2024-01-01 here. > Ends 2025-01-01 here.",
              "Guide: changed link https://example.org/a > https://example.org/b",
              "Guide: changed table gain │ yes │ > gain │ │ yes",
              "Guide: changed code     go() > go()",
              "Guide: changed list second item > second entry",
              "Guide: changed image https://a.test/one.png Map > https://a.test/two.png Map"});
}

TEST_CASE("what a reader would not notice is no edit") {
  const auto page = [](const std::string& brief, const std::string& text) {
    return "/** " + brief + " */\nint stop();\n" +
           guide(text + "\n\n```cpp\nstop();\n```\n\nWrite to kit@example.org.");
  };
  CHECK(edits_between(
            page("Halts.", "Some *plain* caf\u00E9 words.\n\n* one\n\nLast updated 2024-01-01"),
            page("Ends.", "Some _plain_ cafe\u0301\nwords.\n\n- one\n\nLast updated 2025-02-02"),
            "OBFUSCATE_EMAILS = NO\nSOURCE_BROWSER = YES") ==
        Lines{"stop: changed paragraph Halts. > Ends."});
}

TEST_CASE("groups, files, namespaces, subpages and examples are compared") {
  const auto source = [](const std::string& word) {
    return "/** @file\n * Has " + word + " parts. */\n/** Holds " + word +
           " names. */\nnamespace kit { int x; }\n" +
           "/** @defgroup io Streams\n * @brief Reads.\n *\n * Needs " + word +
           " threads.\n * @{ */\n/** Opens. */\nint open();\n/** @} */\n" +
           "/** @defgroup bare Bare\n * Lists " + word + " ideas. */\n" +
           "/** @mainpage\n * @subpage deep */\n/** @page deep Deep\n * Takes " + word +
           " steps. */\n" + "/** @example demo.txt */\n// demo.txt\nrun " + word + "\n";
  };
  CHECK(edits_between(source("two"), source("six")) ==
        Lines{"api.h: changed paragraph Has two parts. > Has six parts.",
              "kit: changed paragraph Holds two names. > Holds six names.",
              "Streams: changed paragraph Needs two threads. > Needs six threads.",
              "Bare: changed paragraph Lists two ideas. > Lists six ideas.",
              "Deep: changed paragraph Takes two steps. > Takes six steps.",
              "demo.txt: changed code run two > run six"});
}

TEST_CASE("a subpage is read where its address does not tell that it is a guide") {
  const auto site = [](const std::string& word) {
    return "/** Is a class. */\nstruct Kit {};\n/** @mainpage\n * See Kit, api.h and @subpage deep "
           "*/\n/** @page deep Deep\n * Takes " +
           word + " steps. */\n";
  };
  const Documented before(site("two"), "SHORT_NAMES = YES\n");
  const Documented after(site("six"), "SHORT_NAMES = YES\n");
  CHECK(edits_of(compare_paths(before.path("html"), after.path("html"))) ==
        Lines{"Deep: changed paragraph Takes two steps. > Takes six steps."});
}

TEST_CASE("groups are compared where the layout leaves out their list") {
  const auto source = [](const std::string& verb, const std::string& more) {
    return "/// @defgroup io Input\n/// It " + verb + " things.\n/// @{\nvoid open_it();\n" + more +
           "/// @}\n" + guide("See @ref io.");
  };
  const std::string layout =
      "// layout.xml\n<doxygenlayout version='1.0'><navindex><tab type='mainpage'/><tab "
      "type='pages'/>"
      "<tab type='files'><tab type='filelist'/></tab></navindex></doxygenlayout>\n";
  for (const std::string files :
       {"SHOW_FILES = YES\n", "SHOW_FILES = NO\nVERBATIM_HEADERS = NO\n"}) {
    INFO(files);
    const Documented before(source("reads", "void close_it();\n"), with_guides + files);
    const Documented after(source("parses", "void close_it();\nvoid skip_it();\n") + layout,
                           with_guides + files + "LAYOUT_FILE = layout.xml");
    REQUIRE_FALSE(std::filesystem::exists(after.path("html/modules.html")));
    const ChangeSet changes = compare_paths(before.path("html"), after.path("html"));
    CHECK(edits_of(changes) ==
          Lines{"Input: changed paragraph It reads things. > It parses things."});
    CHECK(changes.changes.size() == 2);
    CHECK(change_named(changes, "added function skip_it").change == ChangeType::added);
  }
}

TEST_CASE("a group's page that an earlier run left does not keep its members alive") {
  const Documented before(
      "/// @defgroup io Input\n/// @{\nvoid open_it();\nvoid close_it();\n/// @}",
      "VERBATIM_HEADERS = NO");
  const Documented after("void other();", "VERBATIM_HEADERS = NO");
  std::filesystem::copy(before.path("html/group__io.html"), after.path("html"));
  CHECK(confirmed(compare_paths(before.path("html"), after.path("html"))) ==
        Lines{"added function other", "removed function open_it", "removed function close_it",
              "removed page Input"});
}

TEST_CASE("across Doxygen versions, what only an author can have written is confirmed") {
  const std::string table = "| Release | Changes |\n|---|---|\n| one | The first of all |\n";
  const std::string row =
      "| two | Corrects what rt_read returns when the file system below it reports an error |\n";
  const Documented before("int run();\n" + guide(table, "History") + guide("Call it now.", "Names"),
                          with_guides);
  const Documented after(
      "int run();\n" + guide(table + row, "History") + guide("Call it kit_run now.", "Names") +
          guide("Some new words.", "Fresh") + guide("What the kit is for.", "README"),
      with_guides);
  after.rewrite_pages("Doxygen " + load(after.path("html")).summary().doxygen, "Doxygen 1.9.99");
  const ChangeSet changes = compare_paths(before.path("html"), after.path("html"));
  CHECK(confirmed(changes) == Lines{"changed page History", "added page Fresh"});
  CHECK(unconfirmed(changes) == Lines{"changed page Names", "added page README"});
}

TEST_CASE("across Doxygen versions, the place of a brief is no edit, and that of another block "
          "unconfirmed") {
  const std::string brief =
      "Finds a key in the document, and gives the place and the length of its value.\n\n";
  const std::string code = "```\nint find(const char key[]);\n```\n\n";
  const auto pages = [&](const std::string& text, const std::string& edited) {
    return "int run();\n" + guide(text, "Top") + guide("## Later\n\n" + text, "Inner") +
           guide(edited, "Edited");
  };
  const Documented before(pages(brief + code, brief + code), with_guides);
  const Documented after(pages(code + brief, replaced(code, "int", "long") + brief), with_guides);
  const auto changes = [&] { return compare_paths(before.path("html"), after.path("html")); };
  CHECK(confirmed(changes()) ==
        Lines{"changed page Top", "changed page Inner", "changed page Edited"});
  after.rewrite_pages("Doxygen " + changes().new_set.doxygen, "Doxygen 1.9.99");
  CHECK(edits_of(changes()) ==
        Lines{"Edited: changed code int find(const char key[]); > long find(const char key[]);"});
  CHECK(unconfirmed(changes()) == Lines{"changed page Inner"});
}

TEST_CASE("what one Doxygen shows in brackets and another hides is unconfirmed") {
  const Documented before(
      "int run();\n" +
          guide("Status: [see how the main branch of the project builds on each and every system]"),
      with_guides);
  const Documented after("int run();\n" + guide("Status:"), with_guides);
  after.rewrite_pages("Doxygen " + load(after.path("html")).summary().doxygen, "Doxygen 1.9.99");
  CHECK(unconfirmed(compare_paths(before.path("html"), after.path("html"))) ==
        Lines{"changed page Guide"});
}

TEST_CASE("an alert that a later Doxygen makes a note is no edit") {
  const Documented before("int run();\n" + guide("> [!TIP]\n> Oil it often."), with_guides);
  const Documented after("int run();\n" + guide("@remark Oil it often."), with_guides);
  after.rewrite_pages("Doxygen " + load(after.path("html")).summary().doxygen, "Doxygen 1.9.99");
  CHECK(compare_paths(before.path("html"), after.path("html")).changes.empty());
}

TEST_CASE("a custom header may leave a span open") {
  const std::string settings = with_guides + "PROJECT_NUMBER = 2.5";
  const Documented before("int run();\n" + guide("It is slow."), settings);
  const Documented after("int run();\n" + guide("It is quick."), settings);
  REQUIRE(holds(slurp(after.path("html/index.html")), "2.5</span>"));
  after.rewrite_pages("2.5</span>", "2.5");
  const ChangeSet changes = compare_paths(before.path("html"), after.path("html"));
  CHECK(changes.new_set.version == "2.5");
  CHECK(edits_of(changes) == Lines{"Guide: changed paragraph It is slow. > It is quick."});
}

TEST_CASE("renamed and moved pages and sections are found by their words") {
  const std::string flags =
      "## Flags\n\nEach flag has one long name, and may have a short one as well.\n\n";
  const std::string build =
      "\n\nRun the build script in an empty folder, then install what it made.\n\n";
  const std::string terms = "You may copy this work, if the notice stays with every copy.";
  CHECK(edits_between(guide("Start.\n\n## Building" + build) +
                          guide("Notes.\n\n" + flags, "Notes") + guide(terms, "Terms"),
                      guide("Start.\n\n## Compiling `it`" + build + flags) +
                          guide("Notes.", "Notes") + guide(terms, "Licence")) ==
        Lines{"Guide: renamed section Compiling it", "Guide: moved section Flags",
              "renamed page Licence"});
}

TEST_CASE("a heading put into a section is one edit, even where the text after it is touched up") {
  const std::string start = "## Debug a project\n\nStart the probe first.\n\n";
  const auto rest = [](const std::string& word) {
    return "Each thread has " + word +
           " stack of its own to look at.\n\nStop the target before you read " + word +
           " register.\n";
  };
  CHECK(edits_between(guide(start + rest("a")), guide(replaced(start, "project", "Project") +
                                                      "## Caveats\n\n" + rest("one"))) ==
        Lines{"Guide: renamed section Debug a Project", "Guide: added section Caveats",
              "Guide: changed paragraph Each thread has a stack of its own to look at. > Each "
              "thread has one stack of its own to look at.",
              "Guide: changed paragraph Stop the target before you read a register. > Stop the "
              "target before you read one register."});
  // A new section that only resembles the one before it.
  CHECK(edits_between(guide("## Linux\n\n" + rest("a") + "\nDone."),
                      guide("## Linux\n\n" + rest("a") + "\n## Windows\n\n" + rest("one"))) ==
        Lines{"Guide: removed paragraph Done. > ", "Guide: added section Windows"});
}

TEST_CASE("links that move to another site are one replacement") {
  const auto links_to = [](const std::string& site) {
    std::string text;
    for (const std::string page : {"a", "b", "c", "d", "e"}) {
      text += "See [part " + page + "](" + site + page + ".html).\n\n";
    }
    return guide(text);
  };
  const ChangeSet changes =
      changes_between(links_to("http://www.old.example/pack/"),
                      links_to("https://docs.new.test/latest/"), "html", with_guides);
  REQUIRE(changes.replacements.size() == 1);
  CHECK(changes.replacements[0].old_text == "http://www.old.example/pack");
  CHECK(changes.replacements[0].new_text == "https://docs.new.test/latest");
}

TEST_CASE("a guide that only one of XML and pages has is unconfirmed") {
  const Documented before("int run();\n" + guide("How it all began.", "Past"), with_guides);
  const Documented after("int run();\n" + guide("Plans for next year.", "Future"), with_guides);
  CHECK(unconfirmed(compare_paths(before.path("xml"), after.path("html"))) ==
        Lines{"removed page Past", "added page Future"});
  const std::string told = run_doxdiff({"docs", before.path("xml"), after.path("html")}).out;
  CHECK(holds(told, "come from XML and pages"));
  CHECK_FALSE(holds(told, "the descriptions of 1 header"));
  CHECK(compare_paths(after.path("xml"), after.path("html")).changes.empty());
}

TEST_CASE("random edits of random guides come back exactly") {
  std::mt19937 random(23); // NOLINT(cert-msc32-c,cert-msc51-cpp)
  const auto words = [&](int count) {
    std::string text;
    for (int letter = 0; letter < count * 6 - 1; ++letter) {
      text += letter % 6 == 5 ? ' ' : static_cast<char>('a' + random() % 26);
    }
    return text;
  };
  struct Form {
    std::string kind;
    std::string start;
    std::string end;
  };
  const std::vector<Form> forms{
      {"paragraph", "", ""}, {"list", "- ", ""}, {"code", "```\n", "\n```"}};
  std::string before;
  std::string after;
  Lines wanted;
  for (int page = 0; page < 12; ++page) {
    const std::string title = "Page" + std::to_string(page);
    std::string old_text;
    std::string new_text;
    for (int block = 0; block < 20; ++block) {
      const Form& form = forms[random() % forms.size()];
      const std::string text = words(8);
      const std::string reworded = words(1) + text.substr(5);
      const std::array<std::array<std::string, 3>, 4> outcomes{{{"changed", text, reworded},
                                                                {"added", "", text},
                                                                {"removed", text, ""},
                                                                {"", text, text}}};
      const auto& [change, was, is] = outcomes.at(std::min<std::size_t>(random() % 12, 3));
      // A kept block parts each edit from the next, so that there is one right answer.
      const std::string kept = (block % 4 == 0 ? "## " : "") + words(4) + "\n\n";
      old_text += kept + (was.empty() ? "" : form.start + was + form.end + "\n\n");
      new_text += kept + (is.empty() ? "" : form.start + is + form.end + "\n\n");
      if (!change.empty()) {
        wanted.insert(title + ": " + change + " " + form.kind + " " + was + " > " + is);
      }
    }
    before += guide(old_text, title);
    after += guide(new_text, title);
  }
  REQUIRE(wanted.size() > 40);
  CHECK(edits_between(before, after) == wanted);
}

TEST_CASE("a branch that touches only a guide is reviewed, and a replacement is said once") {
  const Repository repo;
  const auto write_guide = [&](const std::string& name, const std::string& more) {
    std::string text = "# Guide\n\n";
    for (const char* verb : {"Build", "Test", "Pack", "Ship", "Run"}) {
      text += std::string(verb) + " the " + name + " now.\n\n";
    }
    repo.write("repo/docs/guide.md", text + more);
  };
  repo.write("repo/include/kit.h", "/** Runs.\n * @example\n * run(); */\nint run();\n");
  write_guide("toolkit", "");
  repo.commit("v1");
  write_guide("kit", "Ask for help.\n\n## Limits\n\nIt has few.\n");
  repo.commit("v2");
  const Outcome docs = repo.run_in("repo", {"docs", "v1...v2", "--fail-on", "any"});
  CHECK(docs.status == 1);
  CHECK(holds(docs.out, "Everywhere: toolkit -> kit, 5 times"));
  CHECK_FALSE(holds(docs.out, "[-toolkit-]"));
  CHECK_FALSE(holds(docs.out, "Doxyfile"));
  CHECK_FALSE(holds(docs.out, "kit.h"));
  CHECK(holds(repo.run_in("repo", {"review", "v1...v2"}).out, "<ins>Ask for help.</ins>"));
  CHECK(holds(repo.run_in("repo", {"notes", "v1", "v2"}).out, "Limits"));
  CHECK(repo.run_in("repo", {"docs", "v2", "v2", "--fail-on", "any"}).status == 0);
}

} // namespace doxdiff::test
