// The classes that ZDoom has before any mod is loaded.

#ifndef DECORATE_ZDOOM_STOCK_H
#define DECORATE_ZDOOM_STOCK_H

#include <stdbool.h>

#include "vocab/words.h"

#define STOCK_CLASS_COUNT 145

typedef struct
{
    const char *name;
    const char *parent; // NULL for Actor
    bool monster;
    bool irreplaceable;
    const char *fires, *drops; // classes; may be NULL
} stock_class_t;

// In the order of the engine's types.
extern const stock_class_t stock_classes[STOCK_CLASS_COUNT];

// What is lost if this names a class of ZDoom's that Earshot lacks; else
// SUPPORT_FULL.
support_t Stock_Foreign(const char *name);

#endif
