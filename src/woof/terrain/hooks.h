#ifndef WOOF_TERRAIN_HOOKS_H
#define WOOF_TERRAIN_HOOKS_H

struct sector_s;

// Its floor or ceiling is about to move.
void ES_SectorMoving(struct sector_s *sector);

#endif
