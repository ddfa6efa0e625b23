#pragma once

#include "read/compound.hpp"

namespace doxdiff {

using Settings = std::vector<std::pair<std::string, std::string>>;

// Each takes the text of a file of `xml/`, and throws Error with the cause when it is damaged.

XmlCompounds read_xml_compound(std::string_view text);
/// The compounds hold only their kind, page and name, and are marked unread.
XmlCompounds read_xml_index(std::string_view text);
/// The settings in Doxyfile.xml. The values of a list are parted by spaces.
Settings read_xml_doxyfile(std::string_view text);

} // namespace doxdiff
