# Every mod folder wads/<name>/ becomes build/wads/<name>.pk3.

find_program(EARSHOT_PYTHON python3 HINTS /usr/bin REQUIRED)

set(wads_source "${PROJECT_SOURCE_DIR}/wads")
set(wads_binary "${PROJECT_BINARY_DIR}/wads")
set(run_module ${CMAKE_COMMAND} -E env "PYTHONPATH=${wads_source}"
    "${EARSHOT_PYTHON}" -B -m)
file(GLOB builder_sources CONFIGURE_DEPENDS "${wads_source}/builder/*.py")

# The folder's files, and a list of them that changes when one is removed.
function(earshot_wad_sources name result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    set(listing "${PROJECT_BINARY_DIR}/CMakeFiles/wads-${name}.txt")
    file(CONFIGURE OUTPUT "${listing}" CONTENT "${sources}" @ONLY)
    set(${result} ${sources} "${listing}" ${builder_sources} PARENT_SCOPE)
endfunction()

# The voices and footsteps are made once, and packed with the stealth mod.
find_program(EARSHOT_ESPEAK espeak-ng REQUIRED)
find_program(EARSHOT_SOX sox REQUIRED)
set(stealth_extras "${PROJECT_BINARY_DIR}/CMakeFiles/voices.zip")
earshot_wad_sources(voices sources "${wads_source}/voices/*.py")
add_custom_command(OUTPUT "${stealth_extras}"
    COMMAND ${run_module} voices "${wads_source}/stealth/voices.txt"
            "${stealth_extras}" --espeak "${EARSHOT_ESPEAK}" --sox "${EARSHOT_SOX}"
    DEPENDS ${sources} "${wads_source}/stealth/voices.txt"
    COMMENT "Making the voices and footsteps"
    VERBATIM)

# So are the kit's sprites and sounds.
set(kit_zip "${PROJECT_BINARY_DIR}/CMakeFiles/kit.zip")
earshot_wad_sources(kit sources "${wads_source}/kit/*.py"
    "${wads_source}/voices/*.py")
add_custom_command(OUTPUT "${kit_zip}"
    COMMAND ${run_module} kit "${kit_zip}" --sox "${EARSHOT_SOX}"
    DEPENDS ${sources}
    COMMENT "Making the kit's sprites and sounds"
    VERBATIM)
list(APPEND stealth_extras "${kit_zip}")

set(packs "")
file(GLOB mods CONFIGURE_DEPENDS RELATIVE "${wads_source}" "${wads_source}/*")
list(REMOVE_ITEM mods builder frozen kit missions voices __pycache__)
foreach(mod IN LISTS mods)
    if(IS_DIRECTORY "${wads_source}/${mod}")
        earshot_wad_sources(${mod} sources "${wads_source}/${mod}/*")
        add_custom_command(OUTPUT "${wads_binary}/${mod}.pk3"
            COMMAND ${run_module} builder.pack "${wads_source}/${mod}"
                    "${wads_binary}/${mod}.pk3" ${${mod}_extras}
            DEPENDS ${sources} ${${mod}_extras}
            COMMENT "Packing ${mod}.pk3"
            VERBATIM)
        list(APPEND packs "${wads_binary}/${mod}.pk3")
    endif()
endforeach()

# The missions are programs, which write their WADs as well as their pk3.
# They rebuild only the parts that changed.
find_program(EARSHOT_ZDBSP zdbsp REQUIRED)
earshot_wad_sources(missions sources "${wads_source}/missions/*.py"
    "${wads_source}/kit/*.py" "${wads_source}/voices/*.py"
    "${wads_source}/missions/lumps/*")
add_custom_command(OUTPUT "${wads_binary}/missions.pk3"
    COMMAND ${run_module} missions "${wads_binary}" --zdbsp "${EARSHOT_ZDBSP}"
            --sox "${EARSHOT_SOX}"
    DEPENDS ${sources}
    COMMENT "Building the missions"
    VERBATIM)
list(APPEND packs "${wads_binary}/missions.pk3")

# A map to try the kit on.
set(map_kit "${wads_source}/missions/kit/*.py" "${wads_source}/missions/parts.py"
    "${wads_source}/missions/front/story.py")
earshot_wad_sources(storehouse sources "${wads_source}/kit/storehouse.py"
    ${map_kit})
add_custom_command(OUTPUT "${wads_binary}/storehouse.pk3"
    COMMAND ${run_module} kit.storehouse "${wads_binary}/storehouse.pk3"
            --zdbsp "${EARSHOT_ZDBSP}"
    DEPENDS ${sources}
    COMMENT "Building storehouse.pk3"
    VERBATIM)
list(APPEND packs "${wads_binary}/storehouse.pk3")

# The bundled files of released editions, as they were built.
file(GLOB frozen CONFIGURE_DEPENDS RELATIVE "${wads_source}"
    "${wads_source}/frozen/*/*")
foreach(file IN LISTS frozen)
    configure_file("${wads_source}/${file}" "${wads_binary}/${file}" COPYONLY)
endforeach()

add_custom_target(wads ALL DEPENDS ${packs})
