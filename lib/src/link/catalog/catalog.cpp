#include "link/catalog/catalog.hpp"

namespace doxdiff {

SiteStamp completed(const SiteStamp& stamp, const SiteStamp& other) {
  const auto either = [&](auto field) {
    return (stamp.*field).empty() ? other.*field : stamp.*field;
  };
  return {either(&SiteStamp::doxygen), either(&SiteStamp::project), either(&SiteStamp::version)};
}

bool is_generated_list(const Compound& page) {
  return is_one_of(page.page, {"deprecated", "todo", "bug", "test", "citelist"}) ||
         is_one_of(page.name, {"Deprecated List", "Todo List", "Bug List", "Test List",
                               "Bibliography", "Bibliographic References"});
}

} // namespace doxdiff
