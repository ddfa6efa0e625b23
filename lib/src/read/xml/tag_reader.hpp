#pragma once

#include "read/compound.hpp"

namespace doxdiff {

/// Reads the text of a tag file. Throws Error with the cause when it is damaged.
XmlCompounds read_tag_file(std::string_view text);

} // namespace doxdiff
