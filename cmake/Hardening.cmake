# Debian's hardening flags. They go in CMAKE_C_FLAGS, so that the unpatched Woof
# of the benchmark has them too. Sanitizers cannot see into fortified calls.

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_BUILD_TYPE MATCHES Rel
        AND NOT EARSHOT_SANITIZE)
    string(APPEND CMAKE_C_FLAGS
        " -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2")
    add_link_options(LINKER:-z,relro,-z,now)
endif()
