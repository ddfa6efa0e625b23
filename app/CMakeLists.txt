find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(doxdiff ${sources})
unite_by_folder(doxdiff ${sources})
set_target_properties(doxdiff PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(doxdiff PRIVATE DOXDIFF_VERSION="${PROJECT_VERSION}")
target_link_libraries(doxdiff PRIVATE doxdiff::doxdiff CLI11::CLI11 spdlog::spdlog)
# The work is done in the library, and CLI11 is slow to optimise.
target_compile_options(doxdiff PRIVATE $<$<CONFIG:Release>:-O1>)

# A run is mostly small allocations, and this allocator saves a seventh of it. Sanitizers bring their own.
find_package(mimalloc QUIET)
if(mimalloc_FOUND AND NOT DOXDIFF_SANITIZE)
  target_link_libraries(doxdiff PRIVATE mimalloc)
  target_compile_definitions(doxdiff PRIVATE DOXDIFF_MIMALLOC)
endif()
