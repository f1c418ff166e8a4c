// Quicker ways to what the engine would have done, with or without a mod. Each
// must have exactly the effect of the code that it stands in for.
//
// Before MBF21, a check made in the middle of a move hides from that move every
// line that it walked over, and demos depend on it. So the ways that walk over
// fewer lines are taken only in MBF21.

#ifndef WOOF_CORE_SHORTCUTS_HOOKS_H
#define WOOF_CORE_SHORTCUTS_HOOKS_H

#include <stdbool.h>
#include <stdint.h>

struct line_s;
struct mobj_s;
struct sector_s;

// A node or subsector that the way down the BSP to that point passes through.
int ES_NodeAt(int32_t x, int32_t y);

// True if that sight line is known. If not, the engine traces it, tells of the
// sectors whose heights it reads, and hands its verdict through the third.
bool ES_SightRecalled(const struct mobj_s *looker, const struct mobj_s *target,
                      bool *clear);
void ES_SightCrosses(const struct sector_s *front, const struct sector_s *back);
bool ES_SightTraced(bool clear);

// Its floor or ceiling may move in this tic.
void ES_SightsChange(const struct sector_s *sector);

// The engine's walks over a range of blocks, for checks that begin by passing
// over what is outside `tmbbox`, or out of reach of `tmthing` at `tmx`, `tmy`.
bool ES_LinesInBox(int left, int right, int bottom, int top,
                   int (*check)(struct line_s *));
bool ES_ThingsInReach(int left, int right, int bottom, int top,
                      int (*check)(struct mobj_s *));

// Joins the lifecycle, before the engine starts.
void Shortcuts_Start(void);

#endif
