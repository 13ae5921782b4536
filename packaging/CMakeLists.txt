# What `cmake --install` installs. The component "editor" is the program, and "library" is core for other programs.
include(CMakePackageConfigHelpers)

# It has no shared libraries of its own, so it needs a search path only for those outside the system's folders.
set_target_properties(chicane PROPERTIES INSTALL_RPATH "" INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS chicane COMPONENT editor)
install(DIRECTORY ../resources/samples DESTINATION ${CMAKE_INSTALL_DATADIR}/chicane COMPONENT editor)
set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/chicane)
install(DIRECTORY ../docs DESTINATION ${manual_folder} COMPONENT editor)
install(FILES ../README.md ../CHANGELOG.md copyright DESTINATION ${manual_folder} COMPONENT editor)

if(UNIX)
    add_custom_command(OUTPUT chicane.1.gz BYPRODUCTS chicane.1
                       COMMAND ${CMAKE_COMMAND} -D CHICANE=$<TARGET_FILE:chicane> -D VERSION=${PROJECT_VERSION}
                               -P ${CMAKE_CURRENT_SOURCE_DIR}/ManualPage.cmake
                       COMMAND gzip -9nkf chicane.1
                       DEPENDS chicane ManualPage.cmake chicane.1.in VERBATIM)
    add_custom_target(manual-page ALL DEPENDS chicane.1.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/chicane.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT editor)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Chicane)
set_target_properties(chicane_core PROPERTIES EXPORT_NAME core)
target_compile_features(chicane_core INTERFACE cxx_std_20)
install(TARGETS chicane_core ${CHICANE_ASSET_TARGETS} EXPORT ChicaneTargets
        ARCHIVE COMPONENT library
        OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/chicane COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/chicane)
install(DIRECTORY ../core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/chicane COMPONENT library FILES_MATCHING PATTERN *.h)
install(EXPORT ChicaneTargets NAMESPACE Chicane:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(ChicaneConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ChicaneConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ChicaneConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(DIRECTORY ../examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libchicane-dev COMPONENT library)
install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libchicane-dev COMPONENT library)

if(LINUX)
    install(FILES chicane.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT editor)
    install(FILES chicane.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT editor)
    install(FILES ../resources/icons/chicane.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
            COMPONENT editor)
    include(Debian.cmake)
endif()
