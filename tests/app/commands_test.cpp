#include "support/harness.hpp"

namespace doxdiff::test {

TEST_CASE("two folders of maps are compared, with or without the word diff") {
  const Outcome outcome = run_doxdiff({sketch("old", "maps"), sketch("new", "maps")});
  CHECK(outcome.status == 0);
  CHECK(holds(outcome.out, "+ include/sketch/Star.hpp"));
  CHECK(outcome.err.empty());
  CHECK(run_doxdiff({"diff", sketch("old", "maps"), sketch("new", "maps")}).out == outcome.out);
}

} // namespace doxdiff::test
