cmake_minimum_required(VERSION 3.22)
project(Earshot VERSION 0.1.0 LANGUAGES C)

option(EARSHOT_TESTS "Add the test programs (target test-programs)" OFF)
option(EARSHOT_WERROR "Treat warnings in Earshot's own code as errors" OFF)
option(EARSHOT_ASSERTS "Check the invariants of Earshot's own code" OFF)
set(EARSHOT_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

# A port's toolchain file sets these two.
set(EARSHOT_PORT "" CACHE STRING "The module in cmake/ that packs a port")
set(EARSHOT_SYSTEM posix_files posix_programs CACHE STRING
    "The files of src/base/system/ to build")
set(EARSHOT_WADS "" CACHE PATH "For a port: the wads/ of a native build")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

include(Sources)
include(Libraries)
include(Engine)
if(EARSHOT_PORT)
    include(${EARSHOT_PORT})
    return()
endif()
include(Wads)
include(Manual)
include(Install)

if(EARSHOT_TESTS)
    enable_testing()
    add_custom_target(test-programs)
    include(UnitTests)
    include(Stock)
    include(Trials)
    include(Fuzz)
endif()
