# Compiles the visual report's script and style, and the script of redirects, into the library. The source that holds them is
# written while configuring, which the build repeats whenever one of the files changes.

# Sets `result` to C++ statements that append the files to `text`.
function(doxdiff_web_statements result folder)
  set(statements "")
  foreach(name ${ARGN})
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/src/${folder}/web/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} content)
    string(TOLOWER "${content}" lower_content)
    if(lower_content MATCHES "</script|</style|<!--|\\)web\"")
      message(FATAL_ERROR "${path} holds \"${CMAKE_MATCH_0}\", which cannot be embedded")
    endif()
    # A page cannot import from itself, so the modules become one, sharing their top-level names.
    string(REGEX REPLACE "\nimport [^;]*;" "" content "\n${content}")
    string(REPLACE "\nexport " "\n" content "${content}")
    string(APPEND statements "  text += R\"web(${content})web\";\n")
  endforeach()
  set(${result} "${statements}" PARENT_SCOPE)
endfunction()

# Each module comes after those that it imports.
doxdiff_web_statements(web_script report/html
  dom.js data.js state.js place.js filters.js copy.js rows.js viewport.js boxes.js chooser.js
  changes_view.js picture.js graphs_view.js overlay.js layout_view.js reach_view.js
  document.js docs_view.js site_view.js unseen_view.js main.js)
doxdiff_web_statements(web_style report/html page.css rows.css drawings.css document.css)
doxdiff_web_statements(redirect_code redirects follow.js)

set(web_source ${CMAKE_CURRENT_BINARY_DIR}/web_files.cpp)
file(CONFIGURE OUTPUT ${web_source} @ONLY CONTENT [[
#include "redirects/redirect_code.hpp"
#include "report/html/web_files.hpp"

std::string doxdiff::redirect_code() {
  std::string text;
@redirect_code@  return text;
}

std::string doxdiff::web_script() {
  std::string text;
@web_script@  return text;
}

std::string doxdiff::web_style() {
  std::string text;
@web_style@  return text;
}
]])
target_sources(doxdiff_library PRIVATE ${web_source})
