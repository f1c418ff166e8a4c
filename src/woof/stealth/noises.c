#include "woof/stealth/noises.h"

#include <string.h>

#include "d_player.h"
#include "doomstat.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"
#include "w_wad.h"

#include "mind/senses/hearing.h"
#include "woof/core/saved.h"
#include "woof/object/definitions.h"
#include "woof/stealth/footsteps.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// A blast of pellets is one impact, wherever they fall this close together.
#define SAME_PLACE FIX(64)
#define SAME_NOISE_LOOK_BACK 24

bool es_senses_on;

static LIST(noise_t) queue; // the makers are counted

static struct
{
    bool made;
    int32_t slot;
    vec3_t place;
} last_by_enemy;

static noise_t last_sounded;
static int32_t last_sounded_at;

int Noises_Loudness(int kind)
{
    return Definitions_Acoustics()->value[kind];
}

static bool IsQueued(const noise_t *noise)
{
    for (int i = queue.count - 1;
         i >= 0 && i >= queue.count - SAME_NOISE_LOOK_BACK; i--)
    {
        const noise_t *other = &queue.items[i];
        if (other->kind == noise->kind && other->maker == noise->maker
            && other->slot == noise->slot && other->loudness >= noise->loudness
            && other->door_sector == noise->door_sector
            && Vec3_Distance(other->place, noise->place) <= SAME_PLACE)
        {
            return true;
        }
    }
    return false;
}

// A silent step is still there for those with Hearing_Steps.
static int LoudestHeard(const noise_t *noise)
{
    return (int)Int_Min(
        noise->loudness + (Noise_IsStep(noise) ? Monsters_KeenestSteps() : 0),
        FULL_LOUDNESS);
}

void Noises_Queue(const noise_t *noise)
{
    noise_t entry = *noise;
    entry.loudness = (int32_t)Int_Clamp(entry.loudness, 0, FULL_LOUDNESS);
    if (LoudestHeard(&entry) == 0
        || (entry.kind != NOISE_SCRIPT && IsQueued(&entry)))
    {
        return;
    }
    entry.maker = NULL;
    P_SetTarget(&entry.maker, noise->maker);
    LIST_PUSH(&queue, entry);
}

static noise_t EnemyNoise(mobj_t *enemy, vec3_t place, int kind, int loudness)
{
    return (noise_t){.kind = kind,
                     .origin = FROM_ENEMY,
                     .loudness = loudness,
                     .place = place,
                     .maker = enemy,
                     .slot = (int32_t)Int_Max(World_Slot(enemy), 0),
                     .door_sector = NO_SECTOR};
}

static bool GoesUnheard(const mobj_t *mobj)
{
    return mobj && mobj->player && (mobj->player->cheats & CF_NOTARGET);
}

void Noises_ByEnemy(mobj_t *enemy, int kind, int loudness)
{
    if (Noises_On() && !GoesUnheard(enemy))
    {
        const noise_t noise =
            EnemyNoise(enemy, Body_Place(enemy), kind, loudness);
        Noises_Queue(&noise);
    }
}

noise_t Noises_Elsewhere(vec3_t place, int kind, const mobj_t *culprit)
{
    return (noise_t){.kind = kind,
                     .origin = FROM_ELSEWHERE,
                     .loudness = kind < ACOUSTIC_COUNT && !GoesUnheard(culprit)
                                     ? Noises_Loudness(kind)
                                     : 0,
                     .place = place,
                     .slot = (int32_t)Int_Max(World_Slot(culprit), 0),
                     .door_sector = NO_SECTOR};
}

belief_t Noises_BeliefOf(const mobj_t *mobj)
{
    const monster_t *monster = Monster_Of(mobj);
    if (monster
        && (Mind_Investigates(&monster->mind)
            || monster->mind.mode != MODE_FIGHT))
    {
        return monster->mind.belief;
    }
    const int slot =
        Mobj_IsAlive(mobj->target) ? World_Slot(mobj->target) : NO_SLOT;
    return slot == NO_SLOT
               ? (belief_t){0}
               : Belief_Exact(slot, Body_Place(mobj->target), leveltime);
}

static noise_t MonsterNoise(mobj_t *mobj, int kind, int loudness)
{
    return (noise_t){.kind = kind,
                     .origin = FROM_MONSTER,
                     .loudness = loudness,
                     .place = Body_Place(mobj),
                     .maker = mobj,
                     .door_sector = NO_SECTOR,
                     .belief = Noises_BeliefOf(mobj)};
}

void Noises_Relay(mobj_t *mobj, int kind, int loudness)
{
    if (Noises_On())
    {
        const noise_t noise = MonsterNoise(mobj, kind, loudness);
        Noises_Queue(&noise);
    }
}

void Senses_ScriptNoise(mobj_t *player, vec2_t place, int loudness)
{
    const fix_t floor =
        R_PointInSubsector(place.x, place.y)->sector->floorheight;
    const noise_t noise = EnemyNoise(player, (vec3_t){place.x, place.y, floor},
                                     NOISE_SCRIPT, loudness);
    Noises_Queue(&noise);
}

static void NoteEnemyNoise(const noise_t *noise)
{
    last_by_enemy.made = true;
    last_by_enemy.slot = noise->slot;
    last_by_enemy.place = noise->place;
}

noise_t Noises_Last(vec3_t fallback)
{
    return (noise_t){.origin = FROM_ENEMY,
                     .slot = last_by_enemy.slot,
                     .place =
                         last_by_enemy.made ? last_by_enemy.place : fallback,
                     .door_sector = NO_SECTOR};
}

// The flood has just marked its sectors with the present validcount.
void ES_Flooded(mobj_t *target, mobj_t *emitter)
{
    if (!Noises_On() || World_Slot(Senses_Real(target)) == NO_SLOT)
    {
        return;
    }
    const bool by_enemy = World_Slot(emitter) != NO_SLOT;
    const noise_t noise =
        by_enemy ? EnemyNoise(emitter, Body_Place(emitter), NOISE_SCRIPT,
                              FULL_LOUDNESS)
                 : MonsterNoise(emitter, NOISE_ACTION, FULL_LOUDNESS);
    if (by_enemy)
    {
        NoteEnemyNoise(&noise);
    }
    else
    {
        Noises_Queue(&noise);
    }

    const monster_list_t *all = Monsters_All();
    for (int i = 0; Monsters_HasFloodListeners() && i < all->count; i++)
    {
        const mobj_t *mobj = all->items[i]->mobj;
        monster_t *monster = mobj->subsector->sector->validcount == validcount
                                 ? Monster_Of(mobj)
                                 : NULL;
        if (monster && Mind_Has(&monster->mind, SET_BEHAVIOUR)
            && !Mind_Has(&monster->mind, SET_HEARING))
        {
            if (!monster->settled)
            {
                Monster_Settle(monster);
            }
            Hearing_Flooded(&monster->mind, World_Now(), &noise);
        }
    }
}

const noise_t *Noises_LastSounded(int32_t *when)
{
    *when = last_sounded_at;
    return last_sounded_at == NEVER ? NULL : &last_sounded;
}

static void Announce(const noise_t *noise)
{
    char name[NOISE_NAME_SIZE];
    Noise_Name(noise->kind, name);
    Events_Tell(&(sense_event_t){.kind = EVENT_NOISE,
                                 .source = noise->maker,
                                 .text = name,
                                 .place = Vec3_Flat(noise->place),
                                 .loudness = noise->loudness});

    last_sounded = *noise;
    last_sounded.maker = NULL;
    last_sounded_at = leveltime;
    if (noise->origin == FROM_ENEMY)
    {
        NoteEnemyNoise(noise);
    }
}

void Noises_Sound(void)
{
    static mind_list_t near, informed;
    const world_t *world = World_Now();
    for (int i = 0; i < queue.count; i++)
    {
        noise_t *noise = &queue.items[i];
        if (noise->loudness > 0)
        {
            Announce(noise);
        }
        if (Monsters_KeenestRange() > 0
            && (noise->origin != FROM_MONSTER || noise->belief.held))
        {
            Monsters_Near(Vec3_Flat(noise->place),
                          Fix_Scale(Monsters_KeenestRange(),
                                    LoudestHeard(noise), FULL_LOUDNESS),
                          &near);
            Hearing_Sound(world, noise, &near, &informed);
        }
        P_SetTarget(&noise->maker, NULL);
    }
    queue.count = 0;
    Hearing_Act(world, &informed);
}

void Noises_Reset(void)
{
    es_senses_on = Definitions_Active();
    queue.count = 0;
    last_by_enemy.made = false;
    last_by_enemy.slot = 0;
    last_by_enemy.place = (vec3_t){0, 0, 0};
    last_sounded_at = NEVER;
}

static void SyncNoise(stream_t *stream, noise_t *noise)
{
    Stream_Range(stream, &noise->kind, 0, NOISE_KIND_COUNT - 1);
    noise->origin = Stream_Enum(stream, noise->origin, NOISE_ORIGIN_COUNT);
    Stream_Range(stream, &noise->loudness, 0, FULL_LOUDNESS);
    Stream_Vec3(stream, &noise->place);
    Saved_SyncMobj(stream, &noise->maker);
    Stream_Range(stream, &noise->slot, 0, ENEMY_SLOTS - 1);
    Stream_Range(stream, &noise->door_sector, NO_SECTOR, numsectors - 1);
    Belief_Sync(stream, &noise->belief);
}

void Noises_Sync(stream_t *stream)
{
    Stream_Count(stream, &queue.count);
    LIST_RESERVE(&queue, queue.count);
    for (int i = 0; i < queue.count; i++)
    {
        if (stream->reading)
        {
            queue.items[i] = (noise_t){0};
        }
        SyncNoise(stream, &queue.items[i]);
    }
    Stream_Bool(stream, &last_by_enemy.made);
    Stream_Range(stream, &last_by_enemy.slot, 0, ENEMY_SLOTS - 1);
    Stream_Vec3(stream, &last_by_enemy.place);
}

#define STEP_TIME 10

// Doom's players sail down stairs and land hard, but never get this far above
// them. The grunt needs a drop of more than this.
#define HIGHEST_OVER_STAIRS FIX(35)

// Map units a tic.
#define SLOWEST_WALK FIX(1)
#define FASTEST_WALK FIX(12)
#define FASTEST_RUN FIX(64)

static struct
{
    vec2_t place;
    int32_t stride; // tics on the move since the last step
    bool falling;   // from higher than a stair
} feet[PLAYER_SLOTS];

static void Tread(mobj_t *mobj, int kind)
{
    const int flat = firstflat + mobj->subsector->sector->floorpic;
    const int percent = flat >= 0 && flat < numlumps ? Acoustics_FlatPercent(
                            Definitions_Acoustics(), lumpinfo[flat].name)
                                                     : 100;
    Noises_ByEnemy(mobj, kind, Noises_Loudness(kind) * percent / 100);
}

// Being carried by a floor, or sliding to a halt, is no walk.
static bool IsOnFoot(const player_t *player, fix_t speed)
{
    const bool steered = player->cmd.forwardmove || player->cmd.sidemove;
    const bool own_speed =
        Vec2_Distance((vec2_t){0, 0}, (vec2_t){player->momx, player->momy})
        > FASTEST_WALK;
    return player->mo->z <= player->mo->floorz && speed >= SLOWEST_WALK
           && speed <= FASTEST_RUN && (steered || own_speed);
}

bool Footsteps_Tick(void)
{
    bool jumped = false;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        mobj_t *mobj = World_Player(slot);
        if (!mobj)
        {
            continue;
        }
        const vec2_t place = {mobj->x, mobj->y};
        const fix_t speed = Vec2_Distance(place, feet[slot].place);
        feet[slot].place = place;
        jumped |= speed > FASTEST_RUN;
        const int64_t height = (int64_t)mobj->z - mobj->floorz;
        feet[slot].falling =
            height > (feet[slot].falling ? 0 : HIGHEST_OVER_STAIRS);
        if (IsOnFoot(mobj->player, speed) && ++feet[slot].stride >= STEP_TIME)
        {
            feet[slot].stride = 0;
            Tread(mobj, speed > FASTEST_WALK ? NOISE_RUN : NOISE_WALK);
        }
    }
    return jumped;
}

void ES_Landed(mobj_t *mobj)
{
    if (Noises_On() && mobj->health > 0 && feet[World_Slot(mobj)].falling)
    {
        Tread(mobj, NOISE_LAND);
    }
}

void Footsteps_Reset(void)
{
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        feet[slot].place = (vec2_t){FIX_MAX, FIX_MAX};
        feet[slot].stride = 0;
        feet[slot].falling = false;
    }
}

void Footsteps_Sync(stream_t *stream)
{
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        Stream_Vec2(stream, &feet[slot].place);
        Stream_Range(stream, &feet[slot].stride, 0, STEP_TIME);
        Stream_Bool(stream, &feet[slot].falling);
    }
}

typedef struct
{
    mobj_t *player; // NULL if there is nothing to listen for
    const line_t *line;
    const thinker_t *newest;
    int textures[3];
    int door_direction;
} before_t;

static const vldoor_t *DoorBehind(const line_t *line)
{
    const thinker_t *mover =
        line->backsector ? line->backsector->ceilingdata : NULL;
    return mover && mover->function.p1 == (actionf_p1)T_VerticalDoor
               ? (const vldoor_t *)mover
               : NULL;
}

static before_t Before(mobj_t *thing, const line_t *line)
{
    if (!Noises_On() || !thing->player || World_Slot(thing) == NO_SLOT)
    {
        return (before_t){0};
    }
    const side_t *side = &sides[line->sidenum[0]];
    const vldoor_t *door = DoorBehind(line);
    return (before_t){
        .player = thing,
        .line = line,
        .newest = thinkercap.prev,
        .textures = {side->toptexture, side->midtexture, side->bottomtexture},
        .door_direction = door ? door->direction : 0};
}

static vec2_t Middle(const line_t *line)
{
    return (vec2_t){line->v1->x + line->dx / 2, line->v1->y + line->dy / 2};
}

// A point two units from the middle of a line: to its front, or its back.
static vec2_t Beside(const line_t *line, bool front)
{
    const bam_t along = Angle_Of(line->dx, line->dy);
    return Vec2_Moved(Middle(line), front ? along - BAM_90 : along + BAM_90,
                      FIX(2));
}

// The middle of a ring, or of a sector in pieces, is outside it.
static vec2_t PlaceIn(const sector_t *sector)
{
    const vec2_t middle = {sector->soundorg.x, sector->soundorg.y};
    if (R_PointInSubsector(middle.x, middle.y)->sector == sector
        || sector->linecount == 0)
    {
        return middle;
    }
    return Beside(sector->lines[0], sector->lines[0]->frontsector == sector);
}

static void DoorNoise(const mobj_t *player, const sector_t *sector)
{
    const vec2_t place = PlaceIn(sector);
    noise_t noise = Noises_Elsewhere(
        (vec3_t){place.x, place.y, sector->floorheight}, NOISE_DOOR, player);
    noise.door_sector = (int32_t)(sector - sectors);
    Noises_Queue(&noise);
}

static void SwitchNoise(const mobj_t *player, const line_t *line)
{
    const vec2_t place = Beside(line, true);
    const noise_t noise = Noises_Elsewhere(
        (vec3_t){place.x, place.y, line->frontsector->floorheight},
        NOISE_SWITCH, player);
    Noises_Queue(&noise);
}

static void After(const before_t *before)
{
    if (!before->player)
    {
        return;
    }
    const before_t now = Before(before->player, before->line);
    if (memcmp(now.textures, before->textures, sizeof(now.textures)) != 0)
    {
        SwitchNoise(before->player, before->line);
    }
    if (now.door_direction != before->door_direction
        && before->line->backsector)
    {
        DoorNoise(before->player, before->line->backsector);
    }
    for (const thinker_t *added = before->newest->next; added != &thinkercap;
         added = added->next)
    {
        if (added->function.p1 == (actionf_p1)T_VerticalDoor)
        {
            DoorNoise(before->player, ((const vldoor_t *)added)->sector);
        }
        else if (added->function.p1 == (actionf_p1)T_PlatRaise)
        {
            DoorNoise(before->player, ((const plat_t *)added)->sector);
        }
    }
}

void ES_UseLine(mobj_t *thing, line_t *line, int side)
{
    const before_t before = Before(thing, line);
    P_UseSpecialLine(thing, line, side, false);
    After(&before);
}

void ES_CrossLine(line_t *line, int side, mobj_t *thing)
{
    const before_t before = Before(thing, line);
    P_CrossSpecialLine(line, side, thing, false);
    After(&before);
}

void ES_ShootLine(mobj_t *thing, line_t *line)
{
    const before_t before = Before(thing, line);
    P_ShootSpecialLine(thing, line);
    After(&before);
}
