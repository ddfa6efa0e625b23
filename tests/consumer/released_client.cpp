// A client of release 0.2.0 that fills its structs by position. It must keep compiling, and each
// value must keep landing in the same member.

#include <doxdiff/compare.hpp>
#include <doxdiff/render.hpp>

int main() {
  using namespace doxdiff;
  const LoadOptions load{1, ".", {"/build"}, true, nullptr};
  const CompareOptions compare{{"include"}, 3, true, 1};
  const SetSummary summary{"1.0", "Kit", "1.0", "1.9.4", true};
  const Change change{"id",
                      ChangeType::changed,
                      "function",
                      "f",
                      "",
                      {},
                      "",
                      "",
                      false,
                      {},
                      true,
                      "",
                      true,
                      "return-type-changed",
                      {},
                      Severity::breaking,
                      "returns long, was int",
                      "int f()",
                      "long f()",
                      "",
                      "a.h",
                      7,
                      "",
                      "",
                      {},
                      {},
                      {},
                      "",
                      "",
                      "on purpose"};
  const ChangeSet changes{
      summary, summary, false, true, {change}, {}, {}, {}, {}, {}, {Bump::major, {}, "1.0", "1.0"},
      {}};
  const bool in_place = load.strict && compare.tolerance == 3 && change.line == 7 &&
                        change.accepted == "on purpose" && changes.version.needed == Bump::major;
  return in_place &&
                 render(changes, Format::json).find("returns long, was int") != std::string::npos
             ? 0
             : 1;
}
