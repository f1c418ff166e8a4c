// The look action of a monster with senses, and its answers to stock's tests
// of sight.

#ifndef WOOF_STEALTH_LOOK_H
#define WOOF_STEALTH_LOOK_H

#include "p_tick.h"

#include "woof/stealth/monster.h"

// Whether the players have any friends on the level.
static inline bool Look_HasFriendsToFind(void)
{
    const thinker_t *friends = &thinkerclasscap[th_friends];
    for (const thinker_t *thinker = friends->cnext; thinker != friends;
         thinker = thinker->cnext)
    {
        if (!((const mobj_t *)thinker)->player)
        {
            return true;
        }
    }
    return false;
}

// Starts a look or chase action. NULL if it should go on as in stock.
monster_t *Look_Prepare(mobj_t *mobj);

// True if it took a target. Stock's search also finds the players' friends.
bool Look_Round(monster_t *monster);

#endif
