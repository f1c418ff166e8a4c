#include "mind/senses/hearing.h"

#include "base/edition.h"
#include "mind/conduct/modes.h"
#include "mind/conduct/return_fire.h"
#include "mind/conduct/squad.h"

int Hearing_Loudness(const mind_t *mind, const noise_t *noise)
{
    const int keenness =
        Noise_IsStep(noise)
            ? (int)Int_Max(Mind_Value(mind, HEARING_STEPS) - noise->drowned, 0)
            : 0;
    return (int)Int_Min(noise->loudness + keenness, FULL_LOUDNESS);
}

static fix_t Range(const mind_t *mind)
{
    return Fix_Scale(FIX(Mind_Value(mind, HEARING_RANGE)),
                     100 + Mind_Keenness(mind), 100);
}

fix_t Hearing_Reach(const mind_t *mind, const noise_t *noise)
{
    if (!Mind_Has(mind, SET_HEARING) || mind->narrowing.deaf)
    {
        return 0;
    }
    const fix_t reach =
        Fix_Scale(Range(mind), Hearing_Loudness(mind, noise), FULL_LOUDNESS);
    const fix_t most = mind->narrowing.max_hearing;
    return most ? (fix_t)Int_Min(reach, most) : reach;
}

sound_source_t Hearing_Source(const world_t *world, const noise_t *noise)
{
    const int32_t *value = world->acoustics->value;
    return (sound_source_t){
        .place = noise->place,
        .losses = {.door = FIX(value[LOSS_DOOR]),
                   .block = FIX(value[LOSS_BLOCK]),
                   .wall = FIX(value[LOSS_WALL]),
                   .wall_per_unit = FIX(value[LOSS_WALL_PER_UNIT])},
        .from_door = noise->door_sector != NO_SECTOR,
        .door_sector = noise->door_sector};
}

fix_t Hearing_PathLimit(const mind_t *mind, const noise_t *noise)
{
    const fix_t reach = Hearing_Reach(mind, noise);
    if (reach == 0
        || Vec2_BoxDistance(Mind_Place(mind), Vec3_Flat(noise->place)) > reach)
    {
        return -1;
    }
    const fix_t straight = Vec3_Distance(mind->self.figure.place, noise->place);
    if (straight > reach)
    {
        return -1;
    }
    const int occlusion = Mind_Value(mind, HEARING_OCCLUSION);
    const fix_t spare =
        occlusion ? Fix_Scale(reach - straight, 100, occlusion) : 0;
    return Fix_Saturate((int64_t)straight + spare + FIX_ONE);
}

// A door is in sight if its face towards the listener is.
static bool SourceInSight(const mind_t *mind, const world_t *world,
                          const noise_t *noise, const sound_path_t *path)
{
    if (path->walls > 0 || (path->hidden && noise->door_sector == NO_SECTOR))
    {
        return false;
    }
    vec3_t place = noise->place;
    if (noise->door_sector != NO_SECTOR)
    {
        space_t *space = world->space();
        const vec2_t face =
            Space_LastOpen(space, Mind_Place(mind), Vec3_Flat(place), FIX_ONE);
        const vec2_t inside =
            Vec2_Moved(face, Vec2_Bearing(Mind_Place(mind), face), FIX(3));
        if (Space_CellSector(space, Space_CellAt(space, inside))
            == noise->door_sector)
        {
            place.x = face.x;
            place.y = face.y;
        }
    }
    return world->place_in_sight(mind->self.figure.mobj, place);
}

static int Mufflers(const sound_path_t *path)
{
    return (path->corners >= FIX_ONE / 2 ? MUFFLED_BY_CORNER : 0)
           | (path->doors ? MUFFLED_BY_DOOR : 0)
           | (path->walls ? MUFFLED_BY_WALL : 0)
           | (path->blocking ? MUFFLED_BY_BLOCK : 0);
}

fix_t Hearing_Muffled(const cause_t *cause)
{
    return Fix_Saturate((int64_t)cause->distance + cause->muffling);
}

bool Hearing_Measure(const mind_t *mind, const world_t *world,
                     const noise_t *noise, const sound_path_t *path,
                     cause_t *cause)
{
    *cause = (cause_t){
        .kind = CAUSE_HEARD,
        .noise = noise->kind,
        .loudness = Hearing_Loudness(mind, noise),
        .range = Hearing_Reach(mind, noise),
        .distance = Vec3_Distance(mind->self.figure.place, noise->place)};
    const int occlusion = Mind_Value(mind, HEARING_OCCLUSION);
    if (occlusion == 0)
    {
        return true;
    }
    if (!path->reached)
    {
        return false;
    }

    const fix_t detour =
        (fix_t)Int_Max(0, (int64_t)path->length - path->straight);
    const fix_t shadow = FIX(world->acoustics->value[LOSS_SHADOW]);
    cause->mufflers = Mufflers(path);
    cause->muffling = Fix_Scale(detour, occlusion, 100);
    if (shadow > 0 && Hearing_Muffled(cause) <= cause->range && !path->in_view
        && !SourceInSight(mind, world, noise, path))
    {
        cause->mufflers |= MUFFLED_BY_SHADOW;
        cause->muffling =
            Fix_Scale(Fix_Saturate((int64_t)detour + shadow), occlusion, 100);
    }
    return Hearing_Muffled(cause) <= cause->range;
}

fix_t Hearing_Nearness(const cause_t *cause)
{
    return Fix_Scale(Hearing_Muffled(cause), FULL_LOUDNESS, cause->loudness);
}

// Whether it falls in the outer band, where hearing is left to chance.
static bool IsInFalloff(const mind_t *mind, const cause_t *cause)
{
    const fix_t falloff = FIX(Mind_Value(mind, HEARING_FALLOFF));
    return falloff != 0 && Hearing_Nearness(cause) > Range(mind) - falloff;
}

// For this long after a sighting, the enemy's noises are placed exactly.
#define SIGHT_MEMORY TICS_A_SECOND

// See HEARING_WORK_A_TIC.
#define WORK_A_SPREAD 1000
#define WORK_A_LISTENER 100
#define WORK_A_MEMBER 3

// A guess stays this far short of a wall.
#define WALL_MARGIN FIX(8)

typedef struct
{
    mind_t *mind;
    cause_t cause;
} hearer_t;

static bool IsWeapon(const noise_t *noise)
{
    return noise->kind < WEAPON_NOISE_COUNT || noise->kind == NOISE_SCRIPT
           || noise->kind == NOISE_WEAPON;
}

// Noises this near to each other come from a source that stays put.
#define SAME_SOURCE FIX(96)

static int FindHabit(const mind_t *mind, vec2_t source)
{
    int index = 0;
    while (index < HABITS
           && Vec2_BoxDistance(mind->habits[index].place, source) > SAME_SOURCE)
    {
        index++;
    }
    return index;
}

bool Hearing_IsUsedTo(const mind_t *mind, vec2_t source)
{
    const int enough = Mind_Value(mind, HEARING_HABITUATE);
    const int index = enough ? FindHabit(mind, source) : HABITS;
    return index < HABITS && mind->habits[index].visits >= enough
           && mind->alert.level < ALERT_ALARMED;
}

static void Visit(mind_t *mind, vec2_t source)
{
    const int found = FindHabit(mind, source);
    const habit_t habit = found < HABITS && mind->habits[found].visits
                              ? mind->habits[found]
                              : (habit_t){source, 0};
    for (int i = (int)Int_Min(found, HABITS - 1); i > 0; i--)
    {
        mind->habits[i] = mind->habits[i - 1];
    }
    mind->habits[0] = habit;
    mind->visiting = true;
}

static bool IsCurious(const mind_t *mind, const cause_t *cause)
{
    return Mind_Value(mind, AMBUSH_CURIOUS)
           && Hearing_Nearness(cause) <= Range(mind) / 3;
}

static bool Listens(const mind_t *mind, const noise_t *noise)
{
    if (mind->mode == MODE_DEAD || mind->self.figure.mobj == noise->maker)
    {
        return false;
    }
    if (noise->origin == FROM_MONSTER)
    {
        return Squad_IsNews(mind, &noise->belief);
    }
    return (!mind->in_ambush || IsWeapon(noise)
            || Mind_Value(mind, AMBUSH_CURIOUS))
           && !Hearing_IsUsedTo(mind, Vec3_Flat(noise->place));
}

int Hearing_Odds(const mind_t *mind, const noise_t *noise, const cause_t *cause)
{
    cause_t heard = *cause;
    heard.loudness = Hearing_Loudness(mind, noise);
    const fix_t reach = Hearing_Reach(mind, noise);
    if (!Listens(mind, noise) || reach == 0 || Hearing_Muffled(&heard) > reach
        || (mind->in_ambush && !IsWeapon(noise) && !IsCurious(mind, &heard)))
    {
        return 0;
    }
    return !mind->in_ambush && IsInFalloff(mind, &heard)
               ? Mind_Value(mind, HEARING_CHANCE)
               : 100;
}

static void LookAllRound(mind_t *mind, const world_t *world)
{
    mind->all_round_until = world->now + Mind_Value(mind, HEARING_MEMORY);
    Mind_Recheck(mind, world->now);
}

static guess_t GuessAt(mind_t *mind, const world_t *world, const noise_t *noise,
                       const cause_t *cause)
{
    const bool by_enemy = noise->origin == FROM_ENEMY;
    const bool just_seen =
        by_enemy
        && world->now - mind->group->saw_at[noise->slot] <= SIGHT_MEMORY;
    const clue_t clue = {
        .source =
            noise->slot
            + (by_enemy ? 0 : ENEMY_SLOTS * (1 + Noise_Number(noise->kind))),
        .now = world->now,
        .place = Vec3_Flat(noise->place),
        .listener = Mind_Place(mind),
        .distance = Hearing_Muffled(cause),
        .exact =
            just_seen
            || cause->distance <= FIX(Mind_Value(mind, HEARING_EXACT_RANGE)),
        .felt = cause->kind == CAUSE_HURT};
    return Guess_Make(mind->group->tracks, mind->senses, &clue, &mind->dice);
}

static belief_t BeliefFrom(const world_t *world, const noise_t *noise,
                           const guess_t *guess)
{
    const vec2_t place = Vec3_Flat(noise->place);
    return (belief_t){.held = true,
                      .slot = noise->slot,
                      .time = world->now,
                      .place = {guess->place.x, guess->place.y, noise->place.z},
                      .goal = Vec2_Equal(place, guess->place)
                                  ? place
                                  : Space_LastOpen(world->space(), place,
                                                   guess->place, WALL_MARGIN),
                      .axis = guess->axis,
                      .across = guess->across,
                      .along = guess->along};
}

static void TellHeard(const mind_t *mind, const noise_t *noise, const char *via,
                      const cause_t *cause, const belief_t *belief, int count)
{
    Events_Tell(&(sense_event_t){.kind = EVENT_HEARD,
                                 .who = mind->self.figure.mobj,
                                 .source = noise->maker,
                                 .text = via,
                                 .distance = Hearing_Muffled(cause),
                                 .place = Vec3_Flat(belief->place),
                                 .count = count});
}

// A lure cannot draw it from an enemy that it saw, or was hit by, a moment ago.
static bool IsDistractedBy(const mind_t *mind, const world_t *world,
                           const noise_t *noise)
{
    const bool on_heels = mind->mode == MODE_PURSUE
                          && world->now - mind->belief.time <= SIGHT_MEMORY;
    const bool smarting = world->now - mind->hurt_at <= SIGHT_MEMORY;
    return !(on_heels || smarting) || noise->origin == FROM_MONSTER
           || (noise->origin == FROM_ENEMY && noise->slot == mind->belief.slot);
}

static void Offer(mind_t *mind, const noise_t *noise, const belief_t *belief,
                  const cause_t *cause, mind_list_t *informed)
{
    const fix_t nearness = Hearing_Nearness(cause);
    if (!mind->offer.made)
    {
        LIST_PUSH(informed, mind);
    }
    if (!mind->offer.made || nearness < mind->offer.nearness)
    {
        mind->offer =
            (offer_t){true, nearness, *belief, *cause, Vec3_Flat(noise->place)};
    }
}

static const hearer_t *FindHearer(const hearer_t *hearers, int count,
                                  const mind_t *mind)
{
    int low = 0;
    while (low < count)
    {
        const int middle = (low + count) / 2;
        if (hearers[middle].mind == mind)
        {
            return &hearers[middle];
        }
        if (hearers[middle].mind->serial < mind->serial)
        {
            low = middle + 1;
        }
        else
        {
            count = middle;
        }
    }
    return NULL;
}

// The whole group gets the guess of the member who heard it best.
static void InformGroup(const world_t *world, const noise_t *noise,
                        const hearer_t *hearers, int count,
                        const hearer_t *best, mind_list_t *informed)
{
    const bool relayed = noise->origin == FROM_MONSTER;
    const guess_t guess = relayed
                              ? (guess_t){.count = 1}
                              : GuessAt(best->mind, world, noise, &best->cause);
    const belief_t belief =
        relayed ? noise->belief : BeliefFrom(world, noise, &guess);
    const char *by_ear = noise->kind == NOISE_SHOUT ? "shout" : "ear";
    cause_t hearsay = best->cause;
    hearsay.kind = CAUSE_SQUAD_HEARD;

    const mind_list_t *members = &best->mind->group->members;
    for (int i = 0; i < members->count; i++)
    {
        mind_t *member = members->items[i];
        const hearer_t *own = FindHearer(hearers, count, member);
        if ((member->in_ambush && !own) || !Listens(member, noise))
        {
            continue;
        }
        const cause_t *cause = own ? &own->cause : &hearsay;
        TellHeard(member, noise, own ? by_ear : "squad", cause, &belief,
                  guess.count);
        if (IsDistractedBy(member, world, noise))
        {
            Offer(member, noise, &belief, cause, informed);
        }
    }
}

static void InformGroups(const world_t *world, const noise_t *noise,
                         const hearer_t *hearers, int count,
                         mind_list_t *informed, int *work)
{
    for (int i = 0; i < count; i++)
    {
        hearers[i].mind->group->mark = i;
    }
    for (int i = count - 1; i >= 0; i--)
    {
        int32_t *best = &hearers[i].mind->group->mark;
        if (Hearing_Muffled(&hearers[i].cause)
            <= Hearing_Muffled(&hearers[*best].cause))
        {
            *best = i;
        }
    }
    for (int i = 0; i < count; i++)
    {
        if (hearers[i].mind->group->mark == i)
        {
            *work -= WORK_A_MEMBER * hearers[i].mind->group->members.count;
            InformGroup(world, noise, hearers, count, &hearers[i], informed);
        }
    }
}

bool Hearing_Sound(const world_t *world, noise_t *noise,
                   const mind_list_t *near, mind_list_t *informed,
                   hearing_budget_t *budget)
{
    int *work = &budget->work;
    LIST(hearer_t) hearers = {0};
    LIST(sound_listener_t) listeners = {0};

    // A door may be in sight although a wall hides its middle.
    const fix_t shade = noise->door_sector == NO_SECTOR
                            ? FIX(world->acoustics->value[LOSS_SHADOW])
                            : 0;
    bool finished = true;
    for (int i = 0; i < near->count && finished; i++)
    {
        mind_t *mind = near->items[i];
        const fix_t limit =
            mind->serial >= noise->next_serial && Listens(mind, noise)
                ? Hearing_PathLimit(mind, noise)
                : -1;
        if (limit >= 0 && *work <= 0)
        {
            noise->next_serial = mind->serial;
            finished = false;
        }
        else if (limit >= 0)
        {
            *work -= WORK_A_LISTENER;
            LIST_PUSH(&hearers, (hearer_t){.mind = mind});
            LIST_PUSH(&listeners,
                      (sound_listener_t){.place = mind->self.figure.place,
                                         .limit = limit,
                                         .shade = shade});
        }
    }
    if (listeners.count == 0)
    {
        return finished;
    }
    *work -= WORK_A_SPREAD;

    sound_source_t source = Hearing_Source(world, noise);
    source.budget = Corrected(CORRECT_SOUND_BUDGET) ? &budget->paths : NULL;
    Sound_Spread(world->space(), &source, listeners.items, listeners.count);

    int count = 0;
    for (int i = 0; i < listeners.count; i++)
    {
        hearer_t hearer = hearers.items[i];
        if (!Hearing_Measure(hearer.mind, world, noise,
                             &listeners.items[i].path, &hearer.cause))
        {
            continue;
        }
        if (hearer.mind->in_ambush && !IsCurious(hearer.mind, &hearer.cause))
        {
            if (IsWeapon(noise))
            {
                LookAllRound(hearer.mind, world);
            }
        }
        else if (!IsInFalloff(hearer.mind, &hearer.cause)
                 || Random_Percent(&hearer.mind->dice,
                                   Mind_Value(hearer.mind, HEARING_CHANCE)))
        {
            hearers.items[count++] = hearer;
        }
    }
    InformGroups(world, noise, hearers.items, count, informed, work);
    LIST_FREE(&hearers);
    LIST_FREE(&listeners);
    return finished;
}

void Hearing_Act(const world_t *world, mind_list_t *informed)
{
    for (int i = 0; i < informed->count; i++)
    {
        mind_t *mind = informed->items[i];
        mind->offer.made = false;
        Modes_Learn(mind, world, &mind->offer.belief, mind->offer.cause);
        if (Mind_Value(mind, HEARING_HABITUATE)
            && mind->mode == MODE_INVESTIGATE)
        {
            Visit(mind, mind->offer.source);
        }
    }
    informed->count = 0;
}

// Stock hearing has no error of place.
static void LearnAtAnyRange(mind_t *mind, const world_t *world,
                            const noise_t *noise, cause_kind_t kind,
                            const char *via)
{
    const cause_t cause = {
        .kind = kind,
        .distance = Vec3_Distance(mind->self.figure.place, noise->place)};
    const guess_t guess =
        Mind_Has(mind, SET_HEARING)
            ? GuessAt(mind, world, noise, &cause)
            : (guess_t){.place = Vec3_Flat(noise->place), .count = 1};
    const belief_t belief = BeliefFrom(world, noise, &guess);
    if (via)
    {
        TellHeard(mind, noise, via, &cause, &belief, guess.count);
    }
    Modes_Learn(mind, world, &belief, cause);
}

void Hearing_FeelWound(mind_t *mind, const world_t *world,
                       const target_t *attacker)
{
    const noise_t noise = {.origin = FROM_ENEMY,
                           .place = attacker->figure.place,
                           .maker = attacker->figure.mobj,
                           .slot = attacker->slot};
    mind->hurt_at = world->now;
    LearnAtAnyRange(mind, world, &noise, CAUSE_HURT, "damage");
    ReturnFire_Open(mind, world);
}

void Hearing_TraceShot(mind_t *mind, const world_t *world, vec3_t origin)
{
    const noise_t noise = {
        .origin = FROM_ENEMY, .place = origin, .slot = mind->belief.slot};
    mind->hurt_at = world->now;
    LearnAtAnyRange(mind, world, &noise, CAUSE_SAW_COMRADE_HIT, NULL);
    ReturnFire_Open(mind, world);
}

void Hearing_Flooded(mind_t *mind, const world_t *world, const noise_t *noise,
                     cause_kind_t kind)
{
    const fix_t most = mind->narrowing.max_hearing;
    if (mind->narrowing.deaf || !Listens(mind, noise)
        || (most
            && Vec3_Distance(mind->self.figure.place, noise->place) > most))
    {
        return;
    }
    if (noise->origin == FROM_MONSTER)
    {
        Modes_Learn(mind, world, &noise->belief, Cause_Of(kind));
    }
    else if (mind->in_ambush)
    {
        LookAllRound(mind, world);
    }
    else
    {
        LearnAtAnyRange(mind, world, noise, kind, "ear");
    }
}

void Hearing_Recall(mind_t *mind, const world_t *world, const noise_t *noise,
                    cause_kind_t kind)
{
    if (kind == CAUSE_LEFT_CLOSET && noise->loudness == 0
        && Corrected(CORRECT_TRUE_CAUSES))
    {
        kind = CAUSE_LEFT_CLOSET_UNCALLED;
    }
    LearnAtAnyRange(mind, world, noise, kind, NULL);
}
