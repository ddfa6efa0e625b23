#include "cxx/type.hpp"

#include "cxx/type_parser.hpp"
#include "support/text.hpp"

#include <mutex>

namespace doxdiff {

struct Type::Shared {
  std::string spelling;
  std::once_flag once;
  Tokens tokens;
  std::unique_ptr<TypeNode> tree;
};

Type::Type(std::string_view spelling) {
  if (trim(spelling).empty()) {
    return;
  }
  // A project spells few types many times, so that those made lately are shared.
  constexpr std::size_t most_remembered = 1 << 14;
  thread_local std::unordered_map<std::string_view, std::shared_ptr<Shared>> recent;
  if (const auto* known = lookup(recent, spelling)) {
    m_shared = *known;
    return;
  }
  if (recent.size() == most_remembered) {
    recent.clear();
  }
  m_shared = std::make_shared<Shared>();
  m_shared->spelling = spelling;
  recent.emplace(m_shared->spelling, m_shared);
}

const std::string& Type::spelling() const {
  static const std::string nothing;
  return empty() ? nothing : m_shared->spelling;
}

const Type::Shared& Type::parsed() const {
  std::call_once(m_shared->once, [&] {
    m_shared->tokens = tokenize(m_shared->spelling);
    m_shared->tree = std::make_unique<TypeNode>(parse_type(m_shared->tokens));
  });
  return *m_shared;
}

const TypeNode& Type::tree() const {
  static const TypeNode nothing;
  return empty() ? nothing : *parsed().tree;
}

TokenSpan Type::tokens() const {
  return empty() ? TokenSpan() : parsed().tokens;
}

TypeNode core_of(const TypeNode& type) {
  if (type.parts.empty()) {
    return type;
  }
  TypeNode core = core_of(type.parts.front());
  core.is_const = core.is_const || (type.is_const && !type.is_compound());
  return core;
}

bool are_passed_alike(const Type& one, const Type& other) {
  const auto passed = [](const Type& type) {
    Tokens tokens(type.tokens().begin(), type.tokens().end());
    std::erase_if(tokens, [](std::string_view token) { return token == "const" || token == "&"; });
    return tokens;
  };
  return passed(one) == passed(other);
}

} // namespace doxdiff
