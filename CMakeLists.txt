cmake_minimum_required(VERSION 3.22)
project(doxdiff
  VERSION 0.3.0
  DESCRIPTION "Tells what changed between two versions of a project's Doxygen output"
  LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# GCC 12 warns falsely of overflows in std::string at -O3.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# The program must build where doctest is not installed.
set(tests_by_default OFF)
if(PROJECT_IS_TOP_LEVEL)
  find_package(doctest QUIET)
  set(tests_by_default ${doctest_FOUND})
endif()
option(DOXDIFF_TESTS "Build the tests" ${tests_by_default})
option(DOXDIFF_WERROR "Make compiler warnings errors" OFF)
option(DOXDIFF_UNITY "Compile each folder as one unit" ON)
option(DOXDIFF_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(DOXDIFF_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

# GCC 12 takes the members that a designated initialiser leaves out for uninitialised.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# GCC spends a tenth of its time collecting garbage in a heap of the default size.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)
# Unless told, GCC at -O2 vectorises no loop of unknown length, and scanning text is full of those.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize>)
# A switch over the rules is how the compiler finds one that lacks its wording or its test.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror=switch
                    $<$<BOOL:${DOXDIFF_WERROR}>:-Werror>)
if(DOXDIFF_SANITIZE)
  add_compile_options(-fsanitize=${DOXDIFF_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${DOXDIFF_SANITIZE})
endif()
if(DOXDIFF_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(DOXDIFF_SYSTEM_MODULES libarchive libcurl zlib simdjson libzstd libmd icu-uc icu-i18n libxml-2.0 libcgraph
    libcmark-gfm)

include(GNUInstallDirs)
include(lib/cmake/unity.cmake)
add_subdirectory(lib)
add_subdirectory(app)
include(app/packaging/install.cmake)
if(DOXDIFF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
