# Installs the headers, a CMake package and a pkg-config file. All paths are relative, so an install can move.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(seedmason_package_dir ${CMAKE_INSTALL_DATADIR}/cmake/seedmason)

install(DIRECTORY include/seedmason TYPE INCLUDE)
install(DIRECTORY docs/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/seedmason)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/seedmason)
install(TARGETS seedmason EXPORT seedmason-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT seedmason-targets NAMESPACE seedmason:: DESTINATION ${seedmason_package_dir})

write_basic_package_version_file(seedmason-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES .cmake/seedmason-config.cmake .cmake/find_pcg.cmake .cmake/fetch_headers.cmake
              ${PROJECT_BINARY_DIR}/seedmason-config-version.cmake
        DESTINATION ${seedmason_package_dir})

file(RELATIVE_PATH seedmason_pkgconfig_to_include
     ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(.cmake/seedmason.pc.in seedmason.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/seedmason.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ ZIP)
    set(CPACK_PACKAGE_FILE_NAME seedmason-${PROJECT_VERSION})
    include(CPack)
endif()
