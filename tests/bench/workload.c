// What the player does in each benchmark. The same code is linked into both
// engines, takes over at the first tic, and writes the player's commands.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "d_event.h"
#include "d_main.h"
#include "d_player.h"
#include "doomstat.h"
#include "g_game.h"
#include "m_random.h"
#include "p_enemy.h"
#include "p_map.h"
#include "p_mobj.h"
#include "p_tick.h"
#include "st_stuff.h"

#include "stopwatch.h"

#define MOST_STOPS 20
#define SHOTGUN_TICS 37 // from one shot to the next
#define TURN 200
#define NOISES 9
#define SEED 1993

typedef struct
{
    fixed_t x, y;
} place_t;

// The player fires without a pause: at the start, and then at some pickups.
typedef struct
{
    weapontype_t weapon;
    int stops, tics_per_stop;
} tour_t;

void D_Display(void);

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

static void DrawFrame(void)
{
    wipegamestate = gamestate;
    const int64_t start = Stopwatch_Start();
    ST_Ticker();
    D_Display();
    Stopwatch_Stop("frame", start);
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
        if (!nodrawers)
        {
            DrawFrame();
        }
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
static void ChooseStops(place_t *stops, int wanted)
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
                stops[count ? seen * wanted / count : 0] =
                    (place_t){mobj->x, mobj->y};
                seen++;
            }
        }
    }
    stops[0] = (place_t){player->mo->x, player->mo->y};
}

static void ShootUpLevel(tour_t tour)
{
    place_t stops[MOST_STOPS];
    for (int i = 0; i < tour.stops; i++)
    {
        stops[i] = (place_t){player->mo->x, player->mo->y};
    }
    ChooseStops(stops, tour.stops);
    player->weaponowned[tour.weapon] = true;
    player->pendingweapon = tour.weapon;
    player->mo->flags &= ~MF_PICKUP;
    for (int i = 0; i < tour.stops; i++)
    {
        MovePlayer(stops[i]);
        RunTics(tour.tics_per_stop, true);
    }
}

static void ShootUpEveryLevel(tour_t tour)
{
    for (int episode = 1; episode <= (gamemode == commercial ? 1 : 4);
         episode++)
    {
        for (int map = 1; map <= (gamemode == commercial ? 32 : 9); map++)
        {
            G_InitNew(sk_hard, episode, map);
            ShootUpLevel(tour);
        }
    }
}

static void Shotgun(void)
{
    ShootUpEveryLevel((tour_t){wp_shotgun, 4, 5 * TICRATE});
}

static void Chaingun(void)
{
    ShootUpEveryLevel((tour_t){wp_chaingun, 4, 5 * TICRATE});
}

static void OneLevel(void)
{
    ShootUpLevel((tour_t){wp_shotgun, 4, 5 * TICRATE});
}

// Shorter, as each of its tics is drawn.
static void Frames(void)
{
    ShootUpEveryLevel((tour_t){wp_shotgun, 2, SHOTGUN_TICS});
}

static void AllOver(void)
{
    ShootUpLevel((tour_t){wp_shotgun, MOST_STOPS, SHOTGUN_TICS});
}

// On the grids the player starts in a sealed room, and the middle is at 0, 0.
static void Sleeping(void)
{
    RunTics(35, false);
}

// Earshot first gets the time to plan every round.
static void Idling(void)
{
    RunTics(Noises_Sound ? 5000 : 0, false);
    RunTics(350, false);
}

static void Sound(place_t place)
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
    Sound(place);
    Stopwatch_Stop("noise", start);
    MovePlayer(home);
}

static void Crowd(void)
{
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

static void Hunt(void)
{
    RunTics(2, false);
    MakeNoise((place_t){0, 0});
    RunTics(500, false);
}

// Far enough apart for each to find sleeping monsters.
static void Noises(void)
{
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
                     {"crowd", Crowd},     {"noises", Noises},
                     {"frames", Frames},   {"all-over", AllOver},
                     {"idling", Idling},   {"hunt", Hunt}};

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
