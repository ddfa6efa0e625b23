find_package(doctest REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# The generated fixtures are kept packed, and unpacked once for each build folder.
set(unpacked ${CMAKE_CURRENT_BINARY_DIR}/fixtures)
foreach(archive sketch/output languages/output rows/output listings/output rules random)
  string(REGEX REPLACE "/.*" "" name ${archive})
  set(packed ${PROJECT_SOURCE_DIR}/fixtures/${archive}.tar.xz)
  add_custom_command(OUTPUT ${unpacked}/${name}.stamp DEPENDS ${packed}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${unpacked}/${name}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${unpacked}/${name}
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C tar -xJf ${packed} -C ${unpacked}/${name}
    COMMAND ${CMAKE_COMMAND} -E touch ${unpacked}/${name}.stamp)
  list(APPEND stamps ${unpacked}/${name}.stamp)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp *_test.cpp)
add_executable(doxdiff_tests ${sources} ${stamps})
list(FILTER sources EXCLUDE REGEX "support/main\\.cpp$")
unite_by_folder(doxdiff_tests ${sources})
add_dependencies(doxdiff_tests doxdiff)
target_include_directories(doxdiff_tests PRIVATE . ${PROJECT_SOURCE_DIR}/lib/src)
target_link_libraries(doxdiff_tests PRIVATE doxdiff::doxdiff doctest::doctest fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(doxdiff_tests PRIVATE
  PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" UNPACKED_FIXTURES="${unpacked}" DOXDIFF_PROGRAM="$<TARGET_FILE:doxdiff>")
# The tests' own code is not worth the time that optimising it takes.
target_compile_options(doxdiff_tests PRIVATE -O0)
target_precompile_headers(doxdiff_tests PRIVATE <doctest/doctest.h> <nlohmann/json.hpp> <filesystem> <set>)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# One CTest test for each file.
list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
foreach(source ${sources})
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  add_test(NAME ${name} COMMAND doxdiff_tests --source-file=*tests/${name})
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()

# Those that need a server are in Python, whose library has one.
find_package(Python3 REQUIRED)
foreach(name url action redirects)
  add_test(NAME remote/${name}_test.py COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/remote/${name}_test.py)
  set_tests_properties(remote/${name}_test.py PROPERTIES
    ENVIRONMENT "DOXDIFF=$<TARGET_FILE:doxdiff>;UNPACKED_FIXTURES=${unpacked}")
endforeach()

# Outside a fuzzing build one target is compiled, so that it keeps compiling and gets linted.
if(DOXDIFF_FUZZ)
  foreach(parser map svg dot page xml tag snapshot declaration listing scanner)
    add_executable(fuzz_${parser} fuzz/fuzz_target.cpp)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
    list(APPEND fuzzers fuzz_${parser})
  endforeach()
  add_custom_target(fuzzers DEPENDS ${fuzzers})
else()
  add_library(fuzz_map OBJECT fuzz/fuzz_target.cpp)
  set(fuzzers fuzz_map)
endif()
foreach(fuzzer ${fuzzers})
  string(REPLACE fuzz_ "" parser ${fuzzer})
  target_compile_definitions(${fuzzer} PRIVATE FUZZ_TARGET="${parser}")
  target_include_directories(${fuzzer} PRIVATE ${PROJECT_SOURCE_DIR}/lib/src)
  target_link_libraries(${fuzzer} PRIVATE doxdiff::doxdiff fmt::fmt)
endforeach()
