# What every package holds besides its programs.

set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(generated "${PROJECT_BINARY_DIR}/packaging")

# earshot_install_data(WADS FOLDER): the engine's data file, the scenarios, and
# the mods that were built in WADS.
function(earshot_install_data wads folder)
    install(FILES "${EARSHOT_DATA_FILE}" DESTINATION ${folder})
    install(DIRECTORY "${wads}/" DESTINATION ${folder}/mods
        FILES_MATCHING PATTERN "*.pk3" PATTERN yard.wad
        REGEX "/wads/[^.]+$" EXCLUDE)
    # Those of the latest edition are the same as the mods themselves.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/base/edition.h)
    file(STRINGS src/base/edition.h latest REGEX "define EDITION_LATEST")
    string(REGEX MATCH "[0-9]+" latest "${latest}")
    install(DIRECTORY wads/frozen DESTINATION ${folder}/mods
        REGEX "/frozen/${latest}$" EXCLUDE)
    install(DIRECTORY wads/missions/scenarios DESTINATION ${folder})
endfunction()

function(earshot_install_manual folder)
    # Laid out as in the checkout, so that the links between pages hold.
    install(FILES README.md DESTINATION ${folder})
    install(DIRECTORY docs editors DESTINATION ${folder})
    install(DIRECTORY wads/examples DESTINATION ${folder}/wads)

    # The list of all Woof's options, which -help refers to.
    find_program(EARSHOT_PYTHON python3 HINTS /usr/bin REQUIRED)
    file(MAKE_DIRECTORY "${generated}")
    add_custom_command(OUTPUT "${generated}/CMDLINE.txt"
        COMMAND "${EARSHOT_PYTHON}" -B docgen -p CMDLINE.template ../src
            > "${generated}/CMDLINE.txt"
        WORKING_DIRECTORY "${WOOF_TREE}/man"
        COMMENT "Listing Woof's options" VERBATIM)
    add_custom_target(woof-options ALL DEPENDS "${generated}/CMDLINE.txt")
    install(FILES "${generated}/CMDLINE.txt" DESTINATION ${folder})
endfunction()

# earshot_install_licenses(FOLDER NAME NOTE): licenses/, and the statement of
# copyright as NAME, with the file NOTE of packaging/ about this package in it.
function(earshot_install_licenses folder name note)
    file(READ "${packaging}/${note}" PACKAGE_NOTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
        "${packaging}/${note}")
    configure_file("${packaging}/copyright" "${generated}/${name}" @ONLY)
    install(FILES "${generated}/${name}" DESTINATION ${folder})

    install(FILES COPYING DESTINATION ${folder}/licenses RENAME GPL-2.0.txt)
    install(FILES "${packaging}/GPL-3.0.txt" DESTINATION ${folder}/licenses)
    install(FILES "${WOOF_TREE}/README.md"
        DESTINATION ${folder}/licenses RENAME woof-README.md)
    foreach(library miniz pffft spng yyjson)
        install(FILES "${WOOF_TREE}/third-party/${library}/LICENSE"
            DESTINATION ${folder}/licenses RENAME ${library}.txt)
    endforeach()
endfunction()
