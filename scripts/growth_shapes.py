"""Pairs of XML sets that grow in one way each, for the benchmark.

They are written here, as Doxygen itself takes minutes over a deep hierarchy.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from xml.sax.saxutils import escape


@dataclass
class Method:
    name: str
    parameters: list[str] = field(default_factory=list)
    result: str = "int"
    is_virtual: bool = False
    brief: str = ""

    def code(self) -> str:
        return f"{'virtual ' * self.is_virtual}{self.result} {self.name}({', '.join(self.parameters)});"

    def xml(self, identifier: str) -> str:
        parameters = "".join(f"<param><type>{escape(text)}</type></param>" for text in self.parameters)
        return (
            f'<memberdef kind="function" id="{identifier}" prot="public" virt="{"virtual" if self.is_virtual else "non-virtual"}">'
            f"<type>{self.result}</type><name>{self.name}</name><argsstring>({escape(', '.join(self.parameters))})</argsstring>"
            f"{parameters}<briefdescription><para>{self.brief}</para></briefdescription></memberdef>"
        )


@dataclass
class Struct:
    name: str
    methods: list[Method] = field(default_factory=list)
    base: str = ""
    enumerators: list[str] = field(default_factory=list)

    def code(self) -> list[str]:
        values = ["enum class E {", *(f"{name}," for name in self.enumerators), "};"] if self.enumerators else []
        return [f"struct {self.name}{' : ' + self.base if self.base else ''} {{", *values, *map(Method.code, self.methods), "};"]

    def xml(self) -> str:
        values = "".join(f'<enumvalue id="struct{self.name}_1a{name}"><name>{name}</name></enumvalue>' for name in self.enumerators)
        enum = f'<memberdef kind="enum" id="struct{self.name}_1aE" prot="public" strong="yes"><name>E</name>{values}</memberdef>'
        base = f'<basecompoundref refid="struct{self.base}" prot="public" virt="non-virtual">{self.base}</basecompoundref>'
        methods = "".join(method.xml(f"struct{self.name}_1a{i}") for i, method in enumerate(self.methods))
        return f'{base * bool(self.base)}<sectiondef kind="public-func">{enum * bool(values)}{methods}</sectiondef>'


@dataclass
class Header:
    name: str
    structs: list[Struct] = field(default_factory=list)
    includes: list[str] = field(default_factory=list)

    def xml(self, has_listing: bool) -> str:
        code = [f'#include "{name}.h"' for name in self.includes] + [line for struct in self.structs for line in struct.code()]
        lines = (f'<codeline lineno="{i}">{escape(line).replace(" ", "<sp/>")}</codeline>' for i, line in enumerate(code, 1))
        includes = "".join(f'<includes refid="{name}_8h" local="yes">{name}.h</includes>' for name in self.includes)
        return includes + (f"<programlisting>{''.join(lines)}</programlisting>" if has_listing else "")


def write_set(folder: Path, headers: list[Header], has_listings: bool) -> None:
    compounds = [("file", f"{header.name}_8h", f"{header.name}.h", header, header.xml(has_listings)) for header in headers]
    compounds += [("struct", f"struct{struct.name}", struct.name, header, struct.xml()) for header in headers for struct in header.structs]
    folder.mkdir(parents=True)
    for kind, page, name, header, body in compounds:
        (folder / f"{page}.xml").write_text(
            f'<doxygen version="1.9.4"><compounddef id="{page}" kind="{kind}" language="C++" prot="public">'
            f'<compoundname>{name}</compoundname>{body}<location file="{header.name}.h" line="1"/></compounddef></doxygen>'
        )
    entries = "".join(f'<compound refid="{page}" kind="{kind}"><name>{name}</name></compound>' for kind, page, name, *_ in compounds)
    (folder / "index.xml").write_text(f'<doxygenindex version="1.9.4">{entries}</doxygenindex>')


def word(number: int) -> str:
    """A part of a name that no other number gives."""
    return "".join("bcdfghjklm"[int(digit)] + "o" for digit in f"{number:05}").capitalize()


def overloads(size: int, is_new: bool) -> list[Header]:
    return [Header("a", [Struct("B", [Method("put", [f"T{i}"] + ["int"] * is_new) for i in range(size)])])]


def resolution(size: int, is_new: bool) -> list[Header]:
    """Each overload takes a class that the set has, and now takes it by reference."""
    methods = [Method("put", [f"const T{i} &" if is_new else f"T{i}"]) for i in range(size)]
    return [Header("a", [*(Struct(f"T{i}") for i in range(size)), Struct("B", methods)])]


def conversions(size: int, is_new: bool) -> list[Header]:
    """Each overload now takes the base of its class, and a wider number."""
    methods = [Method("put", [f"const A{i} &", "long"] if is_new else [f"const T{i} &", "int"]) for i in range(size)]
    classes = [struct for i in range(size) for struct in [Struct(f"A{i}"), Struct(f"T{i}", base=f"A{i}")]]
    return [Header("a", [*classes, Struct("B", methods)])]


def refusals(size: int, is_new: bool) -> list[Header]:
    """No overload takes an old call any more."""
    methods = [Method("put", [f"T{i} *" if is_new else f"T{i}"]) for i in range(size)]
    return [Header("a", [*(Struct(f"T{i}") for i in range(size)), Struct("B", methods)])]


def operators(size: int, is_new: bool) -> list[Header]:
    methods = [Method("operator+", [f"const T{i} &" if is_new else f"T{i}"]) for i in range(size)]
    return [Header("a", [*(Struct(f"T{i}") for i in range(size)), Struct("B", methods)])]


def inheritance(size: int, is_new: bool) -> list[Header]:
    virtual = Method("v", result="long" if is_new else "int", is_virtual=True)
    return [Header("a", [Struct(f"C{i}", [virtual] + [Method(f"m{i}")] * (not is_new), f"C{i - 1}" * (i > 0)) for i in range(size)])]


def lookup(size: int, is_new: bool) -> list[Header]:
    """Each member moves to the base, where its name is then found."""
    methods = [Method(f"m{i}") for i in range(size)]
    return [Header("a", [Struct("A", methods * is_new), Struct("B", methods * (not is_new), "A")])]


def enumerators(size: int, is_new: bool) -> list[Header]:
    names = [name for i in range(size) for name in [f"v{i}"] + [f"x{i}"] * (is_new and i % 10 == 0)]
    return [Header("a", [Struct("B", enumerators=names)])]


def renames(size: int, is_new: bool) -> list[Header]:
    return [Header("a", [Struct("B", [Method(("fetch" if is_new else "get") + word(i), brief=f"Gives {i}.") for i in range(size)])])]


def replacements(size: int, is_new: bool) -> list[Header]:
    """Nothing but its name ties a removal to what replaces it."""
    return [Header("a", [Struct("B", [Method(f"set{word(i)}{'ing' * is_new}", ["int"]) for i in range(size)])])]


def features(size: int, is_new: bool) -> list[Header]:
    names = [word(i) for i in range(size * is_new)]
    support = Struct("Support", [Method(f"is{name}Known", [f"const {name}Layer &"]) for name in names])
    return [Header("a", [support], [f"{name}Layer" for name in names]), *(Header(f"{n}Layer", [Struct(f"{n}Layer")]) for n in names)]


def include_chain(size: int, is_new: bool) -> list[Header]:
    chain = [Header(f"h{i}", includes=[f"h{i + 1}"] * (i + 1 < size) + [f"x{i}"] * (i % 10 == 0 and not is_new)) for i in range(size)]
    return chain + [Header(f"x{i}") for i in range(0, size, 10)]


def modules(size: int, is_new: bool) -> list[Header]:
    """Chains of ten, each of which stands on that of a module with half its number; every tenth comes to include the next."""
    def includes(module: int, place: int) -> list[str]:
        below = [f"m{module}_{place - 1}"] if place else [f"m{module // 2}_0"] * (module > 0)
        return below + [f"m{module + 1}_5"] * (is_new and place == 7 and module % 10 == 0)

    return [Header(f"m{module}_{place}", includes=includes(module, place)) for module in range(size // 10) for place in range(10)]


# With the smaller of each one's two sizes.
SHAPES: list[tuple[Callable[[int, bool], list[Header]], int]] = [
    (overloads, 250),
    (resolution, 250),
    (conversions, 250),
    (refusals, 250),
    (operators, 250),
    (inheritance, 200),
    (lookup, 1000),
    (enumerators, 2000),
    (renames, 1000),
    (replacements, 1000),
    (features, 500),
    (include_chain, 2000),
]
