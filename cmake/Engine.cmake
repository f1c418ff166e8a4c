# Patched Woof, linked with Earshot: bin/earshot and its data file.

file(STRINGS "${PROJECT_SOURCE_DIR}/patches/series" patches REGEX "^[^#]")
list(TRANSFORM patches PREPEND "${PROJECT_SOURCE_DIR}/patches/")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/patches/series" ${patches})

set(WOOF_TREE "${PROJECT_BINARY_DIR}/woof-source")
set(WOOF_BUILD "${PROJECT_BINARY_DIR}/woof")
earshot_woof_tree("${WOOF_TREE}" ${patches})

# The pinned copy is used even where the system has its own.
set(CMAKE_DISABLE_FIND_PACKAGE_yyjson ON)
# Debian's FluidSynth config fails unless the player program is installed too.
set(CMAKE_FIND_PACKAGE_PREFER_CONFIG OFF)
add_subdirectory("${WOOF_TREE}" "${WOOF_BUILD}" EXCLUDE_FROM_ALL)

earshot_sources(sources woof tools)
list(REMOVE_ITEM sources ${EARSHOT_CORE_SOURCES})
# The solver needs fork().
if(posix_programs IN_LIST EARSHOT_SYSTEM)
    list(FILTER sources EXCLUDE REGEX "/src/tools/no_solver\\.c$")
else()
    list(FILTER sources EXCLUDE REGEX "/src/(tools/solve/|woof/remote/snapshot)")
endif()
add_library(earshot-glue OBJECT ${sources})
earshot_settings(earshot-glue)
target_include_directories(earshot-glue SYSTEM PRIVATE
    "${WOOF_TREE}/src" "${WOOF_BUILD}" "${WOOF_TREE}/third-party/miniz"
    "${WOOF_TREE}/third-party/spng" "${WOOF_TREE}/third-party/sha1"
    "${SDL2_INCLUDE_DIR}")
target_link_libraries(earshot-glue PRIVATE ZLIB::ZLIB)
target_compile_definitions(earshot-glue PRIVATE MINIZ_NO_TIME SPNG_STATIC
    EARSHOT_VERSION="${PROJECT_VERSION}")

target_link_libraries(woof PRIVATE earshot-glue earshot-core)
set_target_properties(woof PROPERTIES OUTPUT_NAME earshot EXCLUDE_FROM_ALL OFF
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# The program looks for its data file in ../share/earshot.
set(EARSHOT_DATA_FILE "${PROJECT_BINARY_DIR}/share/earshot/earshot.pk3")
add_custom_target(earshot-data ALL
    COMMAND ${CMAKE_COMMAND} -E copy_if_different
        "${WOOF_BUILD}/src/earshot.pk3" "${EARSHOT_DATA_FILE}"
    BYPRODUCTS "${EARSHOT_DATA_FILE}" COMMENT "Placing earshot.pk3")
add_dependencies(earshot-data woof-base)
