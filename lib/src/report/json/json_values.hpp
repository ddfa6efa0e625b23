#pragma once

#include <doxdiff/change_set.hpp>

#include <nlohmann/json.hpp>

namespace doxdiff {

/// Keeps its keys in the order in which they were set.
using Json = nlohmann::ordered_json;

inline constexpr int json_schema_version = 1;

Json to_json(const SetSummary& summary);
Json to_json(const Change& change);
Json to_json(const CycleChange& cycle);
Json to_json(const DocEdit& edit);
Json to_json(const Replacement& replacement);
Json to_json(const LostAddress& lost);
Json to_json(const BrokenLink& link);
Json to_json(const CoverageChange& coverage);
Json to_json(const ReachChange& reach);
Json to_json(const FolderChange& folder);
Json to_json(const VersionAdvice& advice);
Json to_json(const Diagnostic& diagnostic);
Json number_or_null(std::optional<std::size_t> number);

template <typename Items>
Json to_json_array(const Items& items) {
  Json array = Json::array();
  for (const auto& item : items) {
    array.push_back(to_json(item));
  }
  return array;
}

/// On one line, and valid UTF-8 whatever the value holds.
std::string compact(const Json& value);

/// An object with a line for each member, and for each item of a member that is an array.
std::string json_document(const Json& object);

} // namespace doxdiff
