#include "woof/stealth/grouping.h"

#include "mind/conduct/squad.h"
#include "space/walk/reach.h"
#include "woof/level/terrain.h"
#include "woof/stealth/monsters.h"

static monster_t *SensingOfMind(const mind_t *mind)
{
    return mind->self.figure.mobj->monster;
}

static bool Leads(const mind_t *mind)
{
    return SensingOfMind(mind)->grouped
           && mind->group->members.items[0] == mind;
}

// Leaves those of its squad's name that lead or are free, within the walk.
static void KeepComrades(const monster_t *monster, mind_list_t *near)
{
    const mind_t *mind = &monster->mind;
    const body_t body = Terrain_Body(monster->mobj);
    reach_t *reach = NULL;
    int kept = 0;

    for (int i = 0; i < near->count; i++)
    {
        mind_t *other = near->items[i];
        if (other == mind || other->mode == MODE_DEAD
            || Mind_Value(other, SQUAD_NAME) != Mind_Value(mind, SQUAD_NAME)
            || (SensingOfMind(other)->grouped && !Leads(other)))
        {
            continue;
        }
        if (!reach)
        {
            reach = Reach_Flood(Terrain_Space(), &body, Mind_Place(mind),
                                FIX(Mind_Value(mind, SQUAD_RANGE)));
        }

        // A thinner comrade may stand where this body does not fit.
        vec2_t place;
        fix_t walk;
        if (Body_NearestFit(Terrain_Space(), &body, Mind_Place(other),
                            2 * body.radius, &place)
            && Reach_Distance(reach, place, &walk))
        {
            near->items[kept++] = other;
        }
    }
    near->count = kept;
    if (reach)
    {
        Reach_Free(reach);
    }
}

static void JoinOrLead(mind_t *mind, const mind_list_t *comrades)
{
    for (int i = 0; i < comrades->count; i++)
    {
        if (Leads(comrades->items[i]))
        {
            Squad_Join(mind, comrades->items[i]->group);
            return;
        }
    }
    for (int i = 0; i < comrades->count; i++)
    {
        SensingOfMind(comrades->items[i])->grouped = true;
        Squad_Join(comrades->items[i], mind->group);
    }
}

void Grouping_Place(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    if (Mind_Value(mind, SQUAD_NAME) && Monster_Of(monster->mobj))
    {
        mind_list_t near = {0};
        Monsters_Near(Mind_Place(mind), FIX(Mind_Value(mind, SQUAD_RANGE)),
                      &near);
        KeepComrades(monster, &near);
        JoinOrLead(mind, &near);
        LIST_FREE(&near);
    }
    monster->grouped = true;
}
