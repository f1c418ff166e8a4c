// What the HUD and the debugging views ask about monsters. Drawing must not
// change play, so nothing here writes to a monster.

#ifndef WOOF_VIEW_PEEK_H
#define WOOF_VIEW_PEEK_H

#include "woof/stealth/monster.h"

// Whether it is a living monster, and no friend.
bool Peek_IsHostile(const mobj_t *mobj);

// Whether it is alive, hostile, and led by its senses rather than by Doom's.
bool Peek_IsGuard(const monster_t *monster);

// An up-to-date copy that borrows the original's lists.
mind_t Peek_Mind(const monster_t *monster);

// Where it is drawn in this frame, which may be between two tics.
vec3_t Peek_DrawnPlace(const mobj_t *mobj);

// The player whose view is on the screen.
mobj_t *Peek_Viewer(void);

#endif
