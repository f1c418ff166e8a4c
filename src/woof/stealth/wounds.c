#include "woof/stealth/wounds.h"

#include "doomstat.h"
#include "info.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"

#include "base/edition.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "mind/remarks.h"
#include "woof/object/sense_table.h"
#include "woof/stealth/attacks.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/pose.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/signs.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// States that have not ended after this many are taken to loop.
#define LONGEST_ANIMATION 64

static int Surprise(monster_t *monster, const mobj_t *player, int damage)
{
    player_blow_t blow = {.from = {player->x, player->y},
                          .melee = Attacks_IsMelee(player),
                          .damage = damage,
                          .victim_health = monster->mobj->health};
    monster->surprised = Modes_Surprise(&monster->mind, leveltime, &blow);
    return blow.damage;
}

// Where the blow came from, which is not where its author is by now. Missiles
// have no other use for their spawn point.
static vec3_t Origin(const mobj_t *inflictor, const mobj_t *attacker)
{
    if (!inflictor || inflictor == attacker)
    {
        return Body_Place(attacker);
    }
    const bool flew =
        (inflictor->info->flags & MF_MISSILE) && !inflictor->spawnpoint.type;
    const fix_t x = flew ? FIX(inflictor->spawnpoint.x) : inflictor->x;
    const fix_t y = flew ? FIX(inflictor->spawnpoint.y) : inflictor->y;
    return (vec3_t){x, y, R_PointInSubsector(x, y)->sector->floorheight};
}

// Blood and smoke end by themselves; pickups and monsters are no remains.
static remains_t LikelihoodOfRemains(const mobj_t *mobj)
{
    if (mobj->flags & MF_CORPSE)
    {
        return REMAINS_CORPSE;
    }
    if ((mobj->flags & (MF_MISSILE | MF_SPECIAL))
        || mobj->info->seestate != S_NULL)
    {
        return REMAINS_NONE;
    }
    int state = mobj->info->spawnstate;
    for (int i = 0; i < LONGEST_ANIMATION && state != S_NULL; i++)
    {
        if (states[state].tics == -1)
        {
            return states[state].sprite == SPR_TNT1 ? REMAINS_NONE
                                                    : REMAINS_STILL;
        }
        state = states[state].nextstate;
    }
    return state == S_NULL ? REMAINS_NONE : REMAINS_LOOPING;
}

void Wounds_NoteSpawn(mobj_t *mobj)
{
    const remains_t likelihood =
        stealth.bodies.count > 0 && Corrected(CORRECT_ANY_BODY)
            ? LikelihoodOfRemains(mobj)
            : REMAINS_NONE;
    if (likelihood != REMAINS_NONE)
    {
        Bodies_NoteSpawn(&stealth.bodies, World_Now(), mobj, likelihood);
    }
    if (mobj->info->flags & MF_MISSILE)
    {
        mobj->spawnpoint.x = (short)(mobj->x >> FIX_BITS);
        mobj->spawnpoint.y = (short)(mobj->y >> FIX_BITS);
    }
}

int ES_Wounding(mobj_t *victim, const mobj_t *inflictor, mobj_t **source,
                int damage)
{
    if (!Noises_On())
    {
        return damage;
    }
    mobj_t *attacker = *source = Senses_Real(*source);
    const bool by_enemy = attacker && World_Slot(attacker) != NO_SLOT;
    if (attacker && attacker->player)
    {
        Attacks_PlayerHit(attacker);
    }
    if (attacker && !by_enemy && victim == attacker->target)
    {
        Attacks_Struck(attacker);
    }

    if (by_enemy && SenseTable_IsHostile(victim->type)
        && !(victim->flags & MF_FRIEND))
    {
        Signs_Leave((evidence_t){.kind = EVIDENCE_COMRADE_HIT,
                                 .mobj = victim,
                                 .place = Origin(inflictor, attacker)});
    }

    monster_t *monster = Monster_Of(victim);
    if (!monster)
    {
        return damage;
    }
    if (!monster->settled)
    {
        Monster_Settle(monster);
    }
    monster->surprised = false;
    P_SetTarget(&monster->attacker, by_enemy ? attacker : NULL);
    if (by_enemy)
    {
        monster->attacked_from = Origin(inflictor, attacker);
    }
    return by_enemy && attacker->player ? Surprise(monster, attacker, damage)
                                        : damage;
}

void ES_Wounded(mobj_t *victim, bool in_pain)
{
    monster_t *monster = victim->health > 0 ? Monster_Of(victim) : NULL;
    if (!monster)
    {
        return;
    }
    Mind_Remark(&monster->mind, World_Now(), BARK_HURT);
    if (in_pain)
    {
        monster->pose = NO_POSE;
        if (monster->mind.will_shout)
        {
            Squad_PlanShout(&monster->mind, World_Now());
        }
    }
    Target_Reconcile(monster);
}

void ES_Killing(mobj_t *victim, mobj_t *source)
{
    if (!Noises_On() || victim->player || victim->info->seestate == S_NULL
        || (victim->flags & MF_FRIEND))
    {
        return;
    }
    monster_t *monster = Monster_Of(victim);
    const bool by_surprise = monster && monster->surprised;
    if (by_surprise)
    {
        Events_Tell(&(sense_event_t){
            .kind = EVENT_TAKEDOWN, .who = victim, .source = source});
    }
    else if (World_Slot(source) != NO_SLOT)
    {
        const noise_t cry =
            Noises_Elsewhere(Body_Place(victim), NOISE_DEATH_CRY, source);
        Noises_Queue(&cry);
    }
    if (Senses_InUse())
    {
        Bodies_Add(&stealth.bodies, World_Now(), victim);
    }
    if (monster)
    {
        P_SetTarget(&monster->attacker, NULL);
        monster->pose = NO_POSE;
        Modes_Die(&monster->mind, World_Now());
        Target_Point(monster);
    }
}
