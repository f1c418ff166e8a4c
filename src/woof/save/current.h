// What this run plays by, to compare with a save, a demo or a peer.

#ifndef WOOF_SAVE_CURRENT_H
#define WOOF_SAVE_CURRENT_H

#include "formats/demomark.h"

// Whether or not the definitions are switched on.
stamp_t Current_Loaded(void);

// With no definitions while they are switched off.
stamp_t Current_Active(void);

// Of the lumps of the map by that name; 0 if there is none.
uint32_t Current_MapHash(const char *name);

// The map that is being played.
map_hash_t Current_Map(void);

// Of every map that a game could reach.
uint32_t Current_HashOfMaps(void);

#endif
