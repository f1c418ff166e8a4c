// Colours as DECORATE writes them, and the palette's translations.

#ifndef WOOF_ACTOR_COLOURS_H
#define WOOF_ACTOR_COLOURS_H

#include <stdint.h>

#include "vocab/properties.h"

// 0xRRGGBB, from "ff 80 00", "ff8000", a colour's name or three numbers.
int32_t Colours_Read(const setting_t *setting);

// These give a translation's number, which is never 0.
int Colours_AddTranslation(const setting_t *setting);

// Every colour becomes a shade of this one.
int Colours_AddTint(int32_t colour);

// 256 palette indices, or NULL if there is no such translation.
const uint8_t *Colours_Translation(int translation);

uint8_t Colours_Nearest(int32_t colour);

// A table for the engine's translucent columns. The level is in sixteenths.
#define BLEND_LEVELS 16
uint8_t *Colours_Blend(int level, bool additive);

#endif
