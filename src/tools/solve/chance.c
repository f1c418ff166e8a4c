#include "tools/solve/chance.h"

#include "woof/level/terrain.h"
#include "woof/remote/inspect.h"

// From how far each can be done.
#define USE_RANGE FIX(56)
#define GUN_RANGE FIX(384)
#define STALKING_RANGE FIX(112)
#define PICKUP_RANGE FIX(30) // along each axis
#define PICKUP_ABOVE FIX(56)
#define PICKUP_BELOW FIX(8)

#define LINE_END FIX(16) // it keeps this far from the ends of a line
#define OVERSTEP FIX(12) // and crosses it by this much
#define NEAREST_LINE FIX(4)
#define PUSH_TICS 14
#define FALLING_TICS 35 // a body that he may have to lift must first lie still
#define PUNCH_RANGE 58  // map units; a guard feels a touch from 44
#define MOVING_PUNCH_RANGE 48
#define BEHIND (BAM_90 + BAM_45 / 2)

#define LURE_TRIES 6 // a slice
#define LURE_SLICES 80
#define LURE_RANGE 768
#define SHORTEST_LURE FIX(160)
#define BULLET_RANGE FIX(2000)
#define AUTOAIM (BAM_45 / 3)

static const chance_t no_chance = {.node = NO_NODE};

static fix_t Range(const errand_t *errand)
{
    return errand->guard.text[0] ? STALKING_RANGE
           : errand->weapon.name ? GUN_RANGE
                                 : USE_RANGE;
}

static vec2_t Rounded(vec2_t place)
{
    return (vec2_t){Fix_FromInt(Fix_Round(place.x)),
                    Fix_FromInt(Fix_Round(place.y))};
}

static vec2_t NearestOnLine(const map_line_t *line, vec2_t place)
{
    const int64_t length =
        Int_Max(Vec2_Distance(line->from, line->to), 2 * LINE_END);
    const int64_t end = (int64_t)WHOLE * LINE_END / length;
    return Plane_Along(
        line->from, line->to,
        (share_t)Int_Clamp(Plane_Nearest(line->from, line->to, place), end,
                           WHOLE - end));
}

static bool SuitsTrigger(const errand_t *errand, vec2_t place, vec2_t *aim)
{
    const trigger_t *trigger = &errand->trigger;
    const map_line_t *line = Errand_Line(errand);
    const vec2_t point = NearestOnLine(line, place);
    const int64_t side = Plane_Cross(line->from, line->to, place);

    const bool either_side =
        trigger->kind == TRIGGER_CROSS && !trigger->teleports;
    if ((side > 0 && !either_side)
        || Vec2_Distance(place, point) > Range(errand)
        || Int_Abs(side) < (int64_t)Plane_Length(line->from, line->to)
                               * Span_FromFix(NEAREST_LINE))
    {
        return false;
    }
    if (trigger->kind != TRIGGER_CROSS)
    {
        *aim = Rounded(point);
        return Probe_FirstLine(
                   place,
                   Vec2_Moved(*aim, Vec2_Bearing(place, *aim), NEAREST_LINE))
               == trigger->line;
    }
    const int towards = side > 0 ? -1 : 1;
    *aim = Plane_Aside(line->from, line->to, point, -towards * OVERSTEP);
    return Lattice_CanStride(
        place, trigger->teleports || trigger->exits
                   ? Plane_Aside(line->from, line->to, point, towards * FIX_ONE)
                   : *aim);
}

static bool SuitsTaking(vec3_t thing, vec2_t place)
{
    const int64_t above =
        (int64_t)thing.z
        - Probe_Opening(place, Terrain_Body(Inspect_Player()).radius).floor;
    return above <= PICKUP_ABOVE && above >= -PICKUP_BELOW
           && Vec2_BoxDistance(place, Vec3_Flat(thing)) <= USE_RANGE
           && Vec2_Equal(Space_LastOpen(Terrain_Space(), place,
                                        Vec3_Flat(thing), FIX_ONE),
                         Vec3_Flat(thing));
}

static bool SuitsHandling(const errand_t *errand, vec2_t place)
{
    const vec2_t thing = Vec3_Flat(errand->place);
    const fix_t distance = Vec2_Distance(place, thing);
    return distance <= Range(errand) + NEAREST_LINE && distance >= OVERSTEP
           && Vec2_Distance(Probe_Impact(place, thing), thing) < OVERSTEP;
}

static bool SuitsTakedown(const mind_t *guard, vec2_t place)
{
    const vec2_t his = Mind_Place(guard);
    return Vec2_Distance(place, his) <= STALKING_RANGE
           && Angle_Between(Vec2_Bearing(his, place), guard->self.facing)
                  > BEHIND
           && Lattice_CanStride(place, his);
}

static bool Suits(const errand_t *errand, const mind_t *guard, int node,
                  vec2_t *aim)
{
    const vec2_t place = Lattice_Place(node);
    *aim = guard ? Mind_Place(guard) : Vec3_Flat(errand->place);
    if (guard)
    {
        return SuitsTakedown(guard, place);
    }
    return errand->kind == ERRAND_TRIGGER ? SuitsTrigger(errand, place, aim)
           : errand->kind == ERRAND_TAKE  ? SuitsTaking(errand->place, place)
           : errand->kind == ERRAND_GO    ? Lattice_CanStride(place, *aim)
                                          : SuitsHandling(errand, place);
}

static box_t Surroundings(const errand_t *errand, const mind_t *guard)
{
    const vec2_t place = guard ? Mind_Place(guard) : Vec3_Flat(errand->place);
    return Box_Grown(errand->kind == ERRAND_TRIGGER ? Box_Of(
                         Errand_Line(errand)->from, Errand_Line(errand)->to)
                                                    : (box_t){place, place},
                     Range(errand) + FIX(NODE_SPACING / 2));
}

static chance_t NearestChance(const errand_t *errand, const mind_t *guard,
                              const forecast_t *forecast)
{
    const box_t box = Surroundings(errand, guard);
    const vec2_t middle = Plane_Along(box.low, box.high, WHOLE / 2);
    chance_t best = no_chance;
    span_t least = SPAN_FAR;
    for (int64_t y = box.low.y; y <= box.high.y; y += FIX(NODE_SPACING))
    {
        for (int64_t x = box.low.x; x <= box.high.x; x += FIX(NODE_SPACING))
        {
            const int node = Lattice_NodeAt((vec2_t){(fix_t)x, (fix_t)y});
            vec2_t aim;
            if (Forecast_Reaches(forecast, node)
                && Plane_Length(middle, Lattice_Place(node)) < least
                && Suits(errand, guard, node, &aim))
            {
                best = (chance_t){node, aim, HEARD_BY_NONE};
                least = Plane_Length(middle, Lattice_Place(node));
            }
        }
    }
    return best;
}

static noise_t DoorNoise(const trigger_t *trigger)
{
    noise_t door = Danger_Noise(NOISE_DOOR, trigger->sector_place);
    door.door_sector = trigger->sector;
    return door;
}

bool Errand_DoorIsHeardBy(const errand_t *errand, const mind_t *guard)
{
    const noise_t door = DoorNoise(&errand->trigger);
    return Danger_Hears(guard, &door);
}

static heard_t HowHeard(const forecast_t *forecast, noise_t noise)
{
    heard_t heard = HEARD_BY_NONE;
    for (; heard < HEARD_NEARBY && Danger_AnyHears(&forecast->guards, &noise);
         heard++)
    {
        noise.loudness /= 2;
    }
    return heard;
}

static heard_t TriggerHeard(const errand_t *errand, const forecast_t *forecast,
                            int node)
{
    const trigger_t *trigger = &errand->trigger;
    const noise_t own = Danger_Noise(
        trigger->kind == TRIGGER_SHOOT ? NOISE_BULLET_IMPACT : NOISE_SWITCH,
        Lattice_Feet(node));
    const heard_t door = trigger->sector != NO_SECTOR
                             ? HowHeard(forecast, DoorNoise(trigger))
                             : HEARD_BY_NONE;
    return trigger->kind == TRIGGER_CROSS || trigger->manual
               ? door
               : (heard_t)Int_Max(door, HowHeard(forecast, own));
}

// A shot that he hears land well away from him, and that nobody hears fired.
static bool Lures(const errand_t *errand, const mind_t *guard,
                  const forecast_t *forecast, chance_t chance)
{
    if (!Forecast_Reaches(forecast, chance.node))
    {
        return false;
    }
    const vec2_t place = Lattice_Place(chance.node);
    const vec2_t his = Mind_Place(guard);
    noise_t shot = Danger_Noise(NOISE_PISTOL, Lattice_Feet(chance.node));
    shot.loudness = errand->weapon.loudness;
    const noise_t impact =
        Danger_Noise(NOISE_BULLET_IMPACT,
                     (vec3_t){chance.aim.x, chance.aim.y, shot.place.z});
    return (int)((Vec2_Bearing(his, chance.aim) + BAM_45) / BAM_90)
               == errand->quarter
           && Vec2_Distance(his, chance.aim) > SHORTEST_LURE
           && Vec2_Distance(place, chance.aim) > 2 * SHORTEST_LURE
           && Angle_Between(Vec2_Bearing(place, chance.aim),
                            Vec2_Bearing(place, his))
                  > AUTOAIM
           && Danger_Hears(guard, &impact)
           && !Danger_AnyHears(&forecast->guards, &shot);
}

static vec2_t Near(vec2_t place, int range, random_t *dice)
{
    const fix_t x = FIX(Random_Between(dice, -range, range));
    const fix_t y = FIX(Random_Between(dice, -range, range));
    return Vec2_Sum(place, (vec2_t){x, y});
}

static chance_t LureChance(const errand_t *errand, const mind_t *guard,
                           const forecast_t *forecast, chance_t chance,
                           int most_tries)
{
    random_t dice = {(uint64_t)Inspect_LevelTime()};
    for (int tries = 0; !Lures(errand, guard, forecast, chance); tries++)
    {
        if (tries == most_tries)
        {
            return no_chance;
        }
        chance.node =
            Lattice_NodeAt(Near(Mind_Place(guard), LURE_RANGE, &dice));
        if (Forecast_Reaches(forecast, chance.node))
        {
            const vec2_t place = Lattice_Place(chance.node);
            const bam_t bearing = Vec2_Bearing(
                place, Near(Mind_Place(guard), LURE_RANGE / 2, &dice));
            chance.aim = Rounded(
                Probe_Impact(place, Vec2_Moved(place, bearing, BULLET_RANGE)));
        }
    }
    return chance;
}

chance_t Errand_Chance(const errand_t *errand, const forecast_t *forecast,
                       chance_t before)
{
    if (errand->guard.text[0])
    {
        const mind_t *guard = Guards_Find(&forecast->guards, &errand->guard);
        if (!guard || errand->kind == ERRAND_LURE)
        {
            return guard
                       ? LureChance(errand, guard, forecast, before, LURE_TRIES)
                       : no_chance;
        }
        return Forecast_Reaches(forecast, before.node)
                       && Suits(errand, guard, before.node, &before.aim)
                   ? before
                   : NearestChance(errand, guard, forecast);
    }
    chance_t chance = NearestChance(errand, NULL, forecast);
    if (chance.node != NO_NODE && errand->kind == ERRAND_TRIGGER
        && !errand->final)
    {
        chance.heard = TriggerHeard(errand, forecast, chance.node);
    }
    return chance;
}

bool Errand_IsWorthTrying(const errand_t *errand, const forecast_t *forecast)
{
    if (errand->kind == ERRAND_DOUSE)
    {
        return NearestChance(errand, NULL, forecast).node != NO_NODE;
    }
    if (errand->kind == ERRAND_LURE)
    {
        const mind_t *guard = Guards_Find(&forecast->guards, &errand->guard);
        return LureChance(errand, guard, forecast, no_chance,
                          LURE_TRIES * LURE_SLICES)
                   .node
               != NO_NODE;
    }
    bool near = false;
    for (int way = 0; way < DIRECTIONS; way++)
    {
        near |= Forecast_EverReaches(
            forecast,
            Lattice_NodeAt(Vec2_Moved(Vec3_Flat(errand->place), way * BAM_45,
                                      STALKING_RANGE * 3 / 4)));
    }
    return near;
}

int Errand_Linger(const errand_t *errand)
{
    // A door takes some 30 tics to let him by, and so does a reach over a
    // table.
    return errand->final                                           ? 0
           : errand->trigger.manual || errand->kind == ERRAND_TAKE ? 6
                                                                   : 2;
}

static bool IsBrink(vec2_t from, vec2_t to)
{
    return (int64_t)Probe_Opening(from, OVERSTEP).floor
               - Probe_Opening(to, 0).floor
           > Terrain_Body(Inspect_Player()).step;
}

int Errand_Deed(const errand_t *errand, chance_t chance, chance_t later,
                solver_move_t moves[MOST_DEED_MOVES])
{
    const vec2_t place = Lattice_Place(chance.node);
    const trigger_kind_t trigger = errand->trigger.kind;
    const solver_move_t work = {.kind = !errand->weapon.name ? MOVE_USE
                                        : errand->weapon.alternate
                                            ? MOVE_ALTFIRE
                                            : MOVE_FIRE};
    solver_move_t *next = moves;
    if (errand->kind == ERRAND_TAKEDOWN)
    {
        const vec2_t his = later.node == NO_NODE ? chance.aim : later.aim;
        const int range =
            Vec2_Equal(his, chance.aim) ? PUNCH_RANGE : MOVING_PUNCH_RANGE;
        *next++ = Move_To(MOVE_WALK, Plane_Toward(his, place, SPAN(range)));
        *next++ =
            (solver_move_t){.kind = MOVE_FACE_THING, .word = errand->guard};
        *next++ = work;
        if (errand->wanted)
        {
            *next++ = (solver_move_t){.kind = MOVE_WAIT, .tics = FALLING_TICS};
        }
    }
    else if (errand->kind == ERRAND_TAKE)
    {
        // Doom picks up what a player would touch, even if he is stopped.
        if (Vec2_BoxDistance(place, chance.aim) > PICKUP_RANGE)
        {
            *next++ = Move_To(MOVE_FACE, chance.aim);
            *next++ = (solver_move_t){.kind = MOVE_PUSH, .tics = PUSH_TICS};
            *next++ = Move_To(MOVE_WALK, place);
        }
    }
    else if (trigger == TRIGGER_CROSS && !errand->trigger.teleports
             && !errand->final && IsBrink(place, chance.aim))
    {
        // He may fall past the place, and `walk` could not come back to it.
        *next++ = Move_To(MOVE_FACE, chance.aim);
        *next++ = (solver_move_t){.kind = MOVE_PUSH, .tics = PUSH_TICS};
    }
    else if (errand->kind == ERRAND_GO || trigger == TRIGGER_CROSS)
    {
        *next++ = Move_To(MOVE_WALK, chance.aim);
        if (errand->delivers)
        {
            *next++ = work;
        }
    }
    else
    {
        *next++ = Move_To(MOVE_FACE, chance.aim);
        *next++ = work;
    }
    return (int)(next - moves);
}
