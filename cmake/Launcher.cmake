# bin/earshot-play, which starts the engine with the bundled mods.

file(GLOB launcher_sources CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/packaging/launcher/*.c")

# With `double_clicked` ON, it has no console, and takes dropped files.
function(earshot_launcher target double_clicked)
    add_executable(${target} ${launcher_sources})
    earshot_settings(${target})
    target_include_directories(${target} SYSTEM PRIVATE "${SDL2_INCLUDE_DIR}")
    target_compile_definitions(${target} PRIVATE
        ENGINE_NAME="earshot${CMAKE_EXECUTABLE_SUFFIX}"
        DOUBLE_CLICKED=$<BOOL:${double_clicked}>)
    target_link_libraries(${target} PRIVATE earshot-core "${SDL2_LIBRARY}")
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ${double_clicked}
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()

earshot_launcher(earshot-play OFF)
add_dependencies(woof earshot-play)
