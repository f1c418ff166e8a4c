#ifndef TESTS_MIND_SHIM_H
#define TESTS_MIND_SHIM_H

#include "shim.h"

BEGIN_C

#include "mind/conduct/patrol.h"
#include "mind/senses/aim.h"
#include "mind/senses/guess.h"
#include "mind/senses/visibility.h"

// Restores a squad of minds from any bytes, and writes it out again. The
// caller frees the stream's bytes.
stream_t Shim_RestoreAndSave(const uint8_t *bytes, size_t size, bool *failed);

END_C

#endif
