# Compiles the sources of each folder as one unit, so that the headers and templates which they share
# are compiled once. Names in anonymous namespaces must therefore differ within a folder.
function(unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${DOXDIFF_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source ${ARGN})
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
