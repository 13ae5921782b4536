# Writes chicane.1 from the program's own help: cmake -D CHICANE=PROGRAM -D VERSION=NUMBER -P ManualPage.cmake
cmake_minimum_required(VERSION 3.25)

set(ENV{CHICANE_LANGUAGE} en)
set(ENV{QT_QPA_PLATFORM} offscreen)

function(help_as_roff result)
    execute_process(COMMAND ${CHICANE} ${ARGN} --help OUTPUT_VARIABLE help ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REGEX REPLACE "\n     +" " " help "${help}")
    string(REGEX REPLACE "\n  -h, --help [^\n]*|\n\nOptions:" "" help "${help}")
    string(REGEX REPLACE "\n  (-[^ \n]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n\\\\&" help "${help}")
    string(REGEX REPLACE "^Usage: ([^\n]+)" ".SS \\1" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

# The editor takes just the options for reading, which are then left out of each command that shares them.
help_as_roff(editor FILE)
string(REGEX MATCH "\\.TP\n.*" reading "${editor}")
help_as_roff(overview)
string(REGEX MATCHALL "\n  [a-z]+ " names "${overview}")
foreach(name IN LISTS names)
    string(STRIP ${name} name)
    help_as_roff(command ${name})
    string(REPLACE "${reading}" ".PP\nIt takes the options for reading.\n" command "${command}")
    string(APPEND commands "${command}")
endforeach()

string(STRIP "${commands}" commands)
string(STRIP "${reading}" reading)
string(TIMESTAMP today "%Y-%m-%d" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/chicane.1.in chicane.1 @ONLY)
