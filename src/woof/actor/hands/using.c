// The use key on things, ZDoom's Activation, and dousing and relighting.

#include "doomstat.h"
#include "p_maputl.h"
#include "p_tick.h"
#include "r_defs.h"

#include "vocab/constants.h"
#include "woof/actor/hands/internal.h"
#include "woof/actor/mission/mission.h"
#include "woof/actor/states.h"
#include "woof/level/specials.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/sense_table.h"
#include "woof/stealth/world.h"

#define USE_RANGE FIX(64)

// How far above his head or below his feet he reaches.
#define USE_HEIGHT FIX(32)

// Doom's torches are 16 units tall to the engine, with the flame far above.
#define FLAME_HEIGHT FIX(72)

#define TURNS (ZD_THINGSPEC_ACTIVATE | ZD_THINGSPEC_DEACTIVATE)

static bool IsSwitchable(const mobj_t *thing)
{
    return SenseTable_Value(thing->type, LIGHT_EMIT)
           || SenseTable_Value(thing->type, DOUSABLE)
           || SenseTable_Value(thing->type, NOISE_MASK);
}

static bool CanDouse(const mobj_t *thing)
{
    return SenseTable_Value(thing->type, DOUSABLE) && Body_IsActive(thing);
}

bool Using_Switch(mobj_t *thing, bool on)
{
    if (!IsSwitchable(thing) || thing->player)
    {
        return false;
    }
    const int state = States_Find(thing, on ? "Active" : "Inactive", 0);
    if (thing->health <= 0 || (!state && on == Body_IsActive(thing)))
    {
        return true;
    }
    values_t *values = Values_Edit(thing);
    values->marks &= ~(MARK_INACTIVE | MARK_SOOTY);
    values->marks |= on ? 0 : MARK_INACTIVE;
    if (state || on)
    {
        States_Enter(thing, state ? state : States_Idle(thing));
    }
    else
    {
        values->marks |= MARK_SOOTY;
        thing->frame &= ~FF_FULLBRIGHT;
        thing->tics = -1;
    }
    return true;
}

bool Using_LooksOut(const mobj_t *thing)
{
    return Values_Of(thing)->marks & MARK_SOOTY && thing->health > 0;
}

void Using_Relight(mobj_t *monster, mobj_t *lamp)
{
    if (SenseTable_Value(monster->type, RELIGHTS) && !Body_IsActive(lamp)
        && SenseTable_Value(lamp->type, DOUSABLE) && Hands_Reach(monster, lamp))
    {
        States_Activate(lamp, true);
    }
}

// The point of a line that is nearest to a thing, on the map.
static vec3_t Nearest(vec3_t from, vec3_t to, const mobj_t *thing)
{
    const vec2_t start = Vec3_Flat(from);
    const fix_t length = Vec2_Distance(start, Vec3_Flat(to));
    if (length == 0)
    {
        return from;
    }
    const vec2_t place = {thing->x, thing->y};
    const bam_t aside =
        Vec2_Bearing(start, place) - Vec2_Bearing(start, Vec3_Flat(to));
    const fix_t along = (fix_t)Int_Clamp(
        Fix_Mul(Vec2_Distance(start, place), Angle_Cos(aside)), 0, length);
    const vec2_t flat = Vec2_Between(start, Vec3_Flat(to), along, length);
    const fix_t rise = Fix_Saturate((int64_t)to.z - from.z);
    return Place_Moved((vec3_t){flat.x, flat.y, from.z},
                       (vec3_t){0, 0, Fix_Scale(rise, along, length)});
}

static bool IsBeside(const mobj_t *thing, vec3_t place, fix_t reach)
{
    return Vec2_BoxDistance(Vec3_Flat(place), (vec2_t){thing->x, thing->y})
           <= (int64_t)thing->radius + reach;
}

// How far a height is above or below a thing, its flame included.
static int64_t HeightFrom(const mobj_t *thing, fix_t z)
{
    const int64_t least = CanDouse(thing) ? FLAME_HEIGHT : 0;
    return Int_Max((int64_t)thing->z - z,
                   (int64_t)z - thing->z - Int_Max(thing->height, least));
}

static bool IsWater(int type)
{
    return type && Edition_Has(2) && type == Symbol_Find("Water");
}

void Using_Wet(mobj_t *thing, int type)
{
    if (CanDouse(thing) && IsWater(type))
    {
        States_Activate(thing, false);
    }
}

bool Using_Splash(mobj_t *maker, int type, vec3_t from, vec3_t to, fix_t reach)
{
    if (!IsWater(type))
    {
        return false;
    }
    const vec2_t middle = Vec2_Between(Vec3_Flat(from), Vec3_Flat(to), 1, 2);
    mobjs_t near = Body_Around(
        (vec3_t){middle.x, middle.y, from.z},
        Fix_Saturate(Vec2_BoxDistance(middle, Vec3_Flat(to)) + reach));
    bool doused = false;
    for (int i = 0; i < near.count; i++)
    {
        mobj_t *thing = near.items[i];
        if (thing == maker || !CanDouse(thing))
        {
            continue;
        }
        const vec3_t place = Nearest(from, to, thing);
        if (IsBeside(thing, place, reach) && HeightFrom(thing, place.z) <= reach
            && World_Now()->place_in_sight(maker, Body_Place(thing)))
        {
            States_Activate(thing, false);
            doused = true;
        }
    }
    LIST_FREE(&near);
    return doused;
}

bool Using_FliesThroughFlame(mobj_t *missile)
{
    const vec3_t place = Body_Place(missile);
    return Using_Splash(missile, Values_Of(missile)->damage_type, place,
                        Place_Moved(place, Body_Velocity(missile)),
                        missile->radius);
}

static bool IsUsable(const mobj_t *thing)
{
    return Actor_HasFlag(thing, FLAG_USESPECIAL)
           || SenseTable_Value(thing->type, USES_SPECIAL);
}

// An EXTEND's holds until the first use.
static int Activation(const mobj_t *thing)
{
    const values_t *values = Values_Of(thing);
    const int extended = SenseTable_Value(thing->type, ACTIVATION);
    return extended && !(values->marks & MARK_USED) ? extended
                                                    : values->activation;
}

bool Using_WouldTurnOff(const mobj_t *thing)
{
    return Hands_On() && IsUsable(thing)
           && (Activation(thing) & TURNS) == ZD_THINGSPEC_DEACTIVATE;
}

// A thing of Doom's map format has no special, so only its state changes. Each
// of Activate and Deactivate works once, unless Switch renews them in turn.
static bool Activate(mobj_t *thing, mobj_t *user)
{
    const int how = Activation(thing);
    values_t *values = Values_Edit(thing);
    values->activation = how;
    values->marks |= MARK_USED;
    if (how & ZD_THINGSPEC_THINGTARGETS)
    {
        P_SetTarget(&thing->target, user);
    }
    if (how & ZD_THINGSPEC_TRIGGERTARGETS)
    {
        P_SetTarget(&user->target, thing);
    }
    if (!(how & (TURNS | ZD_THINGSPEC_SWITCH)))
    {
        return false;
    }
    const bool on = (how & TURNS) != ZD_THINGSPEC_DEACTIVATE;
    const int turn = on ? ZD_THINGSPEC_ACTIVATE : ZD_THINGSPEC_DEACTIVATE;
    values->activation &= ~turn;
    values->activation |= how & ZD_THINGSPEC_SWITCH ? TURNS ^ turn : 0;
    States_Activate(thing, on);
    return true;
}

// What P_PathTraverse has found ahead of the player.
static struct
{
    fix_t open;    // the distance to the first wall or switch
    fix_t walkway; // or to the first railing, if that is nearer
    bool has_switch;
} ahead;

static boolean CheckLine(intercept_t *intercept)
{
    line_t *line = intercept->d.line;
    const fix_t distance = Fix_Mul(USE_RANGE, intercept->frac);
    P_LineOpening(line);
    ahead.has_switch =
        Special_IsUsed(line) && !P_PointOnLineSide(trace.x, trace.y, line);
    const bool ends = ahead.has_switch || openrange <= 0;
    if (ends || line->flags & ML_BLOCKING)
    {
        ahead.walkway = (fix_t)Int_Min(ahead.walkway, distance);
    }
    ahead.open = ends ? distance : ahead.open;
    return !ends;
}

// The nearest thing of a kind whose box the player's hand meets within `range`.
static mobj_t *Facing(mobj_t *user, fix_t range,
                      bool (*is_kind)(const mobj_t *))
{
    const vec3_t from = Body_Place(user);
    const vec3_t to = Place_Moved(from, Offset_Toward(user->angle, 0, range));
    mobjs_t near = Body_Around(from, range);
    mobj_t *best = NULL;
    for (int i = 0; i < near.count; i++)
    {
        mobj_t *thing = near.items[i];
        if (thing != user && is_kind(thing)
            && IsBeside(thing, Nearest(from, to, thing), 0)
            && HeightFrom(thing, Body_Middle(user))
                   <= user->height / 2 + USE_HEIGHT
            && (!best || Body_Distance(user, thing) < Body_Distance(user, best))
            && World_Now()->place_in_sight(user, Body_Place(thing)))
        {
            best = thing;
        }
    }
    LIST_FREE(&near);
    return best;
}

// Bodies come last, so that one at his feet or in his arms bars no door.
bool ES_UseThing(player_t *player)
{
    if (!Hands_On())
    {
        return false;
    }
    mobj_t *user = player->mo;
    const vec2_t to =
        Vec2_Moved((vec2_t){user->x, user->y}, user->angle, USE_RANGE);
    ahead.open = ahead.walkway = USE_RANGE;
    ahead.has_switch = false;
    P_PathTraverse(user->x, user->y, to.x, to.y, PT_ADDLINES, CheckLine);

    mobj_t *wanted = Facing(user, ahead.open, Mission_WantsUsed);
    mobj_t *thing = wanted ? wanted : Facing(user, ahead.open, IsUsable);
    if (thing)
    {
        Mission_NoteActivated(thing);
    }
    if (thing
        && ((IsUsable(thing) && Activate(thing, user))
            || (wanted && !CanDouse(thing))))
    {
        return true;
    }
    thing = Facing(user, ahead.open, CanDouse);
    if (thing)
    {
        States_Activate(thing, false);
        return true;
    }
    if (ahead.has_switch)
    {
        return false;
    }
    if (Carrying_Body(player))
    {
        Carrying_PutDown(player);
        return true;
    }
    thing = Facing(user, ahead.walkway, Carrying_CanLift);
    if (thing)
    {
        Carrying_Lift(player, thing);
    }
    return thing != NULL;
}
