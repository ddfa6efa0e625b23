#include <doxdiff/redirects.hpp>

#include "model/site_map.hpp"
#include "redirects/spelling.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace doxdiff {
namespace {

using Words = std::vector<std::string>;

/// Up to a comment, and without nginx's punctuation.
Words words_of(std::string_view line) {
  std::istringstream stream{std::string(line)};
  Words words;
  for (std::string word; stream >> std::quoted(word) && !word.starts_with('#');) {
    word.erase(word.find_last_not_of(";}") + 1);
    if (!word.empty() && word != "{") {
      words.push_back(word);
    }
  }
  return words;
}

bool is_redirect_status(std::string_view word) {
  consume_suffix(word, "!");
  return is_one_of(lower_case(word), {"301", "302", "307", "308", "permanent", "temp"});
}

/// Its two paths, decoded; unset for any other rule.
std::optional<std::pair<std::string, std::string>> rule_in(const Words& words) {
  if (words.size() == 6 && words[0] == "location" && words[1] == "=" && words[3] == "return" &&
      is_redirect_status(words[4]) && !contains(words[5], "$")) {
    return {{clean_text(words[2]), decoded_address(words[5])}};
  }
  if (equal_ignoring_case(words[0], "redirect") &&
      (words.size() == 3 || (words.size() == 4 && is_redirect_status(words[1])))) {
    return {{clean_text(words[words.size() - 2]), decoded_address(words.back())}};
  }
  const bool has_pattern = contains(words[0], "*") || contains(words[0], "/:");
  if (words[0].starts_with('/') && !has_pattern &&
      (words.size() == 2 || (words.size() == 3 && is_redirect_status(words[2])))) {
    return {{decoded_address(words[0]), decoded_address(words[1])}};
  }
  return std::nullopt;
}

void add(Redirects& redirects, std::string_view from, std::string_view to,
         const std::string& root) {
  if (!consume_prefix(from, root) || !consume_prefix(to, root) || !is_within_site(from) ||
      !is_within_site(to)) {
    throw Error("it leads from or to a place outside " + (root.empty() ? "the site" : root) +
                "; check --base, or keep this rule in a file of its own");
  }
  // As on the hosts, the first rule wins.
  redirects.targets.emplace(from, to);
}

void add_table(Redirects& redirects, std::string_view table) {
  consume_suffix(table, ";");
  try {
    const nlohmann::json json = nlohmann::json::parse(table);
    for (const nlohmann::json& entry : json.at("redirects")) {
      add(redirects, decoded_address(entry.at(0).get<std::string>()),
          decoded_address(entry.at(1).get<std::string>()), "");
    }
  } catch (const nlohmann::json::exception&) {
    throw Error("the script's table is damaged");
  }
}

} // namespace

Redirects read_redirects(const std::string& file, const std::string& base) {
  std::string text = boost::replace_all_copy(read_text_file(file), "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  const std::string root = base_path(base);
  const bool is_script = contains(text, table_lead);
  Redirects redirects;
  std::size_t number = 0;
  try {
    for (std::string_view rest = text; !rest.empty();) {
      std::string_view line = trim(take_line(rest));
      ++number;
      if (const std::size_t mark = line.find(redirects_mark); mark != std::string_view::npos) {
        redirects.site = line.substr(mark + redirects_mark.size());
      } else if (is_script && consume_prefix(line, table_lead)) {
        add_table(redirects, line);
      } else if (const Words words = is_script ? Words() : words_of(line); !words.empty()) {
        const auto rule = rule_in(words);
        if (!rule) {
          throw Error("it is no plain redirect of one page; keep such a rule in a file of its own");
        }
        add(redirects, rule->first, rule->second, root);
      }
    }
  } catch (const Error& error) {
    throw Error(clean_text(file) + ":" + std::to_string(number) + ": " + error.what());
  }
  return redirects;
}

} // namespace doxdiff
