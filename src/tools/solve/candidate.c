#include "tools/solve/candidate.h"

#include <string.h>

#include "base/hash.h"
#include "tools/solve/memo.h"
#include "tools/solve/progress.h"

#define MOST_CANDIDATES 65536
#define COUNTS_MEMO_BITS 18

// A candidate's score, of which the least is tried first, is roughly in tics.
// So force comes only when each quiet errand has been tried a few times.
#define SCORE_GOAL (-6000)
#define SCORE_STAGE (-12000) // for each key, and each step of an objective
#define SCORE_WANTED (-2000)
#define SCORE_TRIFLE 1500     // more, if it is worth little or has failed
#define SCORE_TRIED 1000      // for each earlier try at this stage,
#define SCORE_TRIED_SAME 2000 // and more if the level was in the same state
#define SCORE_LESSON (-SCORE_TRIED - SCORE_TRIED_SAME) // as if never tried
#define SCORE_STALE 2500     // an errand that opened no new ground
#define SCORE_NEEDLESS 12000 // see IsNeedless
#define SCORE_LOUD 3000
#define SCORE_WHIM 1000
#define SCORE_ASTRAY 4          // a map unit
#define SCORE_CORNERED 7000     // each time that he could not leave a situation
#define SCORE_LOOK_FARTHER 2500 // after a survey that was cut short

#define SCORE_DOUSE 7500
#define SCORE_TAKEDOWN 8000
#define SCORE_LURE 9500
#define SCORE_SETBACK 1000   // see Setbacks
#define SCORE_BYSTANDER 6000 // force against a guard who bars nothing

static const int manner_scores[MANNER_COUNT] = {
    [MANNER_CROUCHED] = 4500, [MANNER_BOLD] = 5000};

#define MOST_TRIES 5   // of one errand, with the level in one state
#define LESSONS 2      // so many retries come early, if timing may be to blame
#define RETRY_TICS 140 // later each time

static struct
{
    candidate_t items[MOST_CANDIDATES];
    int count;
    int round;
} * candidates; // lasting

static const solution_t *solution;
static memo_t counts;

void Candidates_Reset(const solution_t *record, int round)
{
    if (!candidates)
    {
        candidates = Snapshot_Lasting(1, sizeof(*candidates));
        counts = Memo_New(COUNTS_MEMO_BITS, sizeof(int));
    }
    solution = record;
    candidates->count = 0;
    candidates->round = round;
}

// In this round.
static int *Count(uint64_t key)
{
    Hash_Number(&key, candidates->round);
    bool known;
    int *count = Memo_Find(&counts, key, &known);
    *count = known ? *count : 0;
    return count;
}

// A survey, and what he is after, are worth trying afresh from each situation.
static int *Tries(const candidate_t *candidate, bool in_same_state)
{
    const situation_t *situation = Situation_At(candidate->situation);
    const errand_t *errand = &candidate->errand;
    const bool afresh = errand->final || errand->wanted || candidate->surveys;
    uint64_t key = errand->identity
                   + (!in_same_state ? 0
                      : afresh       ? (uint64_t)candidate->situation
                                     : situation->state);
    Hash_Byte(&key, in_same_state
                        + 2 * (errand->heard + HEARD_COUNT * errand->manner));
    Hash_Number(&key, situation->stage);
    return Count(key);
}

int Candidates_Failures(const errand_t *errand)
{
    return *Count(errand->identity);
}

// Whether its lamp or guard has been put out already, with the level as it is.
static int *IsDealtWith(const candidate_t *candidate)
{
    const situation_t *situation = Situation_At(candidate->situation);
    uint64_t key = candidate->errand.victim + situation->state;
    Hash_Number(&key, situation->stage);
    return Count(key);
}

static uint64_t WeaponKey(const implement_t *weapon)
{
    const char *name = weapon->name ? weapon->name : "";
    uint64_t key = 1 + weapon->alternate;
    Hash_Name(&key, name, strlen(name));
    return key;
}

static int *IsForbidden(const implement_t *weapon)
{
    return Count(WeaponKey(weapon));
}

// Some guards cannot be crept up on, and some weapons draw nobody.
static int *Setbacks(const errand_t *errand)
{
    return Count(~(errand->kind == ERRAND_LURE ? WeaponKey(&errand->weapon)
                                               : errand->victim));
}

void Candidate_Forbid(const candidate_t *candidate)
{
    *IsForbidden(&candidate->errand.weapon) |= candidate->errand.weapon.melee;
}

// What it would bring about has been brought about in another way.
static bool IsNeedless(const candidate_t *candidate)
{
    if (candidate->errand.victim && !candidate->errand.wanted)
    {
        return *IsDealtWith(candidate);
    }
    const int node = Errand_Beyond(&candidate->errand);
    return node != NO_NODE && !candidate->retries
           && Progress_HasReached(node,
                                  Situation_At(candidate->situation)->stage);
}

// A stir is dear to forecast, and seldom helps behind the farthest place.
static int Astray(const candidate_t *candidate, fix_t gap)
{
    const bool leads =
        Situation_At(candidate->situation)->stage == solution->stage;
    return SCORE_ASTRAY
           * Fix_Round((fix_t)Int_Max(0, gap - (leads ? solution->gap : 0)));
}

static int Score(const candidate_t *candidate)
{
    const errand_t *errand = &candidate->errand;
    int score = candidate->score + SCORE_TRIED * *Tries(candidate, false)
                + SCORE_TRIED_SAME * *Tries(candidate, true)
                + SCORE_TRIFLE * errand->loot * Candidates_Failures(errand)
                + SCORE_NEEDLESS * IsNeedless(candidate)
                + SCORE_CORNERED * Situation_At(candidate->situation)->cornered;
    if (errand->guard.text[0] && !errand->wanted)
    {
        const bar_t *bar = Progress_Bar(&errand->guard);
        score += SCORE_SETBACK * *Setbacks(errand);
        score += bar ? Astray(candidate, bar->gap)
                     : SCORE_BYSTANDER + Astray(candidate, candidate->gap);
    }
    else if (errand->heard || Errand_IsForce(errand))
    {
        score += Astray(candidate, candidate->gap);
    }
    return score;
}

static bool IsOpen(const candidate_t *candidate, int force)
{
    return !candidate->taken && !*IsForbidden(&candidate->errand.weapon)
           && *Tries(candidate, true) < MOST_TRIES
           && *Tries(candidate, false) < MOST_TRIES * MOST_TRIES
           && Situation_At(candidate->situation)->force
                      + Errand_IsForce(&candidate->errand)
                  < force;
}

candidate_t *Candidates_Next(int force)
{
    candidate_t *best = NULL;
    int least = INT32_MAX;
    for (int i = 0; i < candidates->count; i++)
    {
        candidate_t *candidate = &candidates->items[i];
        if (candidate->score < least && IsOpen(candidate, force)
            && Score(candidate) < least)
        {
            best = candidate;
            least = Score(candidate);
        }
    }
    return best;
}

// NULL if there is no room.
static candidate_t *Add(candidate_t candidate)
{
    if (candidates->count == MOST_CANDIDATES)
    {
        return NULL;
    }
    candidates->items[candidates->count] = candidate;
    return &candidates->items[candidates->count++];
}

static int ScoreOfMoment(int situation, int tic)
{
    return Situation_At(situation)->stage * SCORE_STAGE
           + Situation_At(situation)->penalty + tic / 4;
}

static int ScoreOfKind(const errand_t *errand)
{
    const bool poor = errand->trifle || Candidates_Failures(errand);
    return errand->final    ? SCORE_GOAL
           : errand->wanted ? SCORE_WANTED + SCORE_TRIFLE * poor
           : errand->kind == ERRAND_TAKEDOWN ? SCORE_TAKEDOWN
           : errand->kind == ERRAND_LURE     ? SCORE_LURE
           : errand->kind == ERRAND_DOUSE
               ? SCORE_DOUSE
               : SCORE_LOUD * (int)errand->heard / HEARD_NEARBY;
}

void Candidates_Offer(int situation, errand_t errand, fix_t gap, int tic)
{
    Situation_At(situation)->promising |= errand.final || errand.wanted;
    random_t dice = {errand.identity + candidates->round};
    const int whim =
        candidates->round ? Random_Between(&dice, 0, SCORE_WHIM) : 0;
    // Force is a last resort already, so its manner matters less.
    const int manner =
        manner_scores[errand.manner] / (Errand_IsForce(&errand) ? 4 : 1);
    Add((candidate_t){.situation = situation,
                      .errand = errand,
                      .gap = gap,
                      .score = ScoreOfMoment(situation, tic)
                               + ScoreOfKind(&errand) + manner
                               + Fix_Round(gap) / 3 + whim});
}

void Candidates_OfferSurvey(int situation, errand_t errand, int cut_short,
                            int tic)
{
    Hash_Number(&errand.identity, errand.kind);
    Add((candidate_t){.situation = situation,
                      .surveys = true,
                      .errand = errand,
                      .score = ScoreOfMoment(situation, tic)
                               + ScoreOfKind(&errand)
                               + manner_scores[errand.manner]
                               + SCORE_LOOK_FARTHER * cut_short});
}

void Candidate_Take(candidate_t *candidate)
{
    candidate->taken = true;
    ++*Tries(candidate, false);
    ++*Tries(candidate, true);
}

candidate_t *Candidate_Retry(const candidate_t *candidate,
                             const attempt_t *attempt, bool done)
{
    *Count(candidate->errand.identity) += !done && !attempt->cornered;
    *Setbacks(&candidate->errand) +=
        !done && candidate->errand.kind == ERRAND_TAKEDOWN;
    if (!attempt->planned
        && (candidate->retries || Errand_IsForce(&candidate->errand)))
    {
        return NULL;
    }
    candidate_t again = *candidate;
    again.taken = false;
    again.retries++;
    again.not_before = attempt->planned_for + again.retries * RETRY_TICS;
    again.score += attempt->planned ? 0 : SCORE_STALE;
    if (!done && attempt->taboo.guard && again.retries <= LESSONS)
    {
        again.score += SCORE_LESSON;
    }
    return Add(again);
}

void Candidate_Resume(const candidate_t *candidate, int situation)
{
    Add((candidate_t){.situation = situation,
                      .errand = candidate->errand,
                      .gap = candidate->gap,
                      .score = candidate->score - SCORE_TRIED / 2});
}

void Candidate_Review(const candidate_t *candidate, candidate_t *retry,
                      const attempt_t *attempt, const situation_t *after)
{
    *IsDealtWith(candidate) |= !attempt->stirred && !after->cornered;
    *Setbacks(&candidate->errand) +=
        !after->fresh && candidate->errand.kind == ERRAND_LURE;
    // If what it opened cannot be had this time, it may be a moment later.
    const bool opens =
        after->promising && !Situation_At(candidate->situation)->promising;
    const bool spoilt = attempt->stirred && (after->cornered || !after->fresh);
    if (retry)
    {
        retry->score += candidate->retries < LESSONS && (opens || spoilt)
                            ? SCORE_LESSON
                        : after->cornered ? 0
                        : after->fresh    ? SCORE_NEEDLESS / 2
                                          : SCORE_NEEDLESS;
    }
}

int Candidates_Penalty(const errand_t *errand, bool gainful)
{
    const int cost = Errand_IsForce(errand) ? SCORE_TAKEDOWN
                     : errand->heard        ? SCORE_LOUD
                                            : 0;
    return gainful ? cost / 4 : cost + SCORE_STALE;
}
