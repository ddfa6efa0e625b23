#pragma once

#include "model/document.hpp"
#include "read/compound.hpp"

namespace doxdiff {

/// What a page's long documentation says about a member, a class or an enumerator.
struct Description {
  std::string text;
  std::optional<std::string> deprecation;
  /// "template<...> class X", at the head of a class's description.
  std::string template_header;
  /// A macro's body, or an initializer too long for the declaration.
  std::optional<std::string> value;
  /// Whether the page announces such a value, even if the listing of it is gone.
  bool has_value = false;
  /// From "Definition at line N of file F".
  int line = 0;
  std::vector<Symbol> enumerators;
  Document document;
};

/// One member's box in the lower part of a page.
struct MemberDetail {
  std::vector<std::string> labels;
  Description description;
};

/// Adds what a member's box says to its row.
void apply_detail(Member& member, MemberDetail& detail);

/// The members that one heading stands above, as places among the page's members.
///
/// A group with no name whose members belong to several sections gets no heading. Its rows follow
/// those of the last section, and only what they are or what their details say gives them away.
struct MemberRun {
  std::size_t first = 0;
  std::size_t end = 0;
  /// The first row that cannot belong to the heading.
  std::size_t first_stray = SIZE_MAX;
  /// Under such a heading only a row's details can make it a member.
  bool lists_friends = false;
};

/// Adds what the lower part of the page says, by anchor, to the members read from its tables.
void apply_details(Compound& compound, const std::vector<MemberRun>& runs,
                   StringMap<MemberDetail>& details);

/// The brief description and the long one, which may repeat it.
std::string whole_text(const std::string& brief, const Description& description);
/// The same in blocks; null where the text says all.
std::shared_ptr<const Document> whole_document(const std::string& brief,
                                               const Description& description);

} // namespace doxdiff
