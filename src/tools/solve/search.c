#include "tools/solve/search.h"

#include "tools/solve/candidate.h"
#include "tools/solve/progress.h"
#include "tools/solve/survey.h"
#include "woof/actor/mission/agenda.h"
#include "woof/remote/inspect.h"
#include "woof/remote/snapshot.h"

#define MOST_TABOOS 1024
#define LEAST_SECOND_THOUGHTS 12 // attempts to do with less force
#define LEAST_PATIENCE 2         // seconds without headway
#define PROGRESS_INTERVAL 2000   // milliseconds

static struct
{
    taboo_t taboos[MOST_TABOOS];
    int taboo_count;
    int found;                     // the situation at the goal, or NO_SITUATION
    int last_attempt;              // once it is found
    int64_t deadline, reported_at; // milliseconds
} * search;                        // lasting

static solution_t *solution;

static bool IsFound(void)
{
    return search->found != NO_SITUATION;
}

// What he did early may have roused the guards past mending.
static bool IsStuck(void)
{
    return !IsFound()
           && Snapshot_Milliseconds() - solution->headway_at
                  > 1000 * Int_Max(solution->seconds / 3, LEAST_PATIENCE);
}

// NULL when the round is over.
static candidate_t *NextCandidate(void)
{
    if (Snapshot_Milliseconds() >= search->deadline || IsStuck()
        || (IsFound() && solution->attempts >= search->last_attempt))
    {
        return NULL;
    }
    return Candidates_Next(IsFound() ? Situation_At(search->found)->force
                                     : INT32_MAX);
}

static bool RunSurvey(void (*run)(void *), survey_request_t survey)
{
    survey.solution = solution;
    survey.deadline = search->deadline;
    return Snapshot_Try(run, &survey);
}

static void AddTaboo(taboo_t taboo)
{
    if (search->taboo_count < MOST_TABOOS)
    {
        search->taboos[search->taboo_count++] = taboo;
    }
}

// Tries the same again from where it had not yet gone wrong.
static void Repair(const candidate_t *candidate, const attempt_t *attempt)
{
    const struct mobj_s *spotter = Name_Find(attempt->spotter.text);
    if (spotter)
    {
        Progress_NoteBar(
            spotter, attempt->taboo.place,
            Fix_Saturate((int64_t)candidate->gap
                         + Vec2_Distance(attempt->taboo.place,
                                         Vec3_Flat(candidate->errand.place))),
            true);
    }
    AddTaboo(attempt->taboo);
    const int sound =
        attempt->sound_moves > 1 ? Situation_Add(
            candidate->situation, attempt->moves.items, attempt->sound_moves)
                                 : NO_SITUATION;
    if (sound != NO_SITUATION)
    {
        Candidate_Resume(candidate, sound);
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

// Second thoughts get no more than a third of the time that is left.
static void Find(int situation)
{
    if (!IsFound())
    {
        search->deadline = (search->deadline + 2 * Snapshot_Milliseconds()) / 3;
    }
    search->found = situation;
    search->last_attempt =
        solution->attempts
        + (int)Int_Max(solution->attempts / 2, LEAST_SECOND_THOUGHTS);
}

// The situation that it leads to, surveyed; NULL if the search ends there.
static const situation_t *Arrive(const candidate_t *candidate,
                                 const attempt_t *attempt)
{
    const errand_t *errand = &candidate->errand;
    const int number = Situation_Add(candidate->situation, attempt->moves.items,
                                     attempt->moves.count);
    if (number == NO_SITUATION)
    {
        return NULL;
    }
    Situation_PlayTo(number);
    situation_t *situation = Situation_At(number);
    situation->stage = Errands_Stage();
    situation->force += Errand_IsForce(errand);
    if (Errand_IsForce(errand)
        || (errand->kind == ERRAND_TRIGGER && !errand->trigger.manual
            && !errand->trigger.teleports))
    {
        situation->state |= (uint64_t)1 << (errand->identity >> 32) % 64;
    }
    if (IsAtGoal(errand))
    {
        Find(number);
        return NULL;
    }
    if (!solution->has_goal && Agenda_IsLost())
    {
        Candidate_Forbid(candidate);
        return NULL;
    }
    return !Inspect_LevelEnded()
                   && RunSurvey(
                       Survey_Errands,
                       (survey_request_t){.situation = number, .after = errand})
               ? situation
               : NULL;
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
    if (IsFound())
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
    const errand_t *errand = &candidate->errand;
    Candidate_Take(candidate);
    if (candidate->surveys)
    {
        RunSurvey(errand->kind == ERRAND_LURE ? Survey_Lures : Survey_Errands,
                  (survey_request_t){.situation = candidate->situation,
                                     .manner = errand->manner});
        return;
    }
    solution->attempts++;
    attempt_t attempt = {.errand = *errand,
                         .not_before = candidate->not_before,
                         .daring = errand->manner == MANNER_BOLD ? DARING_BOLD
                                   : candidate->retries % 2 ? DARING_CAUTIOUS
                                                            : DARING_USUAL,
                         .may_stir = candidate->retries > 0 || errand->final
                                     || errand->manner == MANNER_BOLD,
                         .taboos = search->taboos,
                         .taboo_count = search->taboo_count,
                         .deadline = search->deadline};
    const bool done = Attempt_Make(&attempt);
    Situation_At(candidate->situation)->cornered += attempt.cornered;
    candidate_t *retry = Candidate_Retry(candidate, &attempt, done);
    if (attempt.planned && !done)
    {
        Repair(candidate, &attempt);
    }
    const situation_t *after = done ? Arrive(candidate, &attempt) : NULL;
    if (after)
    {
        Candidate_Review(candidate, retry, &attempt, after);
    }
    if (after && attempt.stirred && (after->cornered || !after->fresh))
    {
        AddTaboo(attempt.taboo);
    }
    LIST_FREE(&attempt.moves);
    ReportProgress();
}

// Plays up to a candidate, and goes on for as long as the next follows from it.
static void Pursue(void *context)
{
    candidate_t *candidate = context;
    candidate->taken = true;
    while (candidate && Situation_PlayTo(candidate->situation))
    {
        Try(candidate);
        candidate = NextCandidate();
    }
}

// From the start, knowing only where the guards can see and hear.
static void RunRound(int round)
{
    Progress_Reset(solution);
    Situations_Reset(Errands_Stage());
    Candidates_Reset(solution, round);
    search->taboo_count = 0;
    RunSurvey(Survey_Errands, (survey_request_t){.after = &(errand_t){0}});
    for (candidate_t *next = NextCandidate(); next; next = NextCandidate())
    {
        Snapshot_Try(Pursue, next);
    }
    solution->move_count = Situation_ListMoves(
        IsFound() ? search->found : solution->farthest_in, solution->moves);
}

// Without a way, the report is of the round that got farthest.
static void RunRounds(void)
{
    solution_t *best = Memory_Allocate(1, sizeof(*best));
    int round = 0;
    do
    {
        if (round > 0)
        {
            fprintf(stderr, "%3d s: stuck, so starting afresh\n",
                    (int)(Snapshot_Milliseconds() / 1000));
        }
        RunRound(round);
        if (round++ == 0 || IsFound()
            || Progress_Leads(solution->stage, solution->gap, best))
        {
            *best = *solution;
        }
    } while (IsStuck() && Snapshot_Milliseconds() < search->deadline);
    best->attempts = solution->attempts;
    *solution = *best;
    free(best);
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
    bool any = false;
    for (int i = 0; i < errands.count; i++)
    {
        any |= errands.items[i].final || errands.items[i].wanted;
    }
    LIST_FREE(&errands);
    return any;
}

void Search_Run(solution_t *question)
{
    solution = question;
    search = Snapshot_Lasting(1, sizeof(*search));
    search->found = NO_SITUATION;
    search->deadline = solution->seconds * 1000LL;
    Lattice_Build();
    if (!HasGoal())
    {
        solution->end = SEARCH_NO_GOAL;
        return;
    }
    Danger_Start();
    Attempt_Start();
    RunRounds();
    solution->end = IsFound() ? SEARCH_FOUND
                    : Snapshot_Milliseconds() >= search->deadline
                        ? SEARCH_OUT_OF_TIME
                        : SEARCH_EXHAUSTED;
}
