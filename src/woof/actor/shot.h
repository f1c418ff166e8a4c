// P_LineAttack with a puff class, a damage type and, for rails, piercing.

#ifndef WOOF_ACTOR_SHOT_H
#define WOOF_ACTOR_SHOT_H

#include "base/geometry.h"
#include "p_mobj.h"

typedef struct
{
    mobj_t *shooter;
    mobj_t *source; // who gets the credit; NULL for the shooter
    vec3_t offset;  // from the usual muzzle
    bam_t angle;
    bam_t climb;
    fix_t range;
    int damage;
    const char *type; // unless the puff has one
    int puff;         // NO_TYPE for BulletPuff
    bool pierces;
} shot_t;

typedef struct
{
    vec3_t end;
    mobj_t *puff, *victim; // the last of each, or NULL
} shot_result_t;

shot_result_t Shot_Fire(const shot_t *shot);

// An ordinary bullet along its facing, as autoaim would send it.
shot_t Shot_Bullet(mobj_t *shooter, int damage);

// Hits the victim there and then.
mobj_t *Shot_Strike(const shot_t *shot, mobj_t *victim, vec3_t place);

#endif
