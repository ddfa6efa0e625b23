#include "report/notes/changelog.hpp"

#include "publish/markdown.hpp"
#include "report/notes/markdown_outline.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <span>

namespace doxdiff {
namespace {

constexpr std::string_view begin_mark = "<!-- doxdiff:begin ";
constexpr std::string_view end_mark = "<!-- doxdiff:end ";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Each with its line ending, so that joining them gives the same bytes.
using TextLines = std::vector<std::string>;

TextLines lines_of(std::string_view text) {
  TextLines lines;
  while (!text.empty()) {
    lines.emplace_back(take_line(text));
  }
  return lines;
}

std::string digest_of(std::string text) {
  constexpr std::size_t length = 12;
  std::erase_if(text, is_space);
  return md5_hex(text).substr(0, length);
}

/// Blind to what editors, formatters and git rewrite.
std::string digest_of(std::span<const std::string> lines) {
  return digest_of(rendered_markdown(join(lines, "")));
}

struct Heading {
  std::size_t line = 0;
  std::size_t level = 0;
  std::vector<std::string> words;
};

/// Lower case, and without brackets, punctuation at the end or the "v" of "v1.2".
std::vector<std::string> words_of(std::string_view title) {
  std::string text = lower_case(trim(title));
  std::replace_if(
      text.begin(), text.end(),
      [](char c) {
        return contains("#[]()*`:,\t", {&c, 1});
      },
      ' ');
  std::erase(text, '\\');
  return transformed(split(text, ' '), [&](const std::string_view word) {
    return std::string(word.substr(word.size() > 1 && word[0] == 'v' && is_digit(word[1]) ? 1 : 0));
  });
}

/// Without those of generated sections.
std::vector<Heading> headings_of(const TextLines& lines, const MarkdownOutline& outline) {
  std::vector<Heading> headings;
  auto mark = outline.html_lines.begin();
  bool is_generated = false;
  for (const MarkdownOutline::Heading& heading : outline.headings) {
    for (; mark != outline.html_lines.end() && *mark < heading.line; ++mark) {
      const std::string_view line = trim(lines[*mark]);
      is_generated = line.starts_with(begin_mark) || (is_generated && !line.starts_with(end_mark));
    }
    if (!is_generated) {
      headings.push_back({heading.line, heading.level, words_of(heading.text)});
    }
  }
  return headings;
}

std::vector<int> version_in(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (is_digit(word.front()) && contains(word, ".")) {
      return version_numbers(word);
    }
  }
  return {};
}

class Changelog {
public:
  Changelog(const std::string& path, const std::string& release, std::string_view text)
      : m_path(path), m_release(release), m_key(percent_encoded(release, "+")),
        m_lines(lines_of(text)), m_outline(outline_of(text)),
        m_headings(headings_of(m_lines, m_outline)),
        m_newline(contains(text, "\r\n") ? "\r\n" : "\n") {}

  std::string updated(std::string_view notes) {
    TextLines body = lines_of(trim(notes));
    for (std::string& line : body) {
      line = line.substr(0, line.find_last_not_of("\r\n") + 1) + m_newline;
    }
    // The heading stays outside the markers, so that it can be reworded and written under.
    std::string title = "## " + markdown_text(m_release) + m_newline;
    if (!body.empty() && (body.front().starts_with("# ") || body.front().starts_with("## "))) {
      title = body.front();
      body.erase(body.begin(), std::find_if(body.begin() + 1, body.end(),
                                            [&](const auto& line) { return line != m_newline; }));
    }
    // The notes are written for releases at the second level.
    for (std::string& line : body) {
      line.insert(0, line.starts_with("###") ? release_level() - 2 : 0, '#');
    }
    title.insert(0, release_level() - 2, '#');
    const std::size_t begin = find_line(std::string(begin_mark) + m_key + " ", 0);
    if (begin < m_lines.size()) {
      refresh(begin, body);
    } else {
      insert(title, body);
    }
    std::string text = join(m_lines, "");
    if (Changelog(m_path, m_release, text).find_line(std::string(begin_mark) + m_key + " ", 0) ==
        SIZE_MAX) {
      throw Error(
          m_path +
          ": a comment or a block of code is never closed, so that the notes would land inside it");
    }
    return text;
  }

private:
  /// SIZE_MAX where no marker starts so.
  std::size_t find_line(std::string_view start, std::size_t from) const {
    const auto found = std::ranges::find_if(m_outline.html_lines, [&](std::size_t line) {
      return line >= from && trim(m_lines[line]).starts_with(start);
    });
    return found == m_outline.html_lines.end() ? SIZE_MAX : *found;
  }

  /// That of the highest heading that has a version, and at least 2.
  std::size_t release_level() const {
    std::size_t level = SIZE_MAX;
    for (const Heading& heading : m_headings) {
      level = version_in(heading.words).empty() ? level : std::min(level, heading.level);
    }
    return level == SIZE_MAX ? 2 : std::clamp<std::size_t>(level, 2, 5);
  }

  std::string block_of(const TextLines& body) const {
    return std::string(begin_mark) + m_key + " " + digest_of(body) + " -->" + m_newline +
           m_newline + join(body, "") + m_newline + std::string(end_mark) + m_key + " -->" +
           m_newline;
  }

  void refresh(std::size_t begin, const TextLines& body) {
    const std::string place = m_path + ":" + std::to_string(begin + 1) + ": ";
    const std::size_t end = find_line(std::string(end_mark) + m_key + " ", begin);
    if (end == SIZE_MAX) {
      throw Error(place + "the notes for " + m_release + " lack their closing line, " +
                  std::string(end_mark) + m_key + " -->");
    }
    const auto was_written = [&](std::span<const std::string> lines) {
      // Version 0.2 took the digest of the text as it was spelled.
      return contains(m_lines[begin], " " + digest_of(lines) + " ") ||
             contains(m_lines[begin], " " + digest_of(join(lines, "")) + " ");
    };
    if (was_written(body)) {
      return;
    }
    if (!was_written(std::span(m_lines).subspan(begin + 1, end - begin - 1))) {
      throw Error(place + "the notes for " + m_release +
                  " were edited by hand, and refreshing them would lose that. Move your text "
                  "outside the doxdiff:begin and doxdiff:end lines, delete those lines with what "
                  "is between them, and run this again");
    }
    const auto after_mark = [&](std::size_t line) {
      const std::size_t close = m_lines[line].find("-->");
      const std::string rest = close == std::string::npos ? "" : m_lines[line].substr(close + 3);
      return trim(rest).empty() ? "" : rest;
    };
    m_lines[begin] = after_mark(begin) + block_of(body) + after_mark(end);
    m_lines.erase(m_lines.begin() + static_cast<std::ptrdiff_t>(begin) + 1,
                  m_lines.begin() + static_cast<std::ptrdiff_t>(end) + 1);
  }

  /// At the end of the release's own section if there is one, else above the release before.
  void insert(const std::string& title, const TextLines& body) {
    const std::vector<Heading>& headings = m_headings;
    const std::size_t level = release_level();
    const std::vector<std::string> name = words_of(m_release);
    const std::vector<int> version = version_in(name);
    const auto own = std::ranges::find_if(headings, [&](const Heading& heading) {
      return heading.level <= level && !name.empty() &&
             (version.empty() ? version_in(heading.words).empty()
                              : version_in(heading.words) == version) &&
             std::search(heading.words.begin(), heading.words.end(), name.begin(), name.end()) !=
                 heading.words.end();
    });
    const auto is_next = [&](const Heading& heading) {
      if (own != headings.end()) {
        return heading.line > own->line && heading.level <= own->level;
      }
      const std::vector<int> other = version_in(heading.words);
      return other.empty()
                 ? heading.level == 2 && !has(heading.words, "unreleased") &&
                       all_of(headings,
                              [](const Heading& any) { return version_in(any.words).empty(); })
                 : heading.level <= level && (version.empty() || other <= version);
    };
    const auto next = std::ranges::find_if(headings, is_next);
    const std::size_t at = next == headings.end() ? m_lines.size() : next->line;

    std::string text;
    if (at > 0) {
      text += m_lines[at - 1].ends_with('\n') ? "" : m_newline;
      text += trim(m_lines[at - 1]).empty() ? "" : m_newline;
    }
    text += (own == headings.end() ? title + m_newline : "") + block_of(body) +
            (at < m_lines.size() ? m_newline : "");
    m_lines.insert(m_lines.begin() + static_cast<std::ptrdiff_t>(at), text);
  }

  const std::string& m_path;
  const std::string& m_release;
  /// The release's name in a form that is safe inside a comment.
  std::string m_key;
  TextLines m_lines;
  MarkdownOutline m_outline;
  std::vector<Heading> m_headings;
  std::string m_newline;
};

} // namespace

std::string with_release_notes(std::string_view changelog, const std::string& path,
                               const std::string& release, const std::string& notes) {
  if (changelog.find('\0') != std::string_view::npos) {
    throw Error(path + ": not UTF-8 text; save it as UTF-8 to have it updated");
  }
  // The parser would count other lines than we do.
  for (std::size_t at = changelog.find('\r'); at != std::string_view::npos;
       at = changelog.find('\r', at + 1)) {
    if (changelog.substr(at, 2) != "\r\n") {
      throw Error(path + ": a line ends in a carriage return alone; save it with other line ends "
                         "to have it updated");
    }
  }
  const std::string start(consume_prefix(changelog, byte_order_mark) ? byte_order_mark : "");
  return start + Changelog(path, release, changelog).updated(notes);
}

} // namespace doxdiff
