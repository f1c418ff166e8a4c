// Edition 1's regions: the cells that no wall, ledge or shut door parts for a
// body. Its answers depend on when each island was first asked for.

#ifndef SPACE_WALK_ISLANDS_H
#define SPACE_WALK_ISLANDS_H

#include "space/walk/navmesh.h"

// The number of the cell's island, good until a sector moves.
int Islands_Find(navmesh_t *navmesh, int cell);
bool Island_Holds(const navmesh_t *navmesh, int island, int cell);

// Returns how many cells it has.
int Island_Cells(const navmesh_t *navmesh, int number, const int32_t **cells);

// False if no walk leads from one cell to the other, even through teleporters.
bool Islands_MayTravel(navmesh_t *navmesh, int from, int to);

void Islands_Free(struct islands_s *islands);

#endif
