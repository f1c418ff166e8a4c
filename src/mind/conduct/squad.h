// Squads: how they form, and what their members tell each other of a sighting.
// A monster on its own is a group of one.

#ifndef MIND_CONDUCT_SQUAD_H
#define MIND_CONDUCT_SQUAD_H

#include "mind/mind.h"

// Gives a mind with no group one of its own.
void Squad_StandAlone(mind_t *mind);

void Squad_Join(mind_t *mind, group_t *group);

// Whether a walk of Squad_Range leads to the other.
typedef bool within_walk_t(void *context, const mind_t *other);

// Joins the first leader of its Squad name within the walk. If there is none it
// leads, and takes in those who are free, for as many walks as are in the
// budget; the rest will join it in their turn. Overwrites `near`.
void Squad_Form(mind_t *mind, mind_list_t *near, within_walk_t *within_walk,
                void *context, int *budget);

// Leaves it with no group. The last to leave frees it.
void Squad_Leave(mind_t *mind);

// Starts, or after pain starts again, the wait before it raises the alarm.
void Squad_PlanShout(mind_t *mind, const world_t *world);

// Tells its squad what it has seen, if that is due. True if it shouts too.
bool Squad_Report(mind_t *mind, const world_t *world);

// Whether a belief that is passed on would be news to it, and move it.
bool Squad_IsNews(const mind_t *mind, const belief_t *belief);

// Passes a belief on, if it is news. `via` is for the trace.
void Squad_PassOn(const figure_t *teller, const belief_t *belief, mind_t *mind,
                  const world_t *world, const char *via, cause_kind_t kind);

// The groups of all these minds, which on restoring each stand alone.
void Squad_Sync(stream_t *stream, const mind_list_t *minds);

#endif
