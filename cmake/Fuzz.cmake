# libFuzzer over the engine-free layers, under ASan and UBSan: build/fuzz/NAME
# for each tests/fuzz/NAME_fuzz.c, with tests/fuzz/seeds/NAME/ as its seeds.
# They are compiled with clang, whatever compiles the rest.

find_program(FUZZ_COMPILER clang)
if(NOT FUZZ_COMPILER)
    message(WARNING "clang is missing, so the fuzzers are not built or run.")
    return()
endif()

set(folder "${PROJECT_BINARY_DIR}/fuzz")
set(flags -g1 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all)

# fuzz_compile(VARIABLE SOURCE...): adds the rules, and gives the objects.
function(fuzz_compile variable)
    set(objects "")
    foreach(source IN LISTS ARGN)
        file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${source}")
        string(REPLACE "/" "-" name "${name}")
        set(object "${folder}/objects/${name}.o")
        # Tracing each comparison of each character would halve the speed.
        set(coverage -fsanitize=fuzzer-no-link)
        if(name MATCHES "^src-(base|decorate)-")
            list(APPEND coverage -fno-sanitize-coverage=trace-cmp)
        endif()
        add_custom_command(OUTPUT "${object}"
            COMMAND ${CMAKE_C_COMPILER_LAUNCHER} "${FUZZ_COMPILER}" ${flags}
                ${coverage} -I "${PROJECT_SOURCE_DIR}/src"
                -isystem "${MINIZ_FOLDER}" -DMINIZ_NO_TIME
                -MD -MF "${object}.d" -c "${source}" -o "${object}"
            DEPENDS "${source}" DEPFILE "${object}.d"
            COMMENT "Building ${name} for fuzzing" VERBATIM)
        list(APPEND objects "${object}")
    endforeach()
    set(${variable} ${objects} PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY "${folder}/objects")
fuzz_compile(core ${EARSHOT_CORE_SOURCES})
file(GLOB targets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/fuzz/*_fuzz.c")

set(programs "")
foreach(source IN LISTS targets)
    string(REGEX REPLACE ".*/(.*)_fuzz\\.c" "\\1" name "${source}")
    fuzz_compile(object "${source}")
    add_custom_command(OUTPUT "${folder}/${name}"
        COMMAND "${FUZZ_COMPILER}" ${flags} -fsanitize=fuzzer
            ${object} ${core} $<TARGET_FILE:miniz> -lz -o "${folder}/${name}"
        DEPENDS ${object} ${core} miniz
        COMMENT "Linking fuzz/${name}" VERBATIM)
    list(APPEND programs "${folder}/${name}")

    # Seeds are named as files: given a folder, libFuzzer would write to it.
    file(GLOB seeds CONFIGURE_DEPENDS
        "${PROJECT_SOURCE_DIR}/tests/fuzz/seeds/${name}/*")
    string(JOIN "," seeds ${seeds})
    list(TRANSFORM seeds PREPEND -seed_inputs=)
    add_test(NAME fuzz-${name} WORKING_DIRECTORY "${folder}"
        COMMAND "${folder}/${name}" -seed=1 -runs=3000 -max_len=4096
            -timeout=20 -verbosity=0 ${seeds})
endforeach()

add_custom_target(fuzzers DEPENDS ${programs})
add_dependencies(test-programs fuzzers)

# Never built: it tells clang-tidy how the targets compile.
add_library(fuzz-sources OBJECT EXCLUDE_FROM_ALL ${targets})
earshot_settings(fuzz-sources)
