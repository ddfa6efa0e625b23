#include "support/paths.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

#include <fnmatch.h>

#include <curl/curl.h>
#include <fmt/format.h>
#include <memory>
#include <span>

namespace doxdiff {
namespace {

using Components = std::span<const std::string_view>;

/// A pattern that runs out has matched a directory above the file.
bool components_match(Components pattern, Components path) {
  if (pattern.empty()) {
    return true;
  }
  if (pattern.front() == "**") {
    return components_match(pattern.subspan(1), path) ||
           (!path.empty() && components_match(pattern, path.subspan(1)));
  }
  return !path.empty() && name_matches(pattern.front(), path.front()) &&
         components_match(pattern.subspan(1), path.subspan(1));
}

} // namespace

std::string_view base_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string_view directory_of(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

std::string_view extension_of(std::string_view path) {
  const auto mark =
      std::find_if(path.rbegin(), path.rend(), [](char c) { return c == '.' || c == '/'; });
  return mark != path.rend() && *mark == '.' ? std::string_view(mark.base(), path.end())
                                             : std::string_view();
}

std::string_view without_extension(std::string_view path) {
  const std::size_t size = extension_of(path).size();
  return path.substr(0, path.size() - (size == 0 ? 0 : size + 1));
}

std::string normal_path(std::string_view path) {
  std::string slashed(path);
  std::ranges::replace(slashed, '\\', '/');
  std::vector<std::string_view> parts = split(slashed, '/');
  std::erase(parts, ".");
  return (slashed.starts_with('/') ? "/" : "") + join(parts, "/");
}

bool is_rooted(std::string_view path) {
  return path.starts_with('/') || path.starts_with("../") ||
         (path.size() > 2 && path.substr(1, 2) == ":/");
}

bool path_ends_with(std::string_view path, std::string_view ending) {
  return consume_suffix(path, ending) && (path.empty() || path.back() == '/');
}

bool lies_in(std::string_view path, std::string_view folder) {
  return folder.empty() || (consume_prefix(path, folder) && (path.empty() || path.front() == '/'));
}

bool path_matches(std::string_view pattern, std::string_view path) {
  const std::string normal = normal_path(pattern);
  if (!contains(normal, "/") && contains(normal, "*") && name_matches(normal, base_name(path))) {
    return true;
  }
  return components_match(split(normal, '/'), split(path, '/'));
}

bool name_matches(std::string_view pattern, std::string_view name) {
  return pattern == name ||
         fnmatch(std::string(pattern).c_str(), std::string(name).c_str(), 0) == 0;
}

FileRole file_role(std::string_view path) {
  const std::string extension = lower_case(extension_of(path));
  if (is_one_of(extension, {"md", "markdown", "dox", "doc", "txt", "doxy", "rst"})) {
    return FileRole::prose;
  }
  const bool source = is_one_of(
      extension, {"c",    "cc",  "cpp",  "cxx", "c++", "cu",  "cl",  "m",    "mm",  "py",  "pyw",
                  "java", "cs",  "d",    "php", "js",  "f",   "for", "f90",  "f95", "f03", "f08",
                  "f18",  "vhd", "vhdl", "tcl", "l",   "sql", "ice", "cppm", "ixx", "s",   "asm"});
  return source ? FileRole::source : FileRole::header;
}

bool is_c_family(std::string_view path) {
  return file_role(path) != FileRole::source ||
         is_one_of(lower_case(extension_of(path)),
                   {"c", "cc", "cpp", "cxx", "c++", "cu", "m", "mm"});
}

bool is_c_header(std::string_view path) {
  const std::string extension = lower_case(extension_of(path));
  return extension.empty() ||
         is_one_of(extension, {"h", "hh", "hpp", "hxx", "h++", "cuh", "inl", "ipp", "tpp", "txx",
                               "tcc", "icc", "inc", "def", "in"});
}

std::string_view as_included(std::string_view path) {
  constexpr std::string_view folder = "/include/";
  if (const std::size_t cut = path.rfind(folder); cut != std::string_view::npos) {
    return path.substr(cut + folder.size());
  }
  consume_prefix(path, folder.substr(1));
  return path;
}

bool is_hidden(std::string_view path) {
  return path.starts_with('.') || contains(path, "/.");
}

std::string percent_decoded(std::string_view text) {
  if (!contains(text, "%")) {
    return std::string(text);
  }
  int size = 0;
  const std::unique_ptr<char, decltype(&curl_free)> plain(
      curl_easy_unescape(nullptr, text.data(), static_cast<int>(text.size()), &size), curl_free);
  return {plain.get(), static_cast<std::size_t>(size)};
}

std::string percent_encoded(std::string_view text, std::string_view kept) {
  std::string result;
  for (const char c : text) {
    const std::string_view one(&c, 1);
    result += (is_word(c) && is_ascii(c)) || contains("-.~/", one) || contains(kept, one)
                  ? std::string(one)
                  : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return result;
}

} // namespace doxdiff
