// Source is data, a branch cannot loosen its own gate, and Doxygen is a guest.

#include "generate/source_text.hpp"
#include "support/containers.hpp"
#include "support/process.hpp"
#include "support/repository.hpp"
#include "support/text.hpp"

#include <thread>

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

class Branch : public Repository {
public:
  explicit Branch(const std::string& config = "") {
    write("outside.txt", "OUTSIDE_WORDS\n");
    write("repo/include/a.h", "/** Keeps. */\nint kept();\nint gone();\n");
    write("repo/doxdiff.toml", config);
    write("repo/Doxyfile", "INPUT = include\nEXTRACT_ALL = YES\n");
    commit("base");
  }

  /// Commits the files, and reviews that.
  Outcome review(const std::map<std::string, std::string>& files,
                 const std::vector<std::string>& options = {"--fail-on", "breaking"}) const {
    for (const auto& [name, content] : files) {
      write("repo/" + name, content);
    }
    git({"add", "-A"});
    git({"commit", "-qm", "edit"});
    std::vector<std::string> words{"review", "base...HEAD", "--all"};
    append(words, options);
    return run_in("repo", words);
  }

  /// Puts a script first on the PATH that stands for Doxygen's work, and returns that setting.
  std::string with_doxygen(const std::string& script) const {
    const std::string path_now = environment_variable("PATH");
    fs::permissions(write("bin/doxygen", "#!/bin/sh\nPATH='" + path_now +
                                             "'\n[ \"$1\" = -x ] && exec doxygen \"$@\"\n" +
                                             script),
                    fs::perms::owner_all);
    return "PATH=" + path("bin") + ":" + path_now;
  }
};

const std::pair<const std::string, std::string> removal_of_gone{"include/a.h",
                                                                "/** Keeps. */\nint kept();\n"};

template <typename Test>
bool comes_true(const Test& test) {
  for (int tries = 0; tries < 600 && !test(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return test();
}

} // namespace

TEST_CASE(
    "a tripped gate gives the lines that accept the change, which once merged haunt no review") {
  const Branch branch;
  const Outcome tripped = branch.review({removal_of_gone});
  REQUIRE(tripped.status == 1);
  const std::string lines = tripped.err.substr(tripped.err.find("[[accept]]"));
  CHECK(branch.review({{"doxdiff.toml", lines}}).status == 0);
  const std::pair<const std::string, std::string> addition{"include/b.h", "int more();\n"};
  const Outcome later = Branch(lines).review({addition});
  CHECK_FALSE(holds(later.out + later.err, "matches no change"));
  CHECK(holds(Branch().review({addition, {"doxdiff.toml", lines}}).out, "matches no change"));
}

TEST_CASE("a file outside the source never reaches a report") {
  const Branch branch("doxyfile = \"Doxyfile\"\n");
  const std::string outside = branch.path("outside.txt");
  fs::create_symlink(outside, branch.path("repo/include/link.txt"));
  std::string way_up;
  for (int i = 0; i < 30; ++i) {
    way_up += "../";
  }
  for (const std::string& command :
       {"\\verbinclude " + outside, "@include{doc} \"" + outside + "\"",
        "\\includedoc\n * " + outside, "\\verbinclude " + way_up + outside,
        std::string("\\verbinclude link.txt"), std::string("\\verbinclude outside.txt")}) {
    CAPTURE(command);
    branch.write("repo/Doxyfile", "INPUT = include\nEXTRACT_ALL = YES\nEXAMPLE_PATH = include " +
                                      branch.path() + "\n");
    branch.write("repo/include/a.h", "/** Keeps.\n * " + command +
                                         "\n */\nint kept();\nenum E {\n" + "#include \"" +
                                         outside + "\"\n};\n");
    for (const std::vector<std::string>& options :
         {std::vector<std::string>{}, {"--doxyfile", "Doxyfile"}}) {
      std::vector<std::string> words{"base", ".", "--format", "json"};
      append(words, options);
      const Outcome outcome = branch.run_in("repo", words);
      CHECK_MESSAGE(outcome.status == 0, outcome.err);
      CHECK_FALSE(holds(outcome.out, "OUTSIDE_WORDS"));
    }
  }
}

TEST_CASE("what leads to a file inside the source is left as it is") {
  const std::string text =
      "#include \"../b/c.h\"\n#include MACRO\n/// \\snippet{lineno} a/b.cpp x\n";
  CHECK(without_outside_files(text) == text);
  CHECK(without_outside_files("\\include /a\n#include </a>") == " include /a\n#_nclude </a>");
}

TEST_CASE("a link out of a folder of source is not followed") {
  const Branch branch;
  branch.copy(branch.path("repo/include"), "copy/include");
  fs::create_symlink(branch.write("secret.h", "int OUTSIDE_WORDS();\n"),
                     branch.path("copy/include/b.h"));
  const Outcome outcome = branch.run_in("", {"repo/include", "copy/include", "--all"});
  CHECK_FALSE(holds(outcome.out, "OUTSIDE_WORDS"));
  CHECK(holds(outcome.out, "b.h: changed, and was not read: a link that leads out"));
}

TEST_CASE("a name never becomes a setting or a command") {
  const Branch branch;
  branch.write("repo/Doxyfile", "RECURSIVE = YES\nINPUT_FILTER = cat\n");
  branch.write("repo/x\"\nINPUT_FILTER = touch $(MARK);cat\n#/include/b.h", "int b();\n");
  branch.write("repo/include/$(touch $MARK).h", "int c();\n");
  for (const std::vector<std::string>& words :
       {std::vector<std::string>{"base", "."}, {"base", ".", "--doxyfile", "Doxyfile"}}) {
    const Outcome outcome = branch.run_in("repo", words, "MARK=" + branch.path("ran"));
    CHECK(holds(outcome.out, "was not read: its name has a quote"));
    CHECK_FALSE(fs::exists(branch.path("ran")));
  }
}

TEST_CASE("a branch's edits of the configuration do not loosen its gate, and are named") {
  for (const auto& example : std::map<std::string, std::string>{
           {"exclude = [\"::gone\"]\n", "exclude (adds ::gone)"},
           {"[severity]\nfunction-removed = \"info\"\n", "function-removed = info"},
           {"[[overrule]]\nname = \"gone\"\nas = \"wrong\"\nreason = \"no\"\n", "gone as wrong"}}) {
    const auto& [edit, named] = example;
    CAPTURE(example.first);
    const Outcome outcome = Branch().review({removal_of_gone, {"doxdiff.toml", edit}});
    CHECK(outcome.status == 1);
    CHECK(holds(outcome.out, named));
    CHECK(Branch(edit).review({removal_of_gone}).status == 0);
  }
  const Branch gated("fail_on = [\"breaking\"]\n");
  fs::remove(gated.path("repo/doxdiff.toml"));
  CHECK(gated.review({removal_of_gone}, {}).status == 1);
}

TEST_CASE("nor does its Doxyfile hide a header") {
  CHECK(Branch("doxyfile = \"Doxyfile\"\n")
            .review({removal_of_gone,
                     {"include/b.h", "int b();\n"},
                     {"Doxyfile", "INPUT = include/b.h\n"}})
            .status == 1);
}

TEST_CASE("a branch may accept its own change, and the review gives the reason") {
  const Outcome outcome =
      Branch().review({removal_of_gone,
                       {"doxdiff.toml", "[[accept]]\nname = \"gone\"\nreason = \"as planned\"\n"}});
  CHECK(outcome.status == 0);
  CHECK(holds(outcome.out, "- Removed `gone`. Breaking. Reason: as planned"));
}

TEST_CASE("a Doxygen that runs away is stopped, with the cause and the cure") {
  const Branch branch;
  const Outcome outcome =
      branch.run_in("repo", {"base", "."},
                    branch.with_doxygen("echo Computing class relations...; kill -ABRT $$"));
  CHECK(outcome.status == 2);
  CHECK(holds(outcome.err, "ran out of memory (its limit is 2048 MiB), at \"Computing class"));
  CHECK(holds(outcome.err, "newer Doxygen"));

  const ProcessLimits limits{std::chrono::seconds(0), std::size_t{64} << 20};
  CHECK(run_process({"sleep", "600"}, {.limits = limits}).is_out_of_time);
  CHECK(run_process({"sh", "-c", "ulimit -d"},
                    {.limits = ProcessLimits{std::chrono::hours(1), limits.memory}})
            .out == "65536\n");
}

TEST_CASE("Doxygen ends when the program is killed") {
  const Branch branch;
  const std::string beat = branch.path("beat");
  branch.run_in("repo", {"base", ".", "-j1"},
                branch.with_doxygen("echo $$ >" + beat + "; kill -KILL $PPID; sleep 600"));
  const std::string status = "/proc/" + std::string(trim(slurp(beat))) + "/cwd";
  CHECK(comes_true([&] {
    std::error_code ended;
    return !fs::exists(status, ended);
  }));
}

TEST_CASE(
    "only the inputs among the files of Git LFS are fetched, and a missing theme stops nothing") {
  const Branch branch;
  branch.write("repo/Doxyfile", "INPUT = include\nHTML_HEADER = theme/header.html\n");
  branch.write("repo/video.mp4", "version https://git-lfs.github.com/spec/v1\n");
  branch.commit("v2");
  fs::permissions(branch.write("bin/git-lfs", "#!/bin/sh\ntouch " + branch.path("fetched") + "\n"),
                  fs::perms::owner_all);
  CHECK(branch
            .run_in("repo", {"base", "v2", "--doxyfile", "Doxyfile"},
                    "PATH=" + branch.path("bin") + ":" + environment_variable("PATH"))
            .status == 0);
  CHECK_FALSE(fs::exists(branch.path("fetched")));
}

} // namespace doxdiff::test
