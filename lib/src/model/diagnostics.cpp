#include "model/diagnostics.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"

namespace doxdiff {

Diagnostic make_warning(std::string code, std::string_view file, std::string_view message) {
  return {Diagnostic::Level::warning, std::move(code), clean_text(file), clean_text(message)};
}

Diagnostic make_note(std::string code, const std::string& label, std::string_view message) {
  return {Diagnostic::Level::note,
          std::move(code),
          {},
          (label.empty() ? "" : label + ": ") + clean_text(message)};
}

Diagnostics warn_of_many(std::string code, const std::vector<std::string>& files,
                         std::string_view cause) {
  if (files.empty()) {
    return {};
  }
  const std::string more =
      files.size() == 1 ? "" : " (and " + count_of(files.size() - 1, "more file") + ")";
  return {make_warning(std::move(code), files.front(), std::string(cause) + more)};
}

bool tells_of_damage(const Diagnostic& diagnostic) {
  return is_one_of(diagnostic.code, {"damaged", "missing", "repaired", "limit"});
}

} // namespace doxdiff
