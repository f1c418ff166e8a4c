#include "woof/stealth/vacancy.h"

#include "mind/senses/awareness.h"
#include "woof/stealth/bodies.h"
#include "woof/stealth/closet.h"
#include "woof/stealth/look.h"
#include "woof/stealth/world.h"

// Nothing in the engine has been at it since its mind came to rest.
static inline bool IsLeftAlone(const mobj_t *mobj)
{
    const sensing_t *sensing = mobj->sensing;
    return sensing->mind.vacant_range
           && !((uintptr_t)mobj->target | (uintptr_t)mobj->given
                | (uintptr_t)mobj->lastenemy | (uintptr_t)mobj->extras
                | (uintptr_t)sensing->attacker | (uintptr_t)sensing->glimpsed
                | (uintptr_t)sensing->quarry | (mobj->flags & MF_FRIEND))
           && mobj->health > 0;
}

static inline void KeepPlace(sensing_t *sensing)
{
    sensing->mind.self.figure.place = Body_Place(sensing->mobj);
    sensing->mind.self.facing = sensing->mobj->angle;
}

static bool PlayersAreFar(const sensing_t *sensing)
{
    int32_t present = 0;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        const mobj_t *player = playeringame[slot] ? World_Player(slot) : NULL;
        if (player && !Sensing_IsFarFrom(sensing, player))
        {
            return false;
        }
        present |= player ? 1 << slot : 0;
    }
    return present == sensing->mind.watched;
}

bool Vacancy_Glance(mobj_t *mobj)
{
    sensing_t *sensing = mobj->sensing;
    if (mobj->resting_until != leveltime || !IsLeftAlone(mobj)
        || !PlayersAreFar(sensing) || Closet_MayHaveToMakeWay(sensing)
        || !Bodies_PassOver(sensing))
    {
        return false;
    }
    KeepPlace(sensing);
    mobj->resting_until = leveltime + LOOK_INTERVAL;
    sensing->mind.awaits_light = false;
    for (int32_t left = sensing->mind.watched; left; left &= left - 1)
    {
        const int slot = __builtin_ctz(left);
        const mobj_t *player = players[slot].mo;
        sensing->mind.watches[slot] =
            Sight_OfTheFar((vec2_t){player->x, player->y}, mobj->resting_until);
    }
    return true;
}

bool Vacancy_Look(mobj_t *mobj)
{
    sensing_t *sensing = mobj->sensing;
    if (mobj->resting_until <= leveltime || !IsLeftAlone(mobj)
        || !Mind_Investigates(&sensing->mind) || Look_HasFriendsToFind())
    {
        return false;
    }
    KeepPlace(sensing);
    sensing->look_state = (int32_t)(mobj->state - states);
    mobj->threshold = mobj->pursuecount = 0;
    return true;
}
