# Finds Woof's and yyjson's sources and lays them out as one tree.

set(EARSHOT_WOOF_SOURCE "" CACHE PATH
    "Woof's tarball or source folder; empty to take it from Debian")
set(EARSHOT_YYJSON_SOURCE "" CACHE PATH
    "yyjson's tarball or source folder; empty to take it from Debian")

include(Pins)

if(NOT EARSHOT_WOOF_SOURCE OR NOT EARSHOT_YYJSON_SOURCE)
    execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/fetch-sources"
        OUTPUT_VARIABLE cache OUTPUT_STRIP_TRAILING_WHITESPACE
        RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "Woof's source is missing. Follow the message "
            "above, or set EARSHOT_WOOF_SOURCE and EARSHOT_YYJSON_SOURCE.")
    endif()
    foreach(name WOOF YYJSON)
        if(NOT EARSHOT_${name}_SOURCE)
            set(EARSHOT_${name}_SOURCE "${cache}/${${name}_FILE}")
        endif()
    endforeach()
endif()

function(earshot_unpack name folder)
    set(source "${EARSHOT_${name}_SOURCE}")
    file(REMOVE_RECURSE "${folder}" "${folder}.tar")
    if(IS_DIRECTORY "${source}")
        file(COPY "${source}/" DESTINATION "${folder}" NO_SOURCE_PERMISSIONS)
        return()
    elseif(NOT EXISTS "${source}")
        message(FATAL_ERROR "${source} does not exist. "
            "Point EARSHOT_${name}_SOURCE at ${${name}_FILE}.")
    endif()
    file(SHA256 "${source}" found)
    if(NOT found STREQUAL "${${name}_SHA256}")
        message(FATAL_ERROR "${source} has the wrong checksum. Use Debian's "
            "${${name}_FILE}, or unpack it and pass the folder.")
    endif()
    file(ARCHIVE_EXTRACT INPUT "${source}" DESTINATION "${folder}.tar")
    file(GLOB top "${folder}.tar/*")
    file(RENAME "${top}" "${folder}")
    file(REMOVE_RECURSE "${folder}.tar")
endfunction()

# earshot_woof_tree(FOLDER [PATCH...]): Woof with those patches applied.
# Files that come out the same are left untouched, so they are not rebuilt.
function(earshot_woof_tree folder)
    set(stage "${folder}.stage")
    earshot_unpack(WOOF "${stage}")
    earshot_unpack(YYJSON "${stage}/yyjson")
    file(COPY "${stage}/yyjson/src/" DESTINATION "${stage}/third-party/yyjson")
    file(COPY "${stage}/yyjson/LICENSE"
        DESTINATION "${stage}/third-party/yyjson")
    file(REMOVE_RECURSE "${stage}/yyjson")

    foreach(patch IN LISTS ARGN)
        execute_process(
            COMMAND patch -p1 --fuzz=0 --silent --force --no-backup-if-mismatch
                -i "${patch}"
            WORKING_DIRECTORY "${stage}" RESULT_VARIABLE failed)
        if(failed)
            get_filename_component(name "${patch}" NAME)
            message(FATAL_ERROR "${name} does not apply to this Woof source. "
                "Use an unpatched 15.2.0, or mend it: scripts/patch ${name}")
        endif()
    endforeach()

    file(GLOB_RECURSE files RELATIVE "${stage}" "${stage}/*")
    foreach(file IN LISTS files)
        get_filename_component(parent "${folder}/${file}" DIRECTORY)
        file(MAKE_DIRECTORY "${parent}")
        file(COPY_FILE "${stage}/${file}" "${folder}/${file}" ONLY_IF_DIFFERENT)
    endforeach()
    file(REMOVE_RECURSE "${stage}")
endfunction()
