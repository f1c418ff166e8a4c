#include "mind/mission.h"

#include "mind/mind.h"

#define SAME_ALARM (10 * TICS_A_SECOND)

bool Ledger_Has(const ledger_t *ledger, const deed_t *deed)
{
    for (int i = 0; i < ledger->deeds.count; i++)
    {
        const deed_t *old = &ledger->deeds.items[i];
        if (old->identity == deed->identity && old->kind == deed->kind
            && Vec2_Equal(old->place, deed->place)
            && old->radius == deed->radius)
        {
            return true;
        }
    }
    return false;
}

bool Ledger_Add(ledger_t *ledger, deed_t deed)
{
    if (Ledger_Has(ledger, &deed))
    {
        return false;
    }
    LIST_PUSH(&ledger->deeds, deed);
    return true;
}

void Ledger_AddAlarm(ledger_t *ledger, int32_t now)
{
    ledger->alarms += now >= ledger->quiet_at && ledger->alarms < FOR_EVER;
    ledger->quiet_at = (int32_t)Int_Min((int64_t)now + SAME_ALARM, FOR_EVER);
}

int32_t Ledger_AlarmAge(const ledger_t *ledger, int32_t now)
{
    const int64_t age = (int64_t)now - ledger->quiet_at + SAME_ALARM;
    return ledger->alarms ? (int32_t)Int_Clamp(age, 0, INT16_MAX) : INT16_MAX;
}

bool Ledger_Bears(const ledger_t *ledger, const objective_t *objective,
                  const deed_t *deed)
{
    if (deed->kind != objective->kind
        || !Vec2_Equal(deed->place, objective->place)
        || deed->radius > objective->radius)
    {
        return false;
    }
    return !objective_words[deed->kind].has_subject
           || (objective->thing == NO_THING
                   ? ledger->is_a(deed->type, objective->type)
                   : deed->thing == objective->thing);
}

static bool IsBreached(const ledger_t *ledger, const objective_t *ban)
{
    if (ban->kind != OBJECTIVE_SPARE)
    {
        return ban->kind == OBJECTIVE_NO_KILLS ? ledger->kills : ledger->alarms;
    }
    for (int i = 0; i < ledger->deeds.count; i++)
    {
        if (Ledger_Bears(ledger, ban, &ledger->deeds.items[i]))
        {
            return true;
        }
    }
    return false;
}

judgement_t Ledger_Judge(const ledger_t *ledger, const objective_t *objective)
{
    if (Objective_IsBan(objective->kind))
    {
        return (judgement_t){
            IsBreached(ledger, objective) ? STANDING_FAILED : STANDING_KEPT, 0};
    }
    int progress = objective->kind == OBJECTIVE_LOOT ? ledger->loot : 0;
    bool lost = false;
    for (int i = 0; i < ledger->deeds.count; i++)
    {
        const deed_t *deed = &ledger->deeds.items[i];
        if (Ledger_Bears(ledger, objective, deed))
        {
            lost |= deed->lost;
            progress += !deed->lost;
        }
    }
    const standing_t standing = progress >= objective->amount ? STANDING_MET
                                : lost                        ? STANDING_FAILED
                                                              : STANDING_OPEN;
    return (judgement_t){standing, progress};
}

void Ledger_Sync(stream_t *stream, ledger_t *ledger, type_sync_t *sync_type)
{
    Stream_Range(stream, &ledger->loot, 0, FOR_EVER);
    Stream_Range(stream, &ledger->kills, 0, FOR_EVER);
    Stream_Range(stream, &ledger->alarms, 0, FOR_EVER);
    Time_Sync(stream, &ledger->quiet_at);
    Stream_Count(stream, &ledger->deeds.count);
    LIST_RESERVE(&ledger->deeds, ledger->deeds.count);
    for (int i = 0; i < ledger->deeds.count; i++)
    {
        deed_t *deed = &ledger->deeds.items[i];
        if (stream->reading)
        {
            *deed = (deed_t){0};
        }
        deed->kind = Stream_Enum(stream, deed->kind, OBJECTIVE_KIND_COUNT);
        Stream_Bool(stream, &deed->lost);
        Stream_Int(stream, &deed->identity);
        Stream_Int(stream, &deed->thing);
        sync_type(stream, &deed->type);
        Stream_Vec2(stream, &deed->place);
        Stream_Int(stream, &deed->radius);
    }
}
