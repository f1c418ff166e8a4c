#include "tools/solve/errand.h"

#include <string.h>

#include "base/hash.h"
#include "tools/solve/lattice.h"
#include "vocab/weapons.h"
#include "woof/actor/mission/agenda.h"
#include "woof/level/terrain.h"
#include "woof/remote/inspect.h"

#define BEYOND_DOOR FIX(56) // from its middle
#define LAMP_RANGE FIX(384)
#define SAME_PLACE_BITS (FIX_BITS + 8) // 256 units

bool Errand_IsForce(const errand_t *errand)
{
    return errand->kind == ERRAND_DOUSE || errand->kind == ERRAND_LURE
           || (errand->guard.text[0] && !errand->wanted);
}

const map_line_t *Errand_Line(const errand_t *errand)
{
    return &Space_Map(Terrain_Space())->lines[errand->trigger.line];
}

int Errand_Beyond(const errand_t *errand)
{
    if (errand->kind != ERRAND_TRIGGER || !errand->trigger.manual)
    {
        return NO_NODE;
    }
    const map_line_t *line = Errand_Line(errand);
    return Lattice_NodeAt(Plane_Aside(line->from, line->to,
                                      Vec3_Flat(errand->trigger.sector_place),
                                      -BEYOND_DOOR));
}

static uint64_t Identity(const int64_t *numbers, int count)
{
    uint64_t hash = 0;
    for (int i = 0; i < count; i++)
    {
        Hash_Number(&hash, numbers[i]);
    }
    return hash;
}

static errand_t AtPlace(errand_kind_t kind, vec3_t place)
{
    const int64_t numbers[] = {kind, place.x, place.y};
    return (errand_t){.kind = kind,
                      .wanted = true,
                      .place = place,
                      .identity = Identity(numbers, COUNT_OF(numbers))};
}

static errand_t AtTrigger(const trigger_t *trigger)
{
    errand_t errand = {
        .kind = ERRAND_TRIGGER, .final = trigger->exits, .trigger = *trigger};
    const map_line_t *line = Errand_Line(&errand);
    const vec2_t middle = Plane_Along(line->from, line->to, WHOLE / 2);
    errand.place =
        (vec3_t){middle.x, middle.y,
                 *Space_Map(Terrain_Space())->sectors[line->front].floor};

    // A door's two sides are two errands.
    const int64_t numbers[] = {
        ERRAND_TRIGGER, trigger->special,
        trigger->manual ? trigger->sector : trigger->tag,
        trigger->manual ? (int)(Vec2_Bearing(line->from, line->to) / BAM_90)
                        : middle.x >> SAME_PLACE_BITS,
        trigger->manual ? 0 : middle.y >> SAME_PLACE_BITS};
    errand.identity = Identity(numbers, COUNT_OF(numbers));
    if (trigger->kind == TRIGGER_SHOOT)
    {
        errand.weapon = (implement_t){.name = Weapon_Name(NOISE_PISTOL)};
    }
    return errand;
}

static void AddForThing(const agenda_item_t *item, const struct mobj_s *thing,
                        errand_list_t *errands)
{
    const body_facts_t body = Inspect_Body(thing);
    if (item->kind == OBJECTIVE_TAKE)
    {
        LIST_PUSH(errands, AtPlace(ERRAND_TAKE, body.place));
    }
    else if (item->kind == OBJECTIVE_BRING
             && Inspect_Body(Inspect_Player()).carrying == thing)
    {
        LIST_PUSH(errands, AtPlace(ERRAND_GO,
                                   (vec3_t){item->place.x, item->place.y, 0}));
        errands->items[errands->count - 1].delivers = true;
    }
    else if (item->kind == OBJECTIVE_ACTIVATE || body.health <= 0)
    {
        LIST_PUSH(errands, AtPlace(ERRAND_HANDLE, body.place));
    }
    else
    {
        const int first = errands->count;
        Errands_Against(thing, ERRAND_TAKEDOWN, errands);
        for (int i = first; i < errands->count; i++)
        {
            errands->items[i].wanted = true;
        }
    }
}

// Of its things, those worth at least that much each.
static int LootValue(const agenda_item_t *item, int least)
{
    int sum = 0;
    for (int i = 0; i < item->things.count; i++)
    {
        const int value = Agenda_LootValue(item->things.items[i]);
        sum += value >= least ? value : 0;
    }
    return sum;
}

// The least value of a piece that is worth going for. Richer pieces come to
// half as much again as he lacks, beside what he must take in any case.
static int LeastWorthTaking(const agenda_t *agenda, const agenda_item_t *loot)
{
    int certain = 0;
    for (const agenda_item_t *item = agenda->items;
         item < agenda->items + agenda->count; item++)
    {
        if (item->kind == OBJECTIVE_TAKE && item->wanted >= item->things.count)
        {
            certain += LootValue(item, 0);
        }
    }
    const int64_t enough = certain + (loot->wanted - certain) * 3LL / 2;
    int least = certain >= loot->wanted ? INT32_MAX : 0;
    for (int i = 0; i < loot->things.count; i++)
    {
        const int value = Agenda_LootValue(loot->things.items[i]);
        if (value > least && LootValue(loot, value) >= enough)
        {
            least = value;
        }
    }
    return least;
}

static void AddLoot(const agenda_t *agenda, const agenda_item_t *loot,
                    errand_list_t *errands)
{
    const int least = LeastWorthTaking(agenda, loot);
    for (int i = 0; least < INT32_MAX && i < loot->things.count; i++)
    {
        const struct mobj_s *thing = loot->things.items[i];
        errand_t errand = AtPlace(ERRAND_TAKE, Inspect_Body(thing).place);
        errand.loot = true;
        errand.trifle = Agenda_LootValue(thing) < least;
        LIST_PUSH(errands, errand);
    }
}

static void AddObjectives(errand_list_t *errands)
{
    agenda_t agenda = Agenda_Now();
    for (const agenda_item_t *item = agenda.items;
         item < agenda.items + agenda.count; item++)
    {
        if (item->kind == OBJECTIVE_REACH)
        {
            LIST_PUSH(errands, AtPlace(ERRAND_GO, (vec3_t){item->place.x,
                                                           item->place.y, 0}));
        }
        if (item->kind == OBJECTIVE_LOOT)
        {
            AddLoot(&agenda, item, errands);
            continue;
        }
        for (int i = 0; i < item->things.count; i++)
        {
            AddForThing(item, item->things.items[i], errands);
        }
    }
    Agenda_Free(&agenda);
}

errand_list_t Errands_Peaceful(const vec2_t *goal)
{
    errand_list_t errands = {0};
    if (goal)
    {
        LIST_PUSH(&errands, AtPlace(ERRAND_GO, (vec3_t){goal->x, goal->y, 0}));
        errands.items[0].final = true;
    }
    else
    {
        AddObjectives(&errands);
    }
    place_list_t keys = Probe_Keys();
    for (int i = 0; i < keys.count; i++)
    {
        LIST_PUSH(&errands, AtPlace(ERRAND_TAKE, keys.items[i]));
    }
    trigger_list_t triggers = Probe_Triggers();
    for (int i = 0; i < triggers.count; i++)
    {
        if (!triggers.items[i].exits || (!goal && Agenda_IsDone()))
        {
            LIST_PUSH(&errands, AtTrigger(&triggers.items[i]));
        }
    }
    LIST_FREE(&keys);
    LIST_FREE(&triggers);
    return errands;
}

void Errands_Against(const struct mobj_s *guard, errand_kind_t kind,
                     errand_list_t *errands)
{
    errand_t errand = {.kind = kind,
                       .place = Inspect_Body(guard).place,
                       .guard = Name_Of(guard)};
    const bool lure = kind == ERRAND_LURE;
    if (!lure)
    {
        Hash_Name(&errand.victim, errand.guard.text, strlen(errand.guard.text));
    }
    implement_list_t weapons = Probe_Implements();
    if (!lure && Probe_CanUnplug(guard))
    {
        LIST_PUSH(&weapons, (implement_t){.melee = true});
    }
    for (int i = 0; i < weapons.count; i++)
    {
        errand.weapon = weapons.items[i];
        if (errand.weapon.melee == lure)
        {
            continue;
        }
        for (errand.quarter = 0; errand.quarter < (lure ? 4 : 1);
             errand.quarter++)
        {
            const int64_t numbers[] = {kind, errand.quarter, i};
            errand.identity = Identity(numbers, COUNT_OF(numbers));
            Hash_Name(&errand.identity, errand.guard.text,
                      strlen(errand.guard.text));
            LIST_PUSH(errands, errand);
        }
    }
    LIST_FREE(&weapons);
}

static void AddOnce(errand_list_t *errands, errand_t errand)
{
    for (int i = 0; i < errands->count; i++)
    {
        if (errands->items[i].identity == errand.identity)
        {
            return;
        }
    }
    LIST_PUSH(errands, errand);
}

void Errands_Darken(vec2_t place, errand_list_t *errands)
{
    lamp_facts_list_t lamps = Probe_Lamps();
    implement_list_t weapons = Probe_Implements();
    for (const lamp_facts_t *lamp = lamps.items;
         lamp < lamps.items + lamps.count; lamp++)
    {
        if (Vec2_BoxDistance(place, Vec3_Flat(lamp->place)) > LAMP_RANGE)
        {
            continue;
        }
        errand_t errand = AtPlace(ERRAND_DOUSE, lamp->place);
        errand.wanted = false;
        errand.victim = errand.identity;
        if (!lamp->breaks)
        {
            AddOnce(errands, errand);
        }
        for (int w = 0; w < weapons.count; w++)
        {
            // None of Doom's own weapons is wet.
            errand.weapon = weapons.items[w];
            errand.identity++;
            if (!errand.weapon.melee
                && lamp->breaks == (Weapon_Find(errand.weapon.name) >= 0))
            {
                AddOnce(errands, errand);
            }
        }
    }
    LIST_FREE(&lamps);
    LIST_FREE(&weapons);
}

// A body is first felled, then lifted and then brought.
static int StepsLeft(const agenda_item_t *item)
{
    int steps = item->kind == OBJECTIVE_LOOT ? item->things.count
                                             : (int)Int_Max(item->wanted, 1);
    for (int i = 0; item->kind == OBJECTIVE_BRING && i < item->things.count;
         i++)
    {
        const struct mobj_s *thing = item->things.items[i];
        steps += (Inspect_Body(thing).health > 0)
                 + (Inspect_Body(Inspect_Player()).carrying != thing);
    }
    return Objective_IsBan(item->kind) ? 0 : steps;
}

int Errands_Stage(void)
{
    static int at_first = -1;
    agenda_t agenda = Agenda_Now();
    int left = 0;
    for (int i = 0; i < agenda.count; i++)
    {
        left += StepsLeft(&agenda.items[i]);
    }
    Agenda_Free(&agenda);
    at_first = at_first < 0 ? left : at_first;
    return Probe_KeysHeld() + (int)Int_Max(at_first - left, 0);
}

solver_move_t Errand_Note(const errand_t *errand)
{
    static const char *const works[] = {[TRIGGER_USE] = "Use",
                                        [TRIGGER_CROSS] = "Cross",
                                        [TRIGGER_SHOOT] = "Shoot"};
    const trigger_t *trigger = &errand->trigger;
    if (errand->final)
    {
        return Move_Named(MOVE_NOTE, "To the %s.",
                          errand->kind == ERRAND_GO ? "goal" : "exit");
    }
    if (errand->kind == ERRAND_TRIGGER)
    {
        return Move_Named(MOVE_NOTE, "%s line %d%s.", works[trigger->kind],
                          trigger->line,
                          trigger->manual      ? ", a door"
                          : trigger->teleports ? ", a teleporter"
                                               : "");
    }
    if (!errand->guard.text[0])
    {
        static const char *const deeds[] = {[ERRAND_GO] = "Go to",
                                            [ERRAND_TAKE] = "Take what lies at",
                                            [ERRAND_HANDLE] = "Use what is at",
                                            [ERRAND_DOUSE] =
                                                "Put out the lamp at"};
        return Move_Named(MOVE_NOTE, "%s %d %d.", deeds[errand->kind],
                          Fix_Round(errand->place.x),
                          Fix_Round(errand->place.y));
    }
    return Move_Named(MOVE_NOTE,
                      errand->kind == ERRAND_LURE ? "Lure %.40s away."
                      : errand->weapon.name       ? "Take %.40s down."
                                                  : "Unplug %.40s.",
                      errand->guard.text);
}
