# Links the stopwatch into an engine; no source changes. Unpatched Woof's build
# reads this as its CMAKE_PROJECT_INCLUDE.

set(STOPWATCH_LINK_OPTIONS
    "LINKER:--wrap=P_Ticker,--wrap=P_SetupLevel")

function(earshot_add_stopwatch here)
    target_sources(woof PRIVATE "${here}/stopwatch.c" "${here}/workload.c")
    target_include_directories(woof PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_options(woof PRIVATE ${STOPWATCH_LINK_OPTIONS})
endfunction()

if(NOT TARGET woof AND CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/Hardening.cmake")
    set(stopwatch_folder "${CMAKE_CURRENT_LIST_DIR}")
    cmake_language(DEFER CALL earshot_add_stopwatch "${stopwatch_folder}")
endif()
