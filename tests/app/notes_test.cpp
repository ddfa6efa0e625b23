#include "support/harness.hpp"

#include <filesystem>

namespace doxdiff::test {
namespace {

Outcome notes(std::vector<std::string> options, const std::string& part = "xml") {
  options.insert(options.begin(), {"notes", sketch("old", part), sketch("new", part)});
  return run_doxdiff(options);
}

} // namespace

TEST_CASE("notes put breaking changes first, and a new class under its header") {
  const std::string text = notes({"--public", "include"}).out;
  CHECK(text.starts_with("## API changes in 2.0\n\n### Breaking\n\n- "));
  CHECK(text.find("### Added") < text.find("### Deprecated"));
  CHECK(text.find("### Deprecated") < text.find("### Changed"));
  CHECK(holds(text, "- `include/sketch/Star.hpp`: Stars with any number of tips.\n"
                    "  - `sketch::Star`: A shape with pointed tips.\n"));
  CHECK(holds(text, "- `sketch::Canvas::add(Shape*)`: returns `bool`, was `void`.\n"));
  CHECK(holds(text, "  - `Canvas.hpp` no longer brings in `include/sketch/io/Util.hpp`. Through "
                    "it, `Circle.hpp`, "));
  CHECK_FALSE(holds(text, "Scanline"));
  CHECK(holds(notes({}).out, "| `#include <Scanline.hpp>` | `#include <raster/Scanline.hpp>` |"));
}

TEST_CASE("notes from maps say that declarations were not compared") {
  CHECK(holds(notes({}, "maps").out, "Only graphs were compared"));
  CHECK_FALSE(holds(notes({}).out, "Only graphs were compared"));
}

TEST_CASE("what was removed links to the old site, and the rest to the new") {
  const std::string text =
      notes({"--old-url", "https://example.org/1.4", "--new-url", "https://example.org/2 (b)/"},
            "html")
          .out;
  CHECK(holds(text, "[`sketch::Blob`](https://example.org/1.4/"));
  CHECK(holds(text, "[`sketch::Star`](https://example.org/2%20%28b%29/classsketch_1_1Star.html)"));
}

TEST_CASE("a template sees the documented context") {
  const Scratch scratch;
  const std::string good = scratch.write(
      "good", "{{project}} {{previous}} {{release}} {{bump}}\n{{#deprecated}}{{name}} in {{file}}"
              "{{^url}}, unlinked{{/url}}{{/deprecated}}\n");
  CHECK(notes({"--template", good, "--release", "<2>"}).out ==
        "Sketch 1.4 &lt;2&gt; major\nsketch::io::exists in include/sketch/io/Util.hpp, unlinked\n");
  const Outcome bad = notes({"--template", scratch.write("bad", "one\n{{#added}}\n")});
  CHECK(bad.status == 2);
  CHECK(holds(bad.err, "bad:2: Unclosed section \"added\""));
}

TEST_CASE("--update inserts once, refreshes in place and keeps what was typed") {
  const Scratch scratch;
  const std::string top =
      "# Changelog\n\n## Unreleased\n\n```\n## 0.1\n```\n\n## 3.0\n\nLater.\n\n";
  const std::string bottom = "## [1.4] - 2024-01-02\n\nBy hand, no newline";
  const std::string path = scratch.write("CHANGELOG.md", top + bottom);
  const Outcome first = notes({"--update", path});
  CHECK(first.status == 0);
  CHECK(first.out.empty());
  const std::string once = slurp(path);
  CHECK(once.starts_with(top + "## API changes in 2.0\n\n<!-- doxdiff:begin 2.0 "));
  CHECK(once.ends_with("<!-- doxdiff:end 2.0 -->\n\n" + bottom));
  notes({"--update", path});
  CHECK(slurp(path) == once);

  SUBCASE("text outside the markers outlasts a refresh") {
    scratch.write("CHANGELOG.md", replaced(once, "## API changes in 2.0\n", "## Two\n\nThanks!\n"));
    CHECK(notes({"--update", path, "--public", "include"}).status == 0);
    CHECK(slurp(path).starts_with(top + "## Two\n\nThanks!\n\n<!-- doxdiff:begin"));
    CHECK(slurp(path).ends_with(bottom));
    CHECK(holds(once, "Scanline"));
    CHECK_FALSE(holds(slurp(path), "Scanline"));
  }
  SUBCASE("text between them stops a refresh") {
    const std::string edited = replaced(once, "### Added\n", "### Added\n\n- Mine.\n");
    scratch.write("CHANGELOG.md", edited);
    CHECK(notes({"--update", path}).status == 0);
    const Outcome refresh = notes({"--update", path, "--public", "include"});
    CHECK(refresh.status == 2);
    CHECK(holds(refresh.err, "CHANGELOG.md:15: the notes for 2.0 were edited by hand"));
    CHECK(slurp(path) == edited);
  }
  SUBCASE("a lost closing marker stops it too") {
    scratch.write("CHANGELOG.md", replaced(once, "<!-- doxdiff:end 2.0 -->", ""));
    CHECK(holds(notes({"--update", path}).err, "lack their closing line"));
    CHECK(slurp(path).ends_with(bottom));
  }
}

TEST_CASE("--update joins a section that is there, in the file's own line endings") {
  const Scratch scratch;
  const std::string top = "\xEF\xBB\xBF## [v2.0] - today\r\n\r\nStars.\r\n\r\n";
  const std::string path = scratch.write("NEWS.md", top + "1.4\r\n---\r\n");
  notes({"--update", path});
  CHECK(slurp(path).starts_with(top + "<!-- doxdiff:begin"));
  CHECK(slurp(path).ends_with("-->\r\n\r\n1.4\r\n---\r\n"));
  CHECK_FALSE(holds(replaced(slurp(path), "\r\n", ""), "\n"));
}

TEST_CASE("--update starts a changelog that is not there, and never writes to an input") {
  const Scratch scratch;
  notes({"--update", scratch.path("new.md")});
  CHECK(slurp(scratch.path("new.md")).starts_with("# Changelog\n\n## API changes in 2.0\n"));
  CHECK(notes({"--update", scratch.path("new.md"), "-o", scratch.path("new.md")}).status == 2);
}

TEST_CASE("doxdiff.toml in the working folder gates a check, but not the notes") {
  const Scratch scratch;
  scratch.write("doxdiff.toml", "fail_on = ['breaking']\n");
  const auto status_of = [&](const std::string& command) {
    return run_program({"env", "-C", scratch.path(), DOXDIFF_PROGRAM, command, sketch("old", "xml"),
                        sketch("new", "xml")})
        .status;
  };
  CHECK(status_of("diff") == 1);
  CHECK(status_of("review") == 1);
  CHECK(status_of("notes") == 0);
}

TEST_CASE("--update goes by what Markdown means") {
  const Scratch scratch;
  const auto updated = [&](const std::string& text) {
    CHECK(notes({"--update", scratch.write("C.md", text)}).status == 0);
    return slurp(scratch.path("C.md"));
  };
  for (const std::string top : {"---\ntitle: 1.0\n---\n\n", "# Log\n\n<!--\n## 0.0.0\n-->\n\n",
                                "> ## 0.1\n\n", "```\n<!-- doxdiff:begin 2.0 x -->\n```\n\n"}) {
    CHECK(updated(top + "## 1.4\n").starts_with(top + "## API changes in 2.0\n"));
  }
  const std::string deep = updated("# Log\n\n### 1.4\n");
  CHECK(deep.starts_with("# Log\n\n### API changes in 2.0\n"));
  CHECK(holds(deep, "\n#### Breaking\n"));

  scratch.write("C.md", replaced(updated(""), "\n- ", "\n* "));
  CHECK(notes({"--update", scratch.path("C.md"), "--public", "include"}).status == 0);
  CHECK(holds(notes({"--update", scratch.write("C.md", "<!-- open\n")}).err, "never closed"));
}

TEST_CASE("--update leaves a read-only file alone, and loses no parallel update") {
  const Scratch scratch;
  const std::string path = scratch.write("C.md", "# Log\n");
  const std::string update = std::string(DOXDIFF_PROGRAM) + " notes " + sketch("old", "maps") +
                             " " + sketch("new", "maps") + " --update " + path;
  run_program({"sh", "-c", "for i in 1 2 3 4 5 6; do " + update + " --release $i.0 & done; wait"});
  for (const std::string release : {"1.0", "2.0", "3.0", "4.0", "5.0", "6.0"}) {
    CHECK(holds(slurp(path), "doxdiff:end " + release));
  }
  std::filesystem::permissions(path, std::filesystem::perms::owner_read);
  CHECK(holds(notes({"--update", path, "--release", "7.0"}).err, "C.md: the file is read-only"));
}

TEST_CASE("a template can name one section of the story") {
  const Scratch scratch;
  CHECK(
      holds(notes({"--template", scratch.write("own", "{{#added}}{{{markdown}}}\n{{/added}}")}).out,
            "`sketch::Canvas::clear`: Removes every shape.\n"));
}

TEST_CASE("a changelog that is a link stays one, even before its target is made") {
  const Scratch scratch;
  std::filesystem::create_symlink("changes.md", scratch.path("CHANGELOG.md"));
  run_doxdiff({"notes", sketch("old", "maps"), sketch("new", "maps"), "--update",
               scratch.path("CHANGELOG.md")});
  CHECK(std::filesystem::is_symlink(scratch.path("CHANGELOG.md")));
  CHECK(holds(slurp(scratch.path("changes.md")), "Star.hpp"));
}

} // namespace doxdiff::test
