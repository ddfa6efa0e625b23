include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/doxdiff)

install(TARGETS doxdiff)
install(FILES ${here}/doxdiff.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/doxdiff.bash RENAME doxdiff DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${here}/doxdiff.zsh RENAME _doxdiff DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES docs/doxdiff.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/doxdiff)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN "*.json" EXCLUDE)

install(TARGETS doxdiff_library EXPORT doxdiff)
install(DIRECTORY lib/include/ TYPE INCLUDE)
install(EXPORT doxdiff NAMESPACE doxdiff:: FILE doxdiff-targets.cmake DESTINATION ${package_folder})
configure_file(${here}/doxdiff-config.cmake.in doxdiff-config.cmake @ONLY)
write_basic_package_version_file(doxdiff-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/doxdiff-config.cmake ${PROJECT_BINARY_DIR}/doxdiff-config-version.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The doxdiff maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The HTML report lays its graphs out with dot.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "graphviz, ca-certificates")
# For source and revisions, and for linking the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "doxygen, git, pkg-config, libspdlog-dev, libtinyxml2-dev, libarchive-dev, libcurl4-openssl-dev, zlib1g-dev, libzstd-dev, libsimdjson-dev, libmd-dev, libtomlplusplus-dev, libicu-dev, libxml2-dev, libgraphviz-dev, libcmark-gfm-dev, libcmark-gfm-extensions-dev")
include(CPack)
