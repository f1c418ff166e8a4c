# The engines that the tests compare Earshot with: unpatched Woof from the same
# tarball (stock/src/woof), and Earshot from other compilers (NAME/bin/earshot).

include(ExternalProject)

# earshot_side_build(NAME SOURCE TARGETS CMAKE_ARGUMENT...)
function(earshot_side_build name source targets)
    set(launcher ${CMAKE_C_COMPILER_LAUNCHER})
    if(NOT EARSHOT_SANITIZE)
        list(PREPEND launcher "${PROJECT_SOURCE_DIR}/tests/parity/compile-or-reuse"
            "${PROJECT_BINARY_DIR}")
    endif()
    list(JOIN launcher | launcher)
    ExternalProject_Add(${name}
        SOURCE_DIR "${source}"
        BINARY_DIR "${PROJECT_BINARY_DIR}/${name}"
        PREFIX "${PROJECT_BINARY_DIR}/side-builds"
        LIST_SEPARATOR |
        CMAKE_ARGS --log-level=WARNING -Wno-dev ${ARGN}
            "-DCMAKE_C_COMPILER_LAUNCHER=${launcher}"
        BUILD_COMMAND ${CMAKE_COMMAND} --build . --target ${targets}
        BUILD_ALWAYS ON
        INSTALL_COMMAND ""
        USES_TERMINAL_BUILD ON # one at a time, as each uses every core
        EXCLUDE_FROM_ALL ON)
    add_dependencies(${name} woof)
    add_dependencies(test-programs ${name})
endfunction()

set(stock_tree "${PROJECT_BINARY_DIR}/stock-source")
set(stock_origin "${EARSHOT_WOOF_SOURCE} ${EARSHOT_YYJSON_SOURCE}")
if(NOT EXISTS "${stock_tree}" OR NOT stock_origin STREQUAL EARSHOT_STOCK_ORIGIN)
    earshot_woof_tree("${stock_tree}")
    set(EARSHOT_STOCK_ORIGIN "${stock_origin}" CACHE INTERNAL "")
endif()

# The same compiler and flags as Earshot's, so that it is a fair benchmark too.
earshot_side_build(stock "${stock_tree}" "woof;woof-base"
    "-DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}"
    "-DCMAKE_C_FLAGS=${CMAKE_C_FLAGS}"
    "-DCMAKE_BUILD_TYPE=${CMAKE_BUILD_TYPE}"
    "-DCMAKE_C_FLAGS_RELWITHDEBINFO=${CMAKE_C_FLAGS_RELWITHDEBINFO}"
    -DCMAKE_DISABLE_FIND_PACKAGE_yyjson=ON
    -DCMAKE_FIND_PACKAGE_PREFER_CONFIG=OFF
    "-DCMAKE_PROJECT_INCLUDE=${PROJECT_SOURCE_DIR}/tests/parity/Probe.cmake")

function(earshot_other_compiler name source targets compiler flags)
    earshot_side_build(${name} "${source}" "woof;earshot-data;${targets}"
        "-DCMAKE_C_COMPILER=${compiler}"
        "-DCMAKE_C_FLAGS=${flags}"
        -DCMAKE_BUILD_TYPE=None
        "-DEARSHOT_WOOF_SOURCE=${EARSHOT_WOOF_SOURCE}"
        "-DEARSHOT_YYJSON_SOURCE=${EARSHOT_YYJSON_SOURCE}")
endfunction()

earshot_other_compiler(gcc-O0 "${PROJECT_SOURCE_DIR}" "" gcc -O0)

# Clang builds a copy that is changed as a later release might be: see
# tests/corpus/successor.py.
set(successor "${PROJECT_BINARY_DIR}/successor-source")
file(WRITE "${successor}/.made" "") # the folder may not be empty
earshot_other_compiler(clang-O2 "${successor}" "wads;yard" clang -O2)
ExternalProject_Add_Step(clang-O2 change
    COMMAND "${EARSHOT_PYTHON}" -B "${PROJECT_SOURCE_DIR}/tests/corpus/successor.py"
        "${successor}"
    DEPENDEES download DEPENDERS configure ALWAYS ON)

# The missions are kept by a hash of their sources, so only the edited one is built.
ExternalProject_Add_Step(clang-O2 seed
    COMMAND ${CMAKE_COMMAND} -E copy_directory "${PROJECT_BINARY_DIR}/wads/cache"
        "${PROJECT_BINARY_DIR}/clang-O2/wads/cache"
    DEPENDEES configure DEPENDERS build)
add_dependencies(clang-O2 wads)

# Never built: it tells the linter how the probe compiles.
add_library(stock-probe OBJECT EXCLUDE_FROM_ALL tests/parity/probe.c)
earshot_settings(stock-probe)
target_include_directories(stock-probe SYSTEM PRIVATE
    "${WOOF_TREE}/src" "${WOOF_BUILD}")
