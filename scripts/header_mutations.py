"""Seeded headers, and the kinds of edit that check-verdicts makes to them. No edit says whether it breaks."""

import copy
from functools import partial
from random import Random
from typing import Any, Callable

from header_model import Class, Field, Function, Header, Parameter
from header_templates import FAMILIES, Family

NUMBERS = ["int", "long", "short", "double", "float"]
RESULTS = NUMBERS + ["Mode", "Point", "const Point&", "Point&", "Point*", "const Point*", "Base*", "Widget*", "const char*"]
ARGUMENTS = RESULTS + ["Base&", "const Base&", "Widget&", "const Widget&", "Token", "const Token&", "void*", "char**"]
TEXTS = ["const char*", "std::string", "const std::string&", "std::string_view"]


def random_header(space: str, random: Random) -> Header:
    def parameters(least: int = 1) -> list[Parameter]:
        simple = [type_ for type_ in ARGUMENTS if "Widget" not in type_ and "Base" not in type_ and "Token" not in type_]
        return [Parameter(random.choice(simple), name) for name in ["first", "second", "third"][: random.randint(least, 3)]]

    def method(name: str, *before: str) -> Function:
        const = ["const"] if "static" not in before and random.random() < 0.5 else []
        return Function(name, random.choice(["void", "int", "Point"]), parameters(), list(before), const)

    point = Class("Point", fields=[Field(random.choice(["int", "long"]), name) for name in ["x", "y", "z"][: random.randint(2, 3)]])
    token = Class("Token", fields=[Field("int", "m_id", "private")])
    token.methods = [Function("Token", ""), Function("Token", "", [Parameter("int", "id")])]
    token.methods.append(Function("operator==", "bool", [Parameter("const Token&", "other")], after=["const"]))
    token.methods.append(Function("weigh", "int", [Parameter("const Token&", "token")], ["friend"]))
    base = Class("Base", lines=["virtual ~Base();"], methods=[method("shared"), method("hook", "virtual")])
    widget = Class("Widget", ["public Base", "public detail::Core"], [Field("int", "size"), Field("int", "m_state", "private")])
    widget.methods = [method("run"), method("make", "static"), method("paint", "virtual"), method("help"), method("secret")]
    widget.method("help").access = "protected"
    widget.method("secret").access = "private"
    core = Class("Core", methods=[method("inner")])
    sink = Class("Sink", lines=["virtual ~Sink();"], methods=[Function("put", "void", parameters(), ["virtual"], ["= 0"])])
    scaled = [Parameter("int", "a"), Parameter("int", "b", str(random.randint(5, 9)))]
    return Header(
        space,
        macros={f"{space.upper()}_LIMIT": str(random.randint(2, 99))},
        enumerators={"slow": "", "fast": random.choice(["", "4"]), "wild": ""},
        constants={"depth": str(random.randint(2, 99))},
        aliases={"Index": "int", "Callback": "void (*)(int code, const char* text)"},
        classes={one.name: one for one in [point, token, base, core, widget, sink]},
        functions=[
            Function("work", random.choice(RESULTS), [Parameter(random.choice(ARGUMENTS), "first"), Parameter("int", "second")]),
            Function("scale", "int", scaled, ["constexpr"], value="a * 100 + b"),
            Function("spare", "void", parameters()),
        ],
    )


class Edit:
    """An old header and a new one, which starts as its copy. Each public method is one kind of mutation."""

    def __init__(self, space: str, random: Random) -> None:
        self._random = random
        self.old = random_header(space, random)
        self.new = copy.deepcopy(self.old)
        self._point, self._token, self._base, self._core, self._widget, self._sink = self.new.classes.values()
        self._work, self._scale, self._spare = self.new.functions
        self._macro = next(iter(self.new.macros))

    def _other(self, choices: list[str], present: str) -> str:
        return self._random.choice([choice for choice in choices if choice != present])

    def _retype(self, before: str, after: str) -> None:
        self.old.function("work").parameters[0].type = before
        self._work.parameters[0].type = after

    def _set_const(self, name: str, is_const: bool) -> None:
        self.old.classes["Widget"].method(name).after = [] if is_const else ["const"]
        self._widget.method(name).after = ["const"] if is_const else []

    def _take(self, owner: Class, name: str) -> Function:
        method = owner.method(name)
        owner.methods.remove(method)
        return method

    def _any_method(self) -> Function:
        return self._widget.method(self._random.choice(["run", "make", "paint", "help"]))

    def _respell(self, family: Family) -> None:
        before, after = self._random.sample(family.spellings, 2)
        self.old.epilogue, self.old.epilogue_uses, self.new.epilogue = [before], family.uses, [after]

    def function_removed(self) -> None:
        self.new.functions.remove(self._spare)

    def function_added(self) -> None:
        self.new.functions.append(Function("extra"))

    def function_renamed(self) -> None:
        self._spare.name = "reserve"

    def function_deleted(self) -> None:
        self._spare.after.append("= delete")

    def function_made_noexcept(self) -> None:
        self._spare.after.append("noexcept")

    def function_moved_behind_using(self) -> None:
        self.new.functions.remove(self._spare)
        self.new.epilogue += [f"namespace more {{ {self._spare.text()} }}", "using more::spare;"]

    def function_moved_into_namespace(self) -> None:
        self.new.functions.remove(self._spare)
        self.new.epilogue.append(f"{self._random.choice(['', 'inline '])}namespace more {{ {self._spare.text()} }}")

    def function_made_template(self) -> None:
        self._spare.before.append("template <typename T>")
        self._spare.parameters[0].type = self._random.choice(["T", "const T&"])

    def parameter_retyped(self) -> None:
        self._work.parameters[0].type = self._other(ARGUMENTS, self._work.parameters[0].type)

    def number_parameter_retyped(self) -> None:
        self._retype(*self._random.sample(NUMBERS, 2))

    def text_parameter_retyped(self) -> None:
        self._retype(*self._random.sample(TEXTS, 2))

    def pointer_parameter_retyped(self) -> None:
        self._retype(*self._random.sample(["Base*", "const Base*", "Widget*", "const Widget*", "void*", "const void*"], 2))

    def deep_pointer_requalified(self) -> None:
        self._retype(*self._random.sample(["char**", "const char**", "char* const*", "const char* const*"], 2))

    def parameter_passed_otherwise(self) -> None:
        self._retype(*self._random.sample(["Token", "Token&", "const Token&", "Token&&"], 2))

    def parameter_takes_converting_class(self) -> None:
        self._retype(self._random.choice(["int", "short", "Point"]), "const Token&")

    def parameter_spelled_by_alias(self) -> None:
        self._work.parameters[1].type = "Index"

    def parameter_renamed(self) -> None:
        self._work.parameters[0].name = "input"

    def parameter_added(self) -> None:
        self._work.parameters.append(Parameter("int", "extra", self._random.choice(["", "0"])))

    def parameter_removed(self) -> None:
        self._work.parameters.pop()

    def parameters_swapped(self) -> None:
        self._scale.parameters[1].default = self.old.function("scale").parameters[1].default = ""
        self._scale.parameters.reverse()

    def result_retyped(self) -> None:
        self._work.result = self._other(RESULTS + ["void"], self._work.result)

    def result_given(self) -> None:
        self._spare.result = self._random.choice(RESULTS)

    def default_added(self) -> None:
        self._work.parameters[1].default = "1"

    def default_removed(self) -> None:
        self._scale.parameters[1].default = ""

    def default_changed(self) -> None:
        self._scale.parameters[1].default += self._random.choice([" + 1", " * 1", " + 0", "0"])

    def default_moved_to_overload(self) -> None:
        self.old.function("work").parameters[1].default = "0"
        self.new.functions.append(Function("work", self._work.result, self._work.parameters[:1]))

    def overload_added(self) -> None:
        other = self._other([type_ for type_ in ARGUMENTS if type_ != "Token"], self._work.parameters[0].type)
        self.new.functions.append(Function("work", "void", [Parameter(other, "first"), Parameter("int", "second")]))

    def overload_with_default_added(self) -> None:
        self.new.functions.append(Function("spare", "void", [*self._spare.parameters, Parameter("int", "extra", "0")]))

    def overload_removed(self) -> None:
        gone, kept = self._random.sample(NUMBERS, 2)
        self._retype(kept, kept)
        self.old.functions.append(Function("work", self._work.result, [Parameter(gone, "first"), Parameter("int", "second")]))

    def method_removed(self) -> None:
        self._widget.methods.remove(self._any_method())

    def private_method_removed(self) -> None:
        self._take(self._widget, "secret")

    def method_access_changed(self) -> None:
        method = self._any_method()
        method.access = self._other(["public", "protected", "private"], method.access)

    def method_made_const(self) -> None:
        self._set_const(self._random.choice(["run", "paint"]), True)

    def method_no_longer_const(self) -> None:
        self._set_const(self._random.choice(["run", "paint"]), False)

    def method_made_static(self) -> None:
        self._widget.method("run").before, self._widget.method("run").after = ["static"], []

    def method_no_longer_static(self) -> None:
        self._widget.method("make").before = []

    def method_made_virtual(self) -> None:
        self._widget.method("run").before = ["virtual"]

    def method_no_longer_virtual(self) -> None:
        self._widget.method("paint").before = []

    def virtual_qualified(self) -> None:
        self._widget.method("paint").after.append(self._random.choice(["final", "noexcept", "= 0"]))

    def virtual_gains_default_parameter(self) -> None:
        self._widget.method("paint").parameters.append(Parameter("int", "extra", "0"))

    def virtual_added(self) -> None:
        self._sink.methods.append(Function("flush", "void", [], ["virtual"], self._random.choice([[], ["= 0"]])))

    def pure_virtual_given_a_body(self) -> None:
        self._sink.method("put").after = []

    def method_moved_to_base(self) -> None:
        self._random.choice([self._base, self._core]).methods.append(self._take(self._widget, self._random.choice(["run", "paint"])))

    def method_moved_to_heir(self) -> None:
        owner, name = self._random.choice([(self._base, "shared"), (self._core, "inner")])
        self._widget.methods.append(self._take(owner, name))

    def member_of_detail_base_removed(self) -> None:
        self._take(self._core, "inner")

    def inherited_member_hidden(self) -> None:
        self._widget.methods.append(Function("shared"))
        self._widget.lines += self._random.choice([[], ["using Base::shared;"]])

    def base_removed(self) -> None:
        self._widget.bases.pop(self._random.randrange(2))

    def base_made_private(self) -> None:
        self._widget.bases[0] = "private Base"

    def base_added(self) -> None:
        self._widget.bases.append("public " + self._random.choice(["Point", "Token"]))

    def class_made_final(self) -> None:
        self._random.choice([self._widget, self._token]).final = True

    def class_removed(self) -> None:
        del self.new.classes["Sink"]

    def class_renamed_behind_alias(self) -> None:
        self._sink.name, self._sink.lines = "Drain", ["virtual ~Drain();"]
        self.new.epilogue.append("using Sink = Drain;")

    def constructor_made_explicit(self) -> None:
        self._token.methods[1].before.append("explicit")

    def constructor_removed(self) -> None:
        self._token.methods.pop(self._random.randrange(2))

    def constructor_added(self) -> None:
        owner = self._random.choice([self._widget, self._point])
        owner.methods.append(Function(owner.name, "", [Parameter("const char*", "name")]))

    def constructors_merged(self) -> None:
        self._token.methods.pop(0)
        self._token.methods[0].parameters[0].default = "0"

    def special_member_declared(self) -> None:
        member = self._random.choice(["Token(const Token&)", "Token(Token&&)", "Token& operator=(const Token&)", "~Token()"])
        self._token.lines.append(member + self._random.choice([";", " = default;", " = delete;"]))

    def private_field_added(self) -> None:
        type_ = self._random.choice(["int", "const int", "int&", "std::unique_ptr<int>", "std::shared_ptr<int>"])
        self._random.choice([self._widget, self._token, self._core]).fields.append(Field(type_, "m_more", "private"))

    def operator_made_free(self) -> None:
        self._take(self._token, "operator==")
        self.new.epilogue.append("bool operator==(const Token& left, const Token& right);")

    def friend_removed(self) -> None:
        self._take(self._token, "weigh")
        self.new.epilogue += self._random.choice([[], ["int weigh(const Token& token);"]])

    def field_removed(self) -> None:
        self._point.fields.pop()

    def field_added(self) -> None:
        self._point.fields.insert(self._random.choice([0, 1, 9]), Field("int", "w"))

    def fields_swapped(self) -> None:
        self._point.fields.reverse()

    def field_retyped(self) -> None:
        self._widget.fields[0].type = self._random.choice(["const int", "long", "Index", "Point*", "Mode"])

    def field_made_private(self) -> None:
        self._widget.fields[0].access = "private"

    def aggregate_gains_member(self) -> None:
        self._point.lines.append(self._random.choice(["int sum() const;", "virtual int sum();", "static int count;", "Point();"]))

    def enumerator_removed(self) -> None:
        del self.new.enumerators[self._random.choice(list(self.new.enumerators))]

    def enumerator_added(self) -> None:
        values = list(self.new.enumerators.items())
        values.insert(self._random.randint(0, 3), ("extra", ""))
        self.new.enumerators = dict(values)

    def enumerator_given_a_value(self) -> None:
        self.new.enumerators["wild"] = self._random.choice(["2", "5", "fast + 1", "9"])

    def enum_head_changed(self) -> None:
        self.new.enum = self._random.choice(["enum class Mode", "enum Mode : int"])

    def constant_changed(self) -> None:
        self.new.constants["depth"] = self._random.choice(["{} + 1", "({})", "{} * 1", "1{}"]).format(self.new.constants["depth"])

    def constant_removed(self) -> None:
        value = self.new.constants.pop("depth")
        self.new.epilogue += self._random.choice([[], [f"enum {{ depth = {value} }};"]])

    def macro_changed(self) -> None:
        value = int(self.new.macros[self._macro])
        self.new.macros[self._macro] = self._random.choice([hex(value), f"({value})", str(value + 1), f"({value} << 1)"])

    def macro_named_through_another(self) -> None:
        self.new.prelude.append(f"#define {self._macro}_BASE {int(self.new.macros[self._macro]) + self._random.randrange(2)}")
        self.new.macros[self._macro] = f"{self._macro}_BASE"

    def macro_removed(self) -> None:
        value = self.new.macros.pop(self._macro)
        self.new.prelude += self._random.choice([[], [f"constexpr int {self._macro} = {value};"]])

    def alias_changed(self) -> None:
        self.new.aliases["Index"] = self._random.choice(["signed int", "long", "short", "const char*"])

    def alias_removed(self) -> None:
        del self.new.aliases["Index"]

    def callback_changed(self) -> None:
        signatures = ["void (*)(int, const char*)", "void (*)(long code, const char* text)", "int (*)(int code, const char* text)"]
        self.new.aliases["Callback"] = self._random.choice(signatures)


KINDS: dict[str, Callable[[Edit], Any]] = {name: kind for name, kind in vars(Edit).items() if not name.startswith("_")}
KINDS |= {name: partial(Edit._respell, family=family) for name, family in FAMILIES.items()}
