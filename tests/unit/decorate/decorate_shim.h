// A library's contents as text, which is good until the next call.

#ifndef TESTS_DECORATE_SHIM_H
#define TESTS_DECORATE_SHIM_H

#include <stddef.h>
#include <stdint.h>

#include "shim.h"

BEGIN_C

#include "base/random.h"
#include "base/text.h"
#include "vocab/senses.h"

// Files named decorate, zscript, sndinfo or mapinfo are read.
void *Shim_Load(int count, const char *const *names, const char *const *texts,
                const size_t *sizes);
void Shim_Unload(void *library);

bool Shim_IsConsistent(void *library);
uint64_t Shim_Shape(void *library);

// A line for each, with no source line.
const char *Shim_Findings(void *library);

// "Parent 1234: Health=10 +FLOAT", "left out: why", or "absent".
const char *Shim_Class(void *library, const char *name);

// "TROOA4 TROOB4* stop": until a state repeats, a stop, or a stock state.
const char *Shim_Run(void *library, const char *name, const char *label);

// "changed: cause, cause"
const char *Shim_Verdict(void *library, const char *name);

const char *Shim_Replacement(void *library, const char *name);
const char *Shim_Numbered(void *library, int number);

// Its lump, or "{a b}".
const char *Shim_Sound(void *library, const char *name);

senses_t Shim_Senses(void *library, const char *name, bool hostile);
int Shim_Loudness(void *library, int entry);
int Shim_FlatPercent(void *library, const char *flat);

END_C

#endif
