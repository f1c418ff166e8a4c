# GoogleTest over the engine-free layers, plain and under ASan and UBSan.
# Tests are tests/unit/*.cc; they reach the C through shims, tests/unit/*.c.

enable_language(CXX)
find_package(GTest REQUIRED)

file(GLOB_RECURSE cases CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/unit/*.cc")
file(GLOB_RECURSE shims CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/unit/*.c")

add_library(unit-cases OBJECT EXCLUDE_FROM_ALL ${cases})
set_target_properties(unit-cases PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_compile_options(unit-cases PRIVATE -O0 -g1)
target_include_directories(unit-cases PUBLIC
    "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests/unit")
target_link_libraries(unit-cases PUBLIC GTest::gtest_main ZLIB::ZLIB
    earshot-zip)

add_executable(unit-tests EXCLUDE_FROM_ALL ${shims})
target_link_libraries(unit-tests PRIVATE unit-cases earshot-core)

# bin/earshot-sanitized has this too. What links it is sanitized alike.
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_library(core-sanitized OBJECT EXCLUDE_FROM_ALL ${EARSHOT_CORE_SOURCES})
earshot_settings(core-sanitized)
target_compile_options(core-sanitized PUBLIC ${sanitizers} -g1 -U_FORTIFY_SOURCE
    PRIVATE -O1)
target_link_options(core-sanitized PUBLIC ${sanitizers})
target_link_libraries(core-sanitized PUBLIC ZLIB::ZLIB earshot-zip)

add_executable(unit-tests-sanitized EXCLUDE_FROM_ALL ${shims})
target_link_libraries(unit-tests-sanitized PRIVATE unit-cases core-sanitized)
target_compile_options(unit-tests-sanitized PRIVATE -O0)
set_target_properties(core-sanitized unit-tests-sanitized PROPERTIES
    EXPORT_COMPILE_COMMANDS OFF)

foreach(program unit-tests unit-tests-sanitized)
    add_test(NAME ${program} COMMAND ${program} --gtest_brief=1)
    add_dependencies(test-programs ${program})
endforeach()
