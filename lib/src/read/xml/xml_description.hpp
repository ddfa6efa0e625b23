#pragma once

#include "model/document.hpp"
#include "read/markup/xml_document.hpp"

namespace doxdiff {

/// The brief and the detailed description of a compound or a member.
Document read_xml_description(const Element& owner);

} // namespace doxdiff
