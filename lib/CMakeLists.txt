find_package(Boost 1.74 REQUIRED CONFIG)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(spdlog REQUIRED)
find_package(fmt REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(doxdiff_system REQUIRED IMPORTED_TARGET ${DOXDIFF_SYSTEM_MODULES})
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(doxdiff_library STATIC ${sources})
unite_by_folder(doxdiff_library ${sources})
add_library(doxdiff::doxdiff ALIAS doxdiff_library)
set_target_properties(doxdiff_library PROPERTIES OUTPUT_NAME doxdiff EXPORT_NAME doxdiff)
target_compile_features(doxdiff_library PUBLIC cxx_std_20)
target_compile_definitions(doxdiff_library PRIVATE DOXDIFF_VERSION="${PROJECT_VERSION}")
target_include_directories(doxdiff_library
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
target_include_directories(doxdiff_library SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(doxdiff_library PRIVATE
  $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  spdlog::spdlog fmt::fmt tinyxml2::tinyxml2 tomlplusplus::tomlplusplus Threads::Threads
  PkgConfig::doxdiff_system)
include(cmake/embed_web.cmake)
target_precompile_headers(doxdiff_library PRIVATE
  <algorithm> <array> <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span> <string>
  <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
