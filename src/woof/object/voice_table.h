// Each type's barks and footsteps, and each floor's, with inheritance worked
// out and sounds looked up. Nothing that affects play reads this.

#ifndef WOOF_OBJECT_VOICE_TABLE_H
#define WOOF_OBJECT_VOICE_TABLE_H

#include "decorate/library.h"

// A voice_line_t that outlives its library, until the next reload.
typedef struct
{
    int sound; // the engine's number; 0 is none
    int earlier;
    char text[MOST_BARK_TEXT + 1];
} spoken_line_t;

// Takes those of a library, which may be a later reading of the same mods.
void VoiceTable_Fill(const library_t *library);

// NULL if the type has neither barks nor steps, or if definitions are off.
const voice_t *VoiceTable_Voice(int type);

const spoken_line_t *VoiceTable_Line(int line);

// The line for a step on the flat of that lump name, or 0.
int VoiceTable_Floor(const char *flat);

// Whether any type but the player has a StepSound.
bool VoiceTable_HasSteps(void);

bool VoiceTable_Muffles(void);

#endif
