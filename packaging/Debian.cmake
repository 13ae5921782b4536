# The packages chicane and libchicane-dev, which scripts/package makes.

set(CPACK_PACKAGE_CONTACT "Chicane maintainers" CACHE STRING "Who answers for the packages, as Name <address>")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "track and road-network editor for pseudo-3D driving games")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME chicane)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SHLIBDEPS ON)
# What Qt loads by name is not among the program's shared libraries, so it comes from the list that builds use.
set(package_list ${PROJECT_SOURCE_DIR}/scripts/packages.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${package_list})
file(STRINGS ${package_list} loaded REGEX "^run (qml6-module-|qt6-.*-plugins|qt6-translations|fonts-inter)")
list(TRANSFORM loaded REPLACE "^run " "")
list(JOIN loaded ", " CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION [[
Draw a stage on the plan, dress it, tune its textures, drive it and export it
to a game. Chicane reads SAGE maps, GPX, GeoJSON and OpenStreetMap, and has
commands that convert, render and check projects without a display.]])

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libchicane-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
string(JOIN ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
       libexpat1-dev libexpected-dev libgeographiclib-dev libgl-dev libhwy-dev libsquish-dev libstb-dev libtinygltf-dev
       pkgconf qt6-base-dev qt6-image-formats-plugins qt6-svg-dev rapidjson-dev zlib1g-dev)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION [[
This package has Chicane's core as a static library with its headers and CMake
files, so that a game or a tool can load a project and sample its roads.]])

string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
add_custom_command(OUTPUT changelog.gz COMMAND gzip -9nkf changelog DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/changelog)
add_custom_target(debian-changelog ALL DEPENDS changelog.gz)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${manual_folder} COMPONENT editor)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libchicane-dev
        COMPONENT library)

include(CPack)
