// Plays each map roughly: works its specials, and fires from all over it. Tells
// of each monster whether it teleported, and whether its post is shut away, by
// a lattice search that shares nothing with Earshot's own finding of closets.

#include <stdio.h>

#include "d_player.h"
#include "doomstat.h"

#include "p_enemy.h"
#include "p_map.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"

#include "lattice.h"
#include "woof/level/terrain.h"
#include "woof/stealth/senses.h"

#define JUMP FIX(64)
#define TICS_PER_STOP 35
#define LARGEST_CLOSET 2048 // units of walking

typedef struct
{
    mobj_t *mobj;
    vec2_t post, last;
    bool in_closet, teleported, woke;
} watched_t;

typedef LIST(watched_t) watch_list_t;

typedef struct
{
    fix_t floor, ceiling;
} heights_t;

// By sector: the lowest floor and highest ceiling that it has had.
static LIST(heights_t) widest;

static void NoteHeights(void)
{
    for (int i = 0; i < numsectors; i++)
    {
        const heights_t now = {sectors[i].floorheight,
                               sectors[i].ceilingheight};
        if (i == widest.count)
        {
            LIST_PUSH(&widest, now);
        }
        widest.items[i] =
            (heights_t){(fix_t)Int_Min(widest.items[i].floor, now.floor),
                        (fix_t)Int_Max(widest.items[i].ceiling, now.ceiling)};
    }
}

static void RunTics(watch_list_t *watched, int tics)
{
    for (; tics > 0; tics--)
    {
        P_MapEnd();
        P_Ticker();
        gametic++;
        NoteHeights();
        for (watched_t *one = watched->items;
             one < watched->items + watched->count; one++)
        {
            const vec2_t place = {one->mobj->x, one->mobj->y};
            one->teleported |= Vec2_Distance(place, one->last) > JUMP;
            one->last = place;
            one->woke |= one->mobj->target != NULL;

            // Those that have come out must not block the way for the rest.
            if (one->teleported)
            {
                one->mobj->flags &= ~(MF_SOLID | MF_SHOOTABLE);
                one->mobj->tics = -1;
            }
        }
    }
}

static void Fire(mobj_t *player, vec2_t place)
{
    P_TryMove(player, place.x, place.y, true);
    player->z = player->floorz;
    P_NoiseAlert(player, player);
}

// Maps post a guard on a destination to hold a closet back until he sees the
// player or dies. One who has not seen him is taken as killed.
static void KillGatekeepers(const watch_list_t *watched)
{
    const map_t *map = Space_Map(Terrain_Space());
    for (const watched_t *one = watched->items;
         one < watched->items + watched->count; one++)
    {
        for (int i = 0; i < map->teleport_count && !one->in_closet
                        && Vec2_Equal(one->last, one->post);
             i++)
        {
            if (Vec2_BoxDistance(one->post, map->teleports[i].destination)
                < 2 * one->mobj->radius)
            {
                one->mobj->flags &= ~(MF_SOLID | MF_SHOOTABLE);
                one->mobj->tics = -1;
            }
        }
    }
}

static void Play(watch_list_t *watched, random_t *dice)
{
    mobj_t *player = players[0].mo;
    mobjs_t pickups = Trials_Things(MF_SPECIAL);
    LIST(vec2_t) stops = {0};
    for (int i = 0; i < pickups.count; i++)
    {
        LIST_PUSH(&stops, (vec2_t){pickups.items[i]->x, pickups.items[i]->y});
    }
    players[0].cheats |= CF_GODMODE;
    for (int i = 0; i < NUMCARDS; i++)
    {
        players[0].cards[i] = true;
    }
    player->flags = (player->flags | MF_NOCLIP) & ~(MF_SOLID | MF_PICKUP);
    for (int i = 0; i < Trials_Number("TRIAL_COUNT", 60) && stops.count; i++)
    {
        if (i == 20 && Senses_InUse())
        {
            KillGatekeepers(watched);
        }
        if (i % 20 == 0)
        {
            Trials_WorkSpecials(player);
            Trials_OpenDoors();
            for (int n = 0; n < stops.count; n++)
            {
                Fire(player, stops.items[n]);
            }
        }
        Fire(player, stops.items[Random_Between(dice, 0, stops.count - 1)]);
        RunTics(watched, TICS_PER_STOP);
    }
    LIST_FREE(&stops);
    LIST_FREE(&pickups);
}

static bool IsNear(const lattice_t *region, vec2_t place)
{
    for (int i = 0; i < region->count; i++)
    {
        if (Int_Abs((int64_t)region->items[i].place.x - place.x)
                <= FIX(LATTICE_SPACING)
            && Int_Abs((int64_t)region->items[i].place.y - place.y)
                   <= FIX(LATTICE_SPACING))
        {
            return true;
        }
    }
    return false;
}

// Whether a player-sized body walks from there to no start or destination.
static bool IsShutAway(const lattice_t *region)
{
    const map_t *map = Space_Map(Terrain_Space());
    bool open =
        IsNear(region, (vec2_t){FIX(playerstarts[0].x), FIX(playerstarts[0].y)})
        || (region->count
            && region->items[region->count - 1].walk
                   > LARGEST_CLOSET - 2 * LATTICE_SPACING);
    for (int i = 0; i < map->teleport_count && !open; i++)
    {
        open = IsNear(region, map->teleports[i].destination);
    }
    return !open;
}

// For a player who can fly, with each sector as open as it ever was.
static void Report(const char *map, const watch_list_t *watched)
{
    players[0].mo->flags = MF_FLOAT;
    for (int i = 0; i < widest.count; i++)
    {
        sectors[i].floorheight = widest.items[i].floor;
        sectors[i].ceilingheight = widest.items[i].ceiling;
    }
    widest.count = 0;
    Trials_OpenDoors();
    mobjs_t things = Trials_Things(MF_SOLID);
    for (int i = 0; i < things.count; i++)
    {
        things.items[i]->flags &= ~MF_SOLID;
    }
    lattice_t region = {0};
    bool shut_away = false;
    for (int i = 0; i < watched->count; i++)
    {
        const watched_t *one = &watched->items[i];
        if (one->teleported && !IsNear(&region, one->post))
        {
            LIST_FREE(&region);
            region = Lattice_Flood(players[0].mo, one->post, LARGEST_CLOSET);
            shut_away = IsShutAway(&region);
        }
        printf(
            "{\"map\": \"%s\", \"post\": [%.0f, %.0f], \"end\": [%.0f, %.0f], "
            "\"in_closet\": %d, \"woke\": %d, \"teleported\": %d, "
            "\"shut_away\": %d}\n",
            map, Units(one->post.x), Units(one->post.y), Units(one->last.x),
            Units(one->last.y), one->in_closet, one->woke, one->teleported,
            one->teleported && shut_away);
    }
    LIST_FREE(&region);
    LIST_FREE(&things);
}

void Trial_Closets(const char *map, random_t *dice)
{
    mobjs_t monsters = Trials_Things(MF_SHOOTABLE);
    watch_list_t watched = {0};
    Terrain_FindClosets();
    for (int i = 0; i < monsters.count; i++)
    {
        mobj_t *mobj = monsters.items[i];
        if (!mobj->player && mobj->info->seestate != S_NULL)
        {
            const vec2_t post = {mobj->x, mobj->y};
            LIST_PUSH(&watched,
                      (watched_t){NULL, post, post, Terrain_InCloset(mobj),
                                  false, false});
            P_SetTarget(&watched.items[watched.count - 1].mobj, mobj);
            mobj->health = INT16_MAX * 100;
        }
    }
    if (Space_Map(Terrain_Space())->teleport_count)
    {
        Play(&watched, dice);
    }
    Report(map, &watched);
    LIST_FREE(&watched);
    LIST_FREE(&monsters);
}
