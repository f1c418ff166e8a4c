# `cmake --install`, and the targets package and source-bundle.
# The programs find their files from their own place, in ../share/earshot, so
# the layout is fixed and any prefix works.

include(Contents)

configure_file("${packaging}/earshot.6" "${generated}/earshot.6" @ONLY)
file(CONFIGURE OUTPUT "${generated}/earshot-play.6"
    CONTENT ".so man6/earshot.6\n")

install(TARGETS woof earshot-play RUNTIME DESTINATION bin)
earshot_install_data("${PROJECT_BINARY_DIR}/wads" share/earshot)
earshot_install_manual(share/doc/earshot)
earshot_install_licenses(share/doc/earshot copyright copyright-debian)

install(FILES "${generated}/earshot.6" "${generated}/earshot-play.6"
    DESTINATION share/man/man6)
install(FILES "${packaging}/earshot.desktop" DESTINATION share/applications)
install(FILES "${packaging}/earshot.svg"
    DESTINATION share/icons/hicolor/scalable/apps)
foreach(command earshot earshot-play)
    install(FILES "${packaging}/earshot.bash"
        DESTINATION share/bash-completion/completions RENAME ${command})
endforeach()

add_custom_target(source-bundle
    COMMAND ${CMAKE_COMMAND} "-DNAME=earshot-${PROJECT_VERSION}-source"
        "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}"
        "-DWOOF_SOURCE=${EARSHOT_WOOF_SOURCE}"
        "-DYYJSON_SOURCE=${EARSHOT_YYJSON_SOURCE}"
        -P "${packaging}/SourceBundle.cmake"
    COMMENT "Packing the source bundle" VERBATIM)

set(CPACK_GENERATOR TGZ)
find_program(EARSHOT_SHLIBDEPS dpkg-shlibdeps)
if(EARSHOT_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME earshot)
# A .deb must have an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Earshot authors <nobody@earshot.invalid>"
    CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "stealth for Doom")
set(CPACK_PACKAGE_DESCRIPTION "\
The Woof engine with monsters that hear, see by the light, search and need
time to aim, and missions to play against them. Modders give any monster such
senses in a few lines of DECORATE. It needs Freedoom or Doom for game data.")
set(CPACK_PACKAGE_FILE_NAME
    "earshot-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE
    OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${packaging}/Debianize.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS freedoom)
# CPack's own source package would lack Woof; source-bundle takes its place.
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
file(REMOVE "${PROJECT_BINARY_DIR}/CPackSourceConfig.cmake")
