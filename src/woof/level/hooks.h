// What Woof calls when the level's geometry changes, or is drawn.

#ifndef WOOF_LEVEL_HOOKS_H
#define WOOF_LEVEL_HOOKS_H

struct sector_s;

// Its floor or ceiling is about to move.
void ES_SectorMoving(struct sector_s *sector);

// Round the drawing of the view, which shows the light that lamps have left.
void ES_ViewStarting(void);
void ES_ViewEnded(void);

// Joins the lifecycle, before the engine starts.
void Terrain_Start(void);

#endif
