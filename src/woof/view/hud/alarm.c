#include "woof/view/hud/alarm.h"

#include "doomstat.h"

alarm_t Alarm_Of(const mind_t *mind)
{
    switch (mind->mode)
    {
        case MODE_SUSPICIOUS:
        case MODE_INVESTIGATE:
            return ALARM_SUSPICIOUS;
        case MODE_PURSUE:
        case MODE_SEARCH:
            return ALARM_SEARCHING;
        case MODE_FIGHT:
            return mind->infighting ? ALARM_NONE : ALARM_FIGHTING;
        default:
            return Alarm_Recognition(mind) ? ALARM_NOTICING : ALARM_NONE;
    }
}

emblem_t Alarm_Emblem(alarm_t alarm)
{
    static const emblem_t emblems[ALARM_COUNT] = {
        [ALARM_NONE] = {ICON_EYE, INK_GREEN},
        [ALARM_NOTICING] = {ICON_EYE, INK_WHITE},
        [ALARM_SUSPICIOUS] = {ICON_QUERY, INK_YELLOW},
        [ALARM_SEARCHING] = {ICON_LENS, INK_ORANGE},
        [ALARM_FIGHTING] = {ICON_BANG, INK_RED},
    };
    return emblems[alarm];
}

int Alarm_Recognition(const mind_t *mind)
{
    const int64_t needed = FIX(Mind_Value(mind, VISION_DELAY));
    const int64_t reached = mind->watches[displayplayer].recognition;
    return needed > 0
               ? (int)Int_Clamp((reached * 100 + needed - 1) / needed, 0, 100)
               : 0;
}
