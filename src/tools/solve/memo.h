// A cache of answers by the hash of their question. It is in lasting memory, so
// what one forecast has worked out serves the next.

#ifndef TOOLS_SOLVE_MEMO_H
#define TOOLS_SOLVE_MEMO_H

#include "woof/remote/snapshot.h"

#define MEMO_WAYS 4

typedef struct
{
    int bits;     // it has 2 to this power places
    size_t words; // in each: the key, and then the answer
    uint64_t *places;
} memo_t;

static inline memo_t Memo_New(int bits, size_t answer_size)
{
    const size_t words = 1 + (answer_size + 7) / 8;
    return (memo_t){bits, words,
                    Snapshot_Lasting(((size_t)1 << bits) + MEMO_WAYS,
                                     words * sizeof(uint64_t))};
}

// Where the answer is kept. If it is not `known`, the caller must fill it in.
static inline void *Memo_Find(const memo_t *memo, uint64_t key, bool *known)
{
    key = key * 0x9e3779b97f4a7c15u | 1;
    uint64_t *place = memo->places + (key >> (64 - memo->bits)) * memo->words;
    for (int way = 1; way < MEMO_WAYS && *place && *place != key; way++)
    {
        place += memo->words;
    }
    *known = *place == key;
    if (!*known)
    {
        *place = key;
    }
    return place + 1;
}

#endif
