// The list of the level's monsters with senses: joining and leaving it, finding
// those near a place, and saving them all.

#ifndef WOOF_STEALTH_MONSTERS_H
#define WOOF_STEALTH_MONSTERS_H

#include "woof/stealth/monster.h"

typedef LIST(monster_t *) monster_list_t;

// In no fixed order.
const monster_list_t *Monsters_All(void);

// Gives an object a mind if its class has senses, and takes it away if not.
void Monsters_Enrol(mobj_t *mobj);
void Monsters_Remove(mobj_t *mobj);

// For the map's own monsters, while the level loads.
void Monsters_FormSquads(void);

// Makes it leave its squad, and look for one at the next welcome.
void Monsters_Regroup(monster_t *monster);

// Whether this tic can afford to give one more its post. If so, that is
// counted.
bool Monsters_CanSettle(void);

// Gives posts and squads to as many newcomers as one tic allows.
void Monsters_Welcome(void);

// The hostile minds outside closets within a box, in order of spawning and up
// to date. The list is the caller's. Returns the work that it took.
int Monsters_Near(vec2_t place, fix_t range, mind_list_t *near);

void Monsters_Reseed(void);

// For when the level's objects are being freed.
void Monsters_Clear(void);
void Monsters_Sync(stream_t *stream);

// Gives, takes and retunes minds to suit the classes as they are now.
void Monsters_AfterLoad(void);

#endif
