#include "policy/config_reader.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"

#include <filesystem>

#include <doxdiff/error.hpp>

#include <toml++/toml.h>

namespace doxdiff {
namespace {

constexpr std::int64_t config_format = 1;

class ConfigReader {
public:
  explicit ConfigReader(const std::string& path) { m_config.file = path; }

  Config read(const std::string& text) {
    const toml::table root = parse(text);
    // A later format may have keys that this one lacks, so that its number comes first.
    if (const toml::node* format = root.get("format");
        format != nullptr && format->value_exact<std::int64_t>() != config_format) {
      fail(format->source(),
           "this doxdiff reads only format = " + std::to_string(config_format) + " (a number)");
    }
    check_keys(root, {"format", "public", "include", "exclude", "fail_on", "abi", "severity",
                      "forbid", "accept", "overrule", "verify", "doxyfile", "layers", "budget"});
    if (const std::string doxyfile = text_at(root, "doxyfile"); !doxyfile.empty()) {
      m_config.doxyfile =
          std::filesystem::absolute(std::filesystem::path(m_config.file).parent_path() / doxyfile)
              .lexically_normal();
    }
    m_config.public_paths = strings(root, "public");
    m_config.include = strings(root, "include");
    m_config.exclude = strings(root, "exclude");
    m_config.exclude_line =
        root.contains("exclude") ? static_cast<int>(root.get("exclude")->source().begin.line) : 0;
    m_config.fail_on = strings(root, "fail_on");
    for (const std::string& condition : m_config.fail_on) {
      if (!is_one_of(condition, {"any", "breaking"})) {
        check_rule(root.get("fail_on")->source(), condition);
      }
    }
    m_config.abi = flag_at(root, "abi");
    if (const toml::node* layers = root.get("layers")) {
      read_layers(*layers);
    }
    for (const toml::table* table : tables(root, "budget")) {
      read_budget(*table);
    }
    if (const toml::node* severities = root.get("severity")) {
      read_severities(*severities);
    }
    if (const toml::node* verify = root.get("verify")) {
      read_compiler_settings(*verify);
    }
    for (const toml::table* table : tables(root, "forbid")) {
      read_forbidden(*table);
    }
    for (const toml::table* table : tables(root, "accept")) {
      check_keys(*table, {"id", "rule", "name", "file", "from", "to", "reason"});
      m_config.accepted.push_back(read_match(*table, "[[accept]]"));
    }
    for (const toml::table* table : tables(root, "overrule")) {
      read_overruling(*table);
    }
    return std::move(m_config);
  }

private:
  [[noreturn]] void fail(const toml::source_region& place, const std::string& cause) const {
    throw Error(clean_text(m_config.file + ":" + std::to_string(place.begin.line) + ": " + cause));
  }

  toml::table parse(const std::string& text) const {
    try {
      return toml::parse(text);
    } catch (const toml::parse_error& error) {
      fail(error.source(), std::string(error.description()));
    }
  }

  void check_keys(const toml::table& table, std::initializer_list<std::string_view> known) const {
    for (const auto& entry : table) {
      if (!has(known, entry.first.str())) {
        fail(entry.first.source(), "unknown key \"" + std::string(entry.first.str()) +
                                       "\"; the keys here are " + join(known, ", "));
      }
    }
  }

  void check_rule(const toml::source_region& place, const std::string& id) const {
    if (find_rule(id) == nullptr) {
      fail(place, "unknown rule \"" + id + "\"; `doxdiff explain` lists the rules");
    }
  }

  std::string text_of(const toml::node& node, std::string_view key) const {
    const std::string text(trim(node.value_exact<std::string>().value_or("")));
    if (text.empty()) {
      fail(node.source(), std::string(key) + " takes text in quotes, and not an empty one");
    }
    return text;
  }

  /// Empty when the key is not there.
  std::string text_at(const toml::table& table, std::string_view key) const {
    const toml::node* node = table.get(key);
    return node == nullptr ? "" : text_of(*node, key);
  }

  bool flag_at(const toml::table& table, const std::string& key) const {
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_boolean()) {
      fail(node->source(), key + " must be true or false");
    }
    return node != nullptr && node->value_or(false);
  }

  std::optional<std::size_t> count_at(const toml::table& table, const std::string& key) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) {
      return std::nullopt;
    }
    const std::int64_t count = node->value_exact<std::int64_t>().value_or(-1);
    if (count < 0) {
      fail(node->source(), key + " takes a whole number of 0 or more, without quotes");
    }
    return static_cast<std::size_t>(count);
  }

  /// One string stands for a list of one.
  std::vector<std::string> texts_of(const toml::node& node, std::string_view key) const {
    const toml::array* list = node.as_array();
    return list == nullptr
               ? std::vector{text_of(node, key)}
               : transformed(*list, [&](const toml::node& item) { return text_of(item, key); });
  }

  std::vector<std::string> strings(const toml::table& table, std::string_view key) const {
    const toml::node* node = table.get(key);
    return node == nullptr ? std::vector<std::string>() : texts_of(*node, key);
  }

  std::vector<const toml::table*> tables(const toml::table& root, const std::string& key) const {
    std::vector<const toml::table*> found;
    const toml::node* node = root.get(key);
    if (node == nullptr) {
      return found;
    }
    const toml::array* list = node->as_array();
    if (list == nullptr || (!list->empty() && !list->is_array_of_tables())) {
      fail(node->source(), "write each entry of " + key + " under a line [[" + key + "]]");
    }
    for (const toml::node& item : *list) {
      found.push_back(item.as_table());
    }
    return found;
  }

  void read_severities(const toml::node& node) {
    if (!node.is_table()) {
      fail(node.source(), "write the severities under a line [severity], as RULE = \"notable\"");
    }
    for (const auto& entry : *node.as_table()) {
      const std::string rule(entry.first.str());
      check_rule(entry.first.source(), rule);
      for (const Severity severity : {Severity::info, Severity::notable, Severity::breaking}) {
        if (text_of(entry.second, rule) == to_string(severity)) {
          m_config.severities[rule] = severity;
        }
      }
      if (!m_config.severities.contains(rule)) {
        fail(entry.second.source(), rule + R"( must be "breaking", "notable" or "info")");
      }
    }
  }

  void read_compiler_settings(const toml::node& node) {
    if (!node.is_table()) {
      fail(node.source(), "write the compiler's settings under a line [verify]");
    }
    const toml::table& table = *node.as_table();
    check_keys(table, {"standard", "include_paths", "defines"});
    CompilerSettings& settings = m_config.verify;
    settings.standard = table.contains("standard") ? text_at(table, "standard") : settings.standard;
    settings.defines = strings(table, "defines");
    for (const std::string& path : strings(table, "include_paths")) {
      settings.include_paths.push_back(
          std::filesystem::absolute(std::filesystem::path(m_config.file).parent_path() / path));
    }
  }

  void read_layers(const toml::node& node) {
    if (!node.is_array()) {
      fail(node.source(),
           R"(write the layers as a list, the top first: layers = ["app/", "core/"])");
    }
    StringSet seen;
    for (const toml::node& tier : *node.as_array()) {
      for (const std::string& glob : m_config.layers.emplace_back(texts_of(tier, "a layer"))) {
        if (!seen.insert(glob).second) {
          fail(tier.source(), "the layer \"" + glob + "\" is listed twice");
        }
      }
    }
    m_config.layers_line = static_cast<int>(node.source().begin.line);
  }

  void read_budget(const toml::table& table) {
    check_keys(table, {"header", "headers", "lines", "reason"});
    IncludeBudget entry{.header = strings(table, "header"),
                        .headers = count_at(table, "headers"),
                        .lines = count_at(table, "lines"),
                        .reason = clean_text(text_at(table, "reason")),
                        .line = static_cast<int>(table.source().begin.line)};
    if (entry.header.empty() || (!entry.headers && !entry.lines)) {
      fail(table.source(), "[[budget]] needs header, and one of headers and lines");
    }
    m_config.budgets.push_back(std::move(entry));
  }

  void read_forbidden(const toml::table& table) {
    check_keys(table, {"from", "to", "except", "indirect", "reason"});
    ForbiddenInclude entry{.from = strings(table, "from"),
                           .to = strings(table, "to"),
                           .reason = clean_text(text_at(table, "reason")),
                           .line = static_cast<int>(table.source().begin.line),
                           .except = strings(table, "except"),
                           .indirect = flag_at(table, "indirect")};
    if (entry.from.empty() || entry.to.empty()) {
      fail(table.source(), "[[forbid]] needs both from and to");
    }
    m_config.forbidden.push_back(std::move(entry));
  }

  void read_overruling(const toml::table& table) {
    check_keys(table, {"id", "rule", "name", "file", "from", "to", "as", "reason"});
    const std::string verdict = lower_case(text_at(table, "as"));
    if (!is_one_of(verdict, {"wrong", "notable", "info"})) {
      fail(table.source(), R"([[overrule]] needs as = "wrong", "notable" or "info")");
    }
    const Severity ceiling = verdict == "info" ? Severity::info : Severity::notable;
    m_config.overruled.push_back({read_match(table, "[[overrule]]"),
                                  verdict == "wrong" ? std::nullopt : std::optional(ceiling)});
  }

  Acceptance read_match(const toml::table& table, const std::string& heading) const {
    Acceptance entry{text_at(table, "id"),
                     text_at(table, "rule"),
                     text_at(table, "name"),
                     text_at(table, "file"),
                     text_at(table, "from"),
                     text_at(table, "to"),
                     clean_text(text_at(table, "reason")),
                     static_cast<int>(table.source().begin.line)};
    if (entry.reason.empty()) {
      fail(table.source(), heading + " needs a reason");
    }
    if (table.size() == (table.contains("as") ? 2 : 1)) {
      fail(table.source(), heading + " needs one of id, rule, name, file, from and to");
    }
    if (!entry.rule.empty()) {
      check_rule(table.get("rule")->source(), entry.rule);
    }
    return entry;
  }

  Config m_config;
};

} // namespace

Config parse_config(const std::string& text, const std::string& path) {
  return ConfigReader(path).read(text);
}

} // namespace doxdiff
