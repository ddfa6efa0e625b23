#include "compat/meaning/overloads.hpp"

#include "compat/meaning/classes.hpp"
#include "cxx/names.hpp"

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;

/// The class or enum behind references, pointers and arrays.
Found class_behind(const Program& program, const TypeNode& type) {
  const bool goes_on =
      type.is_reference() || type.kind == Kind::pointer || type.kind == Kind::array;
  return goes_on ? class_behind(program, type.parts.front()) : program.definition_of(type);
}

bool is_fully_known(const Program& program, const Found& type) {
  return type.symbol != nullptr && !type.symbol->is_template() && type.bindings.empty() &&
         !type.symbol->is(Trait::unread) && !has_unknown_base(program, type);
}

bool is_made_from_others(const Program& program, const Found& type) {
  return type.symbol->is_class() &&
         any_of(program.members_named(type, without_arguments(type.symbol->name)).found,
                [&](const Found& constructor) {
                  const std::vector<TypeNode> taken = parameters_of(program, constructor);
                  return !taken.empty() && !constructor.symbol->is(Trait::explicit_) &&
                         class_behind(program, taken.front()).symbol != type.symbol;
                });
}

bool converts_to_others(const Program& program, const Symbol& type) {
  return any_of(program.members_of(type),
                [](const Symbol* member) { return member->name.starts_with("operator "); });
}

bool has_fixed_parameters(const Symbol& function) {
  return function.kind == SymbolKind::function && !function.is_template() &&
         !function.is(Trait::cut_parameters) &&
         (function.parameters.empty() || !function.parameters.back().type.is_pack());
}

} // namespace

const Overloads* Overloads::of(const Program& program, std::string_view scope,
                               std::string_view name, bool is_expression) {
  constexpr std::size_t few = 32;
  const SymbolRange namesakes = program.symbols().named(scope, name);
  if (namesakes.size() <= few) {
    return nullptr;
  }
  std::shared_ptr<const Overloads>& known = program.known_overloads[{&namesakes[0], is_expression}];
  if (!known) {
    known = std::make_shared<Overloads>(program, program.look_up(scope, name), is_expression);
  }
  return known.get();
}

Overloads::Overloads(const Program& program, Lookup all, bool is_expression)
    : m_all(std::move(all)) {
  std::unordered_map<const Symbol*, bool> is_lenient;
  for (std::size_t place = 0; place < m_all.found.size(); ++place) {
    const Symbol& function = *m_all.found[place].symbol;
    m_has_virtual = m_has_virtual || function.traits.meets({Trait::virtual_, Trait::override_});
    if (!has_fixed_parameters(function)) {
      m_general.push_back(place);
      continue;
    }
    std::size_t operand = 0;
    if (is_expression && takes_object(function)) {
      m_members.push_back(place);
      ++operand;
    }
    m_takers.resize(std::max(m_takers.size(), operand + function.parameters.size()));
    for (const TypeNode& parameter : parameters_of(program, m_all.found[place])) {
      Takers& takers = m_takers[operand++];
      const Found type = class_behind(program, parameter);
      const auto [entry, is_new] = is_lenient.try_emplace(type.symbol);
      if (is_new) {
        entry->second = !is_fully_known(program, type) || is_made_from_others(program, type);
      }
      takers.by_class[type.symbol].push_back(place);
      if (entry->second) {
        takers.lenient.push_back(place);
      }
    }
  }
}

std::optional<std::vector<const Overloads::Places*>> Overloads::takers_of(const Program& program,
                                                                          const Takers& takers,
                                                                          const Argument& argument,
                                                                          Fit fit) {
  const Found type = class_behind(program, argument.type);
  if (fit == Fit::exact
          ? type.symbol == nullptr
          : !is_fully_known(program, type) || converts_to_others(program, *type.symbol)) {
    return std::nullopt;
  }
  std::vector<const Places*> lists;
  for (const Symbol* taken :
       fit == Fit::exact ? std::vector{type.symbol} : class_and_ancestors(program, type)) {
    if (const Places* places = lookup(takers.by_class, taken)) {
      lists.push_back(places);
    }
  }
  if (fit == Fit::convertible) {
    lists.push_back(&takers.lenient);
  }
  return lists;
}

Lookup Overloads::fitting(const Program& program, std::span<const Argument> arguments,
                          Fit fit) const {
  std::optional<std::vector<const Places*>> fewest;
  std::size_t least = m_all.found.size();
  for (std::size_t i = 0; i < std::min(arguments.size(), m_takers.size()); ++i) {
    std::optional<std::vector<const Places*>> lists =
        takers_of(program, m_takers[i], arguments[i], fit);
    if (!lists) {
      continue;
    }
    if (i == 0) {
      lists->push_back(&m_members);
    }
    std::size_t count = 0;
    for (const Places* places : *lists) {
      count += places->size();
    }
    if (count < least) {
      least = count;
      fewest = std::move(lists);
    }
  }
  if (!fewest) {
    return m_all;
  }
  Places kept = m_general;
  for (const Places* places : *fewest) {
    kept.insert(kept.end(), places->begin(), places->end());
  }
  std::ranges::sort(kept);
  kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
  Lookup narrowed{{}, m_all.is_open};
  for (const std::size_t place : kept) {
    narrowed.found.push_back(m_all.found[place]);
  }
  return narrowed;
}

} // namespace doxdiff
