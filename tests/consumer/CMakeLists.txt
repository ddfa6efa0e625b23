# A project of its own, which scripts/check-install builds against the installed package.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)
find_package(doxdiff 0.1 REQUIRED)
add_executable(added_headers added_headers.cpp)
target_link_libraries(added_headers PRIVATE doxdiff::doxdiff)
