// A monster's share of each tic, before it moves.

#ifndef WOOF_STEALTH_THINK_H
#define WOOF_STEALTH_THINK_H

#include "doomstat.h"

#include "woof/stealth/monster.h"

// Who may not rest in a tic.
typedef enum
{
    STIR_NONE,
    STIR_LIGHT, // those for whom an enemy was too dark to see
    STIR_ALL
} stir_t;

extern stir_t think_stir;

// Call before the thinkers.
void Think_StartTic(stir_t stir);

// Whether a monster with senses has nothing to think about in this tic. Most
// often the object alone tells.
static inline bool Think_Rests(const mobj_t *mobj)
{
    const monster_t *monster = mobj->monster;
    if (mobj->resting_until <= leveltime)
    {
        return monster->closeted
               && Vec2_Equal(monster->last_place, (vec2_t){mobj->x, mobj->y});
    }
    const bool dead = mobj->resting_until == FOR_EVER;
    return mobj->target == mobj->given && dead == (mobj->health <= 0)
           && (think_stir == STIR_NONE || dead
               || (think_stir == STIR_LIGHT && !monster->mind.awaits_light));
}

// The costly plans that this tic may still make.
int *Think_PlanBudget(void);

#endif
