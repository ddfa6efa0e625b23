#include "read/page_members.hpp"

#include "model/tokens.hpp"
#include "read/declaration.hpp"
#include "read/page_names.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The heading above a run of rows.
struct Section {
  /// Such as "pub-methods"; anything else for a group that the author named.
  std::string_view anchor;
  bool inherited = false;
  bool in_named_group = false;

  Access access() const {
    if (anchor.starts_with("pro-") || anchor.starts_with("pac-")) {
      return Access::protected_;
    }
    if (anchor.starts_with("pri-")) {
      return Access::private_;
    }
    const bool standard = anchor.starts_with("pub-") || anchor.ends_with("-members") ||
                          is_one_of(anchor, {"signals", "properties", "events"});
    return standard ? Access::public_ : Access::unknown;
  }
  bool lists_members() const {
    return !inherited &&
           !is_one_of(anchor, {"friends", "related", "namespaces", "nested-classes", "concepts",
                               "files", "subdirs", "groups", "inherited", "packages", "modules"});
  }
  bool holds_variables() const {
    return anchor.ends_with("attribs") ||
           is_one_of(anchor, {"var-members", "properties", "events"});
  }
};

/// A declaration row, cut at the member's name.
struct Row {
  std::string type;
  std::string name;
  std::string rest;
  std::string_view href;
};

Row cut_at_name(const Fragment& left, const Fragment& right) {
  // A member of an anonymous union stands in the left cell alone.
  if (right.text.empty() && !left.marks.empty() && left.marks.back().begin > 0) {
    const Fragment::Mark& name = left.marks.back();
    return {clean_text(left.slice(0, name.begin)), clean_text(left.slice(name.begin, name.end)),
            clean_text(left.slice(name.end)), name.href};
  }
  if (right.marks.empty() || !clean_text(right.slice(0, right.marks.front().begin)).empty()) {
    return {clean_text(left.text), {}, clean_text(right.text), {}};
  }
  const Fragment::Mark& name = right.marks.front();
  // A macro's body is set off by no-break spaces; its parameters follow the name directly.
  const bool set_off = right.slice(name.end).starts_with("\xC2\xA0");
  return {clean_text(left.text), clean_text(right.slice(name.begin, name.end)),
          (set_off ? " " : "") + clean_text(right.slice(name.end)), name.href};
}

std::string_view text_between(TokenSpan tokens, std::size_t from, std::size_t to) {
  if (from >= to) {
    return {};
  }
  return {tokens[from].data(),
          static_cast<std::size_t>(tokens[to - 1].end() - tokens[from].begin())};
}

Symbol parse_macro(const Row& row) {
  const std::string_view rest = row.rest;
  const std::size_t body =
      rest.starts_with('(') ? std::min(rest.find(')'), rest.size() - 1) + 1 : 0;
  Symbol symbol = parse_declaration({SymbolKind::macro, {}, row.name, rest.substr(0, body)});
  if (!trim(rest.substr(body)).empty()) {
    symbol.value = trim(rest.substr(body));
  }
  return symbol;
}

Symbol parse_enum(const Row& row) {
  const std::string text = row.rest.substr(0, std::size_t{1} << 20);
  const Tokens tokens = tokenize(text);
  const auto brace =
      static_cast<std::size_t>(std::find(tokens.begin(), tokens.end(), "{") - tokens.begin());
  const bool typed = !tokens.empty() && tokens.front() == ":";
  Symbol symbol = parse_declaration(
      {SymbolKind::enum_, typed ? text_between(tokens, 1, brace) : "", row.name, {}});
  symbol.traits.set(Trait::scoped, contains(row.type, "class") || contains(row.type, "struct"));
  symbol.unknown.set(Trait::scoped, !symbol.is(Trait::scoped));
  // Only round brackets hide a comma here; a "<" is a shift or a comparison far more often.
  std::size_t start = brace + 1;
  for (std::size_t i = start; i < tokens.size(); ++i) {
    if (tokens[i] == "(" || tokens[i] == "{" ||
        (tokens[i] == "<" && is_identifier(tokens[i - 1]) && i + 1 < tokens.size() &&
         tokens[i + 1] != "<")) {
      const std::size_t close =
          closing_bracket(TokenSpan(tokens).first(std::min(tokens.size(), i + 200)), i);
      i = close < std::min(tokens.size(), i + 200) ? close : i;
    } else if ((tokens[i] == "," || tokens[i] == "}") && start < i) {
      Symbol& value = symbol.enumerators.emplace_back();
      value.kind = SymbolKind::enumerator;
      while (start + 2 < i && tokens[start + 1] == "::") {
        start += 2;
      }
      value.name = tokens[start];
      value.value = initializer_text(text_between(tokens, start + 1, i));
      start = i + 1;
    }
  }
  return symbol;
}

Symbol parse_variable(const Row& row) {
  const Tokens tokens = tokenize(std::string_view(row.rest).substr(0, 8192));
  // The closing bracket of "void(* name)(int)" has no partner here.
  const std::size_t skip = !tokens.empty() && tokens.front() == ")" ? 1 : 0;
  const auto find = [&](std::string_view token) {
    return skip + find_outside_brackets(TokenSpan(tokens).subspan(skip), token);
  };
  const std::size_t value = std::min(find("="), find("{"));
  const std::size_t colon = std::min(find(":"), value);
  Symbol symbol =
      parse_declaration({SymbolKind::variable, row.type, row.name, text_between(tokens, 0, colon)});
  symbol.bit_width = text_between(tokens, colon + 1, value);
  if (value < tokens.size()) {
    symbol.value = initializer_text(text_between(tokens, value, tokens.size()));
  }
  symbol.unknown.set(Trait::mutable_, !symbol.is(Trait::mutable_));
  return symbol;
}

std::optional<Symbol> parse_row(const Row& row, const Section& section) {
  const std::string_view first_word = std::string_view(row.type).substr(0, row.type.find(' '));
  if (first_word == "enum" && !section.holds_variables() && !row.rest.starts_with('(')) {
    return parse_enum(row);
  }
  if (section.holds_variables() && is_one_of(row.type, {"struct", "union"}) && !row.name.empty()) {
    Symbol field = parse_variable(row);
    field.type.reset();
    return field;
  }
  const bool names_a_page = !row.href.empty() && !contains(row.href, "#");
  if (row.name.empty() || names_a_page || first_word == "friend" ||
      is_one_of(row.type, {"class", "struct", "union", "namespace", "concept", "interface"})) {
    return std::nullopt;
  }
  if (row.type == "#define") {
    return parse_macro(row);
  }
  if (row.type == "using") {
    Symbol alias = parse_declaration({SymbolKind::alias, initializer_text(row.rest), row.name, {}});
    // A target of several lines is only in the details.
    alias.type = row.rest.empty() ? std::nullopt : alias.type;
    return alias;
  }
  if (first_word == "typedef") {
    return parse_declaration({SymbolKind::alias, row.type, row.name, row.rest});
  }
  if ((section.holds_variables() && !section.in_named_group && !contains(row.name, "operator")) ||
      !trim(row.rest).starts_with('(') || row.type.ends_with("*)")) {
    return parse_variable(row);
  }
  Symbol symbol = parse_declaration({SymbolKind::function, row.type, row.name, row.rest});
  for (const Trait trait : {Trait::explicit_, Trait::virtual_}) {
    symbol.unknown.set(trait, !symbol.is(trait) &&
                                  (trait == Trait::explicit_ || symbol.is(Trait::override_) ||
                                   symbol.is(Trait::final_)));
  }
  return symbol;
}

class MemberTable {
public:
  MemberTable(HtmlCursor& cursor, Compound& compound) : m_cursor(cursor), m_compound(compound) {}

  void read() {
    m_cursor.walk_element([&] {
      if (m_cursor.at(html::div, "groupHeader")) {
        m_section.in_named_group = true;
      }
      if (!m_cursor.token().opens(html::tr)) {
        return false;
      }
      std::string_view classes = trim(m_cursor.token().attribute("class"));
      if (classes.starts_with("heading")) {
        read_heading();
      } else if (classes.starts_with("inherit_header") || m_section.inherited) {
        m_section.inherited = true;
        return false;
      } else if (consume_prefix(classes, "memitem:")) {
        read_item(classes.substr(0, classes.find(' ')));
      } else if (classes.starts_with("memdesc:") && m_described) {
        read_brief();
      } else {
        return false;
      }
      return true;
    });
  }

private:
  void read_heading() {
    m_section = {};
    m_cursor.walk_element([&] {
      const std::string_view anchor = anchor_of(m_cursor.token());
      m_section.anchor = anchor.empty() ? m_section.anchor : anchor;
      return false;
    });
  }

  void read_brief() {
    std::string text;
    m_cursor.walk_element([&] {
      if (!m_cursor.at(html::td, "mdescRight")) {
        return false;
      }
      const Fragment cell = m_cursor.take_fragment();
      // It may end in a link that says "More...", in any language.
      const bool more =
          !cell.marks.empty() && trim(cell.slice(cell.marks.back().begin)).ends_with("...");
      text = cell.slice(0, more ? cell.marks.back().begin : std::string::npos);
      return true;
    });
    m_compound.members.back().symbol.brief = clean_text(text);
  }

  void read_item(std::string_view anchor) {
    std::vector<Fragment> cells;
    bool is_header = false;
    m_cursor.walk_element([&] {
      if (!m_cursor.token().opens(html::td)) {
        return false;
      }
      is_header = m_cursor.at(html::td, "memTemplParams");
      cells.push_back(m_cursor.take_fragment());
      return true;
    });
    cells.resize(2);
    m_described = false;
    if (is_header) {
      m_template_header = clean_text(cells[0].text);
      return;
    }
    const Row row = cut_at_name(cells[0], cells[1]);
    if (m_section.anchor == "nested-classes" || m_section.anchor == "concepts") {
      m_compound.inner.push_back({std::string(parse_href(row.href).page), row.name});
    }
    if (auto symbol = m_section.lists_members() ? parse_row(row, m_section) : std::nullopt) {
      add_member(std::move(*symbol), row, anchor);
    }
    m_template_header.clear();
  }

  void add_member(Symbol symbol, const Row& row, std::string_view anchor) {
    const Href link = parse_href(row.href);
    symbol.access = m_section.access();
    symbol.template_parameters.emplace();
    apply_template_header(symbol, m_template_header);
    const bool in_place = !m_section.in_named_group && symbol.access != Access::unknown;
    symbol.order = in_place ? static_cast<int>(m_compound.members.size()) + 1 : 0;
    anchor = link.anchor.empty() ? anchor : link.anchor;
    symbol.url =
        row.href.empty() ? "" : clean_text(std::string(link.path) + "#" + std::string(anchor));
    m_compound.members.push_back(
        {std::move(symbol), std::string(link.page), std::string(anchor), {}, false});
    m_described = true;
  }

  HtmlCursor& m_cursor;
  Compound& m_compound;
  Section m_section;
  std::string m_template_header;
  /// Whether a brief description that follows belongs to the last member.
  bool m_described = false;
};

void apply_labels(Symbol& symbol, const std::vector<std::string>& labels) {
  static const StringMap<Trait> traits{
      {"static", Trait::static_},        {"virtual", Trait::virtual_},
      {"pure virtual", Trait::virtual_}, {"explicit", Trait::explicit_},
      {"constexpr", Trait::constexpr_},  {"consteval", Trait::constexpr_},
      {"mutable", Trait::mutable_},      {"strong", Trait::scoped},
      {"final", Trait::final_},          {"noexcept", Trait::noexcept_},
      {"delete", Trait::deleted}};
  for (const Trait trait : {Trait::explicit_, Trait::virtual_, Trait::mutable_, Trait::scoped}) {
    symbol.unknown.set(trait, false);
  }
  symbol.access = symbol.access == Access::unknown ? Access::public_ : symbol.access;
  for (const std::string& label : labels) {
    if (const Trait* trait = lookup(traits, label)) {
      symbol.traits.set(*trait);
    } else if (label == "protected" || label == "private") {
      symbol.access = parse_access(label);
    } else if (label == "inherited") {
      symbol.traits.set(Trait::phantom);
    } else if (label == "deprecated" && !symbol.deprecation) {
      symbol.deprecation = "";
    }
  }
}

void apply_enumerator_texts(Symbol& symbol, std::vector<Symbol>& described) {
  // With ENUM_VALUES_PER_LINE=0 the row lists no values.
  if (symbol.enumerators.empty()) {
    symbol.enumerators = std::move(described);
    symbol.traits.set(Trait::uncounted, !symbol.enumerators.empty());
    return;
  }
  StringMap<const Symbol*> by_name;
  for (const Symbol& value : described) {
    by_name[value.name] = &value;
  }
  for (Symbol& value : symbol.enumerators) {
    const Symbol* const* found = lookup(by_name, value.name);
    value.documentation = found == nullptr ? std::nullopt : (*found)->documentation;
    value.deprecation = found == nullptr ? std::nullopt : (*found)->deprecation;
  }
}

void apply_detail(Member& member, MemberDetail& detail) {
  Symbol& symbol = member.symbol;
  Description& description = detail.description;
  member.detailed = true;
  apply_labels(symbol, detail.labels);
  symbol.documentation = description.text.starts_with(symbol.brief)
                             ? description.text
                             : clean_text(symbol.brief + " " + description.text);
  if (description.deprecation) {
    symbol.deprecation = description.deprecation;
  }
  if (symbol.kind == SymbolKind::alias && !symbol.type && description.value) {
    symbol.type = spell_type(tokenize(initializer_text(*description.value)));
  } else if (!symbol.value && symbol.kind != SymbolKind::function) {
    // With no "Value:" the body is empty, or longer than MAX_INITIALIZER_LINES.
    symbol.value = description.value && symbol.kind == SymbolKind::variable
                       ? initializer_text(*description.value)
                       : description.value;
  }
  symbol.line = description.line;
  apply_enumerator_texts(symbol, description.enumerators);
}

} // namespace

void read_member_table(HtmlCursor& cursor, Compound& compound) {
  MemberTable(cursor, compound).read();
}

void apply_details(Compound& compound, StringMap<MemberDetail>& details) {
  std::erase_if(compound.members, [&](const Member& member) {
    const MemberDetail* detail = lookup(details, member.anchor);
    return detail != nullptr && any_of(detail->labels, [](const std::string& label) {
             return is_one_of(label, {"friend", "related"});
           });
  });
  for (Member& member : compound.members) {
    if (MemberDetail* detail = lookup(details, member.anchor)) {
      apply_detail(member, *detail);
    } else if (member.symbol.url.empty() || member.symbol.url.starts_with('#')) {
      member.symbol.documentation = member.symbol.brief;
    }
  }
}

} // namespace doxdiff
