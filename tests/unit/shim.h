// GoogleTest's door to the C: include Earshot's headers between these.

#ifndef TESTS_SHIM_H
#define TESTS_SHIM_H

#ifdef __cplusplus
#define BEGIN_C                                                                \
    extern "C"                                                                 \
    {
#define END_C }
#else
#define BEGIN_C
#define END_C
#endif

#endif
