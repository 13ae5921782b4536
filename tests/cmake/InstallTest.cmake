# Installs the build in BUILD, moves it, and uses that copy as a user and as another project would.
cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${scratch} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY
                    ECHO_OUTPUT_VARIABLE)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect text part)
    string(FIND "${text}" "${part}" at)
    if(at EQUAL -1)
        message(FATAL_ERROR "\"${part}\" is not in:\n${text}")
    endif()
endfunction()

set(scratch ${BUILD}/tests/install)
set(prefix ${scratch}/moved)
file(REMOVE_RECURSE ${scratch})
file(MAKE_DIRECTORY ${scratch})
set(ENV{CHICANE_LANGUAGE} en)
set(ENV{XDG_CONFIG_HOME} ${scratch})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/installed)
file(RENAME ${scratch}/installed ${prefix})

# The program works, on its own samples.
run(${prefix}/bin/chicane render ${prefix}/share/chicane/samples/coast.chicane -o coast.png --size 90x60)

# The manual page has every command, and every option of each.
if(UNIX)
    run(gzip -dc ${prefix}/share/man/man1/chicane.1.gz)
    string(REPLACE "\\-" "-" manual "${output}")
    run(${prefix}/bin/chicane --help)
    string(REGEX MATCHALL "\n  [a-z]+" commands "${output}")
    expect("${commands}" convert)
    foreach(command IN LISTS commands)
        string(STRIP ${command} command)
        expect("${manual}" ".SS chicane ${command} ")
        run(${prefix}/bin/chicane ${command} --help)
        string(REGEX MATCHALL "\n  -[-a-z, ]*[a-z]" options "${output}")
        list(FILTER options EXCLUDE REGEX --help)
        foreach(option IN LISTS options)
            string(STRIP ${option} option)
            expect("${manual}" "\n.B ${option}")
        endforeach()
    endforeach()
endif()

# The package names neither the checkout nor the build.
file(GLOB_RECURSE package_files ${prefix}/Chicane*.cmake)
foreach(file IN LISTS package_files)
    file(READ ${file} text)
    string(FIND "${text}" ${SOURCE}/ at)
    if(NOT at EQUAL -1)
        message(FATAL_ERROR "${file} names ${SOURCE}")
    endif()
endforeach()

# The installed example builds against it, and finds the road where a bend list puts it: 200 m north, then a right
# angle to the right, and east from there.
run(${CMAKE_COMMAND} -S ${prefix}/share/doc/libchicane-dev/examples/sample-road -B example -G ${GENERATOR}
    -D CMAKE_PREFIX_PATH=${prefix} -D CMAKE_CXX_COMPILER=${COMPILER} -D "CMAKE_CXX_FLAGS=${FLAGS}")
run(${CMAKE_COMMAND} --build example)
file(WRITE ${scratch}/corner.csv "start,end,turn\n200,200,90\n200,450,0\n")
run(${prefix}/bin/chicane convert corner.csv corner.chicane)
run(${scratch}/example/sample-road corner.chicane)
expect("${output}" "\n100,0.00,100.00,0.00,7.80\n")
expect("${output}" "\n400,200.00,200.00,0.00,7.80\n")

file(REMOVE_RECURSE ${scratch})
