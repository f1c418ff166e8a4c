#include "mind/senses/awareness.h"

#include "base/edition.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "mind/senses/aim.h"

// From behind, a touch is understood after this long.
#define TOUCH_TIME 18

// An enemy this near is checked in every tic.
#define CLOSE_RANGE FIX(192)

// A sight of an enemy who has moved less than this stands for a few tics.
#define STILL_RANGE FIX(16)
#define SIGHT_LASTS 4

#define DRAIN_A_TIC (FIX_ONE / 2)

#define NOBODY (-1)

// As a watch's light: no light would change its verdict.
#define ANY_LIGHT INT32_MAX

static void TellSight(const mind_t *mind, const target_t *target,
                      sense_event_kind_t kind)
{
    Events_Tell(
        &(sense_event_t){.kind = kind,
                         .who = mind->self.figure.mobj,
                         .source = target->figure.mobj,
                         .visibility = mind->watches[target->slot].visibility});
}

static cause_t SightCause(const mind_t *mind, const world_t *world,
                          const target_t *target, view_t view)
{
    // It may take on an enemy whom this view does not show. Stock's search for
    // targets can look all round, where our test of stock's sight does not.
    if ((view.granted || view.verdict <= VIEW_BLOCKED)
        && Corrected(CORRECT_TRUE_CAUSES)
        && (Mind_Has(mind, SET_VISION)
            || !world->in_sight(mind->self.figure.mobj, target->figure.mobj)))
    {
        return Cause_Of(mind->watches[target->slot].seen ? CAUSE_KEPT_IN_SIGHT
                                                         : CAUSE_GIVEN_TARGET);
    }
    const bool touched = view.verdict == VIEW_TOUCHING
                         || view.verdict == VIEW_TOUCHED_FROM_BEHIND;
    const cause_kind_t kind = touched ? CAUSE_TOUCHED
                              : view.verdict == VIEW_WITHIN_REACH
                                  ? CAUSE_WITHIN_REACH
                              : Mind_Has(mind, SET_VISION) ? CAUSE_SAW
                                                           : CAUSE_SAW_PLAINLY;
    return ViewTest_Cause(mind, target, view, kind);
}

static void MarkSeen(mind_t *mind, const target_t *target)
{
    watch_t *watch = &mind->watches[target->slot];
    watch->recognition = FIX(Mind_Value(mind, VISION_DELAY));
    watch->touching = 0;
    if (!watch->seen)
    {
        watch->seen = watch->noticed = true;
        TellSight(mind, target, EVENT_SEEN);
    }
}

static void Engage(mind_t *mind, const world_t *world)
{
    if (!mind->engaged)
    {
        mind->engaged = true;
        Squad_PlanShout(mind, world);
    }
}

void Awareness_Gain(mind_t *mind, const world_t *world, const target_t *target,
                    view_t view)
{
    watch_t *watch = &mind->watches[target->slot];
    mind->watched |= 1 << target->slot;
    watch->visibility = view.visibility;
    watch->recheck_at = world->now;
    const cause_t cause = SightCause(mind, world, target, view);
    MarkSeen(mind, target);
    Modes_Fight(mind, world, target, cause);
    mind->group->saw_at[target->slot] = world->now;
    Engage(mind, world);
}

static bool VerdictStands(const watch_t *watch, const world_t *world,
                          const target_t *target, bool acting)
{
    if (world->now >= watch->recheck_at)
    {
        return false;
    }
    const int64_t moved =
        Vec2_BoxDistance(watch->place, Vec3_Flat(target->figure.place));
    if (watch->seen)
    {
        return !acting && target->light == watch->light && moved < STILL_RANGE;
    }
    return target->light <= watch->light && moved < CLOSE_RANGE;
}

static int32_t NextLook(const mind_t *mind, int32_t now)
{
    return now + LOOK_INTERVAL - (now + mind->serial) % LOOK_INTERVAL;
}

static void NoteVerdict(mind_t *mind, const world_t *world,
                        const target_t *target, view_t view)
{
    watch_t *watch = &mind->watches[target->slot];
    const vec2_t place = Vec3_Flat(target->figure.place);
    const bool close = Vec2_BoxDistance(Mind_Place(mind), place) < CLOSE_RANGE;

    watch->place = place;
    watch->light = watch->seen || view.verdict == VIEW_TOO_DARK ? target->light
                                                                : ANY_LIGHT;
    if (watch->seen)
    {
        watch->recheck_at = world->now + SIGHT_LASTS;
    }
    else
    {
        const bool stirring = watch->noticed || watch->recognition > 0
                              || watch->touching > 0 || mind->turning;
        watch->recheck_at =
            close || stirring ? world->now + 1 : NextLook(mind, world->now);
    }
}

// A touch from behind leaves it frozen, so that it does not see before time.
static void FeelTouch(mind_t *mind, const world_t *world,
                      const target_t *target)
{
    watch_t *watch = &mind->watches[target->slot];
    Modes_Suspect(mind, world, target, Cause_Of(CAUSE_TOUCHED));
    if (++watch->touching > TOUCH_TIME)
    {
        MarkSeen(mind, target);
    }
}

static void Glimpse(mind_t *mind, const world_t *world, const target_t *target,
                    view_t view, bool first)
{
    const cause_t cause = ViewTest_Cause(mind, target, view, CAUSE_GLIMPSED);
    if (!Mode_IsSeeking(mind->mode))
    {
        Modes_Suspect(mind, world, target, cause);
    }
    else if (first && mind->mode != MODE_PURSUE)
    {
        const belief_t belief =
            Belief_Exact(target->slot, target->figure.place, world->now);
        Modes_Learn(mind, world, &belief, cause);
    }
}

static void Recognise(mind_t *mind, const world_t *world,
                      const target_t *target, view_t view)
{
    watch_t *watch = &mind->watches[target->slot];
    const int chance = Mind_Value(mind, VISION_CHANCE);
    if (!watch->noticed && chance < 100
        && !(Mind_LooksNow(mind, world->now)
             && Random_Percent(&mind->dice, chance)))
    {
        return;
    }

    const fix_t needed = FIX(Mind_Value(mind, VISION_DELAY));
    const bool first = !watch->noticed || watch->recognition < needed / 2;
    watch->noticed = true;
    watch->recognition += (view.visibility + 99) / 100;
    if (watch->recognition >= needed)
    {
        MarkSeen(mind, target);
    }
    else if (watch->recognition >= needed / 2)
    {
        Glimpse(mind, world, target, view, first);
    }
}

static void Judge(mind_t *mind, const world_t *world, const target_t *target,
                  view_t view)
{
    watch_t *watch = &mind->watches[target->slot];
    watch->visibility = view.visibility;
    if (view.verdict == VIEW_TOUCHED_FROM_BEHIND && !watch->seen)
    {
        FeelTouch(mind, world, target);
        return;
    }

    watch->touching = 0;
    if (view.verdict > VIEW_VISIBLE)
    {
        MarkSeen(mind, target);
    }
    else if (view.verdict == VIEW_VISIBLE && !watch->seen)
    {
        Recognise(mind, world, target, view);
    }
    else if (view.verdict <= VIEW_BLOCKED)
    {
        watch->noticed = false;
        if (watch->seen)
        {
            watch->seen = false;
            TellSight(mind, target, EVENT_LOST);
        }
    }
}

static void PassTime(mind_t *mind, const target_t *target)
{
    watch_t *watch = &mind->watches[target->slot];
    if (!watch->noticed)
    {
        watch->recognition =
            (fix_t)Int_Max(0, watch->recognition - DRAIN_A_TIC);
    }
    if ((watch->seen || watch->aim_time > 0) && Mind_Has(mind, SET_AIM))
    {
        const bool blurred =
            watch->seen && target->shadowy && !mind->self.sees_invisible;
        watch->aim_time =
            blurred ? 0
                    : Aim_Advance(mind->senses, watch->aim_time, watch->seen);
    }
}

static view_t LookAt(mind_t *mind, const world_t *world, const target_t *target)
{
    view_t view = ViewTest_View(mind, world, target);

    // What it reports on losing him must not tell where he hides.
    if (mind->watches[target->slot].seen && view.verdict < VIEW_BLOCKED
        && !world->in_sight(mind->self.figure.mobj, target->figure.mobj))
    {
        view = (view_t){.verdict = VIEW_BLOCKED};
    }
    Judge(mind, world, target, view);
    NoteVerdict(mind, world, target, view);
    return view;
}

static void KeepEnemy(mind_t *mind, const world_t *world,
                      const target_t *target)
{
    const vec2_t place = Vec3_Flat(target->figure.place);
    if (Mind_Value(mind, CHASE_STYLE) == CHASE_HUNT
        && !Vec2_Equal(place, mind->belief.goal))
    {
        mind->group->heading = Vec2_Bearing(mind->belief.goal, place);
        mind->group->heading_at = world->now;
    }
    mind->belief = Belief_Exact(target->slot, target->figure.place, world->now);
    mind->latest_news = mind->group->saw_at[target->slot] = world->now;
    Engage(mind, world);
}

static int NearestSeen(const mind_t *mind, const enemies_t *enemies)
{
    int nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (int i = 0; i < enemies->count; i++)
    {
        const target_t *target = &enemies->items[i];
        if (!mind->watches[target->slot].seen)
        {
            continue;
        }
        const fix_t distance =
            Vec3_Distance(mind->self.figure.place, target->figure.place);
        if (distance < least)
        {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static void LoseEnemy(mind_t *mind, const world_t *world,
                      const enemies_t *enemies, const view_t *views)
{
    cause_t cause = Cause_Of(CAUSE_LOST_BEHIND_COVER);
    for (int i = 0; i < enemies->count; i++)
    {
        const target_t *target = &enemies->items[i];
        if (target->slot == mind->belief.slot
            && views[i].verdict == VIEW_TOO_DARK)
        {
            cause = ViewTest_Cause(mind, target, views[i], CAUSE_LOST_IN_GLOOM);
        }
    }
    Modes_LoseEnemy(mind, world, cause);
}

// For when it does not see the enemy that it fights, or fights none.
static void ChooseEnemy(mind_t *mind, const world_t *world,
                        const enemies_t *enemies, const view_t *views)
{
    const int nearest = NearestSeen(mind, enemies);
    if (nearest != NOBODY)
    {
        const target_t *target = &enemies->items[nearest];
        if (!mind->engaged)
        {
            mind->cue = CUE_SEE;
        }
        Awareness_Gain(mind, world, target,
                       views[nearest].verdict > VIEW_BLOCKED
                           ? views[nearest]
                           : ViewTest_View(mind, world, target));
    }
    else if (mind->mode == MODE_FIGHT && Mind_Has(mind, SET_BEHAVIOUR))
    {
        LoseEnemy(mind, world, enemies, views);
    }
}

// Works out when it must next think, and ends a suspicion that has drained.
static void PlanRest(mind_t *mind, const world_t *world,
                     const enemies_t *enemies)
{
    bool in_doubt = false;
    int32_t next_task =
        (int32_t)Int_Min(NextLook(mind, world->now), mind->tell_at);
    mind->awaits_light = false;
    for (int i = 0; i < enemies->count; i++)
    {
        const watch_t *watch = &mind->watches[enemies->items[i].slot];
        in_doubt |= watch->recognition > 0 || watch->touching > 0;
        if (watch->aim_time > 0 || watch->seen)
        {
            next_task = world->now;
        }
        if (Mind_Has(mind, SET_VISION))
        {
            next_task = (int32_t)Int_Min(next_task, watch->recheck_at);
            mind->awaits_light |= watch->light != ANY_LIGHT;
        }
    }

    if (mind->mode == MODE_SUSPICIOUS && !in_doubt
        && world->now >= mind->doubt_until)
    {
        Modes_DropSuspicion(mind, world);
    }
    if (mind->pause_until > world->now)
    {
        next_task = (int32_t)Int_Min(next_task, mind->pause_until);
    }
    const bool busy =
        in_doubt || mind->turning || mind->mode == MODE_SUSPICIOUS;
    mind->resting_until = busy ? NEVER : next_task;
}

// Forgets what it made of those who have died or left.
static void KeepWatches(mind_t *mind, int32_t present)
{
    for (int32_t gone = mind->watched & ~present; gone; gone &= gone - 1)
    {
        mind->watches[__builtin_ctz(gone)] = (watch_t){0};
    }
    mind->watched = present;
}

void Awareness_Watch(mind_t *mind, const world_t *world,
                     const enemies_t *enemies, bool acting)
{
    view_t views[ENEMY_SLOTS];
    int32_t present = 0;
    for (int i = 0; i < enemies->count; i++)
    {
        const target_t *target = &enemies->items[i];
        watch_t *watch = &mind->watches[target->slot];
        const bool fights = Mind_Fights(mind, target->slot);
        present |= 1 << target->slot;
        views[i].verdict = VIEW_TOO_FAR;
        if (!fights && !Mind_Has(mind, SET_VISION))
        {
            // Stock's sight finds enemies in the look action, not here.
            watch->seen = watch->noticed = false;
        }
        else if (!VerdictStands(watch, world, target, acting))
        {
            views[i] = LookAt(mind, world, target);
            if (fights && watch->seen)
            {
                KeepEnemy(mind, world, target);
            }
        }
        PassTime(mind, target);
    }
    KeepWatches(mind, present);

    const bool sees_its_enemy =
        mind->mode == MODE_FIGHT && mind->watches[mind->belief.slot].seen;
    if (!mind->infighting && !sees_its_enemy)
    {
        ChooseEnemy(mind, world, enemies, views);
    }
    if (mind->mode == MODE_FIGHT)
    {
        Mind_Wake(mind);
    }
    else
    {
        PlanRest(mind, world, enemies);
    }
}
