# Read by unpatched Woof's build. It links the probe in; no source changes.

function(earshot_add_probe here)
    target_sources(woof PRIVATE
        "${here}/probe.c" "${here}/../../src/woof/remote/checksum.c")
    target_include_directories(woof PRIVATE
        "${here}/../../src" "${PROJECT_SOURCE_DIR}/src")
    target_link_options(woof PRIVATE "LINKER:--wrap=P_Ticker")
endfunction()

if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    set(probe_folder "${CMAKE_CURRENT_LIST_DIR}")
    cmake_language(DEFER CALL earshot_add_probe "${probe_folder}")
endif()
