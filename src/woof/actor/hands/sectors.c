// Actions that work the map by sector tag. The engine starts one of Boom's own
// movers, which is then given the call's speed, height and wait.

#include "doomstat.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"

#include "mind/senses/visibility.h"
#include "woof/actor/actions/bindings.h"
#include "woof/level/specials.h"

#define FASTEST FIX(4096) // units a tic
#define HIGHEST FIX(32000)
#define LIP FIX(8)

// ZDoom counts some waits in eighths of a second.
#define OCTICS 8

typedef enum
{
    BY_VALUE,
    BY_EIGHTS,
    TO_VALUE,
    TO_LOWEST_FLOOR,
    TO_HIGHEST_FLOOR,
    TO_LOWEST_CEILING,
    TO_HIGHEST_CEILING,
    TO_NEAREST,
    TO_OTHER_PLANE, // of its own sector
} plane_goal_t;

// A plane's variant is a plane_goal_t and any of these.
enum
{
    GOAL_BITS = 15,
    UP = 16,
    DOWN = 32,
    CRUSHES = 64, // and stops 8 units short of the other plane
    REPEATS = 128,
};

// The engine reads a tag, and perhaps a model sector, from a line.
static line_t LineWithTag(int tag)
{
    line_t line = {.tag = (short)tag, .frontsector = lines[0].frontsector};
    line.sidenum[0] = lines[0].sidenum[0];
    return line;
}

// Tag 0 would mean every untagged sector.
static bool IsTag(int tag)
{
    return tag > 0 && tag <= INT16_MAX;
}

static fix_t Speed(const call_t *call)
{
    return (fix_t)Int_Clamp(Arg_Fixed(call, 1) / 8, FIX_ONE / 8, FASTEST);
}

// The engine counts down to 0 before it tests.
static int Wait(int64_t tics)
{
    return (int)Int_Clamp(tics, 1, INT32_MAX);
}

// The next thinker of that kind, or NULL.
static void *Started(const void *after, actionf_p1 function)
{
    thinker_t *thinker = ((const thinker_t *)after)->next;
    while (thinker != &thinkercap && thinker->function.p1 != function)
    {
        thinker = thinker->next;
    }
    return thinker == &thinkercap ? NULL : thinker;
}

#define FOR_STARTED(mover, newest, function)                                   \
    for ((mover) = Started(newest, (actionf_p1)(function)); (mover);           \
         (mover) = Started(mover, (actionf_p1)(function)))

static void Door(call_t *call)
{
    const thinker_t *newest = thinkercap.prev;
    line_t line = LineWithTag(Arg_Int(call, 0));
    Call_Return(call,
                IsTag(Arg_Int(call, 0)) && EV_DoDoor(&line, call->variant));
    vldoor_t *door;
    FOR_STARTED(door, newest, T_VerticalDoor)
    {
        door->line = NULL;
        door->speed = Speed(call);
        if (door->type == close30ThenOpen)
        {
            door->type = genCdO;
            door->topwait = Wait((int64_t)Arg_Int(call, 2) * TICRATE / OCTICS);
        }
        else if (door->type == doorNormal)
        {
            door->type = Arg_Int(call, 2) > 0 ? doorNormal : doorOpen;
            door->topwait = Wait(Arg_Int(call, 2));
        }
    }
}

static int64_t Goal(const call_t *call, sector_t *sector, bool floor)
{
    const fix_t now = floor ? sector->floorheight : sector->ceilingheight;
    const int64_t sign = call->variant & UP ? 1 : -1;
    switch (call->variant & GOAL_BITS)
    {
        case BY_VALUE:
            return now + sign * Arg_Fixed(call, 2);
        case BY_EIGHTS:
            return now + sign * Arg_Fixed(call, 2) * 8;
        case TO_VALUE:
            return (int64_t)Arg_Fixed(call, 2) * (Arg_Bool(call, 3) ? -1 : 1);
        case TO_LOWEST_FLOOR:
            return P_FindLowestFloorSurrounding(sector);
        case TO_HIGHEST_FLOOR:
            return P_FindHighestFloorSurrounding(sector);
        case TO_LOWEST_CEILING:
            return P_FindLowestCeilingSurrounding(sector);
        case TO_HIGHEST_CEILING:
            return P_FindHighestCeilingSurrounding(sector);
        case TO_NEAREST:
            return (floor ? (sign > 0 ? P_FindNextHighestFloor
                                      : P_FindNextLowestFloor)
                          : (sign > 0 ? P_FindNextHighestCeiling
                                      : P_FindNextLowestCeiling))(sector, now);
        default:
            return (floor ? sector->ceilingheight : sector->floorheight)
                   - (call->variant & CRUSHES ? sign * LIP : 0);
    }
}

// As in Boom, a plane that is sent away from its goal jumps to it.
static int Direction(const call_t *call, fix_t from, fix_t to)
{
    return call->variant & UP ? 1 : call->variant & DOWN || to < from ? -1 : 1;
}

static void Floor(call_t *call)
{
    const thinker_t *newest = thinkercap.prev;
    line_t line = LineWithTag(Arg_Int(call, 0));
    Call_Return(call,
                IsTag(Arg_Int(call, 0)) && EV_DoFloor(&line, raiseFloor24));
    floormove_t *floor;
    FOR_STARTED(floor, newest, T_MoveFloor)
    {
        sector_t *sector = floor->sector;
        const fix_t goal = (fix_t)Int_Clamp(Goal(call, sector, true), -HIGHEST,
                                            sector->ceilingheight);
        *floor = (floormove_t){.thinker = floor->thinker,
                               .type = genFloor,
                               .crush = (call->variant & CRUSHES) != 0,
                               .sector = sector,
                               .direction =
                                   Direction(call, sector->floorheight, goal),
                               .floordestheight = goal,
                               .speed = Speed(call)};
    }
}

// Its last arguments differ from the others'.
static void FloorToHighest(call_t *call)
{
    const thinker_t *newest = thinkercap.prev;
    Floor(call);
    floormove_t *floor;
    FOR_STARTED(floor, newest, T_MoveFloor)
    {
        if (floor->floordestheight != floor->sector->floorheight
            || Arg_Bool(call, 3))
        {
            floor->floordestheight = (fix_t)Int_Clamp(
                (int64_t)floor->floordestheight + Arg_Fixed(call, 2) - FIX(128),
                -HIGHEST, floor->sector->ceilingheight);
        }
    }
}

static void Ceiling(call_t *call)
{
    const thinker_t *newest = thinkercap.prev;
    const bool repeats = call->variant & REPEATS;
    line_t line = LineWithTag(Arg_Int(call, 0));
    Call_Return(call, IsTag(Arg_Int(call, 0))
                          && EV_DoCeiling(&line, repeats ? crushAndRaise
                                                         : lowerToFloor));
    ceiling_t *ceiling;
    FOR_STARTED(ceiling, newest, T_MoveCeiling)
    {
        sector_t *sector = ceiling->sector;
        const fix_t goal = (fix_t)Int_Clamp(Goal(call, sector, false),
                                            sector->floorheight, HIGHEST);
        *ceiling = (ceiling_t){
            .thinker = ceiling->thinker,
            .type = repeats ? genCrusher : genCeiling,
            .sector = sector,
            .bottomheight = goal,
            .topheight = repeats ? sector->ceilingheight : goal,
            .speed = Speed(call),
            .oldspeed = Speed(call),
            .crush = (call->variant & CRUSHES) != 0,
            .direction = Direction(call, sector->ceilingheight, goal),
            .tag = ceiling->tag,
            .list = ceiling->list};
    }
}

static void Stop(call_t *call)
{
    line_t line = LineWithTag(Arg_Int(call, 0));
    Call_Return(call, IsTag(Arg_Int(call, 0))
                          && (call->variant ? EV_CeilingCrushStop(&line)
                                            : EV_StopPlat(&line)));
}

// The lip is how far above the lowest floor it stops.
static void Plat(call_t *call)
{
    const thinker_t *newest = thinkercap.prev;
    line_t line = LineWithTag(Arg_Int(call, 0));
    Call_Return(call,
                IsTag(Arg_Int(call, 0)) && EV_DoPlat(&line, call->variant, 0));
    plat_t *plat;
    FOR_STARTED(plat, newest, T_PlatRaise)
    {
        const fix_t lip = call->count > 3 ? Arg_Fixed(call, 3) : LIP;
        plat->count = 0;
        plat->oldstatus = plat->status;
        plat->speed = Speed(call);
        plat->wait = Wait(Arg_Int(call, 2));
        plat->low = (fix_t)Int_Clamp((int64_t)plat->low + lip, -HIGHEST,
                                     plat->sector->floorheight);
    }
}

static int Level(int64_t level)
{
    return (int)Int_Clamp(level, 0, FULL_LIGHT);
}

// A new effect takes the old one's place, or they would pile up.
static void EndEffects(const sector_t *sector)
{
    strobe_t *strobe;
    FOR_STARTED(strobe, &thinkercap, T_StrobeFlash)
    {
        if (strobe->sector == sector)
        {
            P_RemoveThinker(&strobe->thinker);
        }
    }
    lightflash_t *flash;
    FOR_STARTED(flash, &thinkercap, T_LightFlash)
    {
        if (flash->sector == sector)
        {
            P_RemoveThinker(&flash->thinker);
        }
    }
}

typedef enum
{
    LIGHT_SET,
    LIGHT_RAISE,
    LIGHT_LOWER,
    LIGHT_FLICKER,
    LIGHT_STROBE,
    LIGHT_STROBE_DOOM,
} light_change_t;

static void StartEffect(const call_t *call, sector_t *sector)
{
    // The engine clears the special, taking it for the effect's own.
    const short special = sector->special;
    EndEffects(sector);
    if (call->variant == LIGHT_FLICKER)
    {
        P_SpawnLightFlash(sector);
        lightflash_t *flash = (lightflash_t *)thinkercap.prev;
        flash->maxlight = Level(Arg_Int(call, 1));
        flash->minlight = Level(Arg_Int(call, 2));
    }
    else
    {
        const int times = call->variant == LIGHT_STROBE ? 3 : 1;
        P_SpawnStrobeFlash(sector, Wait(Arg_Int(call, times + 1)), true);
        strobe_t *strobe = (strobe_t *)thinkercap.prev;
        strobe->brighttime = Wait(Arg_Int(call, times));
        if (call->variant == LIGHT_STROBE)
        {
            strobe->maxlight = Level(Arg_Int(call, 1));
            strobe->minlight = Level(Arg_Int(call, 2));
        }
    }
    sector->special = special;
}

static void Light(call_t *call)
{
    const line_t line = LineWithTag(Arg_Int(call, 0));
    const int64_t value = Arg_Int(call, 1);
    for (int i = -1; IsTag(Arg_Int(call, 0))
                     && (i = P_FindSectorFromLineTag(&line, i)) >= 0;)
    {
        short *level = &sectors[i].lightlevel;
        if (call->variant >= LIGHT_FLICKER)
        {
            StartEffect(call, &sectors[i]);
            continue;
        }
        *level = (short)Level(call->variant == LIGHT_SET     ? value
                              : call->variant == LIGHT_RAISE ? *level + value
                                                             : *level - value);
    }
    Call_Return(call, true);
}

static void LightAsNeighbor(call_t *call)
{
    line_t line = LineWithTag(Arg_Int(call, 0));
    Call_Return(call, IsTag(Arg_Int(call, 0))
                          && (call->variant ? EV_LightTurnOn(&line, 0)
                                            : EV_TurnTagLightsOff(&line)));
}

// As a boss action works a line: so locked doors and teleports do nothing.
static void LineEffect(call_t *call)
{
    mobj_t *self = call->self;
    line_t line = LineWithTag(Arg_Int(call, 1));
    line.special = (short)Int_Clamp(Arg_Int(call, 0), 0, INT16_MAX);
    if (!line.special || self->intflags & MIF_LINEDONE
        || Special_IsManual(&line))
    {
        return;
    }

    // The line has a real side, which must not be taken for a switch.
    side_t *side = &sides[line.sidenum[0]];
    const side_t own = *side;
    side->toptexture = side->midtexture = side->bottomtexture = 0;
    const thinker_t *newest = thinkercap.prev;
    if (Special_IsUsed(&line))
    {
        P_UseSpecialLine(self, &line, 0, true);
    }
    else
    {
        P_CrossSpecialLine(&line, 0, self, true);
    }
    *side = own;

    vldoor_t *door;
    FOR_STARTED(door, newest, T_VerticalDoor)
    {
        door->line = NULL;
        door->lighttag = 0;
    }
    self->intflags |= line.special ? 0 : MIF_LINEDONE;
    Call_Return(call, true);
}

const binding_t sector_bindings[] = {
    BIND(A_LineEffect, LineEffect),
    BIND_AS(Door_Open, Door, doorOpen),
    BIND_AS(Door_Close, Door, doorClose),
    BIND_AS(Door_Raise, Door, doorNormal),
    BIND_AS(Door_CloseWaitOpen, Door, close30ThenOpen),
    BIND_AS(Floor_LowerByValue, Floor, DOWN | BY_VALUE),
    BIND_AS(Floor_LowerByValueTimes8, Floor, DOWN | BY_EIGHTS),
    BIND_AS(Floor_LowerToLowest, Floor, DOWN | TO_LOWEST_FLOOR),
    BIND_AS(Floor_LowerToHighest, FloorToHighest, DOWN | TO_HIGHEST_FLOOR),
    BIND_AS(Floor_LowerToNearest, Floor, DOWN | TO_NEAREST),
    BIND_AS(Floor_RaiseByValue, Floor, UP | BY_VALUE),
    BIND_AS(Floor_RaiseByValueTimes8, Floor, UP | BY_EIGHTS),
    BIND_AS(Floor_RaiseToHighest, Floor, UP | TO_HIGHEST_FLOOR),
    BIND_AS(Floor_RaiseToNearest, Floor, UP | TO_NEAREST),
    BIND_AS(Floor_RaiseToLowestCeiling, Floor, UP | TO_LOWEST_CEILING),
    BIND_AS(Floor_RaiseToCeiling, Floor, UP | TO_OTHER_PLANE),
    BIND_AS(Floor_RaiseAndCrush, Floor, UP | TO_OTHER_PLANE | CRUSHES),
    BIND_AS(Floor_MoveToValue, Floor, TO_VALUE),
    BIND_AS(Ceiling_LowerByValue, Ceiling, DOWN | BY_VALUE),
    BIND_AS(Ceiling_LowerByValueTimes8, Ceiling, DOWN | BY_EIGHTS),
    BIND_AS(Ceiling_LowerToLowest, Ceiling, DOWN | TO_LOWEST_CEILING),
    BIND_AS(Ceiling_LowerToNearest, Ceiling, DOWN | TO_NEAREST),
    BIND_AS(Ceiling_LowerToHighestFloor, Ceiling, DOWN | TO_HIGHEST_FLOOR),
    BIND_AS(Ceiling_LowerToFloor, Ceiling, DOWN | TO_OTHER_PLANE),
    BIND_AS(Ceiling_LowerAndCrush, Ceiling, DOWN | TO_OTHER_PLANE | CRUSHES),
    BIND_AS(Ceiling_CrushAndRaise, Ceiling,
            DOWN | TO_OTHER_PLANE | CRUSHES | REPEATS),
    BIND_AS(Ceiling_RaiseByValue, Ceiling, UP | BY_VALUE),
    BIND_AS(Ceiling_RaiseByValueTimes8, Ceiling, UP | BY_EIGHTS),
    BIND_AS(Ceiling_RaiseToHighest, Ceiling, UP | TO_HIGHEST_CEILING),
    BIND_AS(Ceiling_RaiseToNearest, Ceiling, UP | TO_NEAREST),
    BIND_AS(Ceiling_MoveToValue, Ceiling, TO_VALUE),
    BIND_AS(Ceiling_CrushStop, Stop, true),
    BIND_AS(Plat_DownWaitUpStay, Plat, downWaitUpStay),
    BIND_AS(Plat_DownWaitUpStayLip, Plat, downWaitUpStay),
    BIND_AS(Plat_PerpetualRaise, Plat, perpetualRaise),
    BIND_AS(Plat_PerpetualRaiseLip, Plat, perpetualRaise),
    BIND_AS(Plat_Stop, Stop, false),
    BIND_AS(Light_ChangeToValue, Light, LIGHT_SET),
    BIND_AS(Light_RaiseByValue, Light, LIGHT_RAISE),
    BIND_AS(Light_LowerByValue, Light, LIGHT_LOWER),
    BIND_AS(Light_Flicker, Light, LIGHT_FLICKER),
    BIND_AS(Light_Strobe, Light, LIGHT_STROBE),
    BIND_AS(Light_StrobeDoom, Light, LIGHT_STROBE_DOOM),
    BIND_AS(Light_MinNeighbor, LightAsNeighbor, false),
    BIND_AS(Light_MaxNeighbor, LightAsNeighbor, true),
    BIND_END,
};
