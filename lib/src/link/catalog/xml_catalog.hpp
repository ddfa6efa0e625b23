#pragma once

#include "link/catalog/catalog.hpp"
#include "read/xml/xml_reader.hpp"

namespace doxdiff {

/// What was read from `xml/`, and from a site beside it.
struct XmlFacts {
  std::vector<Compound> compounds;
  /// Whether `index.xml` listed them.
  bool indexed = false;
  SiteStamp stamp;
  Settings doxyfile;
  /// The site's front page tells the project's name, and the extension that links need.
  SiteStamp site_stamp;
  std::optional<std::string> page_extension;
};

Catalog link_xml_catalog(XmlFacts facts);

/// The catalog that a tag file gives.
Catalog link_tag_catalog(XmlCompounds tag_file);

} // namespace doxdiff
