"""Declarations with templates, overloads and standard types, for check-verdicts.

Each family's spellings take each other's place. Its uses are what people write, whichever spelling they meet.
"""

from dataclasses import dataclass


@dataclass
class Family:
    spellings: list[str]
    uses: list[str]


def calls(*expressions: str) -> list[str]:
    given = "int n, long l, double d, std::string s, const char* c, std::vector<int> v, const std::string& text, std::span<const int> run"
    return [f"void use({given}) {{ {expression}; }}" for expression in expressions]


FAMILIES = {
    "function_template_changed": Family(
        [
            "template <class T> void put(T a, T b);",
            "template <class T> void put(const T& a, const T& b);",
            "template <class T> void put(T& a, T& b);",
            "template <class T, class U> void put(T a, U b);",
            "template <class T> void put(T* a, T* b);",
            "void put(int a, int b);",
        ],
        calls("put(n, n)", "put(1, 2)", "put(s, s)", "put(n, l)", "put(&n, &n)"),
    ),
    "constraint_changed": Family(
        [
            "template <class T> void keep(T a);",
            "template <class T> requires std::is_integral_v<T> void keep(T a);",
            "template <class T> requires std::is_arithmetic_v<T> void keep(T a);",
            "template <class T, class = std::enable_if_t<std::is_integral_v<T>>> void keep(T a);",
        ],
        calls("keep(n)", "keep(d)", "keep(s)"),
    ),
    "class_template_changed": Family(
        [
            "template <class T> struct Box { T value; };",
            "template <class T, class U = T> struct Box { T value; };",
            "template <class T, class U> struct Box { T value; };",
            "template <class T = int> struct Box { T value; };",
            "template <int T> struct Box { int value; };",
        ],
        ["Box<int> box;", "Box<> box;", "Box<int, int> box;", "Box<2> box;"],
    ),
    "overload_set_changed": Family(
        [
            "void say(const std::string& a);",
            "void say(const std::string& a); void say(std::string_view a);",
            "void say(std::string_view a);",
            "void say(const std::string& a); void say(const char* a);",
            "void say(const std::string& a); template <class T> void say(T&& a) = delete;",
            "void say(const char* a);",
        ],
        calls("say(s)", "say(text)", "say(std::string_view(s))", "say(c)", 'say("text")'),
    ),
    "standard_parameter_changed": Family(
        [f"void take({type_} a);" for type_ in ["std::vector<int>", "const std::vector<int>&", "std::vector<int>&", "std::vector<int>&&",
                                                "std::vector<long>", "std::span<const int>", "std::initializer_list<int>"]],
        calls("take(v)", "take(run)", "std::initializer_list<int> list; take(list)", "take(std::move(v))", "take({1, 2, 3})"),
    ),
    "standard_result_changed": Family(
        [f"{type_} name();" for type_ in ["std::string", "const std::string&", "std::string_view", "const char*",
                                          "std::optional<std::string>"]],
        calls("std::string kept = name()", "name().c_str()", "name().size()", "const char* kept = name()", "name().has_value()"),
    ),
    "callback_type_changed": Family(
        [f"void on({type_});" for type_ in ["void (*a)(int)", "std::function<void(int)> a", "std::function<void(long)> a",
                                            "std::function<int(int)> a", "std::function<void(int, int)> a"]],
        calls("on([](int) {})", "on([n](int) {})", "on([](int) { return 1; })", "on([](int, int) {})",
              "on(std::function<int(int)>())"),
    ),
    "owner_type_changed": Family(
        [f"{type_} open();" for type_ in ["Point*", "std::unique_ptr<Point>", "std::shared_ptr<Point>", "std::shared_ptr<const Point>"]],
        calls("Point* kept = open()", "std::unique_ptr<Point> kept = open()", "std::shared_ptr<Point> kept = open()", "open()->x = 1",
              "std::shared_ptr<const Point> kept = open()"),
    ),
}
