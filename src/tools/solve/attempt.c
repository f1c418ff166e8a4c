#include "tools/solve/attempt.h"

#include <string.h>

#include "tools/solve/schedule.h"
#include "woof/remote/inspect.h"
#include "woof/remote/snapshot.h"
#include "woof/view/tally.h"

// In slices. The forecast runs on past a chance, because real legs are slower.
#define LEAST_SLACK 12
#define RETRY_AFTER 30
#define DEED_SLICES 4
#define MOST_SCHEDULES 4

#define EARLY_TICS 10 // he may be this far ahead of his schedule
#define BLOW_TICS 20
#define TABOO_TICS 35
#define TABOO_RADIUS FIX(NODE_SPACING)

// A wait and a step for each leg, the deed, and a few to get ready.
#define MOST_ATTEMPT_MOVES (2 * MOST_LEGS + MOST_DEED_MOVES + 8)

typedef struct
{
    bool made;
    schedule_t schedule;
    solver_move_t deed[MOST_DEED_MOVES];
    int deed_count;
    int deed_at; // tic
} plan_t;

// What came of playing it.
typedef struct
{
    bool done;
    attempt_t attempt;
    solver_move_t moves[MOST_ATTEMPT_MOVES];
} trial_t;

typedef LIST(chance_t) chance_list_t; // by slice

// The first guard to notice anything of the player during an attempt.
typedef struct
{
    name_t who;
    vec2_t place; // the player's
    int tic;
    vec2_t own_place;
} notice_t;

static plan_t *plan;   // lasting
static trial_t *trial; // lasting
static notice_t sighting, stir;

static vec2_t PlayerPlace(void)
{
    return Vec3_Flat(Inspect_Body(Inspect_Player()).place);
}

static void Observe(const sense_event_t *event)
{
    // What guards make of each other, or of what he did before, is forecast.
    const bool stirred =
        (event->kind == EVENT_HEARD && event->source == Inspect_Player())
        || (event->kind == EVENT_MODE && event->mode == MODE_SUSPICIOUS
            && event->cause->kind >= CAUSE_SAW
            && event->cause->kind <= CAUSE_TOUCHED);
    notice_t *notice = event->kind == EVENT_SEEN ? &sighting
                       : stirred                 ? &stir
                                                 : NULL;
    if (notice && !notice->tic)
    {
        *notice = (notice_t){Name_Of(event->who), PlayerPlace(),
                             Inspect_LevelTime() + 1,
                             Vec3_Flat(Inspect_Body(event->who).place)};
    }
}

void Attempt_Start(void)
{
    plan = Snapshot_Lasting(1, sizeof(*plan));
    trial = Snapshot_Lasting(1, sizeof(*trial));
    Events_Observe(Observe);
}

// Runs the forecast on to that slice. False if it ends first.
static bool ForecastTo(const attempt_t *attempt, forecast_t *forecast,
                       chance_list_t *chances, int slice, bool *going)
{
    while (*going && chances->count <= slice)
    {
        *going = Forecast_Advance(forecast)
                 && Snapshot_Milliseconds() < attempt->deadline;
        if (chances->count < forecast->slices.count)
        {
            const chance_t chance = Errand_Chance(
                &attempt->errand, forecast, chances->items[chances->count - 1]);
            LIST_PUSH(chances, chance);
        }
    }
    return slice < chances->count;
}

static bool IsGood(const attempt_t *attempt, const chance_list_t *chances,
                   int t)
{
    const errand_t *errand = &attempt->errand;
    // He may do it a moment early or late.
    const int slack = errand->heard < HEARD_NEARBY && !errand->final;
    bool good = t >= slack && t + slack < chances->count;
    for (int i = t - slack; good && i <= t + slack; i++)
    {
        good = chances->items[i].node != NO_NODE
               && chances->items[i].heard <= errand->heard;
    }
    return good;
}

// By the route to the last good chance that comes soon after the first.
static bool ScheduleFrom(const attempt_t *attempt, const forecast_t *forecast,
                         const chance_list_t *chances, int first)
{
    int by = (int)Int_Min(first + first / 4 + LEAST_SLACK, chances->count - 1);
    while (!IsGood(attempt, chances, by))
    {
        by--;
    }
    const int node = chances->items[by].node;
    bool *may_end = Memory_Allocate(chances->count, sizeof(bool));
    for (int t = first; t < chances->count; t++)
    {
        may_end[t] =
            chances->items[t].node == node && IsGood(attempt, chances, t);
    }
    const bool made =
        Schedule_Make(forecast, node, by, may_end,
                      Errand_Linger(&attempt->errand), &plan->schedule);
    free(may_end);
    return made;
}

static void Plan(const attempt_t *attempt)
{
    forecast_t forecast = {.daring = attempt->daring,
                           .taboos = attempt->taboos,
                           .taboo_count = attempt->taboo_count};
    chance_list_t chances = {0};
    bool going = Forecast_Begin(&forecast, true);
    if (!going)
    {
        return;
    }
    LIST_PUSH(&chances, (chance_t){.node = NO_NODE});
    int t =
        (int)Int_Max(0, (attempt->not_before - forecast.began) / SLICE_TICS);
    forecast.gained_in = forecast.changed_in = t;
    for (int tries = 0;
         !plan->made && tries < MOST_SCHEDULES
         && ForecastTo(attempt, &forecast, &chances, t + 1, &going);
         t++)
    {
        if (IsGood(attempt, &chances, t))
        {
            ForecastTo(attempt, &forecast, &chances,
                       t + t / 2 + 4 * LEAST_SLACK, &going);
            plan->made = ScheduleFrom(attempt, &forecast, &chances, t);
            t += RETRY_AFTER * ++tries;
            if (plan->schedule.cornered && tries > 1)
            {
                break;
            }
        }
    }
    if (plan->made)
    {
        const int end = plan->schedule.ends_in;
        plan->deed_at = forecast.began + end * SLICE_TICS;
        plan->deed_count = Errand_Deed(
            &attempt->errand, chances.items[end],
            chances.items[Int_Min(end + DEED_SLICES, chances.count - 1)],
            plan->deed);
    }
    LIST_FREE(&chances);
}

static bool Play(attempt_t *attempt, solver_move_t move)
{
    LIST_PUSH(&attempt->moves, move);
    return Move_Play(&move) && Tally_Now().spotted == 0;
}

static bool WaitUntil(attempt_t *attempt, int tic, int unless_within)
{
    const int tics = tic - Inspect_LevelTime();
    return tics <= unless_within
           || Play(attempt, (solver_move_t){.kind = MOVE_WAIT, .tics = tics});
}

// After a stir that the forecast did not know of, it is no guide.
static bool PlayPlan(attempt_t *attempt)
{
    for (int i = 0; i < plan->schedule.count; i++)
    {
        const timed_leg_t *leg = &plan->schedule.legs[i];
        const int before = attempt->moves.count;
        const bool stirred = stir.tic;
        if (!WaitUntil(attempt, leg->departs, leg->after_wait ? 1 : EARLY_TICS)
            || !Play(attempt,
                     Move_To(leg->running ? MOVE_RUN : MOVE_WALK, leg->to)))
        {
            return false;
        }
        if (Inspect_LevelEnded())
        {
            return attempt->errand.kind != ERRAND_GO;
        }
        attempt->sound_moves = stirred    ? attempt->sound_moves
                               : stir.tic ? attempt->moves.count
                                          : before;
    }
    bool going = WaitUntil(attempt, plan->deed_at,
                           attempt->errand.final ? EARLY_TICS : SLICE_TICS);
    attempt->stirred = stir.tic;
    // One who was stirred may have left the place where he was to be struck.
    going &= !stir.tic
             || (attempt->may_stir && attempt->errand.kind != ERRAND_TAKEDOWN);
    for (int i = 0; going && i < plan->deed_count && !Inspect_LevelEnded(); i++)
    {
        going = Play(attempt, plan->deed[i]);
    }
    return going;
}

static void Blame(attempt_t *attempt)
{
    const notice_t *first = stir.tic ? &stir : &sighting;
    if (sighting.tic || attempt->stirred)
    {
        attempt->spotter = sighting.tic ? sighting.who : stir.who;
        attempt->taboo = (taboo_t){.place = first->place,
                                   .radius = TABOO_RADIUS,
                                   .from = first->tic - TABOO_TICS,
                                   .until = first->tic + TABOO_TICS,
                                   .guard = Name_Find(first->who.text),
                                   .guard_place = first->own_place};
    }
    else if (attempt->moves.count)
    {
        // Something that the lattice does not know of is in the way.
        const solver_move_t *last =
            &attempt->moves.items[attempt->moves.count - 1];
        attempt->taboo =
            (taboo_t){.place = Plane_Toward(
                          PlayerPlace(), (vec2_t){FIX(last->x), FIX(last->y)},
                          SPAN(NODE_SPACING / 2)),
                      .until = Inspect_LevelTime() + 10 * TABOO_TICS};
    }
}

bool Attempt_TakePosture(manner_t manner, move_list_t *moves)
{
    const bool down = manner == MANNER_CROUCHED;
    if (Inspect_Body(Inspect_Player()).crouching != down)
    {
        const solver_move_t move = {.kind = down ? MOVE_CROUCH : MOVE_STAND};
        LIST_PUSH(moves, move);
        Move_Play(&move);
    }
    return Inspect_Body(Inspect_Player()).crouching == down
           && Tally_Now().spotted == 0;
}

static bool GetReady(attempt_t *attempt)
{
    const errand_t *errand = &attempt->errand;
    sighting = stir = (notice_t){0};
    return Play(attempt, Errand_Note(errand))
           && Attempt_TakePosture(errand->manner, &attempt->moves)
           && (!errand->weapon.name
               || Play(attempt,
                       Move_Named(MOVE_SELECT, "%s", errand->weapon.name)));
}

static void Prepare(void *context)
{
    if (GetReady(context))
    {
        Plan(context);
    }
}

// Plays on until the blow has landed.
static bool HasFelled(const name_t *name)
{
    Move_Play(&(solver_move_t){.kind = MOVE_WAIT, .tics = BLOW_TICS});
    guard_list_t guards = {0};
    Probe_Guards(&guards);
    const bool felled = !Guards_Find(&guards, name);
    LIST_FREE(&guards);
    return felled;
}

static void Rehearse(void *context)
{
    attempt_t *attempt = context;
    trial->done = GetReady(attempt) && PlayPlan(attempt);
    if (!trial->done || attempt->stirred)
    {
        Blame(attempt);
    }
    if (trial->done && attempt->errand.kind == ERRAND_TAKEDOWN)
    {
        trial->done = HasFelled(&attempt->errand.guard);
    }
    trial->attempt = *attempt;
    memcpy(trial->moves, attempt->moves.items,
           attempt->moves.count * sizeof(*trial->moves));
}

bool Attempt_Make(attempt_t *attempt)
{
    plan->made = plan->schedule.cornered = false;
    if (!Snapshot_Try(Prepare, attempt) || !plan->made
        || !Snapshot_Try(Rehearse, attempt))
    {
        attempt->cornered = plan->schedule.cornered;
        return false;
    }
    *attempt = trial->attempt;
    attempt->planned = true;

    // What a patrol did it will do on each round. A sentry would bar the place
    // for good, though another pace might pass him.
    const struct mobj_s *guard = Name_Find(attempt->spotter.text);
    if (!guard || guard != attempt->taboo.guard
        || Vec2_Equal(Vec3_Flat(Inspect_Body(guard).place),
                      attempt->taboo.guard_place))
    {
        attempt->taboo.guard = NULL;
    }
    attempt->planned_for = plan->deed_at;
    attempt->moves = (move_list_t){0};
    for (int i = 0; i < trial->attempt.moves.count; i++)
    {
        LIST_PUSH(&attempt->moves, trial->moves[i]);
    }
    return trial->done;
}
