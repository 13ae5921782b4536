file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     backdrops/* facades/* ground/* icons/* roads/* samples/* sprites/* surfaces/* vehicles/*)
qt_add_resources(chicane_core assets PREFIX /assets FILES ${assets} OPTIONS --no-compress OUTPUT_TARGETS objects)
set(CHICANE_ASSET_TARGETS ${objects} PARENT_SCOPE)

# Repaints the bundled road and ground textures: chicane-paint RESOURCES_DIR
add_executable(chicane-paint)
chicane_sources(chicane-paint painter)
target_link_libraries(chicane-paint PRIVATE Chicane::core)
