qt_add_library(chicane_app STATIC)
chicane_layers(folders app)
chicane_sources(chicane_app ${folders})
# The QML type registrar includes headers by their bare names. It also finds a base class only by its full name,
# which is why QML types spell out "chicane::".
target_include_directories(chicane_app PRIVATE ${folders})
set_source_files_properties(views/lane_plot.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(window/application.cpp PROPERTIES COMPILE_DEFINITIONS CHICANE_VERSION="${PROJECT_VERSION}")

qt_add_qml_module(chicane_app URI Chicane.App VERSION 1.0 RESOURCE_PREFIX /qml
                  OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Chicane/App DEPENDENCIES QtQuick QtQml.Models)

# Not qt_add_translations, whose target for lupdate would see only this folder; scripts/translations does that.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(chicane_app TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent -nounfinished)
qt_add_resources(chicane_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

find_file(CHICANE_ICON_FONT MaterialIcons-Regular.ttf REQUIRED
          PATH_SUFFIXES share/fonts/truetype/material-design-icons-iconfont)
set_source_files_properties(${CHICANE_ICON_FONT} PROPERTIES QT_RESOURCE_ALIAS icons.ttf)
qt_add_resources(chicane_app fonts PREFIX /fonts FILES ${CHICANE_ICON_FONT})

target_link_libraries(chicane_app PUBLIC Chicane::core Qt6::Quick Qt6::QuickControls2 Qt6::Widgets
                      SDL2::SDL2 PRIVATE QCustomPlotQt6::QCustomPlotQt6)

# All that a program needs to show the window.
add_library(chicane_window INTERFACE)
target_link_libraries(chicane_window INTERFACE chicane_app chicane_appplugin chicane_ui)

add_executable(chicane main.cpp)
target_link_libraries(chicane PRIVATE chicane_window)
