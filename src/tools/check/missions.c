// What -check says of missions: objectives that cannot be met, things that the
// map lacks, and routes that cannot be walked.

#include <stdio.h>

#include "tools/check/check.h"
#include "woof/actor/mission/agenda.h"
#include "woof/core/names.h"
#include "woof/level/terrain.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/placed.h"
#include "woof/object/sense_table.h"
#include "woof/object/traits.h"
#include "woof/remote/inspect.h"
#include "woof/remote/maps.h"

// One mission, over all skills. Each line is warned of once.
typedef struct
{
    const mission_t *mission;
    int skill;
    bool objective_told[MOST_OBJECTIVES];
    bool *change_met; // its thing has been there at some skill
} mission_survey_t;

static bool IsPickup(int type)
{
    return mobjinfo[type].flags & MF_SPECIAL;
}

static int64_t Supply(const objective_t *objective)
{
    int64_t supply = 0;
    for (const mobj_t *mobj = Inspect_Next(NULL); mobj;
         mobj = Inspect_Next(mobj))
    {
        supply += Agenda_Yield(objective, mobj->type)
                  + (objective->kind == OBJECTIVE_LOOT
                         ? Agenda_LootValue(mobj)
                         : Agenda_IsA(mobj->type, objective->type));
    }
    return supply;
}

static mobj_t *FindThing(int number)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof(name), "thing%d", number);
    return Name_Find(name);
}

// Why that cannot be done to a thing of the class, or NULL. A base class stands
// for its heirs, and a mod's class may remove itself.
static const char *Unfitness(objective_kind_t kind, int type)
{
    const class_t *class = Loaded_Class(type);
    const bool mortal = mobjinfo[type].flags & MF_SHOOTABLE;
    if (class->has_heir && !mortal && !IsPickup(type))
    {
        return NULL;
    }
    switch (kind)
    {
        case OBJECTIVE_TAKE:
            return IsPickup(type) ? NULL : "is no pickup";
        case OBJECTIVE_BRING:
            return !mortal && mobjinfo[type].spawnhealth > 0 ? "leaves no body"
                   : SenseTable_Value(type, PORTABLE)
                       ? NULL
                       : "cannot be carried without +PORTABLE";
        case OBJECTIVE_SPARE:
            return mortal ? NULL : "cannot die";
        case OBJECTIVE_REMOVE:
            return mortal || IsPickup(type) || class->origin == ORIGIN_MOD
                       ? NULL
                       : "can be neither hurt nor taken";
        default:
            return NULL;
    }
}

static bool HasGround(const objective_t *objective)
{
    const body_t body = Terrain_Body(Inspect_Player());
    vec2_t place;
    return Body_NearestFit(Terrain_Space(), &body, objective->place,
                           objective->radius, &place);
}

// Why it cannot be met in the map as it is loaded, or NULL.
static const char *Obstacle(const mission_survey_t *survey,
                            const objective_t *objective)
{
    arena_t *arena = &loaded.library->arena;
    const mission_word_t *word = &objective_words[objective->kind];
    const char *map = survey->mission->map;
    int type = objective->type == NO_TYPE ? NO_TYPE
                                          : Class_Replacement(objective->type);
    if (objective->thing != NO_THING)
    {
        const mobj_t *mobj = FindThing(objective->thing);
        if (!mobj)
        {
            return Arena_Format(arena, "%s has no thing %d at skill %d", map,
                                objective->thing, survey->skill);
        }
        type = mobj->type;
    }
    else if ((word->has_subject || word->has_amount)
             && Supply(objective) < objective->amount)
    {
        return Arena_Format(arena, "it needs %d, and %s has %d %s at skill %d",
                            objective->amount, map, (int)Supply(objective),
                            word->has_subject ? Arena_Format(
                                arena, "of '%s'", Class_Name(objective->type))
                                              : "in loot",
                            survey->skill);
    }
    const char *unfitness =
        type == NO_TYPE ? NULL : Unfitness(objective->kind, type);
    if (unfitness)
    {
        return Arena_Format(arena, "'%s' %s", Class_Name(type), unfitness);
    }
    return word->has_place && Inspect_Player() && !HasGround(objective)
               ? "no player can stand at that place"
               : NULL;
}

static void AdviseOnObjectives(mission_survey_t *survey)
{
    for (int i = 0; i < survey->mission->objectives.count; i++)
    {
        const written_objective_t *written =
            &survey->mission->objectives.items[i];
        const bool asked =
            !survey->objective_told[i]
            && Skills_Have(written->objective.skills, survey->skill);
        const char *obstacle =
            asked ? Obstacle(survey, &written->objective) : NULL;
        if (obstacle)
        {
            survey->objective_told[i] = true;
            ADVISE(written->position, "this objective cannot be met: %s",
                   obstacle);
        }
    }
}

static void AdviseOnRoute(const mission_t *mission,
                          const thing_change_t *change, const mobj_t *guard)
{
    const body_t body = Terrain_Body(guard);
    vec2_t from = Vec3_Flat(Inspect_Body(guard).place);

    // The last leg closes the round.
    for (int leg = 0; leg <= change->route.count; leg++)
    {
        const int number = change->route.items[leg % change->route.count];
        const placement_t *point = Placed_Thing(number);
        if (!point)
        {
            ADVISE(change->route_position,
                   "broken patrol route: %s has no thing %d", mission->map,
                   number);
            return;
        }
        // Whatever wakes a dormant guard may open his way too.
        if (Inspect_Body(guard).active
            && !Advice_CanWalk(&body, &from, point->place))
        {
            ADVISE(change->route_position,
                   "broken patrol route: thing %d cannot walk to thing %d, at "
                   "(%d, %d)",
                   change->thing, number, Fix_Round(point->place.x),
                   Fix_Round(point->place.y));
            return;
        }
    }
}

static void AdviseOnChange(const mission_t *mission,
                           const thing_change_t *change, const mobj_t *mobj)
{
    const senses_t *senses = &change->senses.senses;
    const bool loot = senses->is_given[LOOT_VALUE];
    if (loot && !IsPickup(mobj->type))
    {
        ADVISE(change->position,
               "Loot_Value does nothing: thing %d is a %s, which is no pickup",
               change->thing, Class_Name(mobj->type));
    }
    if (senses->given > loot
        && (mobj->info->seestate == S_NULL || mobj->player))
    {
        ADVISE(change->position,
               "senses and routes do nothing: thing %d is a %s, which is no "
               "monster",
               change->thing, Class_Name(mobj->type));
    }
    else if (change->route.count > 0 && !Placed_Senses(mobj))
    {
        ADVISE(change->route_position,
               "Patrol does nothing without -STOCK_SENSES");
    }
    else if (change->route.count > 0)
    {
        AdviseOnRoute(mission, change, mobj);
    }
}

static void AdviseOnChanges(mission_survey_t *survey)
{
    const mission_t *mission = survey->mission;
    for (int i = 0; i < mission->changes.count; i++)
    {
        const thing_change_t *change = &mission->changes.items[i];
        const mobj_t *mobj = FindThing(change->thing);
        if (mobj && !survey->change_met[i])
        {
            survey->change_met[i] = true;
            AdviseOnChange(mission, change, mobj);
        }
        if (!survey->change_met[i] && survey->skill == SKILL_COUNT)
        {
            ADVISE(change->position, "%s has no thing %d%s", mission->map,
                   change->thing,
                   Placed_Thing(change->thing) ? " at any skill, for one player"
                                               : "");
        }
    }
}

static void AdviseOnMission(const mission_t *mission)
{
    for (int i = 0; i < mission->kit.count; i++)
    {
        const kit_item_t *item = &mission->kit.items[i];
        if (item->class_name && Traits_Of(item->type)->kind < KIND_TOKEN)
        {
            ADVISE(item->position, "'%s' is nothing that a player can be given",
                   item->class_name);
        }
    }
    if (mission->picture && !Maps_HasLump(mission->picture))
    {
        ADVISE(mission->picture_position, "no lump is named %s",
               mission->picture);
    }
    map_name_t map;
    if (!Maps_Find(mission->map, &map))
    {
        ADVISE(mission->position, "no map that can be started is named %s",
               mission->map);
        return;
    }
    if (Maps_IsPassedOver(&map) || Lumps_MapFault(map.lump))
    {
        return;
    }
    mission_survey_t survey = {.mission = mission,
                               .change_met = Memory_Allocate(
                                   mission->changes.count + 1, sizeof(bool))};
    for (survey.skill = 1; survey.skill <= SKILL_COUNT; survey.skill++)
    {
        // The first two skills have the same things, and so have the last two.
        if (survey.skill != 2 && survey.skill != SKILL_COUNT)
        {
            Maps_LoadAtSkill(&map, survey.skill);
        }
        AdviseOnObjectives(&survey);
        AdviseOnChanges(&survey);
    }
    free(survey.change_met);
}

void Advice_OnMissions(void)
{
    const library_t *library = loaded.library;
    for (int type = 0; type < library->classes.count; type++)
    {
        const class_t *class = library->classes.items[type];
        if (class->senses && class->senses->senses.value[LOOT_VALUE]
            && !class->left_out && !class->has_heir && !IsPickup(type))
        {
            ADVISE(class->senses->written[LOOT_VALUE],
                   "Loot_Value does nothing in '%s', which is no pickup",
                   class->name);
        }
    }
    for (int i = 0; i < library->missions.count; i++)
    {
        if (!library->missions.items[i].left_out)
        {
            AdviseOnMission(&library->missions.items[i]);
        }
    }
}
