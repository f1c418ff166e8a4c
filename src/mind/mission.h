// The rules of objectives. What the players have done in a level is kept as a
// ledger of deeds, and each objective is judged from that alone. So a save
// holds no objective, and outlives a change to its mission.

#ifndef MIND_MISSION_H
#define MIND_MISSION_H

#include "base/list.h"
#include "base/stream.h"
#include "vocab/missions.h"

typedef struct
{
    objective_kind_t kind;
    bool lost;        // the thing is gone, and this can no longer be done to it
    int32_t identity; // of the object; it differs for each in a level
    int32_t thing;    // its number in the map, or NO_THING
    int32_t type;

    // The objective's, for Reach and Bring; else zeros.
    vec2_t place;
    fix_t radius;
} deed_t;

typedef struct
{
    LIST(deed_t) deeds;
    int32_t loot; // its value
    int32_t kills;
    int32_t alarms;
    int32_t quiet_at; // the tic from which an alarm is a new one

    // Whether an object of a type is what an objective means by `wanted`.
    bool (*is_a)(int type, int wanted);
} ledger_t;

typedef enum
{
    STANDING_OPEN,
    STANDING_MET,
    STANDING_KEPT, // a ban that is not broken yet
    STANDING_FAILED,
} standing_t;

typedef struct
{
    standing_t standing;
    int progress; // towards the objective's amount
} judgement_t;

// Whether a deed of that kind is on record for the object.
bool Ledger_Has(const ledger_t *ledger, const deed_t *deed);

// Each counts once: false if it was there already.
bool Ledger_Add(ledger_t *ledger, deed_t deed);

// Alarms that follow closely on one another are one.
void Ledger_AddAlarm(ledger_t *ledger, int32_t now);

// Tics since the last alarm: INT16_MAX at most, and before the first.
int32_t Ledger_AlarmAge(const ledger_t *ledger, int32_t now);

// Whether the objective is about that deed.
bool Ledger_Bears(const ledger_t *ledger, const objective_t *objective,
                  const deed_t *deed);

judgement_t Ledger_Judge(const ledger_t *ledger, const objective_t *objective);

// Whether an objective that stands so keeps the exit shut.
static inline bool Objective_Bars(const objective_t *objective,
                                  standing_t standing)
{
    return !objective->optional
           && (standing == STANDING_OPEN || standing == STANDING_FAILED);
}

typedef void type_sync_t(stream_t *stream, int32_t *type);
void Ledger_Sync(stream_t *stream, ledger_t *ledger, type_sync_t *sync_type);

#endif
