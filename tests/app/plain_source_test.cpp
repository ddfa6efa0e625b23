// Source that has no Doxyfile, wherever it is.

#include "support/harness.hpp"

#include "support/cache.hpp"
#include "support/repository.hpp"

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

/// v2 removes `gone`.
class Library : public Repository {
public:
  explicit Library(const std::string& option = "-q") : Repository(option) {
    write("repo/include/kit/api.h", "void kept();\nvoid gone();\n");
    write("repo/tests/helper.h", "void helper();\n");
    write("repo/.gitignore", "ignored.h\n");
    commit("v1");
    write("repo/include/kit/api.h", "void kept();\n");
    write("repo/tests/helper.h", "\n");
    commit("v2");
  }

  Lines changes(std::vector<std::string> words, const std::string& folder = "repo",
                const std::string& setting = "LC_ALL=C") const {
    words.insert(words.end(), {"--format", "json"});
    const Outcome outcome = run_in(folder, words, setting);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    const nlohmann::json report = outcome.json();
    Lines lines;
    for (const nlohmann::json& change : report["changes"]) {
      lines.insert(change["rule"].get<std::string>() + " " + change.value("name", "") +
                   (change["confirmed"] ? "" : "?"));
    }
    return lines;
  }
};

const Lines removal{"function-removed gone"};

} // namespace

TEST_CASE("tags with no Doxyfile are documented, and a log line says so") {
  const Library library;
  CHECK(library.changes({"v1", "v2"}) == removal);
  CHECK(holds(library.run_in("repo", {"v1", "v2"}).err,
              "v2: documenting include/ with the built-in Doxyfile"));
}

TEST_CASE("two folders or archives of headers") {
  const Library library;
  library.git({"worktree", "add", "-q", "../old", "v1"});
  library.git({"archive", "--prefix=kit-2.0/", "-o", "../kit.tar.gz", "v2"});
  CHECK(library.changes({"old/include", "repo/include"}, "") == removal);
  CHECK(library.changes({"old", "kit.tar.gz"}, "") == removal);
}

TEST_CASE("the work tree is its tracked and unignored files, and is not touched") {
  const Library library;
  CHECK(library.changes({"HEAD", "."}).empty());
  library.write("repo/include/kit/api.h", "void kept();\nvoid edited();\n");
  library.write("repo/include/kit/fresh.h", "\n");
  library.write("repo/include/kit/ignored.h", "void unseen();\n");
  const std::string index = slurp(library.path("repo/.git/index"));
  const Lines expected{"symbol-added edited", "header-added include/kit/fresh.h"};
  CHECK(library.changes({"HEAD", "."}) == expected);
  CHECK(library.changes({"HEAD", "."}, "repo/tests") == expected);
  CHECK(slurp(library.path("repo/.git/index")) == index);
  CHECK(fs::is_empty(library.path("tmp")));
}

TEST_CASE("three dots compare from the merge base") {
  const Library library;
  library.git({"checkout", "-qb", "topic", "v1"});
  library.write("repo/include/kit/api.h", "void kept();\nvoid gone();\nvoid mine();\n");
  library.commit("tip");
  CHECK(library.changes({"main...topic"}) == Lines{"symbol-added mine"});
  CHECK(library.changes({"main..topic"}) == Lines{"symbol-added mine", "symbol-added gone"});
  const std::string review = library.run_in("repo", {"review", "main...topic"}).out;
  CHECK(holds(review, "mine"));
  CHECK_FALSE(holds(review, "gone"));
}

TEST_CASE("a version header is made from its template") {
  const Library library;
  library.write("repo/include/kit/version.h.in",
                "#define KIT_VERSION_MAJOR @PROJECT_VERSION_MAJOR@\n");
  library.write("repo/CMakeLists.txt", "project(kit VERSION 3.0)\n");
  library.commit("v3");
  library.write("repo/CMakeLists.txt", "project(kit VERSION 4.0)\n");
  CHECK(holds(library.run_in("repo", {"v3", ".", "--all"}).out, "KIT_VERSION_MAJOR"));
}

TEST_CASE("whatever git opens is opened") {
  CHECK(Library("--object-format=sha256").changes({"v1", "v2"}) == removal);
  const Library library;
  CHECK(library.changes({"v1", "v2"}, "tmp", "GIT_DIR=" + library.path("repo/.git")) == removal);

  library.git({"config", "uploadpack.allowFilter", "true"});
  library.git({"clone", "-q", "--filter=blob:none", "--no-checkout",
               "file://" + library.path("repo"), "../blobless"});
  CHECK(library.changes({"v1", "v2"}, "blobless") == removal);

  library.git({"update-index", "--split-index"});
  CHECK(library.changes({"v1", "."}) == removal);
  library.git({"update-index", "--no-split-index"});
  library.git({"sparse-checkout", "set", "--sparse-index", "tests"});
  CHECK(library.changes({"v1", "."}) == removal);
}

TEST_CASE("a shallow clone gets the command that cures it") {
  const Library library;
  library.git({"clone", "-q", "--depth=1", "file://" + library.path("repo"), "../shallow"});
  for (const std::vector<std::string>& words :
       {std::vector<std::string>{"v1", "HEAD"}, {"v1...HEAD"}}) {
    CHECK(holds(library.run_in("shallow", words).err, "git fetch --unshallow"));
  }
}

TEST_CASE("links inside the tree are followed, whatever the checkout makes of them") {
  const Library library;
  library.write("repo/src/real.h", "void linked();\n");
  fs::create_symlink("../../src/real.h", library.path("repo/include/kit/link.h"));
  library.commit("v3");
  library.git({"config", "core.symlinks", "false"});
  fs::remove(library.path("repo/include/kit/link.h"));
  library.git({"checkout", "."});
  library.write("repo/src/real.h", "\n");
  CHECK(library.changes({"v3", "."}) == Lines{"function-removed linked"});
}

TEST_CASE("a path in a revision may be relative, or a link") {
  const Library library;
  library.copy(sketch("old", "xml"), "repo/xml");
  library.copy(sketch("new", "xml"), "repo/sub/xml");
  fs::create_directory_symlink("sub/xml", library.path("repo/latest"));
  library.commit("v3");
  const Lines expected = library.changes({"xml", "sub/xml"});
  REQUIRE(expected.size() > 20);
  CHECK(library.changes({"HEAD:xml", "HEAD:./xml"}, "repo/sub") == expected);
  CHECK(library.changes({"HEAD:xml", "HEAD:latest"}) == expected);
}

TEST_CASE("a pointer of Git LFS is not taken for the file") {
  const Library library;
  library.write("repo/include/kit/api.h",
                "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, '0') +
                    "\nsize 9\n");
  library.commit("v3");
  const Outcome outcome = library.run_in("repo", {"v2", "v3"});
  CHECK(outcome.status == 2);
  CHECK(holds(outcome.err, "include/kit/api.h: a Git LFS pointer"));
}

TEST_CASE("init writes a configuration that works, and never over another") {
  const Library library;
  CHECK(library.run_in("repo", {"init"}).status == 0);
  CHECK(holds(slurp(library.path("repo/doxdiff.toml")), "\npublic = [\"include\"]"));
  CHECK(library.run_in("repo", {"v1", "v2"}).status == 1);
  library.write("repo/doxdiff.toml", "# mine\n");
  CHECK(library.run_in("repo", {"init"}).status == 2);
  CHECK(slurp(library.path("repo/doxdiff.toml")) == "# mine\n");
}

TEST_CASE("the cache drops what was used longest ago") {
  const Scratch scratch;
  const Cache cache(scratch.path());
  cache.put("idle", std::string(100'000, 'a'));
  cache.put("used", std::string(100'000, 'b'));
  for (const auto& entry : fs::directory_iterator(scratch.path())) {
    fs::last_write_time(entry, fs::file_time_type::clock::now() - std::chrono::hours(48));
  }
  CHECK(cache.get("used").has_value());
  cache.prune(150'000);
  CHECK(cache.get("used").has_value());
  CHECK_FALSE(cache.get("idle").has_value());
}

} // namespace doxdiff::test
