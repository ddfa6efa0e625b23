#include "read/listing/listing_reader.hpp"

#include "cxx/scan/bare_code.hpp"
#include "read/markup/html_cursor.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

/// Puts a listing's lines back at their numbers.
class ListingBuilder {
public:
  /// Where the text of the line goes.
  std::string& text() { return m_text; }

  void start_line(std::string_view number_text) {
    const std::optional<int> number = parse_int(trim(number_text));
    if (!number || *number > max_listing_lines) {
      throw Error("a line of the listing has no number, or one past the limit of " +
                  std::to_string(max_listing_lines));
    }
    if (*number > m_line + 1) {
      note_joinable_line();
    }
    // One Doxygen version repeats a number after a continued comment.
    const int line = std::max(*number, m_line + 1);
    m_text.append(static_cast<std::size_t>(line - std::max(m_line, 1)), '\n');
    m_line = line;
  }

  std::optional<SourceListing> finish() {
    if (m_line == 0) {
      return std::nullopt;
    }
    // Pages show a form feed as its picture.
    for (std::size_t at = m_text.find("\u240C"); at != std::string::npos;
         at = m_text.find("\u240C", at)) {
      m_text.replace(at, 3, "   ");
    }
    note_joinable_line();
    m_listing.code = bare_code(m_text);
    m_listing.marks = comment_marks_in(m_text);
    sort_unique(m_listing.doubtful_names);
    return std::move(m_listing);
  }

private:
  void note_joinable_line() {
    const std::size_t start = m_text.rfind('\n') + 1;
    const std::string_view line = trim(std::string_view(m_text).substr(start));
    const bool is_directive = line.starts_with('#') || (start > 1 && m_text[start - 2] == '\\');
    const Tokens tokens =
        tokenize(line.substr(is_directive ? 0 : std::min(line.find("//"), line.size())));
    if (is_directive) {
      m_listing.joinable_lines.push_back(m_line);
    }
    // The name that a directive starts with is its own.
    const std::size_t own = line.starts_with('#') ? 3 : 0;
    for (const std::string_view token : TokenSpan(tokens).subspan(std::min(own, tokens.size()))) {
      if (is_identifier(token)) {
        m_listing.doubtful_names.push_back(clean_text(token));
      }
    }
  }

  SourceListing m_listing;
  std::string m_text;
  int m_line = 0;
};

/// A page may have been wrapped or saved with other line ends, and Doxygen 1.9.1 sets a no-break
/// space before the code.
void append_code(std::string& code, std::string_view markup) {
  consume_prefix(markup, "&#160;");
  while (!markup.empty()) {
    const auto end = std::ranges::find_if(markup, [](char c) { return c == '\n' || c == '\r'; });
    append_unescaped(code, {markup.begin(), end}, true);
    code += end == markup.end() ? "" : " ";
    markup = {end + (end == markup.end() ? 0 : 1), markup.end()};
  }
}

/// Reads one `div.line`, up to its end.
void read_line(MarkupScanner& scanner, ListingBuilder& builder) {
  bool in_number = false;
  bool has_number = false;
  std::string number;
  for (MarkupToken token = scanner.next();
       token.type != MarkupToken::Type::end && !token.closes(html::div); token = scanner.next()) {
    if (token.type == MarkupToken::Type::text && (in_number || has_number)) {
      append_code(in_number ? number : builder.text(), token.text);
    } else if (!has_number && token.opens(html::span) && token.first_class() == "lineno") {
      in_number = true;
    } else if (in_number && token.closes(html::span)) {
      builder.start_line(number);
      in_number = false;
      has_number = true;
    }
  }
}

std::string text_up_to_tag(MarkupScanner& scanner) {
  const MarkupToken token = scanner.next();
  return token.type == MarkupToken::Type::text ? clean_text(unescaped(token.text)) : "";
}

} // namespace

ListingPage read_listing_page(std::string_view text) {
  ListingPage page;
  ListingBuilder builder;
  MarkupScanner scanner(text);
  bool is_whole = false;
  // Since the fragment began.
  std::optional<int> open_divs;
  for (MarkupToken token = scanner.next(); token.type != MarkupToken::Type::end && !is_whole;
       token = scanner.next()) {
    const std::string_view name = token.opens(html::div) ? token.first_class() : "";
    if (name == "line") {
      read_line(scanner, builder);
    } else if (name == "title" || (token.opens(tag_code("title")) && page.title.empty())) {
      (name == "title" ? page.heading : page.title) = text_up_to_tag(scanner);
    } else if (token.tag == html::div && (open_divs || name == "fragment")) {
      open_divs = open_divs.value_or(0) + (token.opens(html::div) ? 1 : -1);
    }
    // The tooltips follow the last line, and are often most of the page.
    is_whole = name == "ttc" || token.closes(tag_code("body")) ||
               (token.type == MarkupToken::Type::comment && trim(token.text) == "fragment");
  }
  // A minifier may take the comments and the last end tags.
  if (!is_whole && (open_divs.value_or(1) > 0 || contains(text, "<!--"))) {
    throw Error("the listing is cut short, or is no HTML");
  }
  page.listing = builder.finish();
  return page;
}

std::optional<SourceListing> read_xml_listing(std::string_view element) {
  constexpr std::uint64_t codeline = tag_code("codeline");
  constexpr std::uint64_t space = tag_code("sp");
  ListingBuilder builder;
  MarkupScanner scanner(element);
  bool in_line = false;
  for (MarkupToken token = scanner.next(); token.type != MarkupToken::Type::end;
       token = scanner.next()) {
    if (token.tag == codeline) {
      in_line = token.opens(codeline) && !token.self_closing();
      if (token.opens(codeline)) {
        builder.start_line(token.attribute("lineno"));
      }
    } else if (in_line && token.opens(space)) {
      builder.text() += ' ';
    } else if (in_line && token.type == MarkupToken::Type::text) {
      append_code(builder.text(), token.text);
    }
  }
  return builder.finish();
}

} // namespace doxdiff
