#include "tools/solve/survey.h"

#include "tools/solve/candidate.h"
#include "tools/solve/gap.h"
#include "tools/solve/progress.h"
#include "woof/remote/inspect.h"
#include "woof/remote/snapshot.h"

// In slices.
#define LOOK_EVERY 4       // for errands that have come in reach
#define DOOR_OPEN_SLICE 24 // when those behind a door just opened show
#define LOOK_ON 24         // after the first prize is in reach
#define LOOK_ON_POOR 160   // and after one that is not worth much

#define MOST_WORK 25000 // of Danger_Work

// The first tics at which an errand can be done and heard no better; or 0.
typedef struct
{
    int tic[HEARD_COUNT];
} first_chance_t;

typedef enum
{
    STOP_AT_END,
    STOP_AT_PRIZE,
    STOP_TOO_DEAR // roused guards go where nothing is yet worked out
} survey_stop_t;

// Loot that he keeps failing to get is best made up for elsewhere.
static bool IsGivenUp(const errand_t *errand)
{
    return errand->loot && Candidates_Failures(errand) > 1;
}

// And measures the gaps to them.
static errand_list_t ListErrands(const solution_t *solution)
{
    errand_list_t errands =
        Errands_Peaceful(solution->has_goal ? &solution->goal : NULL);
    for (int i = 0; i < errands.count; i++)
    {
        errands.items[i].trifle |= IsGivenUp(&errands.items[i]);
    }
    Gaps_Measure(&errands, solution->has_goal);
    return errands;
}

// An unusual manner counts only for what it alone can reach.
static void LookForChances(const forecast_t *forecast,
                           const survey_request_t *survey,
                           const errand_list_t *errands, first_chance_t *firsts)
{
    for (int i = 0; i < errands->count; i++)
    {
        if (firsts[i].tic[HEARD_BY_NONE])
        {
            continue;
        }
        const chance_t chance = Errand_Chance(&errands->items[i], forecast,
                                              (chance_t){.node = NO_NODE});
        if (chance.node == NO_NODE
            || (survey->manner != MANNER_USUAL
                && Progress_HasReached(chance.node,
                                       Situation_At(survey->situation)->stage)))
        {
            continue;
        }
        for (heard_t heard = chance.heard; heard < HEARD_COUNT; heard++)
        {
            int *tic = &firsts[i].tic[heard];
            *tic = *tic ? *tic : Inspect_LevelTime();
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
        const bool poor =
            errand->wanted && (errand->trifle || Candidates_Failures(errand));
        const int first = firsts[i].tic[HEARD_BY_NONE];
        const bool reached =
            first
            && Inspect_LevelTime() - first
                   >= (poor ? LOOK_ON_POOR : LOOK_ON) * SLICE_TICS;
        has_goal |= errand->final;
        goal |= reached && errand->final;
        wanted |= reached && errand->wanted && !IsGivenUp(errand);
    }
    return has_goal ? goal : wanted;
}

// Runs the forecast on.
static survey_stop_t FindChances(forecast_t *forecast,
                                 const survey_request_t *survey,
                                 const errand_list_t *errands,
                                 first_chance_t *firsts)
{
    move_list_t moves = {0};
    const bool placed =
        Forecast_Begin(forecast, Attempt_TakePosture(survey->manner, &moves));
    LIST_FREE(&moves);
    const int64_t work = Danger_Work();
    while (placed && Forecast_Advance(forecast)
           && Snapshot_Milliseconds() < survey->deadline)
    {
        if (forecast->slices.count % LOOK_EVERY == 0)
        {
            LookForChances(forecast, survey, errands, firsts);
            if (survey->after && HasPrize(errands, firsts))
            {
                return STOP_AT_PRIZE;
            }
            if (Danger_Work() - work > MOST_WORK)
            {
                return STOP_TOO_DEAR;
            }
        }
        if (forecast->slices.count == DOOR_OPEN_SLICE
            && survey->manner == MANNER_USUAL && errands->count)
        {
            Progress_FindBars(forecast, NULL);
        }
    }
    return STOP_AT_END;
}

static void Offer(const survey_request_t *survey, errand_t errand, int tic)
{
    errand.manner = survey->manner;
    Candidates_Offer(survey->situation, errand, Gap_At(Vec3_Flat(errand.place)),
                     tic);
}

// Those that are worth trying. Frees the list.
static void OfferForce(const forecast_t *forecast,
                       const survey_request_t *survey, errand_list_t *force)
{
    for (int i = 0; i < force->count; i++)
    {
        if (Errand_IsWorthTrying(&force->items[i], forecast))
        {
            Offer(survey, force->items[i], forecast->began);
        }
    }
    LIST_FREE(force);
}

static void OfferDarkness(const forecast_t *forecast,
                          const survey_request_t *survey)
{
    errand_list_t force = {0};
    Progress_FindBars(forecast, NULL);
    for (int i = 0; i < survey->solution->bar_count; i++)
    {
        if (!survey->solution->bars[i].passed)
        {
            Errands_Darken(survey->solution->bars[i].barred, &force);
        }
    }
    OfferForce(forecast, survey, &force);
}

static void OfferTakedowns(const forecast_t *forecast,
                           const survey_request_t *survey)
{
    errand_list_t force = {0};
    for (int i = 0; i < forecast->guards.count; i++)
    {
        Errands_Against(forecast->guards.items[i].self.figure.mobj,
                        ERRAND_TAKEDOWN, &force);
    }
    OfferForce(forecast, survey, &force);
}

static void OfferOtherSurveys(int situation, int tic)
{
    for (manner_t manner = MANNER_CROUCHED; manner < MANNER_COUNT; manner++)
    {
        Candidates_OfferSurvey(situation, (errand_t){.manner = manner}, 0, tic);
    }
    Candidates_OfferSurvey(situation, (errand_t){.kind = ERRAND_LURE}, 0, tic);
}

// Louder, only if that is sooner.
static void OfferChances(const survey_request_t *survey, errand_t errand,
                         const first_chance_t *first)
{
    for (int quieter = 0; errand.heard < HEARD_COUNT; errand.heard++)
    {
        if (first->tic[errand.heard] != quieter)
        {
            quieter = first->tic[errand.heard];
            Offer(survey, errand, quieter);
        }
    }
}

// It is as good as new ground to have put out a guard who barred the way.
static void Judge(const forecast_t *forecast, const survey_request_t *survey,
                  bool unbarred)
{
    situation_t *situation = Situation_At(survey->situation);
    const bool fresh = Progress_NoteGround(forecast, survey->situation);
    if (survey->after)
    {
        situation->penalty +=
            Candidates_Penalty(survey->after, fresh || unbarred);
    }
    situation->fresh |= fresh;
    situation->cornered += forecast->cornered;
}

void Survey_Errands(void *context)
{
    const survey_request_t *survey = context;
    const bool usual = survey->manner == MANNER_USUAL;
    const bool unbarred = survey->after
                          && survey->after->kind == ERRAND_TAKEDOWN
                          && Progress_Bar(&survey->after->guard);
    errand_list_t errands = ListErrands(survey->solution);
    forecast_t forecast = {
        .daring = survey->manner == MANNER_BOLD ? DARING_BOLD : DARING_USUAL};
    first_chance_t *firsts =
        Memory_Allocate(errands.count + 1, sizeof(*firsts));
    const survey_stop_t stop = FindChances(&forecast, survey, &errands, firsts);
    const bool wide = stop != STOP_AT_PRIZE;
    if (usual)
    {
        Judge(&forecast, survey, unbarred);
    }
    if (usual && wide)
    {
        OfferDarkness(&forecast, survey);
        OfferOtherSurveys(survey->situation, forecast.began);
    }
    if (stop != STOP_AT_END)
    {
        Candidates_OfferSurvey(survey->situation,
                               (errand_t){.manner = survey->manner}, 1 + wide,
                               forecast.began);
    }
    if (wide && survey->manner != MANNER_BOLD)
    {
        OfferTakedowns(&forecast, survey);
    }
    for (int i = 0; i < errands.count; i++)
    {
        OfferChances(survey, errands.items[i], &firsts[i]);
        if (wide && firsts[i].tic[HEARD_NEARBY]
            && !firsts[i].tic[HEARD_BY_NONE])
        {
            Progress_NoteListeners(&forecast, &errands.items[i]);
        }
    }
    LIST_FREE(&errands);
    free(firsts);
}

void Survey_Lures(void *context)
{
    const survey_request_t *survey = context;
    errand_list_t errands = ListErrands(survey->solution);
    errand_list_t lures = {0};
    forecast_t forecast = {0};
    FindChances(&forecast, survey, &(errand_list_t){0}, NULL);
    Progress_FindBars(&forecast, &lures);
    OfferForce(&forecast, survey, &lures);
    LIST_FREE(&errands);
}
