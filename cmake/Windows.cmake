# The programs for Windows, and their zip. All is in one folder, where Woof also
# keeps its config and saves. scripts/ports/windows configures this.

include(Contents)
include(Launcher)
earshot_launcher(earshot-click ON)
set_target_properties(earshot-click PROPERTIES OUTPUT_NAME "Play Earshot")

find_program(EARSHOT_PYTHON python3 HINTS /usr/bin REQUIRED)
find_program(EARSHOT_RSVG rsvg-convert REQUIRED)
add_custom_command(OUTPUT "${generated}/earshot.ico"
    COMMAND "${EARSHOT_RSVG}" -w 256 -h 256 "${packaging}/earshot.svg"
        -o earshot.png
    COMMAND "${EARSHOT_PYTHON}" -c
        "import PIL.Image as image; image.open('earshot.png').save('earshot.ico')"
    DEPENDS "${packaging}/earshot.svg" WORKING_DIRECTORY "${generated}"
    COMMENT "Drawing the icon" VERBATIM)

enable_language(RC)
configure_file("${packaging}/windows/earshot.rc" "${generated}/earshot.rc" @ONLY)
set_source_files_properties("${generated}/earshot.rc" PROPERTIES OBJECT_DEPENDS
    "${generated}/earshot.ico;${packaging}/windows/earshot.manifest")
add_library(earshot-resources OBJECT "${generated}/earshot.rc")

set(programs woof earshot-play earshot-click)
foreach(program IN LISTS programs)
    target_link_libraries(${program} PRIVATE earshot-resources)
endforeach()
# SDL's start-up code comes on the link line before the code that asks for it.
target_link_options(woof PRIVATE LINKER:--undefined=WinMain)
# The stack that Linux gives, for which the parser's limits were set.
target_link_options(woof PRIVATE LINKER:--stack,8388608)

install(TARGETS ${programs} RUNTIME DESTINATION .)
install(DIRECTORY "${CMAKE_PREFIX_PATH}/bin/" DESTINATION .
    FILES_MATCHING PATTERN "*.dll")
install(FILES /usr/share/games/doom/freedoom2.wad
    "${packaging}/windows/README.txt" DESTINATION .)
earshot_install_data("${EARSHOT_WADS}" .)
earshot_install_manual(manual)
earshot_install_licenses(. copyright.txt windows/copyright-windows)
install(DIRECTORY "${CMAKE_PREFIX_PATH}/licenses" DESTINATION .)
foreach(package freedoom mingw-w64-common gcc-mingw-w64-base)
    string(REGEX REPLACE "-(common|mingw-w64-base)$" "" name ${package})
    install(FILES /usr/share/doc/${package}/copyright
        DESTINATION licenses RENAME ${name}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_FILE_NAME "earshot-${PROJECT_VERSION}-windows-x86_64")
set(CPACK_STRIP_FILES ON)
include(CPack)
