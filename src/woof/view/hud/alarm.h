// The icon and colour that stand for a monster's mode on the HUD.

#ifndef WOOF_VIEW_HUD_ALARM_H
#define WOOF_VIEW_HUD_ALARM_H

#include "mind/mind.h"
#include "woof/view/draw/icons.h"

typedef enum
{
    ALARM_NONE,
    ALARM_NOTICING,
    ALARM_SUSPICIOUS,
    ALARM_SEARCHING,
    ALARM_FIGHTING,
    ALARM_COUNT
} alarm_t;

typedef struct
{
    icon_t icon;
    ink_t ink;
} emblem_t;

alarm_t Alarm_Of(const mind_t *mind);
emblem_t Alarm_Emblem(alarm_t alarm);

// How near it is to recognising the player on the screen, in percent.
int Alarm_Recognition(const mind_t *mind);

#endif
