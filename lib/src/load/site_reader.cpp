#include "load/site_reader.hpp"

#include "load/site_files.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

#include <spdlog/spdlog.h>

namespace doxdiff {
namespace {

/// Staggered, each run of a few files is taken from its end, to meet the other set in the middle.
std::vector<std::size_t> reading_order(std::size_t count, bool is_staggered) {
  constexpr std::size_t run_length = 16;
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), std::size_t{0});
  for (std::size_t first = 0; is_staggered && first < count; first += run_length) {
    std::ranges::reverse(std::span(order).subspan(first, std::min(run_length, count - first)));
  }
  return order;
}

} // namespace

void SiteReader::read(const std::string& format, const std::vector<std::size_t>& batch,
                      const Parser& parse) {
  if (batch.empty()) {
    return;
  }
  spdlog::debug("{}: reading {}", m_label, count_of(batch.size(), format + " file"));
  m_planned += batch.size();
  std::vector<std::string> problems(batch.size());
  std::vector<char> is_undecodable(batch.size());
  const std::vector<std::size_t> order = reading_order(batch.size(), m_options.reads_staggered);
  const auto files = transformed(order, [&](std::size_t position) { return batch[position]; });
  m_source.read(files, m_options.jobs, [&](std::size_t turn, const Content& content) {
    const std::size_t position = order[turn];
    problems[position] = content.error;
    try {
      std::string converted;
      if (content.error.empty()) {
        const std::string_view text = decoded_output(content.bytes, converted);
        parse(position, text);
        if (m_page_watcher && format == "HTML") {
          m_page_watcher(batch[position], text);
        }
        is_undecodable[position] = static_cast<char>(has_lost_characters(converted));
      }
    } catch (const Error& error) {
      problems[position] = error.what();
    }
    if (m_options.progress) {
      m_options.progress(++m_done, m_planned);
    }
  });
  for (std::size_t i = 0; i < batch.size(); ++i) {
    m_is_opened[batch[i]] = true;
    if (!problems[i].empty()) {
      m_diagnostics.push_back(make_warning("damaged", path_of(batch[i]), problems[i]));
      m_passed_over.push_back({m_source.names()[batch[i]], Omission::unreadable});
      continue;
    }
    ++m_files_read[format];
    if (is_undecodable[i] != 0) {
      m_diagnostics.push_back(make_warning(
          "encoding", path_of(batch[i]),
          "it has bytes that are not UTF-8, and text with those is compared by its ASCII alone"));
    }
  }
}

void SiteReader::glance(const std::vector<std::size_t>& batch, const Parser& parse) {
  const LoadContext quiet{{.jobs = m_options.jobs}};
  SiteReader(m_source, m_label, m_prefix, quiet).read("index", batch, parse);
}

void SiteReader::report_stale(const std::vector<std::string>& paths, std::string_view cause) {
  report(warn_of_many("stale", paths, cause));
  for (std::string_view name : paths) {
    consume_prefix(name, m_prefix);
    m_passed_over.push_back({std::string(name), Omission::earlier_run});
  }
}

Account SiteReader::account() const {
  Account account{.passed_over = m_passed_over};
  std::ranges::stable_sort(account.passed_over, {}, &PassedOver::path);
  for (std::size_t file = 0; file < m_is_opened.size(); ++file) {
    const std::string& name = m_source.names()[file];
    if (!m_is_opened[file] &&
        !std::ranges::binary_search(account.passed_over, name, {}, &PassedOver::path)) {
      const std::string_view extension = extension_of(name);
      const bool holds_facts =
          is_page_extension(extension) || is_one_of(extension, {"map", "svg", "dot", "xml", "tag"});
      ++account.counted[holds_facts ? Omission::not_needed : Omission::no_interest];
    }
  }
  return account;
}

std::string SiteReader::path_of(std::size_t file) const {
  return m_prefix + m_source.names()[file];
}

std::string SiteReader::url_of(std::size_t file) const {
  return clean_text(base_name(m_source.names()[file]));
}

} // namespace doxdiff
