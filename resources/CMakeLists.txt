file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     backdrops/* facades/* ground/* icons/* roads/* samples/* sprites/* surfaces/* vehicles/*)
qt_add_library(chicane_assets STATIC)
qt_add_resources(chicane_assets assets PREFIX /assets FILES ${assets} OPTIONS --no-compress OUTPUT_TARGETS objects)
set(CHICANE_ASSET_TARGETS chicane_assets ${objects} PARENT_SCOPE)
target_link_libraries(chicane_assets PRIVATE Qt6::Core)

# Repaints the bundled road and ground textures: chicane-paint RESOURCES_DIR
add_executable(chicane-paint)
chicane_sources(chicane-paint painter)
target_link_libraries(chicane-paint PRIVATE Chicane::core)
