// Tells most hopeless goals without a search. A region is a connected component
// of the cells, for one kind of body: portals join them that are open to it
// now, or were as the level began. A gap that is merely too narrow parts
// nothing. The answers depend on no cache, unlike those of edition 1's islands.

#ifndef SPACE_WALK_REGIONS_H
#define SPACE_WALK_REGIONS_H

#include "space/walk/navmesh.h"

// Notes the sectors as they begin. The first question does so otherwise.
void Regions_Begin(space_t *space);

// Whether its floor or ceiling is not where it began.
bool Regions_SectorDiffers(space_t *space, int sector);

// Good until a sector moves.
int Region_Of(navmesh_t *navmesh, int cell);

// False if no walk leads from one cell to the other, even through teleporters.
bool Regions_MayTravel(navmesh_t *navmesh, int from, int to);

#endif
