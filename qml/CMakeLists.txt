file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml */*.qml)
# One flat module, so that every file sees every other without an import.
foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

qt_add_library(chicane_ui STATIC)
qt_add_qml_module(chicane_ui URI Chicane.Ui VERSION 1.0 RESOURCE_PREFIX /qml QML_FILES ${files}
                  OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Chicane/Ui NO_PLUGIN NO_CACHEGEN NO_LINT)
