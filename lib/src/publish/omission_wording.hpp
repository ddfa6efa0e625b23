#pragma once

#include "model/account.hpp"

namespace doxdiff {

/// Why a file was not read, as a phrase.
std::string_view words_for(Omission omission);

/// Its name in JSON.
std::string_view key_of(Omission omission);

} // namespace doxdiff
