# Run by CPack on the staged files. It makes the .deb's follow Debian's policy.

if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")

# Games go in /usr/games. The links serve a PATH that lacks it.
file(RENAME "${usr}/bin" "${usr}/games")
file(MAKE_DIRECTORY "${usr}/bin")
file(CHMOD "${usr}/bin" PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
foreach(program earshot earshot-play)
    file(CREATE_LINK ../games/${program} "${usr}/bin/${program}" SYMBOLIC)
endforeach()

set(changelog "${usr}/share/doc/earshot/changelog")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${changelog}" "\
earshot (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Package Earshot ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD "${changelog}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB pages "${usr}/share/man/man6/*.6")
execute_process(COMMAND gzip -9n "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)
