// A running hash (FNV-1a) that comes out the same on every machine. It tells
// things apart; it does not resist forgery.

#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

static inline void Hash_Byte(uint64_t *hash, uint8_t byte)
{
    *hash = (*hash ^ byte) * 0x100000001b3u + 1;
}

static inline void Hash_Number(uint64_t *hash, int64_t number)
{
    for (int shift = 0; shift < 64; shift += 8)
    {
        Hash_Byte(hash, (uint8_t)((uint64_t)number >> shift));
    }
}

// Ignores letter case.
static inline void Hash_Name(uint64_t *hash, const char *name, size_t length)
{
    for (size_t i = 0; i < length; i++)
    {
        const uint8_t byte = (uint8_t)name[i];
        Hash_Byte(hash, byte >= 'A' && byte <= 'Z' ? byte + 'a' - 'A' : byte);
    }
    Hash_Byte(hash, 0);
}

#endif
