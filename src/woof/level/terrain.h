// The current level as a space, and its monsters as bodies in it.

#ifndef WOOF_LEVEL_TERRAIN_H
#define WOOF_LEVEL_TERRAIN_H

#include "space/walk/body.h"

struct mobj_s;

// Built as a level with senses begins, or at the first call from level_ready
// on. Ask again each tic: a new level or a load may replace it.
space_t *Terrain_Space(void);

// The same, once it has caught up with pushed barrels and spent lines. For
// planning walks; only play may call it.
space_t *Terrain_FreshSpace(void);

// The space as it stands, or NULL. It builds and updates nothing, so what only
// watches play may call it in the middle of a tic.
space_t *Terrain_PeekSpace(void);

body_t Terrain_Body(const struct mobj_s *mobj);

// Whether a teleport destination is nearer than so far, on each axis.
bool Terrain_IsNearArrival(vec2_t place, int64_t distance);

// Whether it stands in a teleport closet. The closets are those of the level
// as it began, also after a load.
bool Terrain_InCloset(const struct mobj_s *mobj);

// Done at the start of a level when senses are in use.
void Terrain_FindClosets(void);

#endif
