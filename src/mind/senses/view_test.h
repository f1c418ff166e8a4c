// One look at one thing, by range, field of view, light and line of sight.
// Nothing here changes a mind.

#ifndef MIND_SENSES_VIEW_TEST_H
#define MIND_SENSES_VIEW_TEST_H

#include "mind/mind.h"

typedef enum
{
    VIEW_TOO_FAR,
    VIEW_BEHIND,
    VIEW_TOO_DARK,
    VIEW_BLOCKED,
    VIEW_TOUCHED_FROM_BEHIND,
    VIEW_VISIBLE,
    VIEW_TOUCHING,
    VIEW_WITHIN_REACH,
} view_verdict_t;

typedef struct
{
    view_verdict_t verdict;
    fix_t distance;   // not worked out for VIEW_TOO_FAR
    fix_t visibility; // percent; worked out from VIEW_TOO_DARK on
    bool granted;     // the test failed, but the engine gave it this target
} view_t;

// The cheap tests come first, and the sight line last. With vision off the
// test is stock's. A target with no object is a place.
view_t ViewTest_View(const mind_t *mind, const world_t *world,
                     const target_t *target);

static inline bool View_Shows(view_t view)
{
    return view.verdict >= VIEW_VISIBLE;
}

// Half its field of view as it is now: BAM_180 is all round.
bam_t ViewTest_HalfField(const mind_t *mind, int32_t now);

// The light that its mode, wariness and alert add.
int ViewTest_LightBonus(const mind_t *mind);

// The light that Vision_Motion adds to that target.
int ViewTest_MotionBonus(const mind_t *mind, const target_t *target);

// Whether it lies beyond Vision_Pitch, which gives VIEW_BEHIND.
bool ViewTest_IsTooSteep(const mind_t *mind, const figure_t *other);

// Percent, whichever way it faces and whatever stands between.
fix_t ViewTest_Visibility(const mind_t *mind, const target_t *target);

// Whether it would see a player standing there, if it faced that way.
bool ViewTest_WouldSee(const mind_t *mind, const world_t *world, vec3_t place);

// The figures behind a view, as a cause of that kind.
cause_t ViewTest_Cause(const mind_t *mind, const target_t *target, view_t view,
                       cause_kind_t kind);

#endif
