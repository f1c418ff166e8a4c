#include "tools/scenario/facts.h"

#include "tools/trace/trace.h"
#include "woof/actor/mission/mission.h"
#include "woof/core/names.h"
#include "woof/remote/inspect.h"
#include "woof/stealth/senses.h"
#include "woof/view/exposure.h"
#include "woof/view/tally.h"

static const value_t null = {.kind = VALUE_NULL};

static value_t Belief(const struct mobj_s *mobj, field_t field)
{
    vec2_t place;
    if (!Senses_Belief(mobj, &place))
    {
        return null;
    }
    if (field == FIELD_BELIEF)
    {
        return Value_Place(place.x, place.y);
    }
    return Value_Fix(field == FIELD_BELIEF_X ? place.x : place.y);
}

static value_t Visibility(struct mobj_s *mobj)
{
    fix_t percent;
    return Senses_Visibility(mobj, Inspect_Player(), &percent)
               ? Value_Fix(percent)
               : null;
}

static value_t Gem(struct mobj_s *mobj, field_t field)
{
    if (!Inspect_IsPlayer(mobj) || !Senses_InUse())
    {
        return null;
    }
    const exposure_t exposure = Exposure_Of(mobj);
    return Value_Int(field == FIELD_GEM ? exposure.usual : exposure.keenest);
}

static value_t Degrees(bam_t angle)
{
    value_t value = Value_Fix(Angle_ToDegrees(angle));
    value.number %= 360 * 1000;
    return value;
}

static value_t OfBody(const body_facts_t *body, field_t field)
{
    const vec2_t origin = {0, 0};
    switch (field)
    {
        case FIELD_CLASS:
            return Value_Word(body->class_name);
        case FIELD_X:
            return Value_Fix(body->place.x);
        case FIELD_Y:
            return Value_Fix(body->place.y);
        case FIELD_Z:
            return Value_Fix(body->place.z);
        case FIELD_ANGLE:
            return Degrees(body->angle);
        case FIELD_HEALTH:
            return Value_Int(body->health);
        case FIELD_FRAME:
            return Value_Word(body->frame);
        case FIELD_SPEED:
            return Value_Fix(Vec2_Distance(origin, Vec3_Flat(body->velocity)));
        case FIELD_VX:
            return Value_Fix(body->velocity.x);
        case FIELD_VY:
            return Value_Fix(body->velocity.y);
        case FIELD_VZ:
            return Value_Fix(body->velocity.z);
        case FIELD_SECTOR:
            return Value_Int(body->sector);
        case FIELD_DISTANCE:
            return Value_Fix(
                Vec2_Distance(Vec3_Flat(body->place),
                              Vec3_Flat(Inspect_Body(Inspect_Player()).place)));
        case FIELD_TARGET:
            return body->target ? Value_Word(Name_Of(body->target).text) : null;
        case FIELD_ACTIVE:
            return Value_Truth(body->active);
        case FIELD_CARRYING:
            return body->carrying ? Value_Word(Name_Of(body->carrying).text)
                                  : null;
        case FIELD_CROUCHING:
            return body->weapon ? Value_Truth(body->crouching) : null;
        case FIELD_WEAPON:
            return Value_Word(body->weapon);
        case FIELD_AMMO:
            return body->weapon ? Value_Int(body->ammunition) : null;
        case FIELD_ARMOR:
            return body->weapon ? Value_Int(body->armor) : null;
        default:
            return null;
    }
}

value_t Facts_OfObject(struct mobj_s *mobj, field_t field)
{
    if (!mobj || field == FIELD_EXISTS)
    {
        return field == FIELD_EXISTS ? Value_Truth(mobj != NULL) : null;
    }
    switch (field)
    {
        case FIELD_WHO:
            return Value_Word(Name_Of(mobj).text);
        case FIELD_MODE:
            return Value_Word(mode_names[Senses_Mode(mobj)]);
        case FIELD_BELIEF:
        case FIELD_BELIEF_X:
        case FIELD_BELIEF_Y:
            return Belief(mobj, field);
        case FIELD_VISIBILITY:
            return Visibility(mobj);
        case FIELD_ALERT:
            return Value_Int(Senses_Alert(mobj));
        case FIELD_LIGHT:
            return Value_Int(Senses_Light(mobj));
        case FIELD_GEM:
        case FIELD_GEM_KEENEST:
            return Gem(mobj, field);
        case FIELD_STATE:
        {
            const state_name_t name = Inspect_State(mobj);
            return *name.text ? Value_Word(name.text) : null;
        }
        case FIELD_WHY:
            return Value_Word(Senses_Why(mobj));
        default:
        {
            const body_facts_t body = Inspect_Body(mobj);
            return OfBody(&body, field);
        }
    }
}

value_t Facts_OfMap(field_t field)
{
    const level_facts_t level = Inspect_Level();
    switch (field)
    {
        case FIELD_MAP_NAME:
            return Value_Word(level.name);
        case FIELD_MAP_TIC:
            return Value_Int(Inspect_LevelTime());
        case FIELD_MAP_ENDED:
            return Value_Truth(Inspect_LevelEnded());
        case FIELD_MAP_KILLS:
            return Value_Int(level.kills);
        case FIELD_MAP_ITEMS:
            return Value_Int(level.items);
        case FIELD_MAP_SECRETS:
            return Value_Int(level.secrets);
        case FIELD_MAP_SPOTTED:
            return Value_Int(Tally_Now().spotted);
        case FIELD_MAP_TAKEDOWNS:
            return Value_Int(Tally_Now().takedowns);
        case FIELD_MAP_KNOCKOUTS:
            return Value_Int(Tally_Now().knockouts);
        case FIELD_MAP_BODIES:
            return Value_Int(Tally_Now().bodies);
        case FIELD_MAP_LOOT:
            return Value_Int(Mission_Progress()->ledger.loot);
        case FIELD_MAP_ALARMS:
            return Value_Int(Mission_Progress()->ledger.alarms);
        case FIELD_MAP_OBJECTIVES:
            return Value_Int(Mission_Count(STANDING_OPEN));
        case FIELD_MAP_FAILED:
            return Value_Int(Mission_Count(STANDING_FAILED));
        case FIELD_MAP_RANK:
            return Value_Word(Tally_Rank());
        default:
            return null;
    }
}

static bool IsShown(const struct mobj_s *mobj, field_t field)
{
    if (field >= FIELD_WEAPON)
    {
        return mobj && Inspect_IsPlayer(mobj);
    }
    return field != FIELD_BELIEF_X && field != FIELD_BELIEF_Y
           && field != FIELD_ITEM;
}

void Facts_Show(const char *name, struct mobj_s *mobj)
{
    trace_line_t line = Trace_BeginShown("show");
    Trace_Add(&line, "who", Value_Word(mobj ? Name_Of(mobj).text : name));
    for (field_t field = FIELD_WHO + 1; field < FIRST_MAP_FIELD; field++)
    {
        if (IsShown(mobj, field))
        {
            Trace_Add(&line, field_rows[field].name,
                      Facts_OfObject(mobj, field));
        }
    }
    Trace_End(&line);
}

static void ShowEach(bool (*chosen)(const struct mobj_s *))
{
    for (struct mobj_s *mobj = Inspect_Next(NULL); mobj;
         mobj = Inspect_Next(mobj))
    {
        if (chosen(mobj))
        {
            Facts_Show(NULL, mobj);
        }
    }
}

void Facts_ShowAll(void)
{
    ShowEach(Inspect_IsPlayer);
    ShowEach(Inspect_IsMonster);
}

void Facts_ShowMap(void)
{
    trace_line_t line = Trace_BeginShown("map");
    for (field_t field = FIRST_MAP_FIELD; field < FIRST_CLASS_FIELD; field++)
    {
        if (field != FIELD_MAP_TIC)
        {
            Trace_Add(&line, field_rows[field].name, Facts_OfMap(field));
        }
    }
    Trace_End(&line);
}
