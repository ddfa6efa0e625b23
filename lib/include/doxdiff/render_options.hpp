#pragma once

#include <cstdint>
#include <string>

namespace doxdiff {

enum class Format : std::uint8_t { text, json, markdown, html, sarif, github, dot, svg };

struct RenderOptions {
  /// Lists every change, where a format for people would fold and cap.
  bool all = false;
  /// Lists the shifted graphs by cause, with the boxes that stand out; with `all`, every box.
  bool layout = false;
  bool color = false;
  /// Where each side's site is published, for links; empty for none.
  std::string old_url;
  std::string new_url;
  /// With `layout`: only this graph, as `[TYPE:]NAME`, and only this box. A name may be cut to an
  /// ending.
  std::string graph;
  std::string box;
};

} // namespace doxdiff
