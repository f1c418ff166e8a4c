// What the player does in each benchmark. The same code is linked into both
// engines, takes over at the first tic, and writes the player's commands.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "d_event.h"
#include "d_player.h"
#include "doomstat.h"
#include "g_game.h"
#include "m_random.h"
#include "p_enemy.h"
#include "p_map.h"
#include "p_mobj.h"
#include "p_tick.h"

#include "stopwatch.h"

#define STOPS 4 // the start, and then three pickups
#define TICS_PER_STOP 175
#define TURN 200
#define NOISES 9
#define SEED 1993

typedef struct
{
    fixed_t x, y;
} place_t;

// Only Earshot has these.
__attribute__((weak)) void Senses_ScriptNoise(mobj_t *player, place_t place,
                                              int loudness);
__attribute__((weak)) void Noises_Sound(void);

static player_t *const player = &players[0];

// Shows whether two runs, or two versions, played the same game.
static uint64_t digest;

static void DigestLevel(void)
{
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        const mobj_t *mobj = (const mobj_t *)thinker;
        if (thinker->function.p1 == (actionf_p1)P_MobjThinker)
        {
            digest = (digest * 31 + (uint32_t)mobj->x) * 31 + (uint32_t)mobj->y;
            digest = (digest * 31 + mobj->angle) * 31 + (uint32_t)mobj->health;
        }
    }
}

static void RunTics(int count, bool firing)
{
    for (; count > 0; count--)
    {
        player->cmd = (ticcmd_t){.angleturn = firing ? TURN : 0,
                                 .buttons = firing ? BT_ATTACK : 0};
        player->ammo[am_clip] = player->ammo[am_shell] = 50;
        player->cheats |= CF_GODMODE;
        P_Ticker();
        gametic++;
    }
    DigestLevel();
}

static void MovePlayer(place_t place)
{
    P_TeleportMove(player->mo, place.x, place.y, false);
    P_MapEnd();
    player->mo->z = player->mo->floorz;
    player->mo->momx = player->mo->momy = 0;
}

// Spread evenly through the level's list of pickups.
static void ChooseStops(place_t stops[STOPS])
{
    int count = 0;
    for (int pass = 0, seen = 0; pass < 2; pass++, count = seen, seen = 0)
    {
        for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
             thinker = thinker->next)
        {
            const mobj_t *mobj = (const mobj_t *)thinker;
            if (thinker->function.p1 == (actionf_p1)P_MobjThinker
                && mobj->flags & MF_SPECIAL)
            {
                stops[count ? seen * STOPS / count : 0] =
                    (place_t){mobj->x, mobj->y};
                seen++;
            }
        }
    }
    stops[0] = (place_t){player->mo->x, player->mo->y};
}

static void ShootUpLevel(weapontype_t weapon)
{
    place_t stops[STOPS];
    for (int i = 0; i < STOPS; i++)
    {
        stops[i] = (place_t){player->mo->x, player->mo->y};
    }
    ChooseStops(stops);
    player->weaponowned[weapon] = true;
    player->pendingweapon = weapon;
    player->mo->flags &= ~MF_PICKUP;
    for (int i = 0; i < STOPS; i++)
    {
        MovePlayer(stops[i]);
        RunTics(TICS_PER_STOP, true);
    }
}

static void ShootUpEveryLevel(weapontype_t weapon)
{
    for (int episode = 1; episode <= (gamemode == commercial ? 1 : 4);
         episode++)
    {
        for (int map = 1; map <= (gamemode == commercial ? 32 : 9); map++)
        {
            G_InitNew(sk_hard, episode, map);
            ShootUpLevel(weapon);
        }
    }
}

static void Shotgun(void)
{
    ShootUpEveryLevel(wp_shotgun);
}

static void Chaingun(void)
{
    ShootUpEveryLevel(wp_chaingun);
}

static void OneLevel(void)
{
    ShootUpLevel(wp_shotgun);
}

// On the grids the player starts in a sealed room, and the middle is at 0, 0.
static void Sleeping(void)
{
    RunTics(35, false);
}

// Callgrind knows it by name.
__attribute__((noinline)) void Workload_Sound(place_t place)
{
    if (Senses_ScriptNoise)
    {
        Senses_ScriptNoise(player->mo, place, 100);
        Noises_Sound();
    }
    else
    {
        P_NoiseAlert(player->mo, player->mo);
    }
}

static void MakeNoise(place_t place)
{
    const place_t home = {player->mo->x, player->mo->y};
    MovePlayer(place);
    const int64_t start = Stopwatch_Start();
    Workload_Sound(place);
    Stopwatch_Stop("noise", start);
    Stopwatch_Lap();
    MovePlayer(home);
}

static void Crowd(void)
{
    Stopwatch_LapEachTic();
    RunTics(2, false);
    MakeNoise((place_t){0, 0});
    RunTics(105, false);

    int awake = 0;
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        awake += thinker->function.p1 == (actionf_p1)P_MobjThinker
                 && ((mobj_t *)thinker)->target;
    }
    printf("awake %d\n", awake);
}

// Far enough apart for each to find sleeping monsters.
static void Noises(void)
{
    Stopwatch_LapEachTic();
    RunTics(2, false);
    for (int i = 0; i < NOISES; i++)
    {
        MakeNoise((place_t){(i % 3 - 1) * 3072 * FRACUNIT,
                            (i / 3 - 1) * 3072 * FRACUNIT});
    }
}

// Woof seeds itself by the clock.
void Workload_Seed(void)
{
    const char *name = getenv("WORKLOAD");
    if (name && *name)
    {
        rngseed = SEED;
        M_ClearRandom();
    }
}

void Workload_Run(void)
{
    static const struct
    {
        const char *name;
        void (*run)(void);
    } workloads[] = {{"shotgun", Shotgun}, {"chaingun", Chaingun},
                     {"level", OneLevel},  {"sleeping", Sleeping},
                     {"crowd", Crowd},     {"noises", Noises}};

    const char *name = getenv("WORKLOAD");
    for (size_t i = 0; name && i < sizeof(workloads) / sizeof(*workloads); i++)
    {
        if (!strcmp(workloads[i].name, name))
        {
            workloads[i].run();
            printf("digest %016llx\n", (unsigned long long)digest);
            exit(0);
        }
    }
}
