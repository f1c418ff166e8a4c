#include "mind/senses/view_test.h"

#include "mind/senses/visibility.h"

#define TOUCH_GAP FIX(8)

// In a fight it feels for its enemy this much farther, or its own blow would
// shove him out of reach.
#define FIGHT_REACH FIX(48)

#define STOCK_ALL_ROUND_RANGE FIX(64)
#define STANDARD_RADIUS FIX(20)

// A running player's momentum, once friction has had its share of the tic.
#define RUNNING_SPEED FIX(15)

bam_t ViewTest_HalfField(const mind_t *mind, int32_t now)
{
    if (mind->mode == MODE_FIGHT)
    {
        return Angle_FromDegrees(Mind_Value(mind, VISION_FIGHT_FOV) / 2);
    }
    const bool all_round =
        mind->self.looks_all_round || now < mind->all_round_until;
    const bam_t half =
        all_round ? BAM_180
                  : Angle_FromDegrees(Mind_Value(mind, VISION_FOV) / 2);
    return mind->narrowing.half_fov
               ? (bam_t)Int_Min(half, mind->narrowing.half_fov)
               : half;
}

int ViewTest_LightBonus(const mind_t *mind)
{
    const bool alert = mind->mode == MODE_FIGHT || mind->mode == MODE_PURSUE;
    return (alert ? Mind_Value(mind, VISION_ALERT_BONUS) : 0)
           + Mind_Keenness(mind);
}

int ViewTest_MotionBonus(const mind_t *mind, const target_t *target)
{
    const int at_a_run = Mind_Value(mind, VISION_MOTION);
    if (at_a_run == 0 || (!target->velocity.x && !target->velocity.y))
    {
        return 0;
    }
    const fix_t speed = Vec2_Distance((vec2_t){0, 0}, target->velocity);
    return (int)(at_a_run * Int_Min(speed, RUNNING_SPEED) / RUNNING_SPEED);
}

static fix_t VisibilityAt(const mind_t *mind, const target_t *target,
                          fix_t distance)
{
    if (!Mind_Has(mind, SET_VISION))
    {
        return FULL_VISIBILITY;
    }
    const fix_t visibility =
        Visibility_Of(mind->senses,
                      target->light + ViewTest_LightBonus(mind)
                          + ViewTest_MotionBonus(mind, target),
                      distance);
    return target->shadowy && !mind->self.sees_invisible ? visibility / 2
                                                         : visibility;
}

fix_t ViewTest_Visibility(const mind_t *mind, const target_t *target)
{
    return VisibilityAt(
        mind, target,
        Vec3_Distance(mind->self.figure.place, target->figure.place));
}

// Bodies are squares, as in the engine's collision.
static bool Touches(const figure_t *a, const figure_t *b, int64_t gap)
{
    return gap <= (int64_t)a->radius + b->radius + TOUCH_GAP
           && a->place.z <= (int64_t)b->place.z + b->height + TOUCH_GAP
           && b->place.z <= (int64_t)a->place.z + a->height + TOUCH_GAP;
}

// From its eyes, where P_CheckSight has them, to the nearest part of the other.
bool ViewTest_IsTooSteep(const mind_t *mind, const figure_t *other)
{
    const fix_t pitch = Mind_Value(mind, VISION_PITCH);
    if (pitch >= FIX(90) || mind->mode == MODE_FIGHT)
    {
        return false;
    }
    const figure_t *self = &mind->self.figure;
    const int64_t eyes = (int64_t)self->place.z + self->height * 3LL / 4;
    const int64_t rise =
        Int_Max(other->place.z - eyes, eyes - other->place.z - other->height);
    return rise > 0
           && Angle_Of(Vec2_Distance(Mind_Place(mind), Vec3_Flat(other->place)),
                       rise)
                  > Angle_FromDegrees(pitch);
}

static bool InField(const mind_t *mind, int32_t now, const figure_t *figure)
{
    const bam_t half = ViewTest_HalfField(mind, now);
    return half >= BAM_180
           || Angle_Between(
                  Vec2_Bearing(Mind_Place(mind), Vec3_Flat(figure->place)),
                  mind->self.facing)
                  <= half;
}

static bool NarrowedOut(const mind_t *mind, fix_t distance)
{
    const narrowing_t *narrowing = &mind->narrowing;
    return mind->mode != MODE_FIGHT
           && (narrowing->blind || distance < narrowing->min_sight
               || (narrowing->max_sight && distance > narrowing->max_sight));
}

// The verdict if nothing stands between.
static view_t OpenView(const mind_t *mind, const world_t *world,
                       const target_t *target)
{
    const figure_t *self = &mind->self.figure;
    const figure_t *other = &target->figure;
    const bool has_vision = Mind_Has(mind, SET_VISION);
    const int64_t gap =
        Vec2_BoxDistance(Vec3_Flat(self->place), Vec3_Flat(other->place));
    const bool touching = has_vision && Touches(self, other, gap);
    const int64_t reach = (int64_t)mind->self.melee_range + other->radius
                          - STANDARD_RADIUS
                          + (mind->mode == MODE_FIGHT ? FIGHT_REACH : 0);
    const int range = Mind_Value(mind, VISION_RANGE);

    if (!touching && range != VISION_UNLIMITED
        && gap > Int_Max(FIX(range), reach))
    {
        return (view_t){.verdict = VIEW_TOO_FAR};
    }

    view_t view = {.distance = Vec3_Distance(self->place, other->place)};
    const bool in_field =
        (!has_vision && view.distance <= STOCK_ALL_ROUND_RANGE)
        || (InField(mind, world->now, other)
            && !ViewTest_IsTooSteep(mind, other));
    if (!in_field && !touching)
    {
        view.verdict = VIEW_BEHIND;
        return view;
    }

    view.visibility = VisibilityAt(mind, target, view.distance);
    if (touching)
    {
        view.verdict = in_field ? VIEW_TOUCHING : VIEW_TOUCHED_FROM_BEHIND;
    }
    else if (NarrowedOut(mind, view.distance))
    {
        view.verdict = VIEW_TOO_FAR;
    }
    else if (has_vision && view.distance < reach)
    {
        view.verdict = VIEW_WITHIN_REACH;
    }
    else if (Visibility_IsEnough(mind->senses, view.visibility))
    {
        view.verdict = VIEW_VISIBLE;
    }
    else
    {
        view.verdict =
            view.distance > FIX(range) ? VIEW_TOO_FAR : VIEW_TOO_DARK;
    }
    return view;
}

view_t ViewTest_View(const mind_t *mind, const world_t *world,
                     const target_t *target)
{
    view_t view = OpenView(mind, world, target);
    struct mobj_s *looker = mind->self.figure.mobj;
    if (view.verdict > VIEW_BLOCKED
        && !(target->figure.mobj
                 ? world->in_sight(looker, target->figure.mobj)
                 : world->place_in_sight(looker, target->figure.place)))
    {
        view.verdict = VIEW_BLOCKED;
        view.visibility = 0;
    }
    return view;
}

bool ViewTest_WouldSee(const mind_t *mind, const world_t *world, vec3_t place)
{
    const target_t imagined = {.figure.place = place,
                               .light = world->light_at(Vec3_Flat(place))};
    return Visibility_IsEnough(mind->senses,
                               ViewTest_Visibility(mind, &imagined))
           && world->place_in_sight(mind->self.figure.mobj, place);
}

cause_t ViewTest_Cause(const mind_t *mind, const target_t *target, view_t view,
                       cause_kind_t kind)
{
    return (cause_t){.kind = kind,
                     .distance = view.distance,
                     .light = target->light,
                     .visibility = view.visibility,
                     .threshold = Mind_Value(mind, VISION_THRESHOLD)};
}
