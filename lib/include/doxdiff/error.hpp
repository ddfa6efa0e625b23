#pragma once

#include <stdexcept>

namespace doxdiff {

/// Says that the work could not be done. The message names the input and the cause.
class Error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

} // namespace doxdiff
