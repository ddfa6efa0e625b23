#include "load/site_reader.hpp"

#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

#include <spdlog/spdlog.h>

namespace doxdiff {

void SiteReader::read(const std::string& format, const std::vector<std::size_t>& batch,
                      const Parser& parse) {
  if (batch.empty()) {
    return;
  }
  spdlog::debug("{}: reading {}", m_label, count_of(batch.size(), format + " file"));
  m_planned += batch.size();
  std::vector<std::string> problems(batch.size());
  m_source.read(batch, m_options.jobs, [&](std::size_t position, const Content& content) {
    problems[position] = content.error;
    try {
      std::string converted;
      if (content.error.empty()) {
        parse(position, decode_file(content.bytes, converted));
      }
    } catch (const Error& error) {
      problems[position] = error.what();
    }
    if (m_options.progress) {
      m_options.progress(++m_done, m_planned);
    }
  });
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (problems[i].empty()) {
      ++m_files_read[format];
    } else {
      m_diagnostics.push_back(make_warning("damaged", path_of(batch[i]), problems[i]));
    }
  }
}

void SiteReader::glance(const std::vector<std::size_t>& batch, const Parser& parse) {
  SiteReader(m_source, m_label, m_prefix, {.jobs = m_options.jobs}).read("index", batch, parse);
}

std::string SiteReader::path_of(std::size_t file) const {
  return m_prefix + m_source.names()[file];
}

std::string SiteReader::url_of(std::size_t file) const {
  return clean_text(base_name(m_source.names()[file]));
}

} // namespace doxdiff
