#pragma once

#include "model/sides.hpp"

namespace doxdiff {

/// Why a difference cannot be confirmed.
struct Doubt {
  enum class Cause : std::uint8_t {
    // Of a file or a class
    only_in_stale_graphs,
    only_in_damaged_graph,
    may_be_namesake,
    may_be_unread_namesake,
    graph_kind_assumed,
    reaching_graphs_lacking,
    may_be_outside_shared_graph,
    has_no_include,
    graph_unusable,
    may_have_lost_its_graph,
    included_and_undocumented,
    passed_over,
    left_out_by_settings,
    no_class_hierarchy,
    class_in_doubt,
    classes_unnamed,
    may_be_hidden_class,
    // Of an edge
    end_in_no_graph,
    direction_assumed,
    source_stale,
    end_may_be_namesake,
    source_not_drawn,
    edge_undecided,
    edges_incomplete,
    may_be_unlinked_file,
    self_call,
    include_is_same,
    calls_of_unknown_parser,
    // Of a symbol
    may_be_undocumented,
    may_be_private_or_local,
    no_class_index,
    class_is_alias,
    class_unread,
    group_unread,
    no_page_read,
    pages_lost,
    value_may_be_unlinkable,
    still_listed,
    may_be_in_unread_code,
    may_be_in_joined_line,
    may_be_in_unlisted_header,
    header_is_same,
    may_be_known_by_typedef,
    scope_of_fragment_unknown,
    // Of a finding
    base_is_template_parameter,
    values_hidden,
    may_be_private_class,
    old_ability_unknown,
    base_arguments_filled_in,
    values_printed_differently,
    value_of_several_lines,
    declaring_file_disputed,
    include_path_unknown,
    comments_rendered_differently,
    /// See `topic`.
    parsers_disagree
  };

  /// What two parsers may make something else of.
  enum class Topic : std::uint8_t {
    /// Those of `relation`.
    edges,
    conditional_includes,
    template_bases,
    namesakes,
    specialisations,
    comments,
    markdown_pages,
    deprecations,
    unparsed_files,
    other_languages,
    macros,
    expressions_in_types,
    using_declarations
  };

  Cause cause = Cause::parsers_disagree;
  /// The side that the cause lies with.
  Side side = Side::old_;
  /// Where the edge starts, for the causes that name it.
  std::string source;
  Relation relation = Relation::includes;
  Topic topic = Topic::edges;

  static Doubt about(Topic topic, Relation relation = Relation::includes) {
    return {Cause::parsers_disagree, {}, {}, relation, topic};
  }
};

/// What limits a comparison as a whole.
struct Caveat {
  enum class Kind : std::uint8_t {
    parsers_differ,
    /// `names` has them.
    settings_differ,
    /// `names` has the two.
    build_roots_differ,
    declarations_one_sided,
    notations_differ,
    only_linkable_listed,
    /// `names` has the release that wrote `side`'s snapshot.
    rows_misread,
    /// `names` has how many changes, of how many, and the first cause.
    witnesses_unchecked,
    system_headers_one_sided,
    /// `names` has the relations.
    edges_one_sided,
    drawings_one_sided
  };

  Kind kind = Kind::parsers_differ;
  std::vector<std::string> names;
  Side side = Side::old_;
};

} // namespace doxdiff
