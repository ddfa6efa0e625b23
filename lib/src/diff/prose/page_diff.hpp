#pragma once

#include "model/difference.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// The pages of prose that came, went or say something else.
std::vector<Difference> diff_pages(const Sets& sets);

/// How many pages have text that is compared.
std::size_t count_compared_pages(const Sets& sets);

} // namespace doxdiff
