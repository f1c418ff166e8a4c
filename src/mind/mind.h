// What one monster knows and intends: Earshot's counterpart of a mobj_t's
// target and threshold. The rules in senses/ tell it what it perceives, and
// those in conduct/ what it does about that.

#ifndef MIND_MIND_H
#define MIND_MIND_H

#include "mind/belief.h"
#include "mind/cause.h"
#include "mind/senses/guess.h"
#include "mind/world.h"
#include "space/walk/body.h"
#include "vocab/senses.h"

// Unaware monsters trace a blocked sight line again at this interval, as
// stock's do, and Vision_Chance is rolled at it.
#define LOOK_INTERVAL 10

// One of the 64-unit squares that a search covers.
typedef struct
{
    int32_t column, row;
} square_t;

typedef LIST(square_t) square_list_t;

typedef struct hunt_s hunt_t; // see conduct/hunt.h

// A squad, or a monster on its own.
typedef struct
{
    mind_list_t members; // the leader first
    track_t tracks[TRACKS];
    int32_t saw_at[ENEMY_SLOTS];
    square_list_t searched;
    int32_t searched_at;
    hunt_t *hunt; // owned; NULL unless it is hunting

    // The way that its enemy was going when he was last seen to move.
    bam_t heading;
    int32_t heading_at;

    // The last report, and the time of its news. Only that tic cares, so not
    // saved.
    int32_t told_at, told_of;

    // A temporary index, for delivering a noise and for saving.
    int32_t mark;
} group_t;

// The monster as the engine has it now.
typedef struct
{
    figure_t figure;
    bam_t facing;
    fix_t melee_range; // to the centre of a body of radius 20
    bool looks_all_round;
    bool sees_invisible;
    bool frightened; // worked out only for a step
    bool shoots;     // it has a Missile state; likewise
} self_t;

// What A_LookEx asks for. Zero is no limit. These only ever narrow senses.
typedef struct
{
    fix_t min_sight, max_sight, max_hearing;
    bam_t half_fov;
    bool blind, deaf;
} narrowing_t;

// How far it has got with noticing one enemy.
typedef struct
{
    bool seen;
    bool noticed;      // it is in view, and the roll for it has succeeded
    fix_t recognition; // tics, towards Vision_Delay
    fix_t aim_time;    // tics
    fix_t visibility;  // percent, when last worked out
    int32_t touching;  // tics of contact from behind

    // The last view test is trusted until this tic, while the enemy stays in
    // about this light and place.
    int32_t recheck_at;
    int32_t light;
    vec2_t place;
} watch_t;

typedef struct
{
    vec2_t centre;
    int32_t steps_left;
    bool has_spot;
    bool strayed;          // it is outside its radius, and walking back
    int32_t steps_to_pick; // until it may pick another
    vec2_t spot;
    bam_t heading;         // of CHASE_RANDOM
    square_list_t cleared; // seen to be empty
    square_list_t closed;  // found to be out of reach
} search_t;

// A sound that the monster should make.
typedef enum
{
    CUE_NONE,
    CUE_SEE,
    CUE_SUSPECT,
    CUE_LOST,
    CUE_GIVE_UP,
    CUE_COUNT
} cue_t;

// Of the noises that it has heard in this tic, the one that sounded nearest.
typedef struct
{
    bool made;
    fix_t nearness; // map units; see Hearing_Nearness
    belief_t belief;
    cause_t cause;
    vec2_t source; // where it really was
} offer_t;

typedef enum
{
    ALERT_CALM,
    ALERT_WARY,
    ALERT_ALARMED,
    ALERT_LEVEL_COUNT
} alert_level_t;

// How much on its guard it is. This outlasts any search.
typedef struct
{
    alert_level_t level;
    bool was_alarmed; // so it is never calm again
    belief_t news;    // the time and place of the latest cause
} alert_t;

typedef struct
{
    int32_t
        offset;    // a signed angle: how far left of its post's facing it looks
    int32_t count; // glances so far; it looks ahead at the even ones
    int32_t next_at;

    // Angles that keep a player's start out of view; worked out at need.
    bool limited;
    int32_t most_left, most_right;
} glance_t;

#define ROUND_SPOTS 4

typedef struct
{
    vec2_t place;
    bam_t facing;
} round_spot_t;

// What a +ROAM monster walks, in straight legs.
typedef struct
{
    int32_t leave_at;
    int32_t count; // 0 until it is planned
    int32_t at;    // the spot that it stands at or makes for
    bool backwards;
    bool blocked; // it has turned back on this leg
    round_spot_t spots[ROUND_SPOTS];
} round_t;

// How far a +CHASE_FLEE monster has got.
typedef enum
{
    FLIGHT_NONE,
    FLIGHT_UNPLANNED,
    FLIGHT_TO_REFUGE,
    FLIGHT_AWAY,
    FLIGHT_SHELTERED,
    FLIGHT_COUNT
} flight_t;

#define HABITS 3

// A source of noises that it has gone to, for Hearing_Habituate.
typedef struct
{
    vec2_t place;
    int32_t visits; // fruitless ones
} habit_t;

// Fields named _at, _since and _until are tics of the level's time.
struct mind_s
{
    // What every tic reads comes first, to share few lines of the cache.
    int32_t resting_until; // it need not think before this tic,
    bool awaits_light;     // unless the light on an enemy rises
    bool infighting;
    bool engaged; // it has seen its enemy, and has not yet begun to search
    bool wary;    // it has lost or outlived an enemy, so Wariness counts
    bool turning; // on the spot, to `turn_to`
    bool in_ambush;
    bool has_post;
    mind_mode_t mode;
    cue_t cue;
    int32_t labels_due; // of `labels`, those that wait to be run

    const senses_t *senses;
    self_t self;
    narrowing_t narrowing;
    int32_t serial;  // order of spawning: breaks ties, and staggers looks
    int32_t tell_at; // when it shouts or next tells its squad; else FOR_EVER
    int32_t mode_since;
    int32_t pause_until;
    int32_t all_round_until;
    int32_t watched;     // a bit for each slot whose watch is in use
    int32_t body_cursor; // the last of the level's bodies that it looked for
    watch_t watches[ENEMY_SLOTS];

    belief_t belief;
    random_t dice;
    group_t *group;
    bool grouped;        // it has looked for a squad, or been taken into one
    int32_t latest_news; // the time of the newest belief that it ever held
    int32_t hurt_at;     // by an unseen enemy
    int32_t lost_cry_at;
    bool will_shout;
    int32_t wounded_at;     // by a player
    mind_mode_t wounded_in; // its mode before that tic's first wound
    cause_t cause;
    int32_t labels; // a bit for each bark_kind_t that its class has a label for

    // While suspicious, and while it turns back afterwards.
    mind_mode_t interrupted;
    vec2_t glimpse;
    int32_t doubt_until;
    bam_t turn_to;
    bam_t idle_facing;

    vec2_t post;
    bam_t post_facing;
    bool ambush_post; // as latched at spawn
    beat_t beat;

    bool new_goal; // the walk must start afresh
    int32_t goal_since;
    int32_t stepped_at;
    int32_t retries;     // of the walk home, or of a flight
    chase_style_t style; // of the present search
    search_t search;

    alert_t alert;
    glance_t glance;
    round_t round;
    flight_t flight;
    int32_t fire_until, fired_at; // for +RETURN_FIRE
    habit_t habits[HABITS];       // the latest first
    bool visiting;                // the first of those
    int32_t evidence_cursor; // the last lasting evidence that it looked for
    int32_t witnessed_at; // when the last fleeting evidence that it saw arose
    lighting_t lighting;  // as at its last look

    // The thing that it investigates, for the engine to act on when it gets
    // there. Held, and saved by the engine. It lapses when the cause changes.
    struct mobj_s *errand;
    cause_kind_t errand_cause;
    bool errand_done; // not saved: it is acted on within the step

    offer_t offer; // not saved: it is settled within the tic
};

// `mind` must not move afterwards.
void Mind_Init(mind_t *mind, const senses_t *senses, int32_t serial,
               random_t dice);
void Mind_Free(mind_t *mind);

// Makes where it stands its post, and joins a patrol route there.
void Mind_TakePost(mind_t *mind, const world_t *world, bool ambush);

// Its senses have changed: ends what they no longer allow, and starts a patrol
// that they now do.
void Mind_Retune(mind_t *mind, const world_t *world);

// Restoring needs an initialised mind, and leaves its group to Squad_Sync.
void Mind_Sync(stream_t *stream, const world_t *world, mind_t *mind);
void Belief_Sync(stream_t *stream, belief_t *belief);
void Time_Sync(stream_t *stream, int32_t *time);
void Squares_Sync(stream_t *stream, square_list_t *squares);

// Ends its rest: it has something to do in its next tic.
static inline void Mind_Wake(mind_t *mind)
{
    mind->resting_until = NEVER;
}

// Its view has changed, so no earlier verdict stands.
static inline void Mind_Recheck(mind_t *mind, int32_t now)
{
    Mind_Wake(mind);
    for (int slot = 0; slot < ENEMY_SLOTS; slot++)
    {
        mind->watches[slot].recheck_at = now;
    }
}

static inline int32_t Mind_Value(const mind_t *mind, sense_t sense)
{
    return mind->senses->value[sense];
}

static inline bool Mind_Has(const mind_t *mind, sense_set_t set)
{
    return Senses_Has(mind->senses, set);
}

// Whether it walks to guesses. With only vision or aim it moves as in stock.
static inline bool Mind_Investigates(const mind_t *mind)
{
    return Mind_Has(mind, SET_HEARING) || Mind_Has(mind, SET_BEHAVIOUR);
}

// The light, and the percentage of hearing range, that it has gained by
// Wariness and Alert_Bonus.
static inline int Mind_Keenness(const mind_t *mind)
{
    return (mind->wary ? Mind_Value(mind, WARINESS) : 0)
           + (int)mind->alert.level * Mind_Value(mind, ALERT_BONUS);
}

static inline vec2_t Mind_Place(const mind_t *mind)
{
    return Vec3_Flat(mind->self.figure.place);
}

// Whether it is fighting the enemy of that slot.
static inline bool Mind_Fights(const mind_t *mind, int slot)
{
    return mind->mode == MODE_FIGHT && !mind->infighting
           && mind->belief.slot == slot;
}

static inline bool Mind_LooksNow(const mind_t *mind, int32_t now)
{
    return (now + mind->serial) % LOOK_INTERVAL == 0;
}

#endif
