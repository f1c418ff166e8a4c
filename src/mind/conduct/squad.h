// Groups, and what their members tell each other of a sighting.

#ifndef MIND_CONDUCT_SQUAD_H
#define MIND_CONDUCT_SQUAD_H

#include "mind/mind.h"

// Gives a mind with no group one of its own.
void Squad_StandAlone(mind_t *mind);

void Squad_Join(mind_t *mind, group_t *group);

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
