// Writes what the players do into the level's ledger, and keeps the exits shut
// until its objectives are met.

#include "woof/actor/mission/mission.h"

#include <stdio.h>

#include "doomstat.h"
#include "g_game.h"
#include "p_inter.h"
#include "r_state.h"
#include "s_sound.h"
#include "sounds.h"

#include "woof/actor/mission/agenda.h"
#include "woof/actor/mission/hooks.h"
#include "woof/actor/mission/kit.h"
#include "woof/core/lifecycle.h"
#include "woof/core/names.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/extras.h"
#include "woof/object/placed.h"
#include "woof/object/sense_table.h"
#include "woof/stealth/signs.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/world.h"

// Tics between looks at every object, while an objective is about a body.
#define BODY_INTERVAL 4

// As in P_TouchSpecialThing.
#define REACH_BELOW FIX(8)
#define BONUS_FLASH 6

#define CLASS_NAME_SIZE 256

typedef enum
{
    EXIT_NONE,
    EXIT_NORMAL,
    EXIT_SECRET,
    EXIT_KIND_COUNT
} exit_kind_t;

typedef struct
{
    progress_t progress;
    exit_kind_t put_off;
    bool outfitted[MAXPLAYERS];
    bool begun;   // a tic has run; before that, objects go because a save loads
    bool changed; // the ledger has, since the tasks were judged
} mission_level_t;

static mission_level_t level;

static ledger_t *const ledger = &level.progress.ledger;

static bool IsOn(void)
{
    return Definitions_Active() && Edition_Has(MISSIONS_SINCE);
}

const progress_t *Mission_Progress(void)
{
    return &level.progress;
}

bool Mission_IsMet(int number)
{
    for (int i = 0; i < level.progress.tasks.count; i++)
    {
        const task_t *task = &level.progress.tasks.items[i];
        if (task->objective
            == &Placed_Mission()->objectives.items[number - 1].objective)
        {
            return task->judgement.standing == STANDING_MET;
        }
    }
    return false;
}

bool Agenda_IsA(int type, int wanted)
{
    return type != NO_TYPE
           && (Class_IsA(type, wanted) || type == Class_Replacement(wanted));
}

static deed_t DeedTo(const mobj_t *mobj, objective_kind_t kind)
{
    return (deed_t){.kind = kind,
                    .identity = mobj->identity,
                    .thing = Name_ThingNumber(mobj),
                    .type = mobj->type};
}

static deed_t DeedFor(const mobj_t *mobj, const objective_t *objective)
{
    deed_t deed = DeedTo(mobj, objective->kind);
    deed.place = objective->place;
    deed.radius = objective->radius;
    return deed;
}

// Whether doing it to that object would bring the objective nearer.
static bool WouldCount(const objective_t *objective, const mobj_t *mobj)
{
    const deed_t deed = DeedFor(mobj, objective);
    return Ledger_Bears(ledger, objective, &deed) && !Ledger_Has(ledger, &deed);
}

static bool IsWanted(const mobj_t *mobj, objective_kind_t kind)
{
    for (int i = 0; i < level.progress.tasks.count; i++)
    {
        const task_t *task = &level.progress.tasks.items[i];
        if (task->objective->kind == kind
            && task->judgement.standing != STANDING_MET
            && WouldCount(task->objective, mobj))
        {
            return true;
        }
    }
    return false;
}

static void Enter(deed_t deed)
{
    level.changed |= Ledger_Add(ledger, deed);
}

// The map's own things go on record even if nothing wants them yet: the game
// may be saved, and loaded with other objectives.
static void Record(const mobj_t *mobj, objective_kind_t kind)
{
    if (Placed_Thing(Name_ThingNumber(mobj)) || IsWanted(mobj, kind))
    {
        Enter(DeedTo(mobj, kind));
    }
}

static bool IsAt(const mobj_t *mobj, const objective_t *objective)
{
    return Vec2_Distance((vec2_t){mobj->x, mobj->y}, objective->place)
           <= objective->radius;
}

static void LookForBodies(const objective_t *objective)
{
    for (mobj_t *mobj = Actor_Next(NULL); mobj; mobj = Actor_Next(mobj))
    {
        if (mobj->health <= 0 && (!objective->radius || IsAt(mobj, objective))
            && WouldCount(objective, mobj))
        {
            Enter(DeedFor(mobj, objective));
        }
    }
}

static void LookForPlayers(const objective_t *objective)
{
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (playeringame[i] && Mobj_IsAlive(players[i].mo)
            && IsAt(players[i].mo, objective))
        {
            Enter((deed_t){.kind = OBJECTIVE_REACH,
                           .thing = NO_THING,
                           .type = NO_TYPE,
                           .place = objective->place,
                           .radius = objective->radius});
        }
    }
}

static void Judge(bool aloud)
{
    for (int i = 0; i < level.progress.tasks.count; i++)
    {
        task_t *task = &level.progress.tasks.items[i];
        const standing_t before = task->judgement.standing;
        task->judgement = Ledger_Judge(ledger, task->objective);
        if (aloud && task->judgement.standing != before)
        {
            task->settled_at = leveltime;
            S_StartSound(NULL, task->judgement.standing == STANDING_MET
                                   ? sfx_getpow
                                   : sfx_oof);
        }
    }
    level.changed = false;
}

static void Update(bool with_bodies)
{
    for (int i = 0; i < level.progress.tasks.count; i++)
    {
        const task_t *task = &level.progress.tasks.items[i];
        const objective_kind_t kind = task->objective->kind;
        if (task->judgement.standing != STANDING_OPEN)
        {
            continue;
        }
        if (kind == OBJECTIVE_REACH)
        {
            LookForPlayers(task->objective);
        }
        else if (with_bodies
                 && (kind == OBJECTIVE_BRING || kind == OBJECTIVE_REMOVE))
        {
            LookForBodies(task->objective);
        }
    }
    if (stealth.alarm_raised)
    {
        stealth.alarm_raised = false;
        Ledger_AddAlarm(ledger, leveltime);
        level.changed = true;
    }
    if (level.changed)
    {
        Judge(true);
    }
}

// Pickups

int Agenda_LootValue(const mobj_t *mobj)
{
    const int value = mobj->flags & MF_SPECIAL ? Placed_LootValue(mobj) : 0;
    const deed_t taking = DeedTo(mobj, OBJECTIVE_TAKE);
    return value && !(netgame && Ledger_Has(ledger, &taking)) ? value : 0;
}

int Mission_AllLoot(void)
{
    int64_t all = ledger->loot;
    for (mobj_t *mobj = Actor_Next(NULL); mobj; mobj = Actor_Next(mobj))
    {
        all += Agenda_LootValue(mobj);
    }
    return (int)Int_Min(all, FOR_EVER);
}

// In co-op the engine leaves keys and weapons for the other players.
static bool IsShared(const mobj_t *item)
{
    return netgame && (item->flags & MF_NOTDMATCH || Kit_IsWeapon(item->type));
}

static void TakeLoot(const mobj_t *item, int value)
{
    ledger->loot = (int32_t)Int_Min((int64_t)ledger->loot + value, FOR_EVER);
    level.progress.looted_at = leveltime;
    level.changed = true;

    // Nobody misses what was dropped.
    if (item->spawnpoint.type && Actor_IsGone(item))
    {
        Signs_Leave(
            (evidence_t){.kind = EVIDENCE_THEFT, .place = Body_Place(item)});
    }
}

// Loot, and what an objective wants, is taken even by one who has no room.
void ES_TouchPickup(mobj_t *item, mobj_t *toucher)
{
    const int64_t above = (int64_t)item->z - toucher->z;
    if (!IsOn() || !toucher->player || toucher->health <= 0
        || Actor_IsGone(item) || above > toucher->height
        || above < -REACH_BELOW)
    {
        P_TouchSpecialThing(item, toucher);
        return;
    }
    const int value = Agenda_LootValue(item);
    const bool wanted = value || IsWanted(item, OBJECTIVE_TAKE);
    if (wanted && (Placed_Mission() || IsShared(item)))
    {
        Enter(DeedTo(item, OBJECTIVE_TAKE));
    }
    P_TouchSpecialThing(item, toucher);
    if (wanted && !Actor_IsGone(item) && !IsShared(item))
    {
        toucher->player->itemcount += (item->flags & MF_COUNTITEM) != 0;
        toucher->player->bonuscount += BONUS_FLASH;
        S_StartSound(toucher, sfx_itemup);
        P_RemoveMobj(item);
    }
    if (Actor_IsGone(item))
    {
        Record(item, OBJECTIVE_TAKE);
    }
    if (value)
    {
        TakeLoot(item, value);
    }
}

// Other deeds

static void NoteDeath(const mobj_t *victim)
{
    if (Placed_Mission())
    {
        Record(victim, OBJECTIVE_SPARE);
    }
}

void Mission_NoteKill(const mobj_t *victim)
{
    NoteDeath(victim);
    if (IsOn() && victim->flags & MF_COUNTKILL)
    {
        ledger->kills += ledger->kills < FOR_EVER;
        level.changed = true;
    }
}

void ES_Killed(mobj_t *victim, mobj_t *source)
{
    if (source && World_Slot(source) != NO_SLOT)
    {
        Mission_NoteKill(victim);
    }
    else
    {
        NoteDeath(victim);
    }
}

bool Mission_WantsUsed(const mobj_t *mobj)
{
    return IsWanted(mobj, OBJECTIVE_ACTIVATE);
}

void Mission_NoteActivated(const mobj_t *mobj)
{
    Record(mobj, OBJECTIVE_ACTIVATE);
}

// What a thing of that type would add to the objective.
static int Worth(const objective_t *objective, int type)
{
    if (type == NO_TYPE)
    {
        return 0;
    }
    type = Class_Replacement(type);
    return objective->kind == OBJECTIVE_LOOT
               ? !!(mobjinfo[type].flags & MF_SPECIAL)
                     * SenseTable_Value(type, LOOT_VALUE)
               : Agenda_IsA(type, objective->type);
}

int64_t Agenda_Yield(const objective_t *objective, int type)
{
    const int dropped = mobjinfo[type].droppeditem;
    int64_t yield = 0;
    for (const class_t *class = Loaded_Class(type); class;
         class = Library_Parent(loaded.library, class))
    {
        for (int i = 0; i < class->remarks.count; i++)
        {
            const remark_t *remark = &class->remarks.items[i];
            if (remark->kind == REMARK_DROP || remark->kind == REMARK_SPAWN)
            {
                yield += Worth(objective, Class_Find(remark->name));
            }
        }
    }
    return yield ? yield
                 : Worth(objective, dropped == MT_NULL ? NO_TYPE : dropped);
}

// What the object would add, if the objective were done to it.
static int Share(const objective_t *objective, const mobj_t *mobj)
{
    const deed_t taking = DeedTo(mobj, OBJECTIVE_TAKE);
    return objective->kind == OBJECTIVE_LOOT
               ? !Ledger_Has(ledger, &taking) * Agenda_LootValue(mobj)
               : objective_words[objective->kind].has_subject
                     && WouldCount(objective, mobj);
}

// Whether too little is left without it, counting what the living may drop.
static bool CannotSpare(const objective_t *objective, const mobj_t *going)
{
    if (!Share(objective, going))
    {
        return false;
    }
    const bool droppable =
        objective->kind == OBJECTIVE_LOOT
        || (objective->kind == OBJECTIVE_TAKE && objective->thing == NO_THING);
    int64_t most = Ledger_Judge(ledger, objective).progress;
    for (mobj_t *mobj = Actor_Next(NULL); mobj && most < objective->amount;
         mobj = Actor_Next(mobj))
    {
        most += mobj != going ? Share(objective, mobj) : 0;
        most += droppable && mobj->health > 0
                    ? Agenda_Yield(objective, mobj->type)
                    : 0;
    }
    return most < objective->amount;
}

bool ES_IsNeeded(const mobj_t *item)
{
    return Placed_Mission()
           && (item->flags & MF_NOTDMATCH || Agenda_LootValue(item)
               || IsWanted(item, OBJECTIVE_TAKE));
}

static void MobjRemoved(mobj_t *mobj)
{
    if (!Placed_Mission() || !level.begun)
    {
        return;
    }
    Record(mobj, OBJECTIVE_REMOVE);
    for (int i = 0; i < level.progress.tasks.count; i++)
    {
        const task_t *task = &level.progress.tasks.items[i];
        if (task->judgement.standing == STANDING_OPEN
            && CannotSpare(task->objective, mobj))
        {
            deed_t deed = DeedFor(mobj, task->objective);
            deed.lost = true;
            Enter(deed);
        }
    }
}

// Exits

int Mission_Count(standing_t standing)
{
    int count = 0;
    for (int i = 0; i < level.progress.tasks.count; i++)
    {
        count += level.progress.tasks.items[i].judgement.standing == standing;
    }
    return count;
}

static bool AnyBars(standing_t standing)
{
    for (int i = 0; i < level.progress.tasks.count; i++)
    {
        const task_t *task = &level.progress.tasks.items[i];
        if (task->judgement.standing == standing
            && Objective_Bars(task->objective, standing))
        {
            return true;
        }
    }
    return false;
}

bool Agenda_IsLost(void)
{
    return AnyBars(STANDING_FAILED);
}

bool Agenda_IsDone(void)
{
    return !AnyBars(STANDING_OPEN) && !Agenda_IsLost();
}

static bool Refuses(void)
{
    if (!Placed_Mission())
    {
        return false;
    }
    Update(true);
    if (Agenda_IsDone())
    {
        return false;
    }
    level.progress.refused_at = leveltime;
    return true;
}

// A boss and A_LineEffect make up a line, and a voodoo doll passes only once.
bool ES_RefusesExit(const line_t *line, const mobj_t *thing)
{
    const bool is_real =
        (uintptr_t)line - (uintptr_t)lines < numlines * sizeof(*lines);
    return is_real && !(thing->player && thing->player->mo != thing)
           && Refuses();
}

bool ES_PutsOffExit(bool secret)
{
    const bool refused = Refuses();
    level.put_off = !refused ? EXIT_NONE : secret ? EXIT_SECRET : EXIT_NORMAL;
    return refused;
}

// For tools

agenda_t Agenda_Now(void)
{
    agenda_t agenda = {0};
    for (int i = 0; i < level.progress.tasks.count; i++)
    {
        const objective_t *objective = level.progress.tasks.items[i].objective;
        const judgement_t judgement = level.progress.tasks.items[i].judgement;
        if (objective->optional || judgement.standing == STANDING_MET)
        {
            continue;
        }
        agenda_item_t item = {.kind = objective->kind,
                              .text = objective->text,
                              .failed = judgement.standing == STANDING_FAILED,
                              .wanted =
                                  Objective_IsBan(objective->kind)
                                      ? 0
                                      : objective->amount - judgement.progress,
                              .place = objective->place,
                              .radius = objective->radius};
        for (mobj_t *mobj = Actor_Next(NULL); mobj; mobj = Actor_Next(mobj))
        {
            if (Share(objective, mobj))
            {
                LIST_PUSH(&item.things, mobj);
            }
        }
        LIST_PUSH(&agenda, item);
    }
    return agenda;
}

void Agenda_Free(agenda_t *agenda)
{
    for (int i = 0; i < agenda->count; i++)
    {
        LIST_FREE(&agenda->items[i].things);
    }
    LIST_FREE(agenda);
}

// The lifecycle

static void LevelStarting(void)
{
    Placed_LevelStarting();
    LIST_FREE(&level.progress.tasks);
    LIST_FREE(&ledger->deeds);
    level = (mission_level_t){.progress = {.ledger.is_a = Agenda_IsA,
                                           .looted_at = NEVER,
                                           .refused_at = NEVER}};

    const mission_t *mission = Placed_Mission();
    for (int i = 0; mission && i < mission->objectives.count; i++)
    {
        const objective_t *objective = &mission->objectives.items[i].objective;
        if (Skills_Have(objective->skills, Definitions_Skill()))
        {
            LIST_PUSH(&level.progress.tasks,
                      (task_t){.objective = objective, .settled_at = NEVER});
        }
    }
    Judge(false);
}

// One who dies in co-op comes back with the kit.
static void Outfit(void)
{
    for (int i = 0; i < MAXPLAYERS && Placed_Mission(); i++)
    {
        const bool lives = playeringame[i] && Mobj_IsAlive(players[i].mo);
        if (lives && !level.outfitted[i])
        {
            Kit_Give(Placed_Mission(), players[i].mo);
        }
        level.outfitted[i] = lives;
    }
}

static void BeforeThinkers(void)
{
    level.begun = true;
    Outfit();
}

static void TicEnded(void)
{
    if (IsOn())
    {
        Update(leveltime % BODY_INTERVAL == 0);
    }
    if (level.put_off != EXIT_NONE && Agenda_IsDone())
    {
        (level.put_off == EXIT_SECRET ? G_SecretExitLevel : G_ExitLevel)();
    }
}

// Not by the glossary, which would refuse a save for a class that is long gone
// from the level.
static void SyncType(stream_t *stream, int32_t *type)
{
    char name[CLASS_NAME_SIZE] = "";
    if (!stream->reading && *type != NO_TYPE)
    {
        snprintf(name, sizeof(name), "%s", Class_Name(*type));
    }
    Stream_Text(stream, name, sizeof(name));
    *type = stream->reading ? Class_Find(name) : *type;
}

static void Sync(stream_t *stream)
{
    if (!IsOn())
    {
        return;
    }
    Ledger_Sync(stream, ledger, SyncType);
    level.put_off = Stream_Enum(stream, level.put_off, EXIT_KIND_COUNT);
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        Stream_Bool(stream, &level.outfitted[i]);
    }
    Stream_Bool(stream, &level.begun);
    Stream_Bool(stream, &stealth.alarm_raised);
    if (stream->reading)
    {
        Judge(false);
    }
}

void Mission_Start(void)
{
    static const lifecycle_t part = {.level_starting = LevelStarting,
                                     .level_ready = Outfit,
                                     .mobj_removed = MobjRemoved,
                                     .before_thinkers = BeforeThinkers,
                                     .tic_ended = TicEnded,
                                     .sync = Sync};
    Lifecycle_Join(&part);
}
