# Compiles for the browser. EARSHOT_PREFIX in the environment holds the
# libraries. emcc takes longer to start than clang takes over most files, so it
# is asked for its flags once, and after that only links.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-14)
set(CMAKE_CXX_COMPILER clang++-14)
set(CMAKE_C_COMPILER_TARGET wasm32-unknown-emscripten)
set(CMAKE_CXX_COMPILER_TARGET wasm32-unknown-emscripten)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_LINK_EXECUTABLE
    "emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
set(CMAKE_C_FLAGS_INIT "$ENV{EARSHOT_WEB_CFLAGS}")
set(CMAKE_CXX_FLAGS_INIT "$ENV{EARSHOT_WEB_CFLAGS}")

set(CMAKE_FIND_ROOT_PATH "$ENV{EARSHOT_PREFIX}")
set(CMAKE_SYSTEM_PREFIX_PATH /)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "$ENV{EARSHOT_PREFIX}/lib/pkgconfig")

set(EARSHOT_PORT Web CACHE STRING "")
set(EARSHOT_SYSTEM posix_files browser CACHE STRING "")
