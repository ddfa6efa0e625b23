#include "diff/comparable/coverage.hpp"

#include "model/diagnostics.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool both_can(const Sets& sets, bool Capabilities::*capability) {
  return sets.old_->capabilities.*capability && sets.new_->capabilities.*capability;
}

} // namespace

bool parsers_differ(const Sets& sets) {
  return sets.old_->capabilities.parser.differs_from(sets.new_->capabilities.parser);
}

bool share_notation(const Sets& sets) {
  return sets.old_->capabilities.notation == sets.new_->capabilities.notation;
}

bool print_alike(const Sets& sets) {
  return !parsers_differ(sets) && share_notation(sets);
}

bool both_have_declarations(const Sets& sets) {
  return !sets.old_->capabilities.notation.empty() && !sets.new_->capabilities.notation.empty();
}

bool both_list_pages(const Sets& sets) {
  return both_can(sets, &Capabilities::lists_pages);
}

bool order_spans_access(const Sets& sets) {
  return both_can(sets, &Capabilities::orders_members_across_access);
}

bool show_all_namesakes(const Sets& sets) {
  return all_of(both_sides, [&](Side side) {
    return sets[side]->listing(Domain::file) == Listing::index ||
           sets[side]->capabilities.graphs_whole;
  });
}

bool roots_are_given(const Sets& sets) {
  return both_can(sets, &Capabilities::root_given);
}

bool shows_private_members(const Snapshot& set) {
  return set.capabilities.shows_hidden;
}

bool lacks_pages(const Snapshot& set) {
  return !lists_pages(set) || any_of(set.diagnostics, [](const Diagnostic& found) {
    return tells_of_damage(found) && !is_one_of(extension_of(found.file), {"map", "svg", "dot"});
  });
}

bool lists_pages(const Snapshot& set) {
  return set.capabilities.lists_pages;
}

bool may_hide_undocumented(const Snapshot& set) {
  return set.capabilities.lists_only_linkable && !shows_undocumented(set);
}

bool settings_leave_out(const Snapshot& set, const Snapshot& other_set, std::string_view path) {
  const auto leaves_out = [&](const Snapshot& one) {
    const auto matches = [&](const char* setting, bool by_default) {
      const std::string* values = lookup(one.capabilities.parser.settings, setting);
      if (values == nullptr || values->empty()) {
        return by_default;
      }
      return any_of(split(*values, ' '), [&](std::string_view pattern) {
        return name_matches(pattern, base_name(path)) || name_matches(pattern, path) ||
               name_matches(pattern, "/" + std::string(path));
      });
    };
    const std::string* excluded = lookup(one.capabilities.parser.settings, "EXCLUDE");
    return !matches("FILE_PATTERNS", true) || matches("EXCLUDE_PATTERNS", false) ||
           (excluded != nullptr && any_of(split(*excluded, ' '), [&](std::string_view entry) {
              const std::string folder = normal_path(entry);
              return path_ends_with(folder, path) ||
                     contains("/" + std::string(path) + "/",
                              "/" + std::string(base_name(folder)) + "/");
            }));
  };
  return !set.account.is_source && leaves_out(set) && !leaves_out(other_set);
}

std::vector<Caveat> find_caveats(const Sets& sets, const Both<std::string>& build_roots,
                                 std::optional<Side> misread) {
  using Kind = Caveat::Kind;
  std::vector<Caveat> caveats;
  const auto add_if = [&](bool applies, Caveat caveat) {
    if (applies) {
      caveats.push_back(std::move(caveat));
    }
  };
  add_if(parsers_differ(sets), {Kind::parsers_differ});
  std::vector<std::string> settings;
  for (const auto& [name, value] : sets.old_->capabilities.parser.settings) {
    const std::string* later = lookup(sets.new_->capabilities.parser.settings, name);
    if (later != nullptr && *later != value) {
      settings.push_back(name);
    }
  }
  add_if(!settings.empty(), {Kind::settings_differ, settings});
  add_if(build_roots.old_ != build_roots.new_,
         {Kind::build_roots_differ, {build_roots.old_, build_roots.new_}});
  add_if(!share_notation(sets),
         {both_have_declarations(sets) ? Kind::notations_differ : Kind::declarations_one_sided});
  add_if(both_can(sets, &Capabilities::lists_only_linkable), {Kind::only_linkable_listed});
  if (misread) {
    caveats.push_back({Kind::rows_misread, {sets[*misread]->capabilities.misread_by}, *misread});
  }
  add_if(sets.old_->covers(Relation::includes) && sets.new_->covers(Relation::includes) &&
             sets.old_->capabilities.names_system_headers !=
                 sets.new_->capabilities.names_system_headers,
         {Kind::system_headers_one_sided});
  std::vector<std::string> one_sided;
  for (const Relation relation : all_relations) {
    if (sets.old_->covers(relation) != sets.new_->covers(relation)) {
      one_sided.emplace_back(to_string(relation));
    }
  }
  add_if(!one_sided.empty(), {Kind::edges_one_sided, one_sided});
  add_if(sets.old_->drawings.empty() != sets.new_->drawings.empty(), {Kind::drawings_one_sided});
  return caveats;
}

bool shows_undocumented(const Snapshot& set) {
  return set.capabilities.shows_undocumented.value_or(false);
}

bool layout_engines_differ(const Sets& sets) {
  const std::string& before = sets.old_->capabilities.layout_engine;
  const std::string& after = sets.new_->capabilities.layout_engine;
  return !before.empty() && !after.empty() && before != after;
}

std::optional<Side> side_without_file_index(const Sets& sets) {
  for (const Side side : both_sides) {
    if (sets[side]->capabilities.has_lost_file_index) {
      return side;
    }
  }
  return std::nullopt;
}

} // namespace doxdiff
