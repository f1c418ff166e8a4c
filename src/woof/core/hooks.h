// Woof's calls at start-up, and at each level, tic and object.

#ifndef WOOF_CORE_HOOKS_H
#define WOOF_CORE_HOOKS_H

struct mobj_s;

void ES_EngineReady(void);
void ES_LevelEnding(void);
void ES_LevelStarting(void);
void ES_LevelReady(void);
void ES_MobjSpawned(struct mobj_s *mobj);
void ES_MobjRemoved(struct mobj_s *mobj);
void ES_BeforeThinkers(void);
void ES_TicEnded(void);

void ES_PrintHelp(void);

// The map thing that is being spawned, or -1.
void ES_SpawningThing(int index);

// The file to load for one that -file names. NULL if it is a bundled file that
// the chosen edition did not have.
char *ES_FileOfEdition(char *path);

#endif
