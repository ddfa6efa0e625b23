#include "link/catalog.hpp"

namespace doxdiff {

void apply_stamp(SetSummary& summary, const SiteStamp& stamp) {
  summary.doxygen = summary.doxygen.empty() ? stamp.doxygen : summary.doxygen;
  summary.project = summary.project.empty() ? stamp.project : summary.project;
  summary.version = summary.version.empty() ? stamp.version : summary.version;
}

bool is_generated_list(const Compound& page) {
  return is_one_of(page.page, {"deprecated", "todo", "bug", "test", "citelist"}) ||
         is_one_of(page.name, {"Deprecated List", "Todo List", "Bug List", "Test List",
                               "Bibliography", "Bibliographic References"});
}

} // namespace doxdiff
