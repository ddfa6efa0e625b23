"""A small C++ header as data, its text, and its ordinary uses. For check-verdicts.

The uses are written from the old header alone, and know nothing of what a mutation does.
"""

from dataclasses import dataclass, field
from typing import Iterator

# What people write for a parameter of that type, in place of a variable.
LITERALS = {"Point": "{1, 2}", "const Point&": "{1, 2}", "short": "1", "long": "1", "float": "1.0", "double": "1.0"}


@dataclass
class Parameter:
    type: str
    name: str
    default: str = ""


@dataclass
class Function:
    name: str
    result: str = "void"
    parameters: list[Parameter] = field(default_factory=list)
    # Of static, virtual, explicit, constexpr and friend; of const, noexcept, final, "= 0" and "= delete".
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    access: str = "public"
    # A constexpr function returns this, so that the compiler sees what a call means.
    value: str = ""

    def text(self) -> str:
        parameters = ", ".join(f"{p.type} {p.name}" + (p.default and f" = {p.default}") for p in self.parameters)
        body = f" {{ return {self.value}; }}" if self.value else ";"
        return " ".join([*self.before, self.result, f"{self.name}({parameters})", *self.after]).strip() + body


@dataclass
class Field:
    type: str
    name: str
    access: str = "public"

    def text(self) -> str:
        return f"{self.type} {self.name};"


@dataclass
class Class:
    name: str
    bases: list[str] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    methods: list[Function] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    final: bool = False

    def text(self) -> str:
        head = f"struct {self.name}" + (" final" if self.final else "") + (" : " + ", ".join(self.bases) if self.bases else "")
        parts: list[Field | Function] = [*self.fields, *self.methods]
        members = [f"{part.access}:\n  {part.text()}" for part in parts]
        body = "\n".join([head + " {", *self.lines, *members, "};"])
        return f"namespace detail {{\n{body}\n}}" if self.name == "Core" else body

    def method(self, name: str) -> Function:
        return next(method for method in self.methods if method.name == name)


@dataclass
class Header:
    space: str
    # Text that no use is written for.
    prelude: list[str] = field(default_factory=list)
    macros: dict[str, str] = field(default_factory=dict)
    enum: str = "enum Mode"
    enumerators: dict[str, str] = field(default_factory=dict)
    constants: dict[str, str] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    classes: dict[str, Class] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)
    epilogue: list[str] = field(default_factory=list)
    epilogue_uses: list[str] = field(default_factory=list)

    def text(self) -> str:
        values = ", ".join(name + (value and f" = {value}") for name, value in self.enumerators.items())
        body = "\n".join(
            [
                *self.prelude,
                *(f"#define {name} {value}" for name, value in self.macros.items()),
                f"namespace {self.space} {{",
                f"{self.enum} {{ {values} }};",
                *(f"constexpr int {name} = {value};" for name, value in self.constants.items()),
                *(f"using {name} = {target};" for name, target in self.aliases.items()),
                *(one.text() for one in self.classes.values()),
                *(one.text() for one in self.functions),
                *self.epilogue,
                "}\n",
            ]
        )
        needs = {"std::string": "string", "_ptr": "memory", "std::is_": "type_traits", "std::function": "functional"}
        needs |= {f"std::{name}": name for name in ["string_view", "vector", "span", "optional", "initializer_list"]}
        return "#pragma once\n" + "".join(f"#include <{name}>\n" for word, name in needs.items() if word in body) + body

    def function(self, name: str) -> Function:
        return next(function for function in self.functions if function.name == name)

    def reachable_methods(self, owner: Class) -> Iterator[Function]:
        yield from owner.methods
        for base in owner.bases:
            inherited = self.reachable_methods(self.classes[base.split()[-1].removeprefix("detail::")])
            yield from (method for method in inherited if method.result)


def calls_of(function: Function, callee: str, extra: list[str]) -> Iterator[str]:
    """With each number of arguments that it takes, as variables and as temporaries."""
    least = sum(not parameter.default for parameter in function.parameters)
    for count in range(least, len(function.parameters) + 1):
        given = function.parameters[:count]
        declared = ", ".join(extra + [f"{p.type} {p.name}" for p in given])
        for temporary in (False, True):
            is_movable = [temporary and (p.type.count("&") != 1 or p.type.startswith("const")) for p in given]
            arguments = ", ".join(f"std::move({p.name})" if moved else p.name for p, moved in zip(given, is_movable))
            if temporary and function.result and any(p.type in LITERALS for p in given):
                yield f"void use({declared}) {{ {callee}({', '.join(LITERALS.get(p.type, p.name) for p in given)}); }}"
            if not function.result:
                yield f"void use({declared}) {{ {callee} made{f'({arguments})' if given else ''}; }}"
                yield f"void use({declared}) {{ {callee} made = {{{arguments}}}; }}"
            elif function.name == "operator==":
                yield f"bool use({declared}) {{ return {' == '.join(['object'] * len(extra) + [p.name for p in given])}; }}"
            else:
                target = "" if function.result == "void" else f"{function.result} result = "
                yield f"void use({declared}) {{ {target}{callee}({arguments}); }}"


def override_of(method: Function) -> str:
    qualifiers = " ".join(word for word in method.after if word in ("const", "noexcept"))
    return f"{method.result} {method.name}({', '.join(p.type for p in method.parameters)}) {qualifiers} override;"


def uses_of_class(header: Header, owner: Class) -> Iterator[str]:
    name = owner.name
    methods = list(header.reachable_methods(owner))
    pure = " ".join(override_of(method) for method in methods if "= 0" in method.after)
    yield f"struct Use : {name} {{ {pure} }}; static_assert(!std::is_abstract<Use>::value);"
    yield f"void use() {{ {name} made; }}"
    yield f"void use({name}* object) {{ delete object; }}"
    for source in ("object", "std::move(object)"):
        yield f"void use({name}& object) {{ {name} made({source}); }}"
        yield f"void use({name}& object, {name}& target) {{ target = {source}; }}"
    for base in owner.bases:
        if "detail" not in base:
            yield f"void use({name}& object) {{ {base.split()[-1]}& base = object; }}"
    for method in methods:
        if not method.result or "static" in method.before:
            yield from calls_of(method, f"{name}::{method.name}" if method.result else name, [])
        elif "friend" in method.before:
            yield from calls_of(method, method.name, [])
        else:
            const = "const " if "const" in method.after else ""
            yield from calls_of(method, f"object.{method.name}", [f"{const}{name}& object"])
            for call in calls_of(method, f"this->{method.name}", []) if method.access == "protected" else []:
                yield f"struct Use : {name} {{ {call} }};"
        if "virtual" in method.before:
            yield f"struct Use : {name} {{ {override_of(method)} }};"
    for place, one in enumerate(owner.fields):
        yield f"void use(const {name}& object) {{ {one.type} value = object.{one.name}; }}"
        yield f"void use({name}& object, {one.type} value) {{ object.{one.name} = value; }}"
        values = ", ".join(str(number + 1) for number in range(len(owner.fields)))
        yield f"void use() {{ {name} made{{{values}}}; }}"
        yield f"static_assert({name}{{{values}}}.{one.name} == {place + 1});"


def uses_of(header: Header) -> Iterator[str]:
    """One line each. Those that the old header refuses are no uses of it, and are dropped later."""
    yield from header.epilogue_uses
    for name, value in (header.macros | header.constants).items():
        yield f"static_assert(({name}) == ({value}));"
    number = 0
    for name, value in header.enumerators.items():
        number = int(value) if value else number
        yield f"Mode use() {{ return {name}; }}"
        yield f"int use() {{ return Mode::{name}; }}"
        yield f"static_assert(static_cast<int>(Mode::{name}) == {number});"
        number += 1
    for name, target in header.aliases.items():
        yield f"using Old = {target}; void use(Old value) {{ {name} named = value; }}"
    for owner in header.classes.values():
        yield from uses_of_class(header, owner) if owner.name != "Core" else []
    for function in header.functions:
        yield from calls_of(function, f"{header.space}::{function.name}", [])
        for count in range(len(function.parameters) + 1) if function.value else []:
            numbers = [str(place + 2) for place in range(count)] + [p.default for p in function.parameters[count:]]
            known = " ".join(f"constexpr int {p.name} = {text};" for p, text in zip(function.parameters, numbers))
            yield f"{known} static_assert({function.name}({', '.join(numbers[:count])}) == ({function.value}));"
