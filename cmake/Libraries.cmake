# The engine-free layers, and the compiler settings of all Earshot's code.

function(earshot_settings target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_compile_options(${target} PRIVATE -Wall -Wextra
        $<$<BOOL:${EARSHOT_WERROR}>:-Werror> $<$<BOOL:${EARSHOT_ASSERTS}>:-UNDEBUG>)
    # A failed assertion names its file, but not the folder it was built in.
    target_compile_options(${target} PRIVATE
        "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
endfunction()

# earshot_sources(VARIABLE LAYER...): the C files of those folders of src/.
function(earshot_sources variable)
    list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

if(EARSHOT_SANITIZE)
    add_compile_options(-fsanitize=${EARSHOT_SANITIZE} -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${EARSHOT_SANITIZE})
endif()

find_package(ZLIB REQUIRED)

# Zips are read with the miniz that Woof bundles. Engine.cmake unpacks it.
set(MINIZ_FOLDER "${PROJECT_BINARY_DIR}/woof-source/third-party/miniz")
add_library(earshot-zip INTERFACE)
target_include_directories(earshot-zip SYSTEM INTERFACE "${MINIZ_FOLDER}")
target_compile_definitions(earshot-zip INTERFACE MINIZ_NO_TIME)
target_link_libraries(earshot-zip INTERFACE miniz)

earshot_sources(EARSHOT_CORE_SOURCES base vocab space mind decorate
    formats tools/scenario/reader)
list(FILTER EARSHOT_CORE_SOURCES EXCLUDE REGEX "/src/base/system/[a-z_]+\\.c$")
foreach(name IN LISTS EARSHOT_SYSTEM)
    list(APPEND EARSHOT_CORE_SOURCES
        "${PROJECT_SOURCE_DIR}/src/base/system/${name}.c")
endforeach()
add_library(earshot-core STATIC ${EARSHOT_CORE_SOURCES})
earshot_settings(earshot-core)
target_link_libraries(earshot-core PUBLIC ZLIB::ZLIB earshot-zip)

# Play must not depend on floating point, so the compiler refuses it.
include(CheckCCompilerFlag)
check_c_compiler_flag(-mgeneral-regs-only HAVE_GENERAL_REGS_ONLY)
if(HAVE_GENERAL_REGS_ONLY AND EARSHOT_WERROR)
    target_compile_options(earshot-core PRIVATE -mgeneral-regs-only)
endif()
