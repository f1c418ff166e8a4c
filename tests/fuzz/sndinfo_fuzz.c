// Any bytes, read as SNDINFO and as MAPINFO, give a consistent library.

#include "definitions.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    return FuzzLump("sndinfo", bytes, size) + FuzzLump("mapinfo", bytes, size);
}
