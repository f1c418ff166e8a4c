# The engine as WebAssembly, and site/, the folder of static files around it.

set(web "${PROJECT_SOURCE_DIR}/web")

file(GLOB sources CONFIGURE_DEPENDS "${web}/engine/*.c")
target_sources(earshot-glue PRIVATE ${sources})

# web/engine/ stands in for these calls.
set(wrapped ES_Start I_Endoom I_Sleep SDL_CreateThread SDL_CreateWindow
    SDL_RenderPresent SDL_SetWindowFullscreen SDL_SetWindowMinimumSize
    SDL_SetWindowResizable SDL_SetWindowSize alSourcePlay)
list(TRANSFORM wrapped PREPEND "-Wl,--wrap=")

# What SDL's JavaScript uses.
file(CONFIGURE OUTPUT sdl-needs.json
    CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=])

target_link_libraries(woof PRIVATE "-L$ENV{EARSHOT_PREFIX}/lib"
    vorbisenc vorbis opus FLAC ogg)
set_target_properties(woof PROPERTIES SUFFIX .js)
target_link_options(woof PRIVATE -O2 ${wrapped}
    # Each run is an instance, which the page makes and starts in one step.
    -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web,worker
    -sWASM_ASYNC_COMPILATION=0 -sINVOKE_RUN=0 -sEXIT_RUNTIME -sDYNAMIC_EXECUTION=0
    -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain -sFORCE_FILESYSTEM
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB
    "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/sdl-needs.json"
    # The loop gives way to the browser in web/engine/frames.c.
    -sASYNCIFY -sASYNCIFY_IMPORTS=WaitForFrame -sASYNCIFY_IGNORE_INDIRECT
    -sASYNCIFY_STACK_SIZE=65536
    # Doom calls cheats and DEHACKED's actions through pointers of other types.
    -sEMULATE_FUNCTION_POINTER_CASTS)

set(packages "${web}/node_modules/.package-lock.json")
add_custom_command(OUTPUT "${packages}"
    COMMAND npm ci --ignore-scripts --no-audit --no-fund --include=dev
    DEPENDS "${web}/package-lock.json" WORKING_DIRECTORY "${web}"
    COMMENT "Installing the page's packages" VERBATIM)

# parts/files/ is what the engine finds on its disk, and parts/site/ is served.
set(CMAKE_INSTALL_MESSAGE NEVER)
include(Contents)
find_file(EARSHOT_FREEDOOM freedoom2.wad REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS ENV DOOMWADDIR /usr/share/games/doom)
get_filename_component(iwads "${EARSHOT_FREEDOOM}" DIRECTORY)
install(FILES "${PROJECT_BINARY_DIR}/bin/earshot.wasm" DESTINATION files/bin)
install(FILES "${iwads}/freedoom1.wad" "${iwads}/freedoom2.wad"
    DESTINATION files/share/earshot)
earshot_install_data("${EARSHOT_WADS}" files/share/earshot)
install(CODE [[
    file(REMOVE_RECURSE "${CMAKE_INSTALL_PREFIX}/files/share/earshot/scenarios")]])

install(FILES "${packaging}/earshot.svg" DESTINATION site)
earshot_install_licenses(site copyright.txt ../web/copyright-web)
install(DIRECTORY "$ENV{EARSHOT_PREFIX}/licenses" DESTINATION site)
foreach(package emscripten freedoom)
    install(FILES /usr/share/doc/${package}/copyright
        DESTINATION site/licenses RENAME ${package}.txt)
endforeach()

add_custom_target(site ALL
    COMMAND ${CMAKE_COMMAND} -E rm -rf parts
    COMMAND ${CMAKE_COMMAND} -DCMAKE_INSTALL_PREFIX=${PROJECT_BINARY_DIR}/parts
        -P cmake_install.cmake
    COMMAND "${PROJECT_SOURCE_DIR}/scripts/ports/web-site" .
    DEPENDS "${packages}" COMMENT "Putting the site together" VERBATIM)
add_dependencies(site woof earshot-data)
