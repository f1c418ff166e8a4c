// Why a monster is in its mode: the "why" line of the trace and the debug
// panel. It is kept as numbers, and worded on demand.

#ifndef MIND_CAUSE_H
#define MIND_CAUSE_H

#include "base/stream.h"

#define CAUSE_SIZE 160

// Saves hold these numbers, so a new one goes last.
typedef enum
{
    CAUSE_NONE,
    CAUSE_HEARD,
    CAUSE_SQUAD_HEARD,
    CAUSE_SQUAD_SAW,
    CAUSE_ALARM,
    CAUSE_STOCK_NOISE,
    CAUSE_SAW,
    CAUSE_GLIMPSED,
    CAUSE_SAW_PLAINLY,
    CAUSE_TOUCHED,
    CAUSE_WITHIN_REACH,
    CAUSE_HURT,
    CAUSE_SAW_BODY,
    CAUSE_LOST_BEHIND_COVER,
    CAUSE_LOST_IN_GLOOM,
    CAUSE_GIVEN_TARGET,
    CAUSE_INFIGHT,
    CAUSE_FIGHT_OVER,
    CAUSE_LEFT_CLOSET,
    CAUSE_ARRIVED,
    CAUSE_NO_WAY,
    CAUSE_FOUND_NOTHING,
    CAUSE_DOUBT_FADED,
    CAUSE_HOME,
    CAUSE_ON_PATROL,
    CAUSE_FORGOT,
    CAUSE_RAISED,
    CAUSE_DIED,
    CAUSE_MAKING_WAY,
    CAUSE_KEPT_IN_SIGHT,
    CAUSE_STOCK_ALERT,
    CAUSE_LEFT_CLOSET_UNCALLED,
    CAUSE_TOOK_TOO_LONG,
    CAUSE_FLED,
    CAUSE_GIVING_WAY,
    CAUSE_GAVE_WAY,
    CAUSE_SAW_COMRADE_HIT,
    CAUSE_SAW_DOOR,
    CAUSE_WENT_DARK,
    CAUSE_SQUAD_FOUND,
    CAUSE_WARNED,
    CAUSE_SENT,
    CAUSE_SQUAD_HIT,
    CAUSE_ROAMS,
    CAUSE_REACHED_REFUGE,
    CAUSE_SAW_LAMP,
    CAUSE_KNOCKED_OUT,
    CAUSE_SAW_THEFT,
    CAUSE_KIND_COUNT
} cause_kind_t;

typedef enum
{
    MUFFLED_BY_CORNER = 1,
    MUFFLED_BY_DOOR = 2,
    MUFFLED_BY_WALL = 4,
    MUFFLED_BY_BLOCK = 8,
    MUFFLED_BY_SHADOW = 16,
} muffler_t;

typedef struct
{
    cause_kind_t kind;
    fix_t distance; // map units, in a straight line

    // Of a noise.
    int32_t noise, loudness;
    int32_t mufflers; // muffler_t bits
    fix_t muffling;   // map units
    fix_t range;      // map units, at that loudness

    // Of a sight.
    int32_t light, threshold;
    fix_t visibility; // percent
} cause_t;

static inline cause_t Cause_Of(cause_kind_t kind)
{
    const cause_t cause = {kind, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    return cause;
}

// "40% visible, needs 40%": rounded so that it never contradicts the verdict.
void Cause_DescribeVisibility(fix_t visibility, int threshold,
                              char text[CAUSE_SIZE]);

// In whole units, such that it and the rounded distance add up.
int Cause_RoundedMuffling(const cause_t *cause);

void Cause_Describe(const cause_t *cause, char text[CAUSE_SIZE]);
void Cause_Sync(stream_t *stream, cause_t *cause);

#endif
