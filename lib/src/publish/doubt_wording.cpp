#include "publish/doubt_wording.hpp"

#include "publish/markup.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace doxdiff {
namespace {

std::string label_of(Side side, const Sets& sets) {
  const Both<std::string> plain{"the old side", "the new side"};
  return sets.old_->summary.label == sets.new_->summary.label ? plain[side]
                                                              : sets[side]->summary.label;
}

std::string disagreement(std::string_view subject, const Sets& sets) {
  const Both<const Capabilities*> can{&sets.old_->capabilities, &sets.new_->capabilities};
  if (can.old_->parser.name == can.new_->parser.name && can.old_->notation != can.new_->notation) {
    return fmt::format("the two sides come from {} and {}, which disagree on {}",
                       can.old_->notation, can.new_->notation, subject);
  }
  return fmt::format(
      "the two sides come from different Doxygen versions ({} and {}), which disagree on {}",
      can.old_->parser.name, can.new_->parser.name, subject);
}

std::string_view subject_of(const Doubt& doubt) {
  using enum Doubt::Topic;
  switch (doubt.topic) {
  case edges:
    return doubt.relation == Relation::directory ? "directory graphs" : to_string(doubt.relation);
  case conditional_includes: return "conditional includes";
  case template_bases: return "the bases of templates";
  case namesakes: return "which namesake is meant";
  case specialisations: return "template specialisations";
  case comments: return "how comments are rendered";
  case markdown_pages: return "which Markdown files become pages";
  case deprecations: return "the deprecated attribute and macros";
  case unparsed_files: return "files that one of them cannot parse";
  case other_languages: return "signatures in other languages than C and C++";
  case macros: return "declarations with macros in them";
  case expressions_in_types: return "declarations with expressions in their types";
  case using_declarations: return "members that a using-declaration brings in";
  }
  return {};
}

std::string_view verb_of(Relation relation) {
  return relation == Relation::directory || relation == Relation::group ? "depends on"
                                                                        : to_string(relation);
}

} // namespace

std::string reason_for(const Doubt& doubt, const Sets& sets) {
  using enum Doubt::Cause;
  const std::string side = label_of(doubt.side, sets);
  switch (doubt.cause) {
  case only_in_stale_graphs:
    return side + " shows it only in graphs that seem left from an earlier run";
  case only_in_damaged_graph:
    return "only a damaged or contradicted graph of " + side + " shows it";
  case may_be_namesake: return "it may be one of the files of that name in " + side;
  case may_be_unread_namesake:
    return "it may be a file of that name that could not be read in " + side;
  case graph_kind_assumed: return "the kind of graph was assumed";
  case reaching_graphs_lacking: return "reached only from graphs that " + side + " lacks";
  case may_be_outside_shared_graph:
    return side +
           " draws the same graph without it, but is partial and may have the file elsewhere";
  case scope_of_fragment_unknown:
    return "its file is a fragment, which may be included inside a namespace";
  case has_no_include: return "without its includes, no graph of " + side + " would show it";
  case may_have_lost_its_graph: return side + " may only lack the graph that would show it";
  case graph_unusable:
    return "a graph of " + side + " that might show it is missing, damaged or nameless";
  case included_and_undocumented:
    return side + " includes a header of that name, which its docs leave out";
  case passed_over: return side + " may have it in a part of its source that could not be read";
  case left_out_by_settings: return "the Doxyfile of " + side + " leaves out a file of that name";
  case no_class_hierarchy: return side + " has no class hierarchy that would list it";
  case class_in_doubt:
    return side + " does not name it in full, or shows it only in graphs that may be left from an "
                  "earlier run";
  case classes_unnamed:
    return "some classes' pages are named by a counter, and no label gives their names in full";
  case may_be_hidden_class:
    return side + " may leave it out for being private, local or undocumented";

  case end_in_no_graph: return "one end is in no graph of the other side";
  case direction_assumed:
    return "the kind of graph was assumed, so that the edge may run the other way";
  case source_stale: return "the graphs of " + doubt.source + " may be left from an earlier run";
  case end_may_be_namesake: return "one end may be another file of that name in " + side;
  case source_not_drawn: return "no graph of " + side + " draws " + doubt.source;
  case edge_undecided: return "the maps of " + side + " do not decide it";
  case edges_incomplete:
    return fmt::format("{} does not show all that {} {}", side, doubt.source,
                       verb_of(doubt.relation));
  case may_be_unlinked_file: return "it may be a project file that one side does not link to";
  case include_is_same:
    return "both listings have this #include, so that only a macro or a setting can have changed "
           "what it brings in";
  case may_be_known_by_typedef:
    return side + " may show a struct under its typedef's name, as TYPEDEF_HIDES_STRUCT does";
  case old_ability_unknown:
    return "it holds a type that the headers do not define, and so may never have allowed that";
  case values_hidden: return side + " may leave out the value, as MAX_INITIALIZER_LINES does";
  case may_be_private_class:
    return "its class has no #include line on its page, and so may be a private one";
  case self_call: return "Doxygen takes some declarations for calls to themselves";
  case calls_of_unknown_parser:
    return "graphs alone do not say which Doxygen drew them, and its recent versions disagree on "
           "calls";

  case may_be_undocumented: return side + " may leave it out for being undocumented";
  case may_be_private_or_local: return side + " may leave it out for being private or local";
  case no_class_index: return side + " has no index of classes";
  case class_is_alias: return "its class is an alias in " + side + ", which lists no members";
  case class_unread: return "its class could not be read in " + side;
  case group_unread: return "its group could not be read in " + side;
  case no_page_read: return "no page of " + side + " that would list it could be read";
  case pages_lost: return side + " has lost pages that would settle it";
  case value_may_be_unlinkable: return "a tag file may leave it out for being undocumented";

  case still_listed:
    return "the docs of " + side + " leave it out, but its source listing declares it";
  case may_be_in_unread_code:
    return side +
           " may declare it in code that could not be parsed, such as an unknown macro's call";
  case may_be_in_joined_line:
    return "the listing of " + side +
           " has the name in a comment or a macro, to which Doxygen may have joined its "
           "declaration";
  case may_be_in_unlisted_header:
    return side + " may declare it in an included header that has no listing";
  case header_is_same: return "its header's code is the same, so that a setting may have hidden it";
  case base_is_template_parameter:
    return "Doxygen's versions and formats disagree on bases that are template parameters";
  case base_arguments_filled_in:
    return "Doxygen's versions and formats fill in a template's bases differently";
  case values_printed_differently:
    return "the two sides come from different Doxygen versions or formats, which print strings, "
           "comments and long values differently";
  case value_of_several_lines: return "pages leave out a value that is written on several lines";
  case declaring_file_disputed:
    return "Doxygen's versions and formats disagree on which of several files declares a symbol";
  case include_path_unknown:
    return side + " does not show whether the old header brings in the new one";
  case comments_rendered_differently:
    return "Doxygen's versions and formats render comments differently";
  case parsers_disagree: return disagreement(subject_of(doubt), sets);
  }
  return {};
}

Diagnostic note_for(const Caveat& caveat, const Sets& sets) {
  using enum Caveat::Kind;
  const auto note = [](std::string message, std::string code = "not-compared") {
    return Diagnostic{Diagnostic::Level::note, std::move(code), {}, std::move(message)};
  };
  switch (caveat.kind) {
  case parsers_differ:
    return note(disagreement("calls, layout and some macro-heavy declarations", sets), "versions");
  case settings_differ: {
    std::vector<std::string> settings;
    for (const std::string& name : caveat.names) {
      const auto value = [&](Side side) {
        const std::string& text = sets[side]->capabilities.parser.settings.at(name);
        return text.empty() ? "the default" : text;
      };
      constexpr std::size_t longest = 120;
      const std::string values = " (" + value(Side::old_) + ", then " + value(Side::new_) + ")";
      settings.push_back(name + (values.size() > longest ? "" : values));
    }
    return note("the two Doxyfiles differ in what Doxygen sees: " + join(settings, "; "),
                "settings");
  }
  case build_roots_differ:
    return note(
        fmt::format(
            R"(paths are compared without the build roots "{}" and "{}"; --strip-prefix overrides that guess)",
            caveat.names.at(0), caveat.names.at(1)),
        "roots");
  case declarations_one_sided:
    return note("only one side has declarations, so that the API is not compared");
  case notations_differ:
    return note(fmt::format("one side's declarations come from {} and the other's from {}; "
                            "their descriptions, and what only one of them shows, are not compared",
                            sets.old_->capabilities.notation, sets.new_->capabilities.notation));
  case only_linkable_listed:
    return note("a tag file lists only what is documented, so that what it gains or loses may only "
                "have gained or lost its comment");
  case rows_misread:
    return note(fmt::format("some members are not compared: {} is a snapshot by doxdiff {}, which "
                            "misread their rows; write it again",
                            label_of(caveat.side, sets), caveat.names.at(0)));
  case witnesses_unchecked:
    return note(fmt::format("a compiler could not check {} of {} changes; the first cause: {}",
                            caveat.names.at(0), caveat.names.at(1), caveat.names.at(2)),
                "unverified");
  case system_headers_one_sided:
    return note("system headers are not compared: only one side names them");
  case edges_one_sided:
    return note("only one side shows these edges, so that they are not compared: " +
                join(caveat.names, ", "));
  case drawings_one_sided:
    return note("only one side has drawings, so that layout is not compared");
  }
  return {};
}

} // namespace doxdiff
