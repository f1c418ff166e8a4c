#include "tools/solve/search.h"

#include <string.h>

#include "base/hash.h"
#include "tools/solve/attempt.h"
#include "tools/solve/memo.h"
#include "tools/solve/progress.h"
#include "woof/actor/mission/agenda.h"
#include "woof/remote/inspect.h"
#include "woof/remote/snapshot.h"

#define MOST_SITUATIONS 4096
#define MOST_CANDIDATES 65536
#define MOST_KEPT_MOVES (1 << 18)
#define MOST_TABOOS 1024
#define TRIES_MEMO_BITS 18
#define FAILURES_MEMO_BITS 14

// A candidate's score, of which the least is tried first, is roughly in tics.
// So force comes only when each quiet errand has been tried a few times.
#define SCORE_GOAL (-6000)
#define SCORE_STAGE (-12000) // for each key, and each step of an objective
#define SCORE_WANTED (-2000)
#define SCORE_TRIFLE 1500     // more, if it is worth little or has failed
#define SCORE_TRIED 1000      // for each earlier try at this stage,
#define SCORE_TRIED_SAME 2000 // and more if the level was in the same state
#define SCORE_STALE 2500      // an errand that opened no new ground
#define SCORE_LOUD 3000
#define SCORE_CORNERED 7000     // each time that he could not leave a situation
#define SCORE_LOOK_FARTHER 2500 // after a survey that stopped at a prize

#define SCORE_DOUSE 7500
#define SCORE_TAKEDOWN 8000
#define SCORE_LURE 9000
#define SCORE_BYSTANDER 6000 // force against a guard who bars nothing

static const int manner_scores[MANNER_COUNT] = {
    [MANNER_CROUCHED] = 4500, [MANNER_BOLD] = 5000};

#define MOST_TRIES 5   // of one errand, with the level in one state
#define LESSONS 2      // so many retries come early, if timing may be to blame
#define RETRY_TICS 140 // later each time
#define LOOK_EVERY 4   // slices, for errands that have come in reach
#define DOOR_OPEN_SLICE 24       // when those behind a door just opened show
#define LOOK_ON 24               // slices, after the first prize is in reach
#define LOOK_ON_POOR 160         // and after one that is not worth much
#define LEAST_SECOND_THOUGHTS 12 // attempts to do with less force
#define PROGRESS_INTERVAL 2000   // milliseconds

#define NO_PARENT (-1)

// The game after some errands.
typedef struct
{
    int parent;
    int first_move, move_count; // since the parent
    int stage;
    int force;      // takedowns, lures and lamps doused so far
    bool promising; // a key, an objective or the goal is in reach
    int penalty;    // of the score, for how it was come to
    int cornered;   // how often no plan could get him away
    uint64_t state; // a hash of the switches thrown and the force used
} situation_t;

typedef struct
{
    int situation;
    errand_t errand;
    int not_before; // tic
    int retries;
    int score;    // the part that does not change
    bool surveys; // it is only a further survey, in the errand's manner
    bool taken;
} candidate_t;

// All of it is lasting.
static struct
{
    situation_t situations[MOST_SITUATIONS];
    candidate_t candidates[MOST_CANDIDATES];
    solver_move_t moves[MOST_KEPT_MOVES];
    taboo_t taboos[MOST_TABOOS];
    int situation_count, candidate_count, move_count, taboo_count;

    int best; // situation: at the goal if it is found, else the farthest
    bool found;
    int last_attempt;              // once it is found
    int64_t deadline, reported_at; // milliseconds
} * search;

static solution_t *solution;
static memo_t tries, failures;
static int played; // the situation that the game is in

static bool IsForce(const errand_t *errand)
{
    return errand->kind == ERRAND_DOUSE
           || (errand->guard.text[0] && !errand->wanted);
}

// What he is after is worth trying afresh from each situation.
static int *Tries(const candidate_t *candidate, bool in_same_state)
{
    const situation_t *situation = &search->situations[candidate->situation];
    uint64_t key = candidate->errand.identity
                   + (!in_same_state ? 0
                      : candidate->errand.final || candidate->errand.wanted
                          ? (uint64_t)candidate->situation
                          : situation->state);
    Hash_Byte(&key, in_same_state + 2 * candidate->errand.loud
                        + 4 * candidate->errand.manner);
    Hash_Number(&key, situation->stage);
    bool known;
    int *count = Memo_Find(&tries, key, &known);
    *count = known ? *count : 0;
    return count;
}

// At any stage.
static bool *HasFailed(const errand_t *errand)
{
    bool known;
    bool *failed = Memo_Find(&failures, errand->identity, &known);
    *failed = known && *failed;
    return failed;
}

static bool IsPoorPrize(const errand_t *errand)
{
    return errand->wanted && (errand->trifle || *HasFailed(errand));
}

static int Score(const candidate_t *candidate)
{
    int score =
        candidate->score + SCORE_TRIED * *Tries(candidate, false)
        + SCORE_TRIED_SAME * *Tries(candidate, true)
        + SCORE_CORNERED * search->situations[candidate->situation].cornered;
    if (candidate->errand.guard.text[0] && !candidate->errand.wanted)
    {
        const bar_t *bar = Progress_Bar(&candidate->errand.guard);
        score +=
            bar && !bar->passed ? Fix_Round(bar->gap) / 2 : SCORE_BYSTANDER;
    }
    return score;
}

static bool IsOpen(const candidate_t *candidate)
{
    const int force = search->situations[candidate->situation].force
                      + IsForce(&candidate->errand);
    return !candidate->taken && *Tries(candidate, true) < MOST_TRIES
           && *Tries(candidate, false) < MOST_TRIES * MOST_TRIES
           && (!search->found
               || force < search->situations[search->best].force);
}

// NULL when the search is over.
static candidate_t *NextCandidate(void)
{
    if (Snapshot_Milliseconds() >= search->deadline
        || (search->found && solution->attempts >= search->last_attempt))
    {
        return NULL;
    }
    candidate_t *best = NULL;
    int least = INT32_MAX;
    for (int i = 0; i < search->candidate_count; i++)
    {
        candidate_t *candidate = &search->candidates[i];
        if (candidate->score < least && IsOpen(candidate)
            && Score(candidate) < least)
        {
            best = candidate;
            least = Score(candidate);
        }
    }
    return best;
}

static void AddCandidate(candidate_t candidate)
{
    if (search->candidate_count < MOST_CANDIDATES)
    {
        search->candidates[search->candidate_count++] = candidate;
    }
}

static void Offer(int situation, const errand_list_t *all, errand_t errand,
                  int tic)
{
    const int kind_score = errand.final                     ? SCORE_GOAL
                           : errand.wanted                  ? SCORE_WANTED
                           : errand.kind == ERRAND_TAKEDOWN ? SCORE_TAKEDOWN
                           : errand.kind == ERRAND_LURE     ? SCORE_LURE
                           : errand.kind == ERRAND_DOUSE    ? SCORE_DOUSE
                           : errand.loud                    ? SCORE_LOUD
                                                            : 0;
    // A stir is dear to forecast, and seldom helps far from what he is after.
    const int gap = Fix_Round(Progress_Gap(all, Vec3_Flat(errand.place)));
    situation_t *from = &search->situations[situation];
    from->promising |= errand.final || errand.wanted;
    AddCandidate(
        (candidate_t){.situation = situation,
                      .errand = errand,
                      .score = kind_score + SCORE_TRIFLE * IsPoorPrize(&errand)
                               + manner_scores[errand.manner]
                               + from->stage * SCORE_STAGE + from->penalty
                               + tic / 4 + (errand.loud ? 4 * gap : gap / 3)});
}

static void OfferForce(const forecast_t *forecast, const errand_list_t *errands,
                       int situation)
{
    errand_list_t force = {0};
    Progress_FindBars(forecast, errands, &force);
    for (int i = 0; i < solution->bar_count; i++)
    {
        if (!solution->bars[i].passed)
        {
            Errands_Darken(solution->bars[i].barred, &force);
        }
    }
    for (int i = 0; i < forecast->guards.count; i++)
    {
        Errands_Against(forecast->guards.items[i].self.figure.mobj,
                        ERRAND_TAKEDOWN, &force);
    }
    for (int i = 0; i < force.count; i++)
    {
        if (Errand_IsWorthTrying(&force.items[i], forecast))
        {
            Offer(situation, errands, force.items[i], forecast->began);
        }
    }
    LIST_FREE(&force);
}

// The first tics at which an errand can be done, and done quietly; or 0.
typedef struct
{
    int any, quiet;
} first_chance_t;

typedef struct
{
    int situation; // which must be the game's
    int cost;      // of the errand that led to it
    manner_t manner;
    bool first; // of this situation, so it may stop at the nearest prize
} survey_request_t;

// An unusual manner counts only for what it alone can reach.
static void LookForChances(const forecast_t *forecast,
                           const survey_request_t *survey,
                           const errand_list_t *errands, first_chance_t *firsts)
{
    for (int i = 0; i < errands->count; i++)
    {
        if (firsts[i].quiet)
        {
            continue;
        }
        const chance_t chance = Errand_Chance(&errands->items[i], forecast,
                                              (chance_t){.node = NO_NODE});
        if (chance.node != NO_NODE
            && (survey->manner == MANNER_USUAL
                || !Progress_HasReached(
                    chance.node, search->situations[survey->situation].stage)))
        {
            firsts[i].any = firsts[i].any ? firsts[i].any : Inspect_LevelTime();
            firsts[i].quiet = chance.quiet ? Inspect_LevelTime() : 0;
        }
    }
}

// The goal, or while that is barred by objectives, any of those or a key.
static bool HasPrize(const errand_list_t *errands, const first_chance_t *firsts)
{
    bool has_goal = false, goal = false, wanted = false;
    for (int i = 0; i < errands->count; i++)
    {
        const errand_t *errand = &errands->items[i];
        const int look_on = IsPoorPrize(errand) ? LOOK_ON_POOR : LOOK_ON;
        const bool reached =
            firsts[i].quiet
            && Inspect_LevelTime() - firsts[i].quiet >= look_on * SLICE_TICS;
        has_goal |= errand->final;
        goal |= reached && errand->final;
        wanted |= reached && errand->wanted;
    }
    return has_goal ? goal : wanted;
}

// Runs the forecast on. False if it stops short of its end, at a prize.
static bool FindChances(forecast_t *forecast, const survey_request_t *survey,
                        const errand_list_t *errands, first_chance_t *firsts)
{
    move_list_t moves = {0};
    const bool placed =
        Forecast_Begin(forecast, Attempt_TakePosture(survey->manner, &moves));
    LIST_FREE(&moves);
    while (placed && Forecast_Advance(forecast)
           && Snapshot_Milliseconds() < search->deadline)
    {
        if (forecast->slices.count % LOOK_EVERY == 0)
        {
            LookForChances(forecast, survey, errands, firsts);
            if (survey->first && HasPrize(errands, firsts))
            {
                return false;
            }
        }
        if (forecast->slices.count == DOOR_OPEN_SLICE
            && survey->manner == MANNER_USUAL)
        {
            Progress_FindBars(forecast, errands, NULL);
        }
    }
    return true;
}

static void OfferSurvey(int number, manner_t manner, int tic)
{
    const situation_t *situation = &search->situations[number];
    AddCandidate((candidate_t){
        .situation = number,
        .surveys = true,
        .errand.manner = manner,
        .score = (manner ? manner_scores[manner] : SCORE_LOOK_FARTHER)
                 + situation->stage * SCORE_STAGE + situation->penalty
                 + tic / 4});
}

// Finds what can be done next.
static void Survey(void *context)
{
    const survey_request_t *survey = context;
    const int number = survey->situation;
    situation_t *situation = &search->situations[number];
    errand_list_t errands =
        Errands_Peaceful(solution->has_goal ? &solution->goal : NULL);
    forecast_t forecast = {
        .daring = survey->manner == MANNER_BOLD ? DARING_BOLD : DARING_USUAL};
    first_chance_t *firsts =
        Memory_Allocate(errands.count + 1, sizeof(*firsts));
    const bool whole = FindChances(&forecast, survey, &errands, firsts);
    if (survey->manner == MANNER_USUAL)
    {
        bool farthest = false;
        const bool fresh = Progress_NoteGround(&forecast, &errands,
                                               situation->stage, &farthest);
        search->best = farthest && !search->found ? number : search->best;
        if (survey->first)
        {
            situation->penalty +=
                fresh ? survey->cost / 4 : survey->cost + SCORE_STALE;
        }
        situation->cornered += forecast.cornered;
        if (whole)
        {
            OfferForce(&forecast, &errands, number);
            OfferSurvey(number, MANNER_CROUCHED, forecast.began);
            OfferSurvey(number, MANNER_BOLD, forecast.began);
        }
        else
        {
            OfferSurvey(number, MANNER_USUAL, forecast.began);
        }
    }
    for (int i = 0; i < errands.count; i++)
    {
        errand_t errand = errands.items[i];
        errand.manner = survey->manner;
        if (firsts[i].quiet)
        {
            Offer(number, &errands, errand, firsts[i].quiet);
        }
        errand.loud = true;
        if (firsts[i].any != firsts[i].quiet)
        {
            Offer(number, &errands, errand, firsts[i].any);
        }
    }
    LIST_FREE(&errands);
    free(firsts);
}

static int MovesTo(int situation)
{
    int count = 0;
    for (; situation != NO_PARENT;
         situation = search->situations[situation].parent)
    {
        count += search->situations[situation].move_count;
    }
    return count;
}

static int ListMoves(int situation, solver_move_t moves[MOST_MOVES])
{
    const int count = MovesTo(situation);
    for (solver_move_t *end = moves + count; situation != NO_PARENT;)
    {
        const situation_t *own = &search->situations[situation];
        end -= own->move_count;
        memcpy(end, &search->moves[own->first_move],
               own->move_count * sizeof(*end));
        situation = own->parent;
    }
    return count;
}

// Plays on to that situation. False if it does not follow from the game's.
static bool PlayTo(int number)
{
    if (number <= played)
    {
        return number == played;
    }
    const situation_t *situation = &search->situations[number];
    if (!PlayTo(situation->parent))
    {
        return false;
    }
    for (int i = 0; i < situation->move_count; i++)
    {
        Move_Play(&search->moves[situation->first_move + i]);
    }
    played = number;
    return true;
}

// NULL if there is no room.
static situation_t *AddSituation(int parent, const solver_move_t *moves,
                                 int count)
{
    if (search->situation_count == MOST_SITUATIONS
        || search->move_count + count > MOST_KEPT_MOVES
        || MovesTo(parent) + count > MOST_MOVES)
    {
        return NULL;
    }
    situation_t *situation = &search->situations[search->situation_count++];
    *situation = search->situations[parent];
    situation->parent = parent;
    situation->promising = false;
    situation->cornered = 0;
    situation->first_move = search->move_count;
    situation->move_count = count;
    memcpy(&search->moves[search->move_count], moves, count * sizeof(*moves));
    search->move_count += count;
    return situation;
}

// Tries the same again from where it had not yet gone wrong.
static void Repair(const candidate_t *candidate, const attempt_t *attempt)
{
    const struct mobj_s *spotter = Name_Find(attempt->spotter.text);
    if (spotter)
    {
        Progress_NoteBar(spotter, attempt->taboo.place,
                         Vec2_Distance(attempt->taboo.place,
                                       Vec3_Flat(candidate->errand.place)),
                         true);
    }
    if (search->taboo_count < MOST_TABOOS)
    {
        search->taboos[search->taboo_count++] = attempt->taboo;
    }
    if (attempt->sound_moves > 1
        && AddSituation(candidate->situation, attempt->moves.items,
                        attempt->sound_moves))
    {
        AddCandidate(
            (candidate_t){.situation = search->situation_count - 1,
                          .errand = candidate->errand,
                          .score = candidate->score - SCORE_TRIED / 2});
    }
}

static bool IsAtGoal(const errand_t *errand)
{
    if (!solution->has_goal)
    {
        return Inspect_LevelEnded();
    }
    return errand->final && !Inspect_LevelEnded()
           && Vec2_BoxDistance(Vec3_Flat(Inspect_Body(Inspect_Player()).place),
                               solution->goal)
                  <= FIX(GOAL_RADIUS);
}

// False if the search cannot go on from here.
static bool Arrive(const candidate_t *candidate, const attempt_t *attempt)
{
    const errand_t *errand = &candidate->errand;
    situation_t *situation = AddSituation(
        candidate->situation, attempt->moves.items, attempt->moves.count);
    if (!situation)
    {
        return false;
    }
    PlayTo(search->situation_count - 1);
    situation->stage = Errands_Stage();
    situation->force += IsForce(errand);
    if (IsForce(errand)
        || (errand->kind == ERRAND_TRIGGER && !errand->trigger.manual
            && !errand->trigger.teleports))
    {
        situation->state |= (uint64_t)1 << (errand->identity >> 32) % 64;
    }
    if (IsAtGoal(errand))
    {
        search->best = search->situation_count - 1;
        search->found = true;
        search->last_attempt =
            solution->attempts
            + (int)Int_Max(solution->attempts / 2, LEAST_SECOND_THOUGHTS);
        return false;
    }
    survey_request_t survey = {.situation = search->situation_count - 1,
                               .first = true,
                               .cost = IsForce(errand) ? SCORE_TAKEDOWN
                                       : errand->loud  ? SCORE_LOUD
                                                       : 0};
    return !Inspect_LevelEnded() && (solution->has_goal || !Agenda_IsLost())
           && Snapshot_Try(Survey, &survey);
}

static void ReportProgress(void)
{
    const int64_t now = Snapshot_Milliseconds();
    if (now - search->reported_at < PROGRESS_INTERVAL)
    {
        return;
    }
    search->reported_at = now;
    fprintf(stderr, "%3d s, %d tries: ", (int)(now / 1000), solution->attempts);
    if (search->found)
    {
        fprintf(stderr, "found a way; looking for one with less force\n");
    }
    else
    {
        fprintf(stderr, "as far as %d %d, keys held: %d\n",
                Fix_Round(solution->farthest.x),
                Fix_Round(solution->farthest.y), solution->keys);
    }
}

// From the candidate's situation. If it is done, the game goes on to the next.
static void Try(candidate_t *candidate)
{
    candidate->taken = true;
    if (candidate->surveys)
    {
        Snapshot_Try(Survey,
                     &(survey_request_t){.situation = candidate->situation,
                                         .manner = candidate->errand.manner});
        return;
    }
    solution->attempts++;
    attempt_t attempt = {.errand = candidate->errand,
                         .not_before = candidate->not_before,
                         .daring = candidate->errand.manner == MANNER_BOLD
                                       ? DARING_BOLD
                                   : candidate->retries % 2 ? DARING_CAUTIOUS
                                                            : DARING_USUAL,
                         .taboos = search->taboos,
                         .taboo_count = search->taboo_count,
                         .deadline = search->deadline};
    ++*Tries(candidate, false);
    ++*Tries(candidate, true);
    const bool done = Attempt_Make(&attempt);
    search->situations[candidate->situation].cornered += attempt.cornered;
    *HasFailed(&attempt.errand) |= !done && !attempt.cornered;
    candidate_t *retry = &search->candidates[search->candidate_count];
    if (attempt.planned || (!candidate->retries && !IsForce(&attempt.errand)))
    {
        candidate_t again = *candidate;
        again.taken = false;
        again.retries++;
        again.not_before = attempt.planned_for + again.retries * RETRY_TICS;
        again.score += attempt.planned ? 0 : SCORE_STALE;
        if (!done && attempt.taboo.guard && again.retries <= LESSONS)
        {
            again.score -= SCORE_TRIED + SCORE_TRIED_SAME;
        }
        AddCandidate(again);
    }
    if (attempt.planned && !done)
    {
        Repair(candidate, &attempt);
    }
    const bool goes_on = done && Arrive(candidate, &attempt);
    if (goes_on && candidate->retries < LESSONS
        && retry < search->candidates + MOST_CANDIDATES
        && search->situations[search->situation_count - 1].promising
        && !search->situations[candidate->situation].promising)
    {
        // If what it opened cannot be had this time, it may be a moment later.
        retry->score -= SCORE_TRIED + SCORE_TRIED_SAME;
    }
    LIST_FREE(&attempt.moves);
    ReportProgress();
}

// Plays up to a candidate, and goes on for as long as the next follows from it.
static void Pursue(void *context)
{
    candidate_t *candidate = context;
    candidate->taken = true;
    while (candidate && PlayTo(candidate->situation))
    {
        Try(candidate);
        candidate = NextCandidate();
    }
}

static bool HasGoal(void)
{
    if (solution->has_goal)
    {
        return Lattice_Fit(solution->goal, &solution->goal);
    }
    // A boss or a mod's own action may end the level, but he cannot aim at
    // that.
    errand_list_t errands = Errands_Peaceful(NULL);
    const bool any = Progress_Gap(&errands, (vec2_t){0}) < FIX_MAX;
    LIST_FREE(&errands);
    return any;
}

void Search_Run(solution_t *question)
{
    solution = question;
    search = Snapshot_Lasting(1, sizeof(*search));
    search->deadline = solution->seconds * 1000LL;
    Lattice_Build();
    Progress_Start(solution);
    if (!HasGoal())
    {
        solution->end = SEARCH_NO_GOAL;
        return;
    }
    Danger_Start();
    Attempt_Start();
    failures = Memo_New(FAILURES_MEMO_BITS, sizeof(bool));
    tries = Memo_New(TRIES_MEMO_BITS, sizeof(int));

    search->situations[search->situation_count++] =
        (situation_t){.parent = NO_PARENT, .stage = Errands_Stage()};
    Snapshot_Try(Survey, &(survey_request_t){.first = true});
    for (candidate_t *next = NextCandidate(); next; next = NextCandidate())
    {
        Snapshot_Try(Pursue, next);
    }
    solution->move_count = ListMoves(search->best, solution->moves);
    solution->end = search->found ? SEARCH_FOUND
                    : Snapshot_Milliseconds() >= search->deadline
                        ? SEARCH_OUT_OF_TIME
                        : SEARCH_EXHAUSTED;
}
