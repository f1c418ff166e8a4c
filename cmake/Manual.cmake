# The practice map, and the program that writes docs/reference and editors.
# The target `manual` writes those files afresh, in the source tree.

earshot_sources(sources manual)
add_executable(earshot-manual ${sources})
earshot_settings(earshot-manual)
target_link_libraries(earshot-manual PRIVATE earshot-core)

add_custom_target(manual
    COMMAND earshot-manual "${PROJECT_SOURCE_DIR}"
    COMMENT "Writing the reference pages and the editors' files" VERBATIM)

earshot_wad_sources(yard sources "${wads_source}/yard.py"
    ${map_kit})
add_custom_command(OUTPUT "${wads_binary}/yard.wad"
    COMMAND ${run_module} yard "${wads_binary}/yard.wad"
            --zdbsp "${EARSHOT_ZDBSP}"
    DEPENDS ${sources}
    COMMENT "Building yard.wad" VERBATIM)
add_custom_target(yard ALL DEPENDS "${wads_binary}/yard.wad")
