#include <doxdiff/redirects.hpp>

#include "redirects/redirect_code.hpp"
#include "redirects/spelling.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace doxdiff {
namespace {

/// nginx and Apache match the decoded path, and both undo these two escapes within quotes.
std::string in_quotes(std::string_view path) {
  std::string text = "\"";
  for (const char c : path) {
    text += c == '"' || c == '\\' ? "\\" : "";
    text += c;
  }
  return text + "\"";
}

std::string rule_for(const std::string& from, const std::string& to, RedirectFormat format) {
  if (format == RedirectFormat::netlify) {
    return fmt::format("{} {} 301\n", percent_encoded(from), encoded_address(to));
  }
  if (format == RedirectFormat::nginx) {
    return fmt::format("location = {} {{ return 301 \"{}\"; }}\n", in_quotes(from),
                       encoded_address(to));
  }
  // Apache would put a variable's value there, and has no escape for it.
  return contains(from, "${")
             ? "# Apache cannot name " + percent_encoded(from) + "\n"
             : fmt::format("Redirect 301 {} \"{}\"\n", in_quotes(from), encoded_address(to));
}

std::string script_of(const Redirects& redirects) {
  nlohmann::json table{{"site", redirects.site}, {"redirects", nlohmann::json::array()}};
  for (const auto& [from, to] : redirects.targets) {
    table["redirects"].push_back(
        nlohmann::json::array({encoded_address(from), encoded_address(to)}));
  }
  return fmt::format("// {}{}\n(() => {{\n{}{};\n{}\nfollowRedirects(table, "
                     "document.currentScript.src);\n}})();\n",
                     redirects_mark, redirects.site, table_lead, script_literal(table),
                     redirect_code());
}

} // namespace

std::string render_redirects(const Redirects& redirects, RedirectFormat format,
                             const std::string& base) {
  if (format == RedirectFormat::script) {
    return script_of(redirects);
  }
  const std::string root = base_path(base);
  std::string text = fmt::format("# {}{}\n", redirects_mark, redirects.site);
  for (const auto& [from, to] : redirects.targets) {
    text += contains(from, "#") ? "" : rule_for(root + from, root + to, format);
  }
  return text;
}

} // namespace doxdiff
