#include "woof/remote/stage.h"
#include "woof/actor/hands/hands.h"

#include "d_items.h"
#include "doomdata.h"
#include "doomstat.h"
#include "info.h"
#include "m_random.h"
#include "p_inter.h"
#include "p_map.h"
#include "p_maputl.h"
#include "p_mobj.h"
#include "r_defs.h"

#include "woof/actor/items.h"
#include "woof/actor/weapons/owning.h"
#include "woof/core/lifecycle.h"
#include "woof/core/names.h"
#include "woof/object/classes.h"
#include "woof/remote/inspect.h"
#include "woof/stealth/senses.h"

void Stage_Seed(uint32_t seed)
{
    rngseed = seed;
    M_ClearRandom();
    Lifecycle_SetSeed(seed);
}

static void CountInTotals(const mobj_t *mobj)
{
    if ((mobj->flags & (MF_COUNTKILL | MF_FRIEND)) == MF_COUNTKILL)
    {
        totalkills++;
    }
    if (mobj->flags & MF_COUNTITEM)
    {
        totalitems++;
    }
}

bool Stage_Spawn(const char *name, const char *class_name, vec2_t place,
                 bam_t angle, bool ambush)
{
    const int type = Class_Find(class_name);
    if (type < 0)
    {
        return false;
    }
    P_MapStart();
    mobj_t *mobj = P_SpawnMobj(place.x, place.y, ONFLOORZ, type);
    P_MapEnd();
    Name_Give(mobj, name);
    // Only now is it known which class took the place of the one asked for.
    if (mobj->flags & MF_SPAWNCEILING)
    {
        mobj->z = mobj->oldz = mobj->ceilingz - mobj->height;
    }
    mobj->spawnpoint = (mapthing_t){
        .x = (short)Fix_Round(place.x),
        .y = (short)Fix_Round(place.y),
        .angle = (short)Fix_Round(Angle_ToDegrees(angle)),
        .type = (short)mobj->info->doomednum,
        .options = MTF_EASY | MTF_NORMAL | MTF_HARD | (ambush ? MTF_AMBUSH : 0),
    };
    if (mobj->tics > 0)
    {
        mobj->tics = 1 + P_Random(pr_spawnthing) % mobj->tics;
    }
    mobj->angle = mobj->oldangle = angle;
    mobj->flags |= ambush ? MF_AMBUSH : 0;
    CountInTotals(mobj);
    Senses_Placed(mobj);
    return true;
}

// The engine's own tests of a place would telefrag, or pick things up.
static void FitToSectors(mobj_t *mobj)
{
    const sector_t *home = mobj->subsector->sector;
    mobj->floorz = mobj->dropoffz = home->floorheight;
    mobj->ceilingz = home->ceilingheight;
    for (const msecnode_t *node = mobj->touching_sectorlist; node;
         node = node->m_tnext)
    {
        const sector_t *sector = node->m_sector;
        if (sector->floorheight <= home->floorheight + FIX(24))
        {
            mobj->floorz = MAX(mobj->floorz, sector->floorheight);
            mobj->dropoffz = MIN(mobj->dropoffz, sector->floorheight);
        }
    }
}

void Stage_Place(mobj_t *mobj, vec2_t place, bam_t angle)
{
    P_MapStart();
    P_UnsetThingPosition(mobj);
    mobj->x = mobj->oldx = place.x;
    mobj->y = mobj->oldy = place.y;
    P_SetThingPosition(mobj);
    P_MapEnd();
    FitToSectors(mobj);
    mobj->z = mobj->oldz = mobj->flags & MF_SPAWNCEILING
                               ? mobj->ceilingz - mobj->height
                               : mobj->floorz;
    mobj->angle = mobj->oldangle = angle;
    mobj->momx = mobj->momy = mobj->momz = 0;
    if (Inspect_IsPlayer(mobj))
    {
        player_t *player = mobj->player;
        player->momx = player->momy = 0;
        player->viewz = player->oldviewz = mobj->z + player->viewheight;
    }
    else
    {
        Senses_Placed(mobj);
    }
}

void Stage_Hurt(mobj_t *mobj, int amount)
{
    P_MapStart();
    P_DamageMobj(mobj, NULL, Inspect_Player(), amount);
    P_MapEnd();
}

void Stage_God(void)
{
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        players[i].cheats |= CF_GODMODE;
    }
}

void Stage_ToggleNotarget(void)
{
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        players[i].cheats ^= CF_NOTARGET;
    }
}

// No weapon rises while a body is carried.
static void FreeHands(void)
{
    P_MapStart();
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (playeringame[i] && Carrying_Body(&players[i]))
        {
            Carrying_PutDown(&players[i]);
        }
    }
    P_MapEnd();
}

void Stage_GiveWeapon(int weapon)
{
    FreeHands();
    const ammotype_t kind = weaponinfo[weapon].ammo;
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        player_t *player = &players[i];
        player->weaponowned[weapon] = true;
        if (kind != am_noammo)
        {
            player->ammo[kind] = player->maxammo[kind];
        }
        if ((int)player->readyweapon != weapon
            || player->pendingweapon != wp_nochange)
        {
            player->nextweapon = player->pendingweapon = weapon;
        }
    }
}

void Stage_GiveModWeapon(int type)
{
    FreeHands();
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (playeringame[i])
        {
            Weapons_GiveLoaded(&players[i], type);
            Weapons_Select(&players[i], type);
        }
    }
}

void Stage_Give(int type, int amount)
{
    P_MapStart();
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (playeringame[i])
        {
            Items_Give(players[i].mo, type, amount);
        }
    }
    P_MapEnd();
}
