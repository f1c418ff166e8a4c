// A save holds classes, states and the like by number, and a retuned mod
// numbers them anew. So from edition 2 a save has a glossary, which names each
// number that it uses.

#ifndef WOOF_OBJECT_GLOSSARY_H
#define WOOF_OBJECT_GLOSSARY_H

#include "formats/stamp.h"

typedef enum
{
    TERM_CLASS,
    TERM_STATE,
    TERM_FLAG,
    TERM_VARIABLE, // the symbol of a user variable

    // A save does without one of these that is gone.
    TERM_SYMBOL,
    TERM_SPRITE,
    TERM_TRANSLATION,
    TERM_KIND_COUNT
} term_kind_t;

// For a `sync`: writes the number, or reads it and gives today's.
void Glossary_Sync(stream_t *stream, term_kind_t kind, int32_t *number);

// Writing: the numbers that are synced or noted between these two are named.
void Glossary_Begin(void);
void Glossary_Note(term_kind_t kind, int number);
void Glossary_Write(stream_t *stream);

// Reading. Unless the definitions are `changed`, the numbers still hold. If
// they are, the refusal names the first thing that no longer exists.
bool Glossary_Read(stream_t *stream, bool changed, refusal_t *refusal);

// Whether the save being read was made with other definitions.
bool Glossary_Changed(void);

// Today's number for the save's; 0 if that makes no sense.
int Glossary_Translate(term_kind_t kind, int number);

void Glossary_End(void);

#endif
