#include "woof/actor/blast.h"

#include "doomstat.h"
#include "p_map.h"
#include "woof/actor/damage.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/hooks.h"
#include "woof/object/body.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/stealth/senses.h"

#define MOST_QUAKES 64
#define MOST_INTENSITY FIX(9)

static quake_t quakes[MOST_QUAKES];
static int32_t quake_count;

blast_t Blast_Usual(mobj_t *spot)
{
    const traits_t *traits = Traits_Of(spot->type);
    return (blast_t){.spot = spot,
                     .source = Senses_Real(spot->target),
                     .damage = traits->explosion_damage,
                     .reach = traits->explosion_radius > 0
                                  ? traits->explosion_radius
                                  : Fix_FromInt(traits->explosion_damage),
                     .type = Values_Of(spot)->damage_type,
                     .hurts_source = !traits->spares_shooter};
}

static bool IsSpared(const blast_t *blast, const mobj_t *thing)
{
    const mobj_t *source = blast->source;
    const int group = thing->info->splash_group;
    const bool own = thing == source || thing == blast->spot;
    const bool kin = source && !thing->player
                     && ((Actor_HasFlag(source, FLAG_DONTHARMCLASS)
                          && thing->type == source->type)
                         || (Actor_HasFlag(source, FLAG_DONTHARMSPECIES)
                             && Body_ShareSpecies(thing, source)));
    return !(thing->flags & MF_SHOOTABLE) || kin
           || (own && !blast->hurts_source)
           || (thing->flags2 & (MF2_NORADIUSDMG | MF2_BOSS)
               && !(blast->spot->flags2 & MF2_FORCERADIUSDMG))
           || (group != SG_DEFAULT && group == blast->spot->info->splash_group)
           || (blast->species && Values_Of(thing)->species != blast->species)
           || (blast->spares_allies && !own && source
               && Body_AreFriends(source, thing));
}

static bool IsFlat(const blast_t *blast, const mobj_t *thing)
{
    return !blast->harmless
           && (Actor_HasFlag(blast->spot, FLAG_OLDRADIUSDMG)
               || Actor_HasFlag(thing, FLAG_OLDRADIUSDMG));
}

// To the nearest side of its box.
static fix_t Gap(const blast_t *blast, const mobj_t *thing)
{
    const mobj_t *spot = blast->spot;
    if (blast->round)
    {
        return Body_Distance3D(spot, thing);
    }
    const int64_t across = Int_Max(Int_Abs((int64_t)thing->x - spot->x),
                                   Int_Abs((int64_t)thing->y - spot->y))
                           - thing->radius;
    const int64_t upright = Int_Max((int64_t)spot->z - Body_Top(thing),
                                    (int64_t)thing->z - spot->z);
    return Offset_Length(
        (vec3_t){Int_Clamp(across, 0, FIX_MAX), 0,
                 IsFlat(blast, thing) ? 0 : Int_Clamp(upright, 0, FIX_MAX)});
}

static void Throw(const blast_t *blast, mobj_t *thing, int points)
{
    const mobj_t *spot = blast->spot;
    const bool muffled = blast->source
                         && Actor_HasFlag(blast->source, FLAG_NODAMAGETHRUST)
                         && Corrected(CORRECT_BLASTS);
    if (blast->no_thrust || thing == spot || IsFlat(blast, thing)
        || Actor_HasFlag(thing, FLAG_DONTTHRUST)
        || (!blast->harmless
            && (Actor_HasFlag(spot, FLAG_NODAMAGETHRUST) || muffled)))
    {
        return;
    }
    const fix_t thrust = Actor_LimitSpeed((int64_t)points * FIX_ONE / 2
                                          / Int_Max(Values_Of(thing)->mass, 1));
    const fix_t rise =
        Fix_Mul(Fix_Saturate((int64_t)Body_Middle(thing) - spot->z), thrust);
    const fix_t lift = thing == blast->source && Corrected(CORRECT_BLASTS)
                           ? rise / 5 * 4
                           : rise / 2;
    const vec3_t push = {thrust, 0,
                         !blast->harmless || blast->lifts ? lift : 0};
    Body_Push(thing, Offset_Turned(push, Body_Bearing(spot, thing)));
}

static bool Strike(const blast_t *blast, mobj_t *thing)
{
    const int64_t core = Int_Clamp(blast->core, 0, blast->reach - 1);
    const int64_t left = blast->reach - Int_Max(Gap(blast, thing), core);
    // Doom's blast falls off as steeply with a core as without.
    const int64_t span =
        blast->reach
        - (IsFlat(blast, thing) && Corrected(CORRECT_BLASTS) ? 0 : core);
    const int whole =
        left <= 0 ? 0
                  : (int)(blast->damage * (left + span - (blast->reach - core))
                          / span);
    const int points = whole < 0 ? whole : ES_BlastDamage(thing, whole);
    if (!points || !P_CheckSight(thing, blast->spot))
    {
        return false;
    }
    const int health = thing->health;
    if (!blast->harmless)
    {
        Damage_Deal(
            thing, blast->spot, blast->source, (int)Int_Abs(points),
            (blow_t){.type = blast->type, .no_thrust = blast->no_thrust});
    }
    Throw(blast, thing, points);
    return thing->health < health;
}

int Blast_SetOff(const blast_t *blast)
{
    if (blast->reach <= 0)
    {
        return 0;
    }
    if (!blast->harmless)
    {
        Senses_Explosion(blast->spot, blast->source);
    }
    const vec3_t centre = Body_Place(blast->spot);
    Using_Splash(blast->spot, blast->type, centre, centre, blast->reach);
    int hurt = 0;
    mobjs_t near = Body_Around(centre, blast->reach);
    for (int i = 0; i < near.count; i++)
    {
        hurt += !IsSpared(blast, near.items[i]) && Strike(blast, near.items[i]);
    }
    LIST_FREE(&near);
    return hurt;
}

void Quakes_Start(quake_t quake)
{
    quake.intensity.x = Int_Clamp(quake.intensity.x, 0, MOST_INTENSITY);
    quake.intensity.y = Int_Clamp(quake.intensity.y, 0, MOST_INTENSITY);
    if (quake.left > 0 && quake.reach > 0 && quake_count < MOST_QUAKES)
    {
        quakes[quake_count++] = quake;
    }
}

static void Shake(const quake_t *quake, mobj_t *player)
{
    if (player->z > player->floorz
        || Vec2_Distance(quake->place, (vec2_t){player->x, player->y})
               >= quake->reach)
    {
        return;
    }
    if (!(quake->harmless && Corrected(CORRECT_QUAKES)) && Actor_Roll() < 50)
    {
        Damage_Deal(player, NULL, NULL, 1 + Actor_Roll() % 8, (blow_t){0});
    }
    vec3_t push = Offset_Toward((bam_t)Actor_Roll() << 24, 0, FIX_ONE);
    if (Corrected(CORRECT_QUAKES))
    {
        push.x = Fix_Mul(push.x, quake->intensity.x) / 2;
        push.y = Fix_Mul(push.y, quake->intensity.y) / 2;
    }
    Body_Push(player, push);
}

void Quakes_Run(void)
{
    int kept = 0;
    for (int i = 0; i < quake_count; i++)
    {
        quake_t quake = quakes[i];
        for (int player = 0; player < MAXPLAYERS; player++)
        {
            if (playeringame[player] && players[player].mo)
            {
                Shake(&quake, players[player].mo);
            }
        }
        if (--quake.left > 0)
        {
            quakes[kept++] = quake;
        }
    }
    quake_count = kept;
}

void Quakes_Clear(void)
{
    quake_count = 0;
}

void Quakes_Sync(stream_t *stream)
{
    Stream_Range(stream, &quake_count, 0, MOST_QUAKES);
    for (int i = 0; i < quake_count; i++)
    {
        Stream_Vec2(stream, &quakes[i].place);
        Stream_Range(stream, &quakes[i].left, 1, INT32_MAX);
        Stream_Int(stream, &quakes[i].reach);
        if (Edition_Has(2))
        {
            Stream_Range(stream, &quakes[i].intensity.x, 0, MOST_INTENSITY);
            Stream_Range(stream, &quakes[i].intensity.y, 0, MOST_INTENSITY);
            Stream_Bool(stream, &quakes[i].harmless);
        }
    }
}
