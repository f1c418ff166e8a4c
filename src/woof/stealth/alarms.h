// A_Alarm, which tells every monster in a radius. In a crowd that is costly, so
// the alarms that one tic cannot afford wait for the next.

#ifndef WOOF_STEALTH_ALARMS_H
#define WOOF_STEALTH_ALARMS_H

#include "woof/stealth/monster.h"

typedef struct
{
    mobj_t *mobj; // counted
    vec3_t place;
    fix_t radius;
    belief_t belief;
} waiting_alarm_t;

typedef LIST(waiting_alarm_t) alarm_list_t;

void Alarms_SoundWaiting(void);
void Alarms_Sync(stream_t *stream);

#endif
