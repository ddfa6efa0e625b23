#include "arguments.hpp"

#include <doxdiff/error.hpp>

#include <CLI/CLI.hpp>

#include <unistd.h>

#include <cstdlib>
#include <doxdiff/compare.hpp>
#include <doxdiff/render.hpp>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff::app {
namespace {

constexpr const char* examples =
    R"(A set is Doxygen output: a folder, a URL, a .map file, a tag file, a snapshot, ARCHIVE[:FOLDER]
or git's REV:PATH. Or it is source: a folder of headers, a git revision, or . for the work tree.

Examples:
  doxdiff 24.02/ latest/                     what changed, on one screen
  doxdiff 24.02/ latest/ --layout            and why each graph was redrawn
  doxdiff HEAD .                             what have I changed?
  doxdiff review main...topic                a branch, from its merge base
  doxdiff old/ new/ --public include/ --fail-on breaking
  doxdiff gh-pages:24.02 gh-pages:latest --format json -o changes.json
  doxdiff docs 24.02/ latest/                each edit of the guides and descriptions
  doxdiff redirects old/ new/ --format nginx  lead lost addresses to their subjects
  doxdiff notes v1.4 v2.0 --update CHANGELOG.md
  doxdiff history gh-pages: --name Layer     when it came, changed and went
  doxdiff why latest/ Layer.hpp Types.hpp    how one header reaches another
  doxdiff check .                            which include rules does it violate?
  doxdiff cost . Layer.hpp                   what it costs, and which include to cut
  doxdiff snapshot html/ -o baseline.doxdiff

`doxdiff diff --help` lists the options of a comparison.
Exit status: 0 compared, 1 a change tripped --fail-on or a check failed, 2 could not compare.)";

const std::map<std::string, Format> formats{
    {"text", Format::text}, {"json", Format::json},   {"markdown", Format::markdown},
    {"html", Format::html}, {"sarif", Format::sarif}, {"github", Format::github},
    {"dot", Format::dot},   {"svg", Format::svg}};

class Parser {
public:
  Parser() {
    m_app.set_version_flag("--version", "doxdiff " DOXDIFF_VERSION);
    m_app.footer(examples);
    m_app.require_subcommand(1);

    add_pair_command(Command::diff, "diff", "Compare two doc sets (the default: doxdiff OLD NEW)",
                     {"text", "json", "markdown", "sarif", "github", "html"});
    add_pair_command(Command::docs, "docs", "Say what changed for readers of the documentation",
                     {"text", "markdown", "json"});
    add_redirects_command();
    add_notes_command();
    add_pair_command(Command::review, "review", "Write a reviewer's report, in Markdown",
                     {"markdown"});
    add_history_command();
    add_pair_command(Command::graph, "graph",
                     "Draw one include or inheritance change, or one graph's layouts",
                     {"svg", "dot"})
        ->add_option("CHANGE", m_arguments.change, "Its id, \"FROM -> TO\", or a file or class");

    CLI::App* show = add_loading_command(Command::show, "show",
                                         "Say what was read from one set, and what could not be",
                                         {"text", "json", "dot"});
    add_set(*show, "SET", "The doc set");

    CLI::App* why = add_loading_command(Command::why, "why",
                                        "Print the shortest include path between files or folders",
                                        {"text", "json"});
    add_set(*why, "SET", "The doc set");
    why->add_option("FROM", m_arguments.from, "A file's or folder's path, or an ending of it")
        ->required();
    why->add_option("TO", m_arguments.to, "What it includes, directly or not")->required();

    CLI::App* check =
        add_loading_command(Command::check, "check", "List the include rules that one set violates",
                            {"text", "json", "github"});
    add_set(*check, "SET", "The doc set");
    check->add_flag("--all", m_arguments.render.all, "List inherited and accepted violations too");

    CLI::App* cost = add_loading_command(
        Command::cost, "cost", "Say what headers cost to include, and which include to cut",
        {"text", "json"});
    add_set(*cost, "SET", "The doc set");
    cost->add_option("FILE", m_arguments.from, "A file or a folder (default: the public headers)");
    cost->add_flag("--all", m_arguments.render.all, "List every header, or every cut of one");

    CLI::App* snapshot = add_loading_command(Command::snapshot, "snapshot",
                                             "Write a small file that stands in for the set", {});
    add_set(*snapshot, "SET", "The doc set");
    snapshot->get_option("--output")->required();

    CLI::App* explain = add_comparing_command(Command::explain, "explain",
                                              "List the rules, or explain one, or one change",
                                              {"text", "json", "markdown"});
    explain->add_option("RULE", m_arguments.rule, "A rule's id, \"macros\", or a change's id");
    explain->add_option("SET", m_arguments.sets, "For a change, the old and the new set")
        ->expected(1, 2);
    m_app.add_subcommand("init", "Write a commented doxdiff.toml for the project here")
        ->footer("")
        ->callback([this] { m_arguments.command = Command::init; });
  }

  std::optional<Arguments> parse(std::vector<std::string> words) {
    put_command_first(words);
    std::ranges::reverse(words);
    try {
      m_app.parse(words);
    } catch (const CLI::Success& request) {
      m_app.exit(request);
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      throw Error(std::string(error.what()) + "; see doxdiff --help");
    }
    if (m_arguments.command == Command::graph && m_arguments.change.empty()) {
      if (m_arguments.sets.size() < 2 ||
          m_arguments.sets.front().find("...") == std::string::npos) {
        throw Error("CHANGE is required; see doxdiff --help");
      }
      m_arguments.change = m_arguments.sets.back();
      m_arguments.sets.pop_back();
    }
    settle_format();
    const char* no_color = std::getenv("NO_COLOR");
    const char* terminal = std::getenv("TERM");
    const bool wants_color = m_arguments.output.empty() && isatty(STDOUT_FILENO) != 0 &&
                             (no_color == nullptr || *no_color == '\0') &&
                             (terminal == nullptr || std::string_view(terminal) != "dumb");
    m_arguments.render.color = m_color == "always" || (m_color == "auto" && wants_color);
    m_arguments.compare.jobs = m_arguments.load.jobs;
    m_arguments.compare.strict = m_arguments.load.strict;
    RenderOptions& render = m_arguments.render;
    render.layout = render.layout || !render.graph.empty() || !render.box.empty();
    return m_arguments;
  }

private:
  using Word = std::vector<std::string>::iterator;

  /// The next word that is neither an option nor an option's value.
  Word skip_options(Word word, Word end) const {
    while (word != end && word->starts_with('-') && *word != "--help" && *word != "-h" &&
           *word != "--version") {
      const auto takes_value = [&](const CLI::App* command) {
        const CLI::Option* option = command->get_option_no_throw(*word);
        return option != nullptr && option->get_expected_min() > 0;
      };
      word += !m_app.get_subcommands(takes_value).empty() && word + 1 != end ? 2 : 1;
    }
    return word;
  }

  /// `doxdiff docs latest` compares two folders, though one has a command's name.
  bool is_first_of_two_sets(Word first, Word end) const {
    const auto second = skip_options(first + 1, end);
    if (second == end || second->starts_with('-') || skip_options(second + 1, end) != end) {
      return false;
    }
    std::error_code ignored;
    const bool is_range =
        second->find("..") != std::string::npos && !std::filesystem::exists(*second, ignored);
    return *first == "docs" || *first == "redirects"
               ? !is_range
               : (*first == "check" || *first == "cost") && *second != "." &&
                     std::filesystem::exists(*first, ignored);
  }

  /// `doxdiff OLD NEW` is `doxdiff diff OLD NEW`, and options may come before the command.
  void put_command_first(std::vector<std::string>& words) {
    for (auto word = words.begin(); word != words.end(); ++word) {
      const bool is_color_value = *word == "--color" && word + 1 != words.end() &&
                                  (word[1] == "auto" || word[1] == "always" || word[1] == "never");
      if (*word == "--color" && !is_color_value) {
        *word = "--color=always";
      }
    }
    const auto first = skip_options(words.begin(), words.end());
    if (first != words.end() && first->starts_with('-')) {
      return;
    }
    if (first != words.end() &&
        !m_app
             .get_subcommands(
                 [&](const CLI::App* command) { return command->get_name() == *first; })
             .empty() &&
        !is_first_of_two_sets(first, words.end())) {
      std::rotate(words.begin(), first, first + 1);
    } else {
      words.insert(words.begin(), "diff");
    }
  }

  /// Without `--format`, the output file's extension decides.
  void settle_format() {
    static const std::map<std::string, std::string> extensions{
        {".json", "json"},   {".md", "markdown"}, {".html", "html"}, {".htm", "html"},
        {".sarif", "sarif"}, {".dot", "dot"},     {".svg", "svg"}};
    const std::vector<std::string>& offered = m_formats[m_arguments.command];
    for (const auto& [extension, format] : extensions) {
      if (m_format.empty() && m_arguments.output.ends_with(extension) &&
          std::ranges::count(offered, format) > 0) {
        m_format = format;
      }
    }
    m_arguments.format = formats.at(!m_format.empty() ? m_format
                                    : offered.empty() ? "text"
                                                      : offered.front());
  }

  /// The first format is the default.
  CLI::App* add_command(Command which, const std::string& name, const std::string& summary,
                        const std::vector<std::string>& offered) {
    CLI::App* command = m_app.add_subcommand(name, summary);
    command->footer("");
    command->callback([this, which] { m_arguments.command = which; });
    m_formats[which] = offered;
    if (!offered.empty()) {
      command->add_option("--format", m_format, "The output's format")
          ->check(CLI::IsMember(offered));
    }
    command
        ->add_option("-o,--output", m_arguments.output,
                     "Replace this file with the result, atomically")
        ->type_name("FILE");
    command->add_option("--color", m_color, "Colour the text; NO_COLOR turns auto off")
        ->check(CLI::IsMember({"auto", "always", "never"}));
    command->add_flag_callback(
        "-q,--quiet", [this] { m_arguments.verbosity = Verbosity::quiet; }, "Log errors only");
    command->add_flag_callback(
        "-v,--verbose", [this] { m_arguments.verbosity = Verbosity::verbose; },
        "Log what is being read");
    return command;
  }

  CLI::App* add_loading_command(Command which, const std::string& name, const std::string& summary,
                                const std::vector<std::string>& offered) {
    constexpr unsigned most_jobs = 1024;
    CLI::App* command = add_command(which, name, summary, offered);
    LoadOptions& load = m_arguments.load;
    command->add_option("-j,--jobs", load.jobs, "Threads to use; 0 is one for each core")
        ->check(CLI::Range(0U, most_jobs).description(""))
        ->type_name("N");
    command->add_option("--repo", load.repository, "The git repository for REV:PATH")
        ->type_name("DIR");
    command
        ->add_option("--strip-prefix", load.strip_prefixes,
                     "A build root to take off source paths, in place of the guess; repeatable")
        ->allow_extra_args(false)
        ->type_name("PATH");
    command
        ->add_option("--public", m_arguments.compare.public_paths,
                     "A path or glob of public headers; repeatable")
        ->allow_extra_args(false)
        ->type_name("PATH");
    command
        ->add_option("--config", m_arguments.config_file,
                     "The configuration (default: doxdiff.toml, if there is one here)")
        ->type_name("FILE");
    command
        ->add_option("--doxyfile", m_arguments.doxyfile,
                     "Take the sets for source, and run Doxygen on each with this file")
        ->type_name("FILE");
    command->add_flag("--source", load.prefers_source,
                      "Take a folder for source, even where it holds Doxygen's output");
    command->add_flag("--strict", load.strict,
                      "Exit with 2 when a file is damaged or missing, or changed and was not read");
    command->add_flag("--strict-api", m_arguments.strict_api,
                      "Exit with 2 when a public declaration cannot be read");
    return command;
  }

  CLI::Option* add_set(CLI::App& command, const std::string& name, const std::string& summary) {
    return command
        .add_option_function<std::string>(
            name, [this](const std::string& set) { m_arguments.sets.push_back(set); }, summary)
        ->required();
  }

  CLI::App* add_comparing_command(Command which, const std::string& name,
                                  const std::string& summary,
                                  const std::vector<std::string>& offered) {
    constexpr int most_pixels = 1'000'000;
    CLI::App* command = add_loading_command(which, name, summary, offered);
    CompareOptions& compare = m_arguments.compare;
    command->add_flag("--abi", compare.abi, "Count binary-only breaks as breaking");
    command->add_flag("--verify", compare.verify, "Let a compiler settle what breaks, both ways");
    command
        ->add_option("--tolerance", compare.tolerance,
                     "How far a box may move without counting as shifted (default 2)")
        ->check(CLI::Range(0, most_pixels).description(""))
        ->type_name("PIXELS");
    command->add_flag("--all", m_arguments.render.all, "List every change");
    command->add_flag("--layout", m_arguments.render.layout,
                      "List the layout shifts by cause; for graph, overlay a graph's two layouts");
    command->add_option("--graph", m_arguments.render.graph, "List the shifts in one graph")
        ->type_name("[TYPE:]NAME");
    command->add_option("--box", m_arguments.render.box, "List the shifts of one box")
        ->type_name("NAME");
    return command;
  }

  CLI::App* add_pair_command(Command which, const std::string& name, const std::string& summary,
                             const std::vector<std::string>& offered) {
    CLI::App* command = add_comparing_command(which, name, summary, offered);
    add_set(*command, "OLD", "The earlier doc set");
    add_set(*command, "NEW", "The later doc set; left out where OLD is a range, A...B")
        ->required(false);
    command
        ->add_option("--fail-on", m_arguments.fail_on,
                     "Exit with 1 on a confirmed change: any, breaking or a rule; repeatable")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->type_name("WHAT");
    command
        ->add_option("--old-url", m_arguments.render.old_url,
                     "Where the earlier docs are published, for links")
        ->type_name("URL");
    command
        ->add_option("--new-url", m_arguments.render.new_url,
                     "Where the later docs are published, for links")
        ->type_name("URL");
    return command;
  }

  void add_redirects_command() {
    static const std::map<std::string, std::optional<RedirectFormat>> hosts{
        {"netlify", RedirectFormat::netlify},
        {"nginx", RedirectFormat::nginx},
        {"apache", RedirectFormat::apache},
        {"script", RedirectFormat::script},
        {"static", std::nullopt}};
    CLI::App* command = add_loading_command(Command::redirects, "redirects",
                                            "Write redirects for the addresses that were lost", {});
    add_set(*command, "OLD", "The site as it was published");
    add_set(*command, "NEW", "The site that replaces it; left out where OLD is a range, A...B")
        ->required(false);
    m_arguments.redirect_format = RedirectFormat::netlify;
    command
        ->add_option_function<std::string>(
            "--format",
            [this](const std::string& host) { m_arguments.redirect_format = hosts.at(host); },
            "netlify is a _redirects file, and the default; static fills the folder that -o names")
        ->check(CLI::IsMember(hosts));
    command->add_option("--base", m_arguments.base, "Where the site is served, such as /latest/")
        ->type_name("PATH");
    command
        ->add_option("--earlier", m_arguments.earlier_redirects,
                     "A file of earlier redirects to carry on; repeatable")
        ->allow_extra_args(false)
        ->type_name("FILE");
  }

  void add_notes_command() {
    CLI::App* notes =
        add_pair_command(Command::notes, "notes", "Write release notes, in Markdown", {"markdown"});
    notes
        ->add_option("--update", m_arguments.changelog,
                     "Insert or refresh this release's section in a changelog")
        ->type_name("FILE");
    notes
        ->add_option("--template", m_arguments.notes.template_file,
                     "A Mustache template to use in place of the built-in one")
        ->type_name("FILE");
    notes
        ->add_option("--release", m_arguments.notes.release,
                     "What to call the release (default: the new side's version or label)")
        ->type_name("NAME");
  }

  void add_history_command() {
    CLI::App* history =
        add_comparing_command(Command::history, "history", "List the changes along many versions",
                              {"text", "markdown", "json"});
    history
        ->add_option("SET", m_arguments.sets,
                     "Doc sets, or one folder or git tree with a folder for each version")
        ->required();
    history
        ->add_option("--name", m_arguments.name,
                     "Follow one header, symbol, or include \"FROM -> TO\"")
        ->type_name("NAME");
  }

  CLI::App m_app{"Tells what changed between two versions of a project's Doxygen output.",
                 "doxdiff"};
  Arguments m_arguments;
  std::map<Command, std::vector<std::string>> m_formats;
  std::string m_format;
  std::string m_color = "auto";
};

} // namespace

std::optional<Arguments> parse_arguments(std::vector<std::string> words) {
  return Parser().parse(std::move(words));
}

} // namespace doxdiff::app
