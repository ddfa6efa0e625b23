#pragma once

#include <doxdiff/render_options.hpp>
#include <doxdiff/structure.hpp>

namespace doxdiff {

std::string check_text(const CheckResult& result, const RenderOptions& options);
std::string check_json(const CheckResult& result);
std::string check_annotations(const CheckResult& result);

std::string costs_text(const CostResult& result);
std::string costs_json(const CostResult& result);

} // namespace doxdiff
