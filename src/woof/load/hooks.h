// What the patches call while the engine starts: mods are opened, definitions
// are read after DEHACKED, and missing sprite frames are made harmless.

#ifndef WOOF_LOAD_HOOKS_H
#define WOOF_LOAD_HOOKS_H

#include <stdbool.h>

// Start-up, in this order.

// True if the engine is to leave the path alone: it is a text file of
// definitions, or its lumps have been added.
bool ES_AddingPath(const char *path, int priority);
void ES_AutoloadFolder(const char *path);
void ES_FilesAdded(void);
void ES_DehackedAction(int state, const char *name);
void ES_DehackedDone(void);

void ES_MendRotations(short *lumps, unsigned char *flips, const char *sprite,
                      int picture);

// Stops the engine, with advice, if it cannot read the map at that lump.
void ES_CheckMapFormat(int lump);

// Joins the lifecycle, before the engine starts.
void Load_Start(void);

#endif
