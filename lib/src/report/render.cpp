#include <doxdiff/render.hpp>

#include "report/formats/github_writer.hpp"
#include "report/formats/json_writer.hpp"
#include "report/formats/markdown_writer.hpp"
#include "report/formats/sarif_writer.hpp"
#include "report/formats/text_writer.hpp"
#include "report/html/html_writer.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {

std::string render(const ChangeSet& changes, Format format, const RenderOptions& options) {
  switch (format) {
  case Format::text: return write_text(changes, options);
  case Format::json: return write_json(changes);
  case Format::markdown: return write_markdown(changes, options);
  case Format::sarif: return write_sarif(changes, options);
  case Format::github: return write_github(changes, options);
  case Format::html: return write_html(changes, options);
  default: throw Error("--format: a comparison cannot be written in that format");
  }
}

} // namespace doxdiff
