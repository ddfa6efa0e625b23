#include "link/catalog/catalog.hpp"

#include "doxygen/page_names.hpp"

namespace doxdiff {

SiteStamp completed(const SiteStamp& stamp, const SiteStamp& other) {
  const auto either = [&](auto field) {
    return (stamp.*field).empty() ? other.*field : stamp.*field;
  };
  return {either(&SiteStamp::doxygen), either(&SiteStamp::project), either(&SiteStamp::version)};
}

bool is_generated_list(const Compound& page) {
  // XML's index gives a page's id for its name.
  return is_one_of(is_opaque_name(page.page) ? page.name : page.page,
                   {"deprecated", "todo", "bug", "test", "citelist"}) ||
         is_one_of(page.name, {"Deprecated List", "Todo List", "Bug List", "Test List",
                               "Bibliography", "Bibliographic References"});
}

} // namespace doxdiff
