#pragma once

#include "publish/markdown.hpp"

namespace doxdiff {

/// What words are written in. Whatever comes from the input stays text in either.
class Markup {
public:
  static const Markup plain;
  static const Markup markdown;

  bool is_markdown() const { return m_is_markdown; }
  std::string text(std::string_view words) const {
    return m_is_markdown ? markdown_text(words) : std::string(words);
  }
  std::string code(std::string_view words) const {
    return m_is_markdown ? markdown_code(words) : std::string(words);
  }
  /// With its spaces.
  std::string arrow() const { return m_is_markdown ? " → " : " -> "; }

private:
  constexpr explicit Markup(bool is_markdown) : m_is_markdown(is_markdown) {}

  bool m_is_markdown;
};

inline constexpr Markup Markup::plain{false};
inline constexpr Markup Markup::markdown{true};

} // namespace doxdiff
