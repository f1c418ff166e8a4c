#ifndef WOOF_LOAD_HOOKS_H
#define WOOF_LOAD_HOOKS_H

#include <stdbool.h>

struct mobj_s;

// Start-up, in this order.

// True if the path is a text file of definitions, and so no lump.
bool ES_AddingPath(const char *path);
void ES_FilesAdded(void);
void ES_DehackedAction(int state, const char *name);
void ES_DehackedDone(void);

// For UMAPINFO; negative if no loaded class has the name.
int ES_FindClass(const char *name);

void ES_MendRotations(short *lumps, unsigned char *flips, const char *sprite,
                      int picture);

// How many of a sprite's frames are worth loading ahead: the rest are blank.
int ES_FramesToPrecache(int sprite);

// Play. With no mod, each gives back what the engine would have used.

// Takes the engine's own answer for an editor number.
int ES_NumberedType(unsigned number, int stock_type);

int ES_SpawnType(int type);
int ES_Replacement(int type);

// Whether the type is that stock one, derives from it or replaces it.
bool ES_IsKind(int type, int stock_type);

// The same for all classes that must die before a boss's action is taken.
int ES_BossType(int type);

void ES_BossKilled(struct mobj_s *mobj);

int ES_CrossingType(const struct mobj_s *mobj);
void ES_SkipToState(struct mobj_s *mobj, int stock_type, int stock_state);

// Settles $random and $alias.
int ES_PickSound(int sfx);

#endif
