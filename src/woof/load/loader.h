// The loaded definitions as a whole. Good from engine_ready on.

#ifndef WOOF_LOAD_LOADER_H
#define WOOF_LOAD_LOADER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "vocab/acoustics.h"

// Whether any mod brought a class, an extension or an Acoustics block.
bool Definitions_Loaded(void);

// Whether they are loaded and switched on.
bool Definitions_Active(void);

// Off, the next level plays as stock does. Switch before a level is set up.
void Definitions_Switch(bool on);

// Whether they are active and give any class senses.
bool Definitions_HaveSenses(void);

// Never NULL: the defaults if no mod says otherwise.
const acoustics_t *Definitions_Acoustics(void);

// Of all that affects play, DEHACKED included; not of paths, comments, layout
// or encodings. It follows a reload. 0 exactly when nothing is loaded.
uint64_t Definitions_Fingerprint(void);

// The file names, without folders, of the mods that brought definitions.
int Definitions_ModCount(void);
const char *Definitions_ModName(int index);

// Reads the files again, and takes their sense properties and Acoustics. On
// any error the old values stay and the result is false. Either way `message`
// gets a few lines for the screen.
bool Definitions_ReloadSenses(char *message, size_t size);

#endif
