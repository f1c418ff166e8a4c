# Two more engines for the tests, linked from the objects of the usual one.

# bin/earshot-trials has the trials of tests/trials, which run inside the engine,
# and the benchmark's stopwatch.
file(GLOB trials CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/trials/*.c")
add_executable(earshot-trials EXCLUDE_FROM_ALL ${trials}
    tests/bench/stopwatch.c tests/bench/workload.c $<TARGET_OBJECTS:woof>)
earshot_settings(earshot-trials)
target_include_directories(earshot-trials SYSTEM PRIVATE
    "${WOOF_TREE}/src" "${WOOF_BUILD}")
set_target_properties(earshot-trials PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# What Woof found is known only in its own folder, so it is found again.
list(APPEND CMAKE_MODULE_PATH "${WOOF_TREE}/cmake")
find_package(SDL2 REQUIRED)
get_target_property(libraries woof LINK_LIBRARIES)
list(FILTER libraries EXCLUDE REGEX "^::@")
foreach(library IN LISTS libraries)
    if(library MATCHES "^(.+)::" AND NOT TARGET ${library})
        find_package(${CMAKE_MATCH_1} QUIET)
    endif()
endforeach()
target_link_libraries(earshot-trials PRIVATE ${libraries} m)

include("${PROJECT_SOURCE_DIR}/tests/bench/Stopwatch.cmake")
target_link_options(earshot-trials PRIVATE "LINKER:--wrap=Pictures_Start"
    ${STOPWATCH_LINK_OPTIONS})
add_dependencies(earshot-trials woof earshot-data)
add_dependencies(test-programs earshot-trials)

# bin/earshot-sanitized has Earshot's own code under ASan and UBSan. Woof's is
# not compiled again, but each block of its zone is a malloc, and so is guarded.
get_target_property(glue earshot-glue SOURCES)
add_executable(earshot-sanitized EXCLUDE_FROM_ALL ${glue} $<TARGET_OBJECTS:woof>)
earshot_settings(earshot-sanitized)
target_include_directories(earshot-sanitized SYSTEM PRIVATE
    $<TARGET_PROPERTY:earshot-glue,INCLUDE_DIRECTORIES>)
target_compile_definitions(earshot-sanitized PRIVATE
    $<TARGET_PROPERTY:earshot-glue,COMPILE_DEFINITIONS>)
# Unoptimised, as the compiling takes far longer than the tests.
target_compile_options(earshot-sanitized PRIVATE -O0)
list(FILTER libraries EXCLUDE REGEX "^earshot-")
target_link_libraries(earshot-sanitized PRIVATE core-sanitized ${libraries} m)
set_target_properties(earshot-sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_dependencies(earshot-sanitized woof earshot-data)
add_dependencies(test-programs earshot-sanitized)

# Never built: it tells the linter how the ports' stand-in for the solver compiles.
add_library(no-solver OBJECT EXCLUDE_FROM_ALL src/tools/no_solver.c)
earshot_settings(no-solver)
