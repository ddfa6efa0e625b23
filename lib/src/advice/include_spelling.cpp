#include "advice/include_spelling.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// What the project's includes show of its include path.
class IncludeHabits {
public:
  explicit IncludeHabits(const Snapshot& set) {
    const RelationGraph& includes = set.graph(Relation::includes);
    for (const Edge edge : includes.edges()) {
      const Node& header = set.files()[edge.to];
      const std::string spelling = includes.spelling(edge);
      const bool is_relative =
          std::string(directory_of(set.files()[edge.from].name)) + spelling == header.name;
      if (header.external || spelling.empty() || is_relative || !header.name.ends_with(spelling)) {
        continue;
      }
      if (const std::size_t slash = spelling.find('/'); slash != std::string::npos) {
        m_first_folders.insert(spelling.substr(0, slash));
      } else {
        m_searched_folders.emplace(last_folder_of(header.name));
      }
    }
  }

  std::string spelling_of(std::string_view path) const {
    std::string_view rest = as_included(path);
    for (; contains(rest, "/"); rest.remove_prefix(rest.find('/') + 1)) {
      if (m_first_folders.contains(rest.substr(0, rest.find('/')))) {
        return std::string(rest);
      }
    }
    if (m_searched_folders.contains(last_folder_of(path))) {
      return std::string(base_name(path));
    }
    rest = as_included(path);
    consume_prefix(rest, "src/");
    return std::string(rest);
  }

private:
  static std::string_view last_folder_of(std::string_view path) {
    std::string_view folder = directory_of(path);
    consume_suffix(folder, "/");
    return base_name(folder);
  }

  /// Those with which an include starts.
  StringSet m_first_folders;
  /// Those whose headers are included by their bare names from elsewhere.
  StringSet m_searched_folders;
};

std::optional<NameChange> headers_of(const Difference& difference) {
  if (difference.kind == SubjectKind::header && difference.change == ChangeType::renamed) {
    return NameChange{{difference.old_name, difference.name}};
  }
  const Finding* moved = difference.grounds.findings.find(RuleId::header_changed);
  return moved == nullptr ? std::nullopt : std::optional(moved->get<NameChange>());
}

} // namespace

Comparison with_include_spellings(Comparison comparison, const Sets& sets) {
  std::optional<Both<IncludeHabits>> habits;
  for (Difference& difference : comparison.differences) {
    if (const std::optional<NameChange> headers = headers_of(difference)) {
      if (!habits) {
        habits = {IncludeHabits(*sets.old_), IncludeHabits(*sets.new_)};
      }
      difference.grounds.included_as = {habits->old_.spelling_of(headers->before),
                                        habits->new_.spelling_of(headers->after)};
    }
  }
  return comparison;
}

} // namespace doxdiff
