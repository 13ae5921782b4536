# Gives cmake/CheckLayers.cmake small trees of one file each, and sees that it refuses just the wrong ones.
cmake_minimum_required(VERSION 3.25)

set(tree ${BUILD}/tests/layers)

# `complaint` is part of the error, or empty if the file is fine.
function(check file text complaint)
    file(REMOVE_RECURSE ${tree})
    file(WRITE ${tree}/layers.txt "core/low\ncore/formats\ncore/formats/high\napp/low\napp/high\nqml/low\nqml\n")
    file(WRITE ${tree}/qml/Main.qml "Item {}\n")
    file(WRITE ${tree}/qml/low/Knob.qml "Item {}\n")
    file(WRITE ${tree}/${file} "${text}\n")
    execute_process(COMMAND ${CMAKE_COMMAND} -D ROOT=${tree} -P ${SOURCE}/cmake/CheckLayers.cmake
                    RESULT_VARIABLE failed ERROR_VARIABLE errors)
    if(complaint AND NOT (failed AND errors MATCHES "${file} ${complaint}"))
        message(SEND_ERROR "${file} was not refused for ${text}: ${errors}")
    elseif(NOT complaint AND failed)
        message(SEND_ERROR "${file} was refused for ${text}: ${errors}")
    endif()
endfunction()

check(app/high/a.cpp [[#include "app/low/b.h"]] "")
check(app/low/a.cpp [[#include "app/high/b.h"]] "uses app/high/b.h")
check(app/low/a.cpp [[#include <app/high/b.h>]] "uses app/high/b.h")
check(app/low/a.cpp [[#include "../high/b.h"]] "uses ../high/b.h")
check(app/high/a.cpp [[#include "tests/support/b.h"]] "uses tests/support/b.h")
check(app/new/a.cpp "" "is in a folder")
check(core/low/a.h [[#include <QQuickItem>]] "uses QQuickItem")
check(core/formats/a.cpp [[#include "core/formats/high/b.h"]] "uses core/formats/high/b.h")
check(core/formats/formats.cpp [[#include "core/formats/high/b.h"]] "")
check(core/formats/formats.cpp [[#include "app/low/b.h"]] "uses app/low/b.h")
check(qml/Pane.qml "Knob {}" "")
check(qml/low/Dial.qml "Item { Main {} }" "uses qml/Main.qml")
check(qml/low/Dial.qml "Item { property Main owner }" "uses qml/Main.qml")

file(REMOVE_RECURSE ${tree})
