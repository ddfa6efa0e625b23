#include "cxx/scan/outline.hpp"

#include "cxx/scan/bare_code.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Calls `visit` with each line, without its end, and whether it belongs to a directive.
template <typename Visit>
void for_each_line(std::string_view code, const Visit& visit) {
  bool goes_on = false;
  for (std::size_t at = 0, raw_end = 0; at < code.size();) {
    const std::string_view line = code.substr(at, code.find('\n', at) - at);
    const bool is_in_string = at < raw_end;
    raw_end = is_in_string ? raw_end : end_of_line(code, at);
    at += line.size() + 1;
    const bool is_directive = goes_on || (line.starts_with('#') && !is_in_string);
    goes_on = is_directive && line.ends_with('\\');
    visit(line, is_directive);
  }
}

} // namespace

std::string outline_of(std::string_view code) {
  std::string outline;
  for_each_line(code, [&](std::string_view line, bool is_directive) {
    outline += is_directive || line.empty() ? line : ";";
    outline += '\n';
  });
  return outline;
}

std::size_t count_compiled_lines(std::string_view code, const LexedCode& lexed,
                                 const Configuration& configuration) {
  std::vector<std::size_t> by_region(lexed.regions.size());
  auto next = lexed.directives.begin();
  std::uint32_t region = 0;
  int number = 0;
  for_each_line(code, [&](std::string_view line, bool is_directive) {
    for (++number; next != lexed.directives.end() && next->line < number; ++next) {
      region = next->region;
    }
    by_region[region] += is_directive || line.empty() ? 0 : 1;
  });
  std::size_t lines = 0;
  for (region = 0; region < by_region.size(); ++region) {
    const bool is_taken = by_region[region] > 0 &&
                          lexed.regions[region].taken != Region::Taken::never &&
                          configuration.is_usual(lexed, region);
    lines += is_taken ? by_region[region] : 0;
  }
  return lines;
}

} // namespace doxdiff
