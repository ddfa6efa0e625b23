#include "store/readings.hpp"

#include "doxygen/page_names.hpp"
#include "support/paths.hpp"

namespace doxdiff {

Snapshot with_limits_of_reading(Snapshot stored) {
  const int reading = stored.provenance.stored_reading.value_or(current_reading);
  Capabilities& can = stored.capabilities;
  if (reading < 3) {
    can.misread_by = reading == 1 ? "0.1" : "0.2";
    can.misread = {Trait::displaced, Trait::friend_};
    can.misread.set(Trait::irregular_row, reading == 1 && stored.provenance.api == ApiSource::html);
    for (Symbol& symbol : stored.symbols) {
      if (!symbol.files.empty() && !is_c_family(stored.files()[symbol.files.front()].name)) {
        symbol.unknown =
            symbol.unknown | Traits{Trait::final_, Trait::pure, Trait::virtual_, Trait::read_only};
      }
      // The type that a macro wrapped was lost.
      if (symbol.is(Trait::garbled) && symbol.type == Type()) {
        symbol.type.reset();
      }
    }
  }
  // Where no list named the groups, earlier readers took a linked group's whole page for a guide.
  for (ProsePage& page : stored.pages) {
    if (page.kind == ProsePage::Kind::guide && !page.is_listed_guide && names_group(page.name)) {
      page.kind = ProsePage::Kind::group;
      page.document = nullptr;
    }
  }
  return stored;
}

} // namespace doxdiff
