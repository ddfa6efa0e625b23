#include "publish/omission_wording.hpp"

namespace doxdiff {
namespace {

std::pair<std::string_view, std::string_view> key_and_words(Omission omission) {
  using enum Omission;
  switch (omission) {
  case no_interest: return {"no-interest", "of no interest"};
  case not_needed: return {"not-needed", "not needed, as other files settle the same"};
  case earlier_run: return {"earlier-run", "left from an earlier run"};
  case unreadable: return {"unreadable", "unreadable"};
  case docs_taken: return {"docs-taken", "source, in a folder that was taken for its docs"};
  case outside_include_folder:
    return {"outside-include-folder", "outside the include folder (--public takes it)"};
  case test_or_example: return {"test-or-example", "among tests, examples or tools"};
  case other_project: return {"other-project", "another project's code"};
  case build_output: return {"build-output", "build output"};
  case outside_doxyfile: return {"outside-doxyfile", "left out by the Doxyfile"};
  case build_template: return {"build-template", "a template that only the build can fill"};
  case fragment: return {"fragment", "a fragment, which means nothing by itself"};
  case module_unit: return {"module-unit", "a C++ module"};
  case unsafe_name:
    return {"unsafe-name", "its name has a quote, a dollar sign or a control character"};
  case outward_link: return {"outward-link", "a link that leads out of the source, or nowhere"};
  case absent_submodule:
    return {"absent-submodule", "a submodule whose commit is not here (`git submodule update` "
                                "fetches it)"};
  }
  return {};
}

} // namespace

std::string_view words_for(Omission omission) {
  return key_and_words(omission).second;
}

std::string_view key_of(Omission omission) {
  return key_and_words(omission).first;
}

} // namespace doxdiff
