#include "woof/remote/inspect.h"

#include <stdio.h>

#include "d_event.h"
#include "doomstat.h"
#include "g_game.h"
#include "g_umapinfo.h"
#include "info.h"
#include "net_client.h"
#include "p_mobj.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"
#include "sounds.h"

#include "vocab/weapons.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/items.h"
#include "woof/actor/weapons/hooks.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/hand.h"
#include "woof/object/sound_name.h"
#include "woof/object/traits.h"
#include "woof/remote/hooks.h"
#include "woof/stealth/light.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/world.h"
#include "woof/view/voices/ear.h"

bool Inspect_IsPlayer(const mobj_t *mobj)
{
    return mobj->player && mobj->player->mo == mobj;
}

body_facts_t Inspect_Body(const mobj_t *mobj)
{
    body_facts_t facts = {
        .class_name = Class_Name(mobj->type),
        .place = {mobj->x, mobj->y, mobj->z},
        .velocity = {mobj->momx, mobj->momy, mobj->momz},
        .angle = mobj->angle,
        .health = mobj->health,
        .active = Body_IsActive(mobj),
        .sector = (int)(mobj->subsector->sector - sectors),
        .target = mobj->target ? Senses_Real(mobj->target) : NULL,
    };
    const char *sprite = sprnames[mobj->sprite];
    snprintf(facts.frame, sizeof(facts.frame), "%.4s%c", sprite ? sprite : "",
             'A' + (mobj->frame & FF_FRAMEMASK));
    if (Inspect_IsPlayer(mobj))
    {
        const player_t *player = mobj->player;
        const int type = Hand_Weapon(player);
        facts.weapon = type != NO_TYPE ? Class_Name(type)
                       : player->readyweapon == WP_CLASS
                           ? "None"
                           : Weapon_Name(player->readyweapon);
        facts.ammunition = ES_WeaponStatus(player).amount;
        facts.armor = player->armorpoints;
        facts.crouching = Body_IsCrouching(mobj);
        facts.carrying = Carrying_Body(player);
    }
    return facts;
}

state_name_t Inspect_State(const mobj_t *mobj)
{
    const state_t *state = Inspect_IsPlayer(mobj)
                               ? mobj->player->psprites[ps_weapon].state
                               : mobj->state;
    const int type = !Inspect_IsPlayer(mobj) ? (int)mobj->type
                     : mobj->player->readyweapon == WP_CLASS
                         ? Hand_Weapon(mobj->player)
                         : Class_Find(Weapon_Name(mobj->player->readyweapon));
    return Class_NameState(type, state ? (int)(state - states) : S_NULL);
}

int Inspect_Item(mobj_t *mobj, const char *class_name)
{
    return Items_Count(mobj, class_name);
}

bool Inspect_IsModWeapon(int type)
{
    return Definitions_Active() && type != NO_TYPE
           && Traits_Of(type)->kind == KIND_WEAPON
           && Class_State(type, "Ready") > 0;
}

bool Inspect_IsItem(int type)
{
    return Definitions_Active() && type != NO_TYPE
           && Traits_Of(type)->kind >= KIND_TOKEN;
}

level_facts_t Inspect_Level(void)
{
    level_facts_t facts = {0};
    snprintf(facts.name, sizeof(facts.name), "%s",
             MapName(gameepisode, gamemap));
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (playeringame[i])
        {
            facts.kills += players[i].killcount;
            facts.items += players[i].itemcount;
            facts.secrets += players[i].secretcount;
        }
    }
    return facts;
}

int Inspect_LevelTime(void)
{
    return leveltime;
}

bool Inspect_LevelEnded(void)
{
    return gamestate != GS_LEVEL || gameaction == ga_completed
           || gameaction == ga_victory;
}

mobj_t *Inspect_Player(void)
{
    return players[playeringame[0] ? 0 : consoleplayer].mo;
}

mobj_t *Inspect_LocalPlayer(void)
{
    return players[consoleplayer].mo;
}

mobj_t *Inspect_Next(const mobj_t *mobj)
{
    thinker_t *th = mobj ? mobj->thinker.next : thinkercap.next;
    while (th != &thinkercap && th->function.p1 != (actionf_p1)P_MobjThinker)
    {
        th = th->next;
    }
    return th == &thinkercap ? NULL : (mobj_t *)th;
}

bool Inspect_IsMonster(const mobj_t *mobj)
{
    const mobjinfo_t *info = mobj->info;
    return mobj->type != MT_PLAYER
           && (info->flags & MF_COUNTKILL
               || (info->flags & MF_SHOOTABLE && info->seestate != S_NULL));
}

int Inspect_Count(const char *class_name, bool only_living)
{
    const int type = Class_Find(class_name);
    if (type < 0)
    {
        return -1;
    }
    int count = 0;
    for (mobj_t *mobj = Inspect_Next(NULL); mobj; mobj = Inspect_Next(mobj))
    {
        count += (int)mobj->type == type && (!only_living || mobj->health > 0);
    }
    return count;
}

bool Inspect_Networked(void)
{
    return net_client_connected;
}

bool Inspect_Recording(void)
{
    return demorecording;
}

#define MAN_HEIGHT FIX(56)

monster_facts_list_t Inspect_Monsters(void)
{
    monster_facts_list_t monsters = {0};
    Monsters_Welcome();
    for (const mobj_t *mobj = Inspect_Next(NULL); mobj;
         mobj = Inspect_Next(mobj))
    {
        if (Inspect_IsMonster(mobj) && mobj->health > 0)
        {
            const monster_t *monster = Monster_Of(mobj);
            LIST_PUSH(&monsters, (monster_facts_t){
                                     mobj->type, Body_Place(mobj), mobj->angle,
                                     monster ? &monster->mind : NULL});
        }
    }
    return monsters;
}

const world_t *Inspect_World(void)
{
    return World_Now();
}

int Inspect_Light(int sector)
{
    return Light_InSector(&sectors[sector]);
}

bool Inspect_InSight(vec3_t feet, vec3_t place)
{
    mobj_t looker = {.x = feet.x,
                     .y = feet.y,
                     .z = feet.z,
                     .height = MAN_HEIGHT,
                     .subsector = R_PointInSubsector(feet.x, feet.y)};
    return World_Now()->place_in_sight(&looker, place);
}

static sound_observer_t observer;

void Inspect_ObserveSounds(sound_observer_t new_observer)
{
    observer = new_observer;
}

void ES_SoundStarting(const mobj_t *origin, int sound)
{
    if (!observer || sound <= sfx_None || sound >= num_sfx)
    {
        return;
    }
    origin = Ear_Maker(origin);

    // A sector's origin has only an object's first few fields.
    const bool is_mobj =
        origin && origin->thinker.function.p1 == (actionf_p1)P_MobjThinker;
    observer(is_mobj ? origin : NULL, Sound_Name(sound));
}
