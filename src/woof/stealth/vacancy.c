#include "woof/stealth/vacancy.h"

#include "mind/senses/awareness.h"
#include "woof/stealth/bodies.h"
#include "woof/stealth/closet.h"
#include "woof/stealth/look.h"
#include "woof/stealth/world.h"

// Nothing in the engine has been at it since its mind came to rest.
static inline bool IsLeftAlone(const mobj_t *mobj)
{
    const monster_t *monster = mobj->monster;
    return monster->mind.vacant_range
           && !((uintptr_t)mobj->target | (uintptr_t)mobj->given
                | (uintptr_t)mobj->lastenemy | (uintptr_t)mobj->extras
                | (uintptr_t)monster->attacker | (uintptr_t)monster->glimpsed
                | (uintptr_t)monster->quarry | (mobj->flags & MF_FRIEND))
           && mobj->health > 0;
}

static inline void KeepPlace(monster_t *monster)
{
    monster->mind.self.figure.place = Body_Place(monster->mobj);
    monster->mind.self.facing = monster->mobj->angle;
}

static bool PlayersAreFar(const monster_t *monster)
{
    int32_t present = 0;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        const mobj_t *player = playeringame[slot] ? World_Player(slot) : NULL;
        if (player && !Monster_IsFarFrom(monster, player))
        {
            return false;
        }
        present |= player ? 1 << slot : 0;
    }
    return present == monster->mind.watched;
}

bool Vacancy_Glance(mobj_t *mobj)
{
    monster_t *monster = mobj->monster;
    if (mobj->resting_until != leveltime || !IsLeftAlone(mobj)
        || !PlayersAreFar(monster) || Closet_MayHaveToMakeWay(monster)
        || !Bodies_PassOver(monster))
    {
        return false;
    }
    KeepPlace(monster);
    mobj->resting_until = leveltime + LOOK_INTERVAL;
    monster->mind.awaits_light = false;
    for (int32_t left = monster->mind.watched; left; left &= left - 1)
    {
        const int slot = __builtin_ctz(left);
        const mobj_t *player = players[slot].mo;
        monster->mind.watches[slot] = Awareness_OfTheFar(
            (vec2_t){player->x, player->y}, mobj->resting_until);
    }
    return true;
}

bool Vacancy_Look(mobj_t *mobj)
{
    monster_t *monster = mobj->monster;
    if (mobj->resting_until <= leveltime || !IsLeftAlone(mobj)
        || !Mind_Investigates(&monster->mind) || Look_HasFriendsToFind())
    {
        return false;
    }
    KeepPlace(monster);
    monster->look_state = (int32_t)(mobj->state - states);
    mobj->threshold = mobj->pursuecount = 0;
    return true;
}
