#include "model/account.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace doxdiff {

const PassedOver* Account::covering(std::string_view path) const {
  for (; !path.empty(); path = directory_of(path), consume_suffix(path, "/")) {
    const auto entry = std::ranges::lower_bound(passed_over, path, {}, &PassedOver::path);
    if (entry != passed_over.end() && entry->path == path) {
      return &*entry;
    }
  }
  return nullptr;
}

} // namespace doxdiff
