// Plays each map roughly, and sums up all that is saved. With TRIAL_WAKEFUL, no
// object is passed over for having been at rest, and the sums must be the same.

#include <inttypes.h>
#include <stdio.h>

#include "d_event.h"
#include "d_player.h"
#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"

#include "trials.h"
#include "woof/remote/checksum.h"
#include "woof/save/saves.h"
#include "woof/stealth/idlers.h"
#include "woof/stealth/monster.h"

#define STOPS 6
#define TICS_PER_STOP 100
#define TURN 200

// Returns how many minds were vacant.
static int RunTic(bool wakeful)
{
    int vacant = 0;
    mobjs_t monsters = Trials_Things(MF_SHOOTABLE);
    for (int i = 0; i < monsters.count; i++)
    {
        sensing_t *sensing = monsters.items[i]->sensing;
        if (sensing && sensing->mind.vacant_range)
        {
            sensing->mind.vacant_range *= !wakeful;
            vacant++;
        }
    }
    LIST_FREE(&monsters);
    if (wakeful)
    {
        Idlers_DisturbAll();
    }
    P_MapEnd();
    P_Ticker();
    gametic++;
    return vacant;
}

static void GoToAPickup(mobj_t *player, generator_t *dice)
{
    mobjs_t pickups = Trials_Things(MF_SPECIAL);
    if (pickups.count)
    {
        const mobj_t *pickup =
            pickups.items[Generator_Between(dice, 0, pickups.count - 1)];
        P_TeleportMove(player, pickup->x, pickup->y, false);
        player->z = player->floorz;
    }
    LIST_FREE(&pickups);
}

void Trial_Resting(const char *map, generator_t *dice)
{
    static const weapontype_t weapons[] = {wp_fist, wp_missile, wp_shotgun};
    const bool wakeful = Trials_Number("TRIAL_WAKEFUL", 0);
    player_t *player = &players[0];
    player->cheats |= CF_GODMODE;
    for (int stop = 0; stop < STOPS; stop++)
    {
        GoToAPickup(player->mo, dice);
        if (stop == STOPS / 2)
        {
            Trials_WorkSpecials(player->mo);
        }
        player->pendingweapon = weapons[stop % COUNT_OF(weapons)];
        player->weaponowned[player->pendingweapon] = true;
        player->ammo[am_shell] = player->ammo[am_misl] = 50;
        int vacant = 0;
        for (int tic = 0; tic < TICS_PER_STOP; tic++)
        {
            player->cmd = (ticcmd_t){.angleturn = TURN, .buttons = BT_ATTACK};
            vacant += RunTic(wakeful);
        }
        printf("{\"map\": \"%s\", \"stop\": %d, \"vacant\": %d, \"sums\": "
               "\"%016" PRIx64 " %08" PRIx32 "\"}\n",
               map, stop, vacant, Checksum_Engine(), Saves_StateChecksum());
    }
}
