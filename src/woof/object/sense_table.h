// Each type's senses, with inheritance and extensions worked out.

#ifndef WOOF_OBJECT_SENSE_TABLE_H
#define WOOF_OBJECT_SENSE_TABLE_H

#include "decorate/library.h"

// Takes the senses and Acoustics of a library, which may be a
// later reading of the same mods.
void SenseTable_Fill(const library_t *library);

uint64_t SenseTable_Hash(void);

bool SenseTable_HasAny(void);

// Whether EXTEND MONSTERS covers the type.
bool SenseTable_IsHostile(int type);

// A word of SET_ANY_ACTOR, which a class may have without senses; else 0.
int32_t SenseTable_Value(int type, sense_t sense);

// The type's senses, with a block of the loaded library on top.
senses_t SenseTable_With(int type, const senses_t *written);

#endif
