#pragma once

namespace doxdiff::app {

/// From now on Ctrl-C and its like end the program's children and remove its temporary folders,
/// before they end it.
void clean_up_on_signals();

} // namespace doxdiff::app
