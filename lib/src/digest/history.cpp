#include <doxdiff/history.hpp>

#include "cxx/names.hpp"
#include "model/change.hpp"
#include "model/snapshot.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

bool has_come_or_gone(std::string_view file, const ChangeSet& step) {
  return any_of(step.changes, [&](const Change& change) {
    return is_file(change) && change.name == file && change.change != ChangeType::renamed;
  });
}

/// The name that was asked for, and those that it had before or after a rename.
class Names {
public:
  explicit Names(std::string_view name) {
    name = trim(name);
    const bool is_bracketed = name.starts_with('<') && name.ends_with('>');
    m_names.emplace_back(is_bracketed ? name.substr(1, name.size() - 2) : name);
  }

  bool fits_file(std::string_view path) const {
    return !path.empty() && any_of(m_names, [&](const std::string& name) {
      return path_ends_with(path, name) || path_ends_with(without_extension(path), name) ||
             name_matches(name, path) || name_matches(name, base_name(path));
    });
  }

  bool fits_symbol(std::string_view qualified) const {
    return !qualified.empty() && any_of(m_names, [&](const std::string& name) {
      return any_of(std::array{qualified, without_arguments(qualified)},
                    [&](std::string_view form) {
                      return form.ends_with("::" + name) || name_matches(name, form) ||
                             name_matches(name, split_scope(form).second);
                    });
    });
  }

  bool fits(const Change& change, std::string_view name) const {
    return is_file(change) ? fits_file(name) : fits_symbol(name);
  }

  /// Says whether it learnt a name.
  bool follow(const Change& change) {
    const bool now = fits(change, change.name);
    if (change.old_name.empty() || !change.confirmed || now == fits(change, change.old_name)) {
      return false;
    }
    const std::string& other = now ? change.old_name : change.name;
    if (has(m_names, other)) {
      return false;
    }
    m_names.push_back(other);
    return true;
  }

  bool concerns(const Change& change, const ChangeSet& step) const {
    if (change.relation) {
      // The edges of what came or went, and with declarations a class's edges, are told already.
      if (change.relation != Relation::includes) {
        return change.cause.empty() && !step.compared_api && fits_symbol(change.from);
      }
      const auto is_new_includer = [&] {
        return change.change == ChangeType::added && !has_come_or_gone(change.to, step);
      };
      return (change.cause.empty() && fits_file(change.from)) ||
             (names_whole_file(change.to) && (change.cause.empty() || is_new_includer()));
    }
    const std::string_view owner = split_scope(change.name).first;
    return fits(change, change.name) || fits(change, change.old_name) || fits_symbol(owner) ||
           (change.file != change.name && names_whole_file(change.file)) ||
           any_of(change.folded, [&](const std::string& member) {
             return fits_symbol(member) || fits_symbol(qualify(change.name, member)) ||
                    (change.kind == "enumerator" && fits_symbol(qualify(owner, member)));
           });
  }

  bool is_in(const Snapshot& set) const {
    const auto in_symbol = [&](const Symbol& symbol) {
      const std::string name = symbol.qualified_name();
      return fits_symbol(name) || any_of(symbol.enumerators, [&](const Symbol& value) {
               return fits_symbol(qualify(name, value.name));
             });
    };
    return any_of(set.files(), [&](const Node& file) { return fits_file(file.name); }) ||
           any_of(set.nodes(Domain::type),
                  [&](const Node& type) { return !type.external && fits_symbol(type.name); }) ||
           any_of(set.pages, [&](const ProsePage& page) { return fits_symbol(page.title); }) ||
           any_of(set.symbols, in_symbol);
  }

private:
  /// "Shape.hpp" asks for all that the header declares; "Shape" may mean the class alone.
  bool names_whole_file(std::string_view path) const {
    return any_of(m_names, [&](const std::string& name) { return path_ends_with(path, name); });
  }

  std::vector<std::string> m_names;
};

/// With all that it was renamed from and to.
Names names_along(const History& history, std::string_view name) {
  Names names(name);
  for (bool learnt = true; learnt;) {
    learnt = false;
    for (const ChangeSet& step : history.steps) {
      for (const Change& change : step.changes) {
        learnt = (change.change == ChangeType::renamed && names.follow(change)) || learnt;
      }
    }
  }
  return names;
}

bool has_include(const Snapshot& set, const Names& from, const Names& to) {
  return any_of(set.graph(Relation::includes).edges(), [&](Edge edge) {
    return to.fits_file(set.files()[edge.to].name) && from.fits_file(set.files()[edge.from].name);
  });
}

} // namespace

Timeline timeline_of(const History& history, const std::string& name) {
  const std::size_t arrow = contains(name, "operator->") ? std::string::npos : name.find("->");
  const Names names = names_along(history, name.substr(0, arrow));
  const std::optional<Names> target =
      arrow == std::string::npos ? std::nullopt
                                 : std::optional(names_along(history, name.substr(arrow + 2)));
  const auto concerns = [&](const Change& change, const ChangeSet& step) {
    return target ? change.relation == Relation::includes && names.fits_file(change.from) &&
                        target->fits_file(change.to)
                  : names.concerns(change, step);
  };
  Timeline timeline{clean_text(name), {}, {}};
  for (std::size_t i = 0; i < history.sets.size(); ++i) {
    const Snapshot& set = history.sets[i].snapshot();
    if (target ? has_include(set, names, *target) : names.is_in(set)) {
      timeline.shown_in.push_back(history.versions[i]);
    }
  }
  for (std::size_t i = 0; i < history.steps.size(); ++i) {
    for (const Change& change : history.steps[i].changes) {
      if (concerns(change, history.steps[i])) {
        timeline.events.push_back({i, &change});
      }
    }
  }

  if (timeline.shown_in.empty() && timeline.events.empty()) {
    throw Error("--name " + timeline.name +
                ": no version has a file, symbol or include of that name");
  }
  return timeline;
}

std::vector<Diagnostic> all_diagnostics(const History& history) {
  std::vector<Diagnostic> all = history.diagnostics;
  // A version is part of two steps.
  StringSet seen;
  for (const ChangeSet& step : history.steps) {
    std::ranges::copy_if(step.diagnostics, std::back_inserter(all), [&](const Diagnostic& found) {
      return seen.insert(found.file + "\n" + found.message).second;
    });
  }
  return all;
}

} // namespace doxdiff
