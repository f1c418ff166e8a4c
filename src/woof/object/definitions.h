// The mods' definitions as a whole, once `load` has read them. Good from
// engine_ready on.

#ifndef WOOF_OBJECT_DEFINITIONS_H
#define WOOF_OBJECT_DEFINITIONS_H

#include "decorate/library.h"

typedef struct
{
    library_t *library; // has the stock classes even with no mod
    bool any;           // whether the engine's tables have grown
    bool active;
    int first_new_type; // INT_MAX while there is none
    int first_sound;    // the engine's number for the library's first
} loaded_t;

extern loaded_t loaded;

// Whether any mod brought a class, an extension or an Acoustics block.
bool Definitions_Loaded(void);

// Whether they are loaded and switched on.
bool Definitions_Active(void);

// Off, the next level plays as stock does. Switch before a level is set up.
void Definitions_Switch(bool on);

// Whether they are active and give any class senses, or have a mission.
bool Definitions_HaveSenses(void);

// Never NULL: the defaults if no mod says otherwise.
const acoustics_t *Definitions_Acoustics(void);

// That of the game, from 1. Senses and Acoustics may differ by it.
int Definitions_Skill(void);

// The class of any type that the engine has.
const class_t *Loaded_Class(int type);

// Whether a tic has the buttons of core/buttons.h.
bool Definitions_HaveButtons(void);

#endif
