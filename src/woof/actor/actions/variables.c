// The actor's variables, as expressions read and write them.

#include <limits.h>
#include <stddef.h>
#include <string.h>

#include "decorate/expr/arithmetic.h"
#include "doomstat.h"
#include "woof/actor/actions/call.h"
#include "woof/actor/mission/mission.h"
#include "woof/actor/weapons/wielding.h"

#define VALUE(field) offsetof(values_t, field)

// Those that are plain members of the values; the flags are at offset 0.
static const size_t offsets[VARIABLE_COUNT] = {
    [VARIABLE_PITCH] = VALUE(pitch),
    [VARIABLE_ROLL] = VALUE(roll),
    [VARIABLE_ALPHA] = VALUE(alpha),
    [VARIABLE_SCALE_X] = VALUE(scale_x),
    [VARIABLE_SCALE_Y] = VALUE(scale_y),
    [VARIABLE_SPEED] = VALUE(speed),
    [VARIABLE_FLOAT_SPEED] = VALUE(float_speed),
    [VARIABLE_GRAVITY] = VALUE(gravity),
    [VARIABLE_MASS] = VALUE(mass),
    [VARIABLE_DEF_THRESHOLD] = VALUE(def_threshold),
    [VARIABLE_PAIN_THRESHOLD] = VALUE(pain_threshold),
    [VARIABLE_TID] = VALUE(tid),
    [VARIABLE_ARGS] = VALUE(args),
    [VARIABLE_ACCURACY] = VALUE(accuracy),
    [VARIABLE_STAMINA] = VALUE(stamina),
    [VARIABLE_SCORE] = VALUE(score),
    [VARIABLE_SPECIAL_1] = VALUE(special_1),
    [VARIABLE_SPECIAL_2] = VALUE(special_2)};

static size_t OffsetOf(place_t place)
{
    return offsets[place.which] + place.index * sizeof(int32_t);
}

static int32_t ReadField(const mobj_t *mobj, variable_t variable)
{
    switch (variable)
    {
        case VARIABLE_X:
            return mobj->x;
        case VARIABLE_Y:
            return mobj->y;
        case VARIABLE_Z:
            return mobj->z;
        case VARIABLE_VEL_X:
        case VARIABLE_MOM_X:
            return mobj->momx;
        case VARIABLE_VEL_Y:
        case VARIABLE_MOM_Y:
            return mobj->momy;
        case VARIABLE_VEL_Z:
        case VARIABLE_MOM_Z:
            return mobj->momz;
        case VARIABLE_ANGLE:
            return Angle_ToDegrees(mobj->angle);
        case VARIABLE_FLOOR_Z:
            return mobj->floorz;
        case VARIABLE_CEILING_Z:
            return mobj->ceilingz;
        case VARIABLE_RADIUS:
            return mobj->radius;
        case VARIABLE_HEIGHT:
            return mobj->height;
        case VARIABLE_MELEE_RANGE:
            return mobj->info->meleerange - FIX(20);
        case VARIABLE_HEALTH:
            return mobj->health;
        case VARIABLE_DAMAGE:
            return mobj->info->damage;
        case VARIABLE_REACTION_TIME:
            return mobj->reactiontime;
        case VARIABLE_THRESHOLD:
            return mobj->threshold;
        case VARIABLE_TICS:
            return mobj->tics;
        case VARIABLE_SKILL:
            return gameskill + 1;
        case VARIABLE_ALARM_AGE:
            return Ledger_AlarmAge(&Mission_Progress()->ledger, leveltime);
        default:
            return 0;
    }
}

number_t Variable_Read(mobj_t *mobj, place_t place)
{
    if (place.user)
    {
        return Slots_Get(&Extras_Of(mobj)->variables, place.which, place.index);
    }
    if (place.which == VARIABLE_PITCH && mobj->player && Edition_Has(2))
    {
        return Wielder_Pitch(mobj->player);
    }
    int32_t value = ReadField(mobj, place.which);
    if (offsets[place.which])
    {
        memcpy(&value, (const char *)Values_Of(mobj) + OffsetOf(place),
               sizeof(value));
    }
    return variable_words[place.which].decimal ? value : NUMBER(value);
}

static void WriteField(mobj_t *mobj, variable_t variable, int32_t value)
{
    switch (variable)
    {
        case VARIABLE_VEL_X:
            mobj->momx = Actor_LimitSpeed(value);
            break;
        case VARIABLE_VEL_Y:
            mobj->momy = Actor_LimitSpeed(value);
            break;
        case VARIABLE_VEL_Z:
            mobj->momz = Actor_LimitSpeed(value);
            break;
        case VARIABLE_ANGLE:
            mobj->angle = Number_ToAngle(value);
            break;
        case VARIABLE_HEIGHT:
            mobj->height = Int_Clamp(value, 0, LARGEST_BODY);
            break;
        case VARIABLE_HEALTH:
            Actor_SetHealth(mobj, value);
            break;
        case VARIABLE_REACTION_TIME:
            mobj->reactiontime = (short)Int_Clamp(value, SHRT_MIN, SHRT_MAX);
            break;
        case VARIABLE_THRESHOLD:
            mobj->threshold = (short)Int_Clamp(value, 0, SHRT_MAX);
            break;
        default:
            mobj->tics = Int_Max(value, -1);
            break;
    }
}

void Variable_Write(mobj_t *mobj, place_t place, number_t value)
{
    if (place.user)
    {
        Slots_Set(&Extras_Of(mobj)->variables, place.which, place.index, value);
        return;
    }
    const int32_t stored = variable_words[place.which].decimal
                               ? Fix_Saturate(value)
                               : Number_ToInt(value);
    if (offsets[place.which])
    {
        memcpy((char *)Values_Edit(mobj) + OffsetOf(place), &stored,
               sizeof(stored));
        return;
    }
    WriteField(mobj, place.which, stored);
}
