#include "read/html/inline_class.hpp"

#include "doxygen/page_names.hpp"
#include "read/html/page_description.hpp"
#include "read/html/page_members.hpp"
#include "read/html/page_rows.hpp"
#include "support/encoding.hpp"

namespace doxdiff {
namespace {

/// A simple struct's fields are a table of type, name and text.
std::vector<Member> read_fields(HtmlCursor& cursor) {
  std::vector<Member> fields;
  MemberRow row;
  std::string anchor;
  cursor.walk_element([&] {
    if (cursor.at(html::td, "fieldtype")) {
      row = {};
      cursor.walk_element([&] {
        anchor = anchor_of(cursor.token()).empty() ? anchor : anchor_of(cursor.token());
        cursor.append_token(row.type);
        return false;
      });
    } else if (cursor.at(html::td, "fieldname")) {
      const std::string text = cursor.take_text();
      const auto end = std::ranges::find_if_not(text, is_word);
      row = {clean_text(row.type), {text.begin(), end}, {end, text.end()}, {}};
    } else if (cursor.at(html::td, "fielddoc")) {
      const std::string text = cursor.take_text();
      if (std::optional<Symbol> field = parse_row(row, {"pub-attribs"})) {
        field->documentation = text;
        field->template_parameters.emplace();
        field->order = static_cast<int>(fields.size()) + 1;
        fields.push_back({std::move(*field), {}, anchor, {}, true});
      }
    } else {
      return false;
    }
    return true;
  });
  return fields;
}

} // namespace

bool is_class_anchor(std::string_view anchor) {
  return anchor.starts_with("class") || anchor.starts_with("struct") ||
         anchor.starts_with("union") || short_name_number(anchor);
}

Compound read_inline_class(HtmlCursor& cursor, PageGraphs& graphs) {
  Compound compound{.kind = CompoundKind::type};
  std::vector<Member> fields;
  std::vector<MemberRun> runs;
  StringMap<MemberDetail> details;
  std::string anchor;
  cursor.walk_element([&] {
    anchor = anchor_of(cursor.token()).empty() ? anchor : anchor_of(cursor.token());
    if (cursor.at(html::div, "textblock") && !compound.symbol.documentation) {
      Description description = read_description(cursor, graphs);
      compound.symbol.documentation = std::move(description.text);
      compound.symbol.deprecation = std::move(description.deprecation);
    } else if (cursor.at(html::table, "fieldtable")) {
      append(fields, read_fields(cursor));
    } else if (cursor.at(html::table, "memberdecls")) {
      read_member_table(cursor, compound, runs);
    } else if (cursor.at(html::div, "memitem")) {
      details[anchor] = read_member_detail(cursor, graphs);
    } else {
      return false;
    }
    return true;
  });
  apply_details(compound, runs, details);
  append(compound.members, std::move(fields));
  compound.symbol.unknown.set(Trait::final_);
  compound.symbol.traits.set(Trait::displaced);
  return compound;
}

} // namespace doxdiff
