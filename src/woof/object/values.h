// The numbers of an object that Woof has no field for and that play can
// change. Every member has 32 bits, and a row in saving.c.

#ifndef WOOF_OBJECT_VALUES_H
#define WOOF_OBJECT_VALUES_H

#include "base/fixed.h"
#include "vocab/expressions.h"
#include "vocab/flags.h"

// Drawn as the engine's own flags say. The others are ZD_STYLE_ constants.
#define STYLE_STOCK (-1)

typedef enum
{
    MARK_FRESH = 1,     // has not thought yet
    MARK_KILLED = 2,    // died, and has not been raised
    MARK_CRASHED = 4,   // its body has landed
    MARK_DROPPED = 8,   // has made its drops, or is a weapon that was dropped
    MARK_DOOMED = 16,   // is removed at the end of this tic
    MARK_CHASING = 32,  // is inside a chase action
    MARK_BRIEFED = 64,  // was given a target, which its first look takes up
    MARK_ROOTED = 128,  // may not move during this action
    MARK_HEARD = 256,   // a noise has reached it: ZDoom's LastHeard
    MARK_FROZEN = 512,  // is a corpse of ice
    MARK_PUSHED = 1024, // has been pushed since it last moved
    MARK_HEXEN_POISON = 2048,   // its poison ignores armour
    MARK_EMPTIED = 1 << 20,     // is a weapon that holds no ammunition
    MARK_INACTIVE = 1 << 16,    // has been deactivated or doused
    MARK_SOOTY = 1 << 17,       // and has no frames to show it
    MARK_USED = 1 << 18,        // the use key has reached it
    MARK_UNCONSCIOUS = 1 << 19, // has no health, but has not been killed
    MARK_LIMP = 1 << 20,        // runs through Death without its actions
    MARK_WOKEN = 1 << 21,       // gets up as soon as it has room
} actor_mark_t;

typedef struct
{
    int32_t damage; // health
    int32_t left;   // tics
    int32_t period; // tics
    int32_t type;   // a name
} poison_t;

typedef struct
{
    uint32_t flags[(FLAG_COUNT + 31) / 32]; // those that Woof lacks
    uint32_t marks;

    fix_t speed;       // units a step or a tic
    fix_t stride_left; // the fraction of a unit that the last step left over
    fix_t float_speed; // units a tic
    fix_t gravity;
    fix_t pitch, roll; // degrees
    int32_t mass;
    int32_t bounces_left; // 0 or less for no limit
    int32_t weave_xy, weave_z;
    int32_t strafes_left; // of A_FastChase

    int32_t species, damage_type; // names
    int32_t pain_threshold;       // health
    int32_t def_threshold;        // steps
    poison_t poisoned;

    int32_t style;
    fix_t alpha, scale_x, scale_y;
    int32_t translation; // 0 for none
    int32_t stencil;     // 0xRRGGBB
    int32_t fading;      // the way that STEALTH changes alpha: -1, 0 or 1

    int32_t amount; // of an item
    int32_t tid, accuracy, stamina, score, special_1, special_2;
    int32_t args[ARG_COUNT];
    int32_t activation; // ZD_THINGSPEC_ bits
} values_t;

#endif
