// What the search could try next, and in which order: each errand from each
// situation, scored by its promise and by how the like has fared.

#ifndef TOOLS_SOLVE_CANDIDATE_H
#define TOOLS_SOLVE_CANDIDATE_H

#include "tools/solve/attempt.h"
#include "tools/solve/situation.h"

typedef struct
{
    int situation;
    errand_t errand;
    int not_before; // tic
    int retries;
    fix_t gap;    // see gap.h
    int score;    // the part that does not change
    bool surveys; // it is only a further survey, in the errand's manner
    bool taken;
} candidate_t;

// Forgets them all, and how they fared. Each round after 0 has its own tastes.
// Call it first outside any snapshot in which they are offered.
void Candidates_Reset(const solution_t *solution, int round);

// An errand that could be done from that tic on.
void Candidates_Offer(int situation, errand_t errand, fix_t gap, int tic);

// Of the errand, only the manner counts, and whether it is a lure. `cut_short`
// is 1 after a survey that stopped at a prize, and 2 after one that was dear.
void Candidates_OfferSurvey(int situation, errand_t errand, int cut_short,
                            int tic);

// The best that would bring the uses of force to fewer than that; or NULL.
candidate_t *Candidates_Next(int force);

// Counts a try of it.
void Candidate_Take(candidate_t *candidate);

// Offers it again for a later moment, if that may help. Returns that, or NULL.
candidate_t *Candidate_Retry(const candidate_t *candidate,
                             const attempt_t *attempt, bool done);

// Offers the rest of it, from a situation on its way.
void Candidate_Resume(const candidate_t *candidate, int situation);

// It was done, and led to a situation that has been surveyed.
void Candidate_Review(const candidate_t *candidate, candidate_t *retry,
                      const attempt_t *attempt, const situation_t *after);

// Its weapon lost the mission, as a kill may, and is not to be used so again.
void Candidate_Forbid(const candidate_t *candidate);

// How often it has failed, at any stage.
int Candidates_Failures(const errand_t *errand);

// What an errand adds to the score of all that follows from it.
int Candidates_Penalty(const errand_t *errand, bool gainful);

#endif
