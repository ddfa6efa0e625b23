#pragma once

#include "compat/meaning/calls.hpp"
#include "cxx/ability.hpp"

namespace doxdiff {

/// Writes ordinary uses of the old side's declarations as C++. A template's parameters become
/// `int`, or what their names suggest.
class WitnessWriter {
public:
  /// `scope` is the class or namespace through which `subject` is named.
  WitnessWriter(const Program& program, const Found& subject, std::string scope)
      : m_program(program), m_subject(subject), m_symbol(*subject.symbol),
        m_scope(std::move(scope)) {}

  /// The same writer, which gives the function's own template parameters that type in place of
  /// `int`.
  WitnessWriter trying(std::string type) const {
    WitnessWriter other = *this;
    other.m_plain_type = std::move(type);
    return other;
  }

  /// Names it, and no more.
  std::string naming() const;
  /// `call` has one argument for each of the function's first parameters.
  std::string calling(const Call& call, bool takes_result) const;
  /// `member` follows the call, as ".size()" does.
  std::string using_result(const Call& call, std::string_view member) const;
  std::string calling_at_compile_time() const;
  std::string overriding() const;
  std::string getting() const;
  std::string setting() const;
  std::string asserting(long long value) const;
  std::string asserting(const std::string& literal) const;
  /// Gives an alias a value of the type that it stood for.
  std::string aliasing() const;

  // These are of a class.
  std::string doing(Ability ability) const;
  std::string deriving() const;
  /// Derives from it, and overrides each of the functions.
  std::string implementing(const std::vector<Found>& functions) const;
  std::string converting_to(const Base& base) const;
  std::string initializing(const std::vector<const Symbol*>& fields) const;
  /// Never compiles, and the error has its size, its alignment and each public field's offset and
  /// size.
  std::string measuring(const std::vector<const Symbol*>& fields) const;
  /// Braces with a value for each of the fields, and no more.
  std::string in_braces(const std::vector<const Symbol*>& fields) const;

private:
  bool is_copied(const TypeNode& type) const;
  /// A variable of that one's type, moved where it may not be copied.
  std::string given(const Symbol& variable, const std::string& name) const;
  std::string qualified(std::string_view scope) const;
  std::string name() const;
  /// `is_default` is for the default of a template parameter, which may name the earlier ones.
  std::string text_of(const Type& type, const Symbol& declaration, bool is_default = false) const;
  /// "T name", in a form that also serves for arrays and pointers to functions.
  std::string declaring(const Type& type, const Symbol& declaration, const std::string& name) const;
  std::string override_of(const Symbol& function) const;
  std::string parameter_name(std::size_t place) const;
  std::string member_access() const;
  /// Puts statements where the subject's access lets them stand.
  std::string in_function(const std::vector<std::string>& parameters,
                          const std::string& body) const;

  const Program& m_program;
  Found m_subject;
  const Symbol& m_symbol;
  std::string m_scope;
  std::string m_plain_type = "int";
};

/// No use is written of any other, as it would show the misreading and not the change.
bool is_read_whole(const SymbolTable& symbols, const Symbol& declaration);

/// The `#define` lines with which a user turns the declaration on.
std::string switches_for(const Symbol& declaration);

/// The `#include` lines for what a use itself takes from the standard library.
std::string standard_includes_for(std::string_view code);

/// A whole translation unit. `header` is a path in the set.
std::string translation_unit(std::string_view header, const std::string& code);

} // namespace doxdiff
