#include "compat/uses/witness.hpp"

#include "compat/meaning/classes.hpp"
#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "cxx/type_spelling.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <deque>

namespace doxdiff {
namespace {

/// Going by the parameter's name, as `int` suits few that have one with a meaning.
std::string stand_in_for(const Parameter& parameter, const std::string& plain = "int") {
  if (!parameter.type.mentions("typename") && is_builtin_type(parameter.type.spelling())) {
    return "1";
  }
  const std::vector<std::string_view> words = name_parts(parameter.name);
  const auto says = [&](std::initializer_list<std::string_view> wanted) {
    return any_of(words,
                  [&](std::string_view word) { return is_one_of(lower_case(word), wanted); });
  };
  if (says({"mutex", "lock"})) {
    return "std::mutex";
  }
  if (says({"it", "iter", "iterator"})) {
    return "char*";
  }
  if (says({"container", "range", "vector"})) {
    return "std::vector<int>";
  }
  if (says({"duration", "period"})) {
    return says({"period"}) ? "std::milli" : "std::chrono::seconds";
  }
  return says({"string", "str", "s"}) ? "std::string" : says({"char", "ch"}) ? "char" : plain;
}

std::string arguments_for(const Symbol& type) {
  std::vector<std::string> arguments;
  for (const Parameter& parameter : type.is_template() && !type.name.ends_with('>')
                                        ? *type.template_parameters
                                        : std::span<const Parameter>()) {
    if (parameter.default_value.empty()) {
      arguments.push_back(stand_in_for(parameter));
    }
  }
  return type.is_template() && !type.name.ends_with('>') ? "<" + join(arguments, ", ") + ">" : "";
}

/// The namespace that a name before `::` stands for, even where a function has that name too.
std::string namespace_named(const SymbolTable& symbols, std::string_view from,
                            std::string_view name) {
  while (!from.empty() && symbols.members_of(qualify(from, name)).empty()) {
    from = split_scope(from).first;
  }
  return qualify(from, name);
}

} // namespace

std::string WitnessWriter::qualified(std::string_view scope) const {
  if (scope.empty()) {
    return {};
  }
  const auto [outer, last] = split_scope(scope);
  const Symbol* type = m_program.symbols().scope_named(scope);
  return qualify(qualified(outer),
                 std::string(last) + (type == nullptr ? "" : arguments_for(*type)));
}

std::string WitnessWriter::name() const {
  const bool is_type = m_symbol.is_class() || m_symbol.kind == SymbolKind::alias;
  if (const Symbol* owner = m_subject.owner; owner != nullptr && owner->may_be_scoped()) {
    // In C++ this names a value of either kind of enum.
    return qualify(qualify(qualified(m_scope), owner->name), m_symbol.name);
  }
  return qualify(qualified(m_scope), m_symbol.name + (is_type ? arguments_for(m_symbol) : ""));
}

std::string WitnessWriter::text_of(const Type& type, const Symbol& declaration,
                                   bool is_default) const {
  const TokenSpan tokens = type.tokens();
  std::deque<std::string> made;
  Tokens result(tokens.begin(), tokens.end());
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!is_identifier(tokens[i]) || is_builtin_type(tokens[i]) ||
        (i > 0 && tokens[i - 1] == "::")) {
      continue;
    }
    const Lookup named = m_program.look_up_from(declaration.scope, tokens[i]);
    if (const Symbol* found = named.found.empty() ? nullptr : named.found.front().symbol;
        found != nullptr && found->kind != SymbolKind::function &&
        !(found->kind == SymbolKind::variable &&
          !found->traits.meets({Trait::static_, Trait::constexpr_}))) {
      const bool has_arguments = i + 1 < tokens.size() && tokens[i + 1] == "<";
      result[i] = made.emplace_back(qualify(
          qualified(found->scope), found->name + (has_arguments ? "" : arguments_for(*found))));
    } else if (i + 1 < tokens.size() && tokens[i + 1] == "::") {
      result[i] =
          made.emplace_back(namespace_named(m_program.symbols(), declaration.scope, tokens[i]));
    }
    for (const Symbol* owner = &declaration; owner != nullptr;
         owner = m_program.symbols().owner_of(*owner)) {
      for (const Parameter& parameter :
           owner->is_template() ? *owner->template_parameters : std::span<const Parameter>()) {
        if (parameter.name == tokens[i]) {
          const TypeNode* bound = lookup(m_subject.bindings, parameter.name);
          const bool is_bound =
              bound != nullptr && bound->parts.empty() && !bound->text.starts_with('$');
          const bool has_default = !parameter.default_value.empty() &&
                                   !contains(parameter.default_value, parameter.name);
          const std::string unbound =
              !has_default ? stand_in_for(parameter, owner == &m_symbol ? m_plain_type : "int")
              : is_default ? parameter.default_value
                           : text_of(Type(parameter.default_value), *owner, true);
          result[i] = made.emplace_back(is_bound ? bound->text : unbound);
        }
      }
    }
  }
  std::erase(result, "...");
  return spell(result);
}

std::string WitnessWriter::declaring(const Type& type, const Symbol& declaration,
                                     const std::string& name) const {
  return spell_declaration(text_of(type, declaration), name);
}

std::string WitnessWriter::parameter_name(std::size_t place) const {
  const std::string& own = m_symbol.parameters[place].name;
  const bool is_free = !own.empty() &&
                       !is_one_of(own, {"object", "result", "use", m_symbol.name}) &&
                       m_program.look_up_from(m_scope, own).found.empty();
  return is_free ? own : "arg" + std::to_string(place + 1);
}

std::string WitnessWriter::in_function(const std::vector<std::string>& parameters,
                                       const std::string& body) const {
  const std::string function = "void use(" + join(parameters, ", ") + ") { " + body + " }";
  return m_subject.access == Access::protected_
             ? "struct Use : " + qualified(m_scope) + " {\n  " + function + "\n};"
             : function;
}

bool WitnessWriter::is_copied(const TypeNode& type) const {
  // What the headers do not define and is no pointer may be an alias of a `unique_ptr`.
  const bool is_plain_name =
      type.kind == TypeNode::Kind::name && !contains(lower_case(type.text), "ptr");
  const Answer answer = can(m_program, unqualified(type), Ability::copy);
  return answer == Answer::yes ||
         (answer == Answer::unknown && is_plain_name && !type.text.starts_with("::"));
}

std::string WitnessWriter::given(const Symbol& variable, const std::string& name) const {
  const TypeNode type = m_program.type_of({&variable});
  return type.is_reference() || is_copied(type) ? name : "std::move(" + name + ")";
}

std::string WitnessWriter::naming() const {
  if (m_symbol.kind == SymbolKind::macro) {
    return "#ifndef " + m_symbol.name + "\n#error\n#endif";
  }
  if (m_symbol.kind == SymbolKind::namespace_) {
    return "namespace use = " + name() + ";";
  }
  if (m_symbol.is_class() || m_symbol.kind == SymbolKind::alias ||
      m_symbol.kind == SymbolKind::enum_) {
    // A class that is only declared now can still be named.
    const bool needs_members = m_symbol.is_class() && !m_symbol.is_template();
    return in_function({}, needs_members ? "(void)sizeof(" + name() + ");"
                                         : "using Type = " + name() + ";");
  }
  if (m_symbol.kind == SymbolKind::enumerator) {
    return in_function({}, "(void)" + name() + ";");
  }
  return m_symbol.is(Trait::member)
             ? "struct Use : " + qualified(m_scope) + " { using " + name() + "; };"
             : "namespace use { using " + std::string(m_scope.empty() ? "::" : "") + name() + "; }";
}

std::string WitnessWriter::calling(const Call& call, bool takes_result) const {
  const bool is_member_operator =
      call.is_expression && m_symbol.is(Trait::member) && !m_symbol.is(Trait::friend_);
  const std::optional<Argument> object = is_member_operator ? call.arguments.front() : call.object;
  const bool is_inside = m_subject.access == Access::protected_;
  const auto passed = [](const Argument& argument, const std::string& name) {
    return argument.is_lvalue ? name : "std::move(" + name + ")";
  };
  std::vector<std::string> parameters;
  std::vector<std::string> operands;
  if (object) {
    parameters.push_back((object->type.is_const ? "const " : "") +
                         std::string(object->type.is_volatile ? "volatile " : "") +
                         (is_inside ? "Use" : qualified(m_scope)) + "& object");
    operands.push_back(passed(*object, "object"));
  }
  for (const Argument& argument : std::span(call.arguments).subspan(is_member_operator ? 1 : 0)) {
    const std::size_t place = operands.size() - (object ? 1 : 0);
    const Type& type = m_symbol.parameters[place].type;
    if (argument.literal.empty()) {
      parameters.push_back(declaring(type, m_symbol, parameter_name(place)));
    }
    const bool is_moved = !type.tree().is_reference() && !is_copied(argument.type);
    operands.push_back(!argument.literal.empty()
                           ? argument.literal
                           : passed({{}, argument.is_lvalue && !is_moved}, parameter_name(place)));
  }
  const std::string arguments = join(std::span(operands).subspan(object ? 1 : 0), ", ");
  if (m_symbol.is_constructor()) {
    const Symbol* type = m_program.symbols().scope_named(m_scope);
    if (is_inside || (type != nullptr && !pure_functions(m_program, {type}).empty())) {
      return "struct Use : " + qualified(m_scope) + " { Use(" + join(parameters, ", ") +
             ") : " + qualified(m_scope) + "(" + arguments + ") {} };";
    }
    const std::string direct = arguments.empty() ? "" : "(" + arguments + ")";
    return in_function(parameters, qualified(m_scope) + " object" +
                                       (call.is_implicit ? " = {" + arguments + "}" : direct) +
                                       ";");
  }
  std::string expression =
      (object ? operands.front() + "." + m_symbol.name : name()) + "(" + arguments + ")";
  if (is_expression_operator(m_symbol.name) && !operands.empty()) {
    const std::string symbol = m_symbol.name.substr(std::string_view("operator").size());
    expression = operands.size() == 1              ? symbol + operands[0]
                 : is_one_of(symbol, {"++", "--"}) ? operands[0] + symbol
                                                   : operands[0] + " " + symbol + " " + operands[1];
  } else if (m_symbol.is(Trait::friend_)) {
    expression = m_symbol.name + "(" + arguments + ")";
  } else if (m_symbol.name.starts_with("operator ") && object && !m_symbol.is(Trait::static_)) {
    const std::string type = text_of(Type(m_symbol.name.substr(9)), m_symbol);
    return in_function(parameters, type + " result" +
                                       (m_symbol.is(Trait::explicit_) ? "(" + operands[0] + ");"
                                                                      : " = " + operands[0] + ";"));
  }
  return in_function(
      parameters,
      (takes_result ? declaring(m_symbol.known_type(), m_symbol, "result") + " = " : "") +
          expression + ";");
}

std::string WitnessWriter::calling_at_compile_time() const {
  const std::string arguments =
      join(std::vector<std::string>(m_symbol.parameters.size(), "{}"), ", ");
  const bool has_object = m_symbol.is(Trait::member) && !m_symbol.is(Trait::static_);
  if (m_symbol.kind != SymbolKind::function) {
    return "constexpr auto use = " + name() + ";";
  }
  const std::string method = has_object ? qualified(m_scope) + "{}." + m_symbol.name : name();
  return "constexpr auto use = " + (m_symbol.is_constructor() ? qualified(m_scope) : method) + "(" +
         arguments + ");";
}

std::string WitnessWriter::override_of(const Symbol& function) const {
  auto types = transformed(function.parameters, [&](const Parameter& parameter) {
    return text_of(parameter.type, function);
  });
  std::string head =
      (function.name.starts_with('~') ? "~Use" : function.name) + "(" + join(types, ", ") + ")";
  for (const auto& [trait, word] : {std::pair(Trait::const_, " const"),
                                    {Trait::lvalue, " &"},
                                    {Trait::rvalue, " &&"},
                                    {Trait::noexcept_, " noexcept"}}) {
    head += function.is(trait) ? word : "";
  }
  return "  " + std::string(trim(declaring(function.known_type(), function, head))) +
         " override;\n";
}

std::string WitnessWriter::overriding() const {
  return "struct Use : " + qualified(m_scope) + " {\n" + override_of(m_symbol) + "};";
}

std::string WitnessWriter::member_access() const {
  return m_symbol.is(Trait::member) && !m_symbol.is(Trait::static_)
             ? (m_subject.access == Access::protected_ ? "this->" : "object.") + m_symbol.name
             : name();
}

std::string WitnessWriter::getting() const {
  const bool has_object = member_access().starts_with("object.");
  const TypeNode type = m_program.type_of(m_subject);
  const bool is_value = m_symbol.type && type.kind != TypeNode::Kind::array &&
                        can(m_program, type, Ability::copy) == Answer::yes;
  const char* reference = type.kind == TypeNode::Kind::array ? "(&value)" : "&value";
  const std::string target =
      m_symbol.type ? declaring(*m_symbol.type, m_symbol, is_value ? "value" : reference)
                    : "auto&& value";
  return in_function(has_object ? std::vector{qualified(m_scope) + "& object"}
                                : std::vector<std::string>(),
                     target + " = " + member_access() + ";");
}

std::string WitnessWriter::setting() const {
  // It may be of a type that is changed and never assigned, such as a mutex.
  if (m_symbol.is(Trait::mutable_)) {
    const std::string body =
        declaring(m_symbol.known_type(), m_symbol, "&value") + " = " + member_access() + ";";
    return m_subject.access == Access::protected_
               ? "struct Use : " + qualified(m_scope) + " {\n  void use() const { " + body +
                     " }\n};"
               : in_function({"const " + qualified(m_scope) + "& object"}, body);
  }
  std::vector<std::string> parameters{declaring(m_symbol.known_type(), m_symbol, "value")};
  if (member_access().starts_with("object.")) {
    parameters.insert(parameters.begin(), qualified(m_scope) + "& object");
  }
  return in_function(parameters, member_access() + " = " + given(m_symbol, "value") + ";");
}

std::string WitnessWriter::asserting(long long value) const {
  const std::string subject = m_symbol.kind == SymbolKind::enumerator
                                  ? "static_cast<long long>(" + name() + ")"
                              : m_symbol.kind == SymbolKind::macro ? "(" + name() + ")"
                                                                   : name();
  return "static_assert(" + subject + " == " + std::to_string(value) + ", \"\");";
}

std::string WitnessWriter::asserting(const std::string& literal) const {
  return "static_assert(__builtin_strcmp(" + name() + ", " + literal + ") == 0, \"\");";
}

std::string WitnessWriter::aliasing() const {
  const std::string value = declaring(m_symbol.known_type(), m_symbol, "value");
  const bool is_function = m_program.type_of(m_subject).kind == TypeNode::Kind::function;
  return in_function({value}, name() + (is_function ? "*" : "") +
                                  " named = " + given(m_symbol, "value") +
                                  "; value = " + given(m_symbol, "named") + ";");
}

std::string WitnessWriter::doing(Ability ability) const {
  const std::string type = name();
  const std::string source =
      ability == Ability::move || ability == Ability::move_assign ? "std::move(object)" : "object";
  if (ability == Ability::destroy) {
    return "void use(" + type + "* object) { delete object; }";
  }
  if (ability == Ability::copy_assign || ability == Ability::move_assign) {
    return "void use(" + type + "& target, " + type + "& object) { target = " + source + "; }";
  }
  const std::string parameter =
      ability == Ability::default_construct
          ? ""
          : (ability == Ability::copy ? "const " : "") + type + "& object";
  if (!pure_functions(m_program, m_subject).empty() ||
      can(m_program, Program::type_named(m_symbol), ability) == Answer::no) {
    return "struct Use : " + type + " { Use(" + parameter + ") : " + type + "(" +
           (parameter.empty() ? "" : source) + ") {} };";
  }
  return "void use(" + parameter + ") { " + type + " made" +
         (parameter.empty() ? "" : "(" + source + ")") + "; }";
}

std::string WitnessWriter::deriving() const {
  return "struct Use : " + name() + " {};";
}

std::string WitnessWriter::implementing(const std::vector<Found>& functions) const {
  std::string text = "struct Use : " + name() + " {\n";
  for (const Found& function : functions) {
    if (!is_read_whole(m_program.symbols(), *function.symbol)) {
      return {};
    }
    text += WitnessWriter(m_program, function, m_scope).override_of(*function.symbol);
  }
  return text + "};\nstatic_assert(!std::is_abstract<Use>::value, \"\");";
}

std::string WitnessWriter::converting_to(const Base& base) const {
  return "void use(" + name() + "& object) { " + base.name +
         text_of(Type(base.arguments.value_or("")), m_symbol) + "& base = object; }";
}

std::string WitnessWriter::initializing(const std::vector<const Symbol*>& fields) const {
  std::vector<std::string> parameters;
  std::vector<std::string> values(m_symbol.known_bases().size(), "{}");
  for (const Symbol* field : fields) {
    const bool is_given = field->type && field->type->tree().kind != TypeNode::Kind::array;
    if (is_given) {
      parameters.push_back(declaring(*field->type, *field, field->name));
    }
    values.push_back(is_given ? given(*field, field->name) : "{}");
  }
  return "void use(" + join(parameters, ", ") + ") { " + name() + " object{" + join(values, ", ") +
         "}; }";
}

std::string WitnessWriter::measuring(const std::vector<const Symbol*>& fields) const {
  std::vector<std::string> numbers{"sizeof(" + name() + ")", "__alignof__(" + name() + ")"};
  for (const Symbol* field : fields) {
    if (field->access == Access::public_ && !contains(lower_case(field->name), "reserved")) {
      numbers.push_back("__builtin_offsetof(" + name() + ", " + field->name + ")");
      numbers.push_back("sizeof(((" + name() + "*)0)->" + field->name + ")");
    }
  }
  const auto arrays = transformed(
      numbers, [](const std::string& number) { return "char (*)[1 + " + number + "]"; });
  return "void use() { void (*sizes)(" + join(arrays, ", ") + ") = 1.0; }";
}

std::string WitnessWriter::in_braces(const std::vector<const Symbol*>& fields) const {
  return "{" +
         join(transformed(fields,
                          [&](const Symbol* field) {
                            const Type& type = field->known_type();
                            const bool is_named = type.tree().kind == TypeNode::Kind::builtin ||
                                                  type.tree().kind == TypeNode::Kind::name;
                            return is_named && type.tokens().size() == 1
                                       ? text_of(type, *field) + "()"
                                       : "{}";
                          }),
              ", ") +
         "}";
}

std::string WitnessWriter::using_result(const Call& call, std::string_view member) const {
  std::string text = calling(call, false);
  const std::size_t end = text.rfind("; }");
  return end == std::string::npos ? "" : text.insert(end, member);
}

bool is_read_whole(const SymbolTable& symbols, const Symbol& declaration) {
  for (const Symbol* symbol = &declaration; symbol != nullptr; symbol = symbols.owner_of(*symbol)) {
    const bool may_be_template = symbol->is_class() && !symbol->template_parameters;
    // Its name holds parameters, for which a user would write types.
    const bool is_partial =
        symbol->is_class() && symbol->is_template() && symbol->name.ends_with('>');
    if (may_be_template || is_partial ||
        symbol->traits.meets({Trait::cut_parameters, Trait::garbled, Trait::too_long})) {
      return false;
    }
  }
  return true;
}

std::string switches_for(const Symbol& declaration) {
  std::string lines;
  for (const Condition& condition : declaration.is_scanned() ? declaration.placement->conditions
                                                             : std::span<const Condition>()) {
    Tokens tokens = tokenize(condition.text);
    std::erase_if(tokens, [](std::string_view token) {
      return is_one_of(token, {"defined", "(", ")"});
    });
    if (!condition.is_usual() && tokens.size() == 1 && is_identifier(tokens[0]) &&
        !is_reserved(tokens[0])) {
      lines += "#define " + std::string(tokens[0]) + " 1\n";
    }
  }
  return lines;
}

std::string standard_includes_for(std::string_view code) {
  std::string lines;
  for (const auto& [name, header] : {std::pair("std::move(", "utility"),
                                     {"std::is_abstract", "type_traits"},
                                     {"std::mutex", "mutex"},
                                     {"std::vector<int>", "vector"},
                                     {"std::chrono::seconds", "chrono"},
                                     {"std::milli", "ratio"},
                                     {"<std::string>", "string"}}) {
    lines += contains(code, name) ? "#include <" + std::string(header) + ">\n" : "";
  }
  return lines;
}

std::string translation_unit(std::string_view header, const std::string& code) {
  std::string text = "#include <" + std::string(as_included(header)) + ">\n";
  text += standard_includes_for(code);
  return code.empty() ? text : text + code + "\n";
}

} // namespace doxdiff
