# Run by the target source-bundle. Writes NAME.tar.xz in the build folder: the
# project, and in upstream/ the sources that it and its ports are built from.

include("${SOURCE}/cmake/Pins.cmake")
set(stage "${BUILD}/source-bundle/${NAME}")
file(REMOVE_RECURSE "${stage}")

foreach(entry .ci .clang-format .clang-tidy .gitattributes .gitignore
        CHANGELOG.md CMakeLists.txt COPYING README.md setup.cfg
        cmake docs editors packaging patches scripts src tests wads web)
    if(EXISTS "${SOURCE}/${entry}")
        file(COPY "${SOURCE}/${entry}" DESTINATION "${stage}"
            PATTERN __pycache__ EXCLUDE PATTERN node_modules EXCLUDE)
    endif()
endforeach()

file(MAKE_DIRECTORY "${stage}/upstream")
foreach(name WOOF YYJSON)
    if(IS_DIRECTORY "${${name}_SOURCE}")
        string(TOLOWER ${name} folder)
        file(COPY "${${name}_SOURCE}/" DESTINATION "${stage}/upstream/${folder}"
            PATTERN .git EXCLUDE)
    else()
        file(COPY_FILE "${${name}_SOURCE}" "${stage}/upstream/${${name}_FILE}")
    endif()
endforeach()

execute_process(COMMAND "${SOURCE}/scripts/fetch-sources" windows web
    OUTPUT_VARIABLE cache OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
separate_arguments(libraries UNIX_COMMAND "${WINDOWS_LIBRARIES} ${WEB_LIBRARIES}")
foreach(name IN LISTS libraries)
    file(COPY "${cache}/${${name}_FILE}" DESTINATION "${stage}/upstream")
endforeach()

execute_process(
    COMMAND ${CMAKE_COMMAND} -E tar cJf "${BUILD}/${NAME}.tar.xz" "${NAME}"
    WORKING_DIRECTORY "${BUILD}/source-bundle" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${BUILD}/source-bundle")
