#include "load/outline_loader.hpp"

#include "cxx/scan/bare_code.hpp"
#include "cxx/scan/outline.hpp"
#include "generate/source_text.hpp"
#include "model/diagnostics.hpp"
#include "source/git_repository.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

bool is_code(const std::string& path, const Account& account) {
  const SourceRole role = source_role(path);
  const PassedOver* entry = account.covering(path);
  if (entry != nullptr && entry->reason >= Omission::unsafe_name) {
    return false;
  }
  if (role == SourceRole::possible_header) {
    // Only those whose text is a header's are in the account.
    return entry != nullptr && entry->path == path;
  }
  return role == SourceRole::header || role == SourceRole::fragment ||
         role == SourceRole::module_unit || (role == SourceRole::compiled && is_c_family(path));
}

/// Empty for a file that is no text, or is not at hand.
std::optional<std::string> outline_in(const Content& content) {
  if (!content.error.empty() || is_lfs_pointer(content.bytes)) {
    return std::nullopt;
  }
  try {
    return outline_of(bare_code(as_committed(decoded(content.bytes))));
  } catch (const Error&) {
    return std::nullopt;
  }
}

} // namespace

Snapshot with_outlines(Snapshot set, const Input& input,
                       const std::vector<std::string>& ruled_paths) {
  Source& source = *input.opened.source;
  const ProjectLayout layout(source.names(), source.mounts(), input.hints);
  NodeTable& files = set.tables[Domain::file];
  std::unordered_set<NodeId> listed;
  for (const SourceListing& listing : set.listings) {
    listed.insert(listing.file);
  }
  const auto is_wanted = [&](const std::string& path) {
    const std::optional<Omission> omission = layout.omission_of_header(path);
    const auto names_it = [&](const std::string& glob) {
      return !glob.starts_with('*') && path_matches(glob, path);
    };
    return !omission || omission == Omission::outside_include_folder ||
           files.find(path) != no_node || any_of(ruled_paths, names_it);
  };
  const auto batch = indices_where(source.names().size(), [&](std::size_t place) {
    const std::string& path = source.names()[place];
    return is_code(path, set.account) && !is_hidden(path) && is_plain_name(path) &&
           !listed.contains(files.find(path)) && is_wanted(path);
  });
  std::vector<std::optional<std::string>> outlines(batch.size());
  source.read(batch, 1,
              [&](std::size_t i, const Content& content) { outlines[i] = outline_in(content); });
  std::size_t& others = set.account.counted[Omission::no_interest];
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const std::string& path = source.names()[batch[i]];
    const bool was_counted = files.find(path) == no_node && set.account.covering(path) == nullptr;
    const NodeId file = files.intern({.name = path, .undocumented = true, .is_outline = true});
    if (outlines[i]) {
      set.outlines.push_back({file, std::move(*outlines[i])});
      others -= was_counted && others > 0 ? 1 : 0;
      ++set.provenance.files_read["outline"];
    } else if (files[file].is_outline) {
      set.diagnostics.push_back(
          make_warning("includes-unread", input.label + "/" + path,
                       "is no text or is not at hand, so that its includes are unknown"));
    }
  }
  std::erase_if(set.account.counted, [](const auto& count) { return count.second == 0; });
  return set;
}

} // namespace doxdiff
