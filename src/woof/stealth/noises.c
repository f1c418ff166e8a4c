#include "woof/stealth/noises.h"

#include <string.h>

#include "d_items.h"
#include "d_player.h"
#include "doomstat.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"
#include "w_wad.h"

#include "base/edition.h"
#include "mind/senses/hearing.h"
#include "woof/object/definitions.h"
#include "woof/object/hand.h"
#include "woof/stealth/attacks.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/signs.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

int Noises_Loudness(int kind)
{
    return Definitions_Acoustics()->value[kind];
}

void Noises_Queue(const noise_t *noise)
{
    NoiseQueue_Add(&stealth.noises, World_Now(), noise);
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

noise_t Noises_Last(vec3_t fallback)
{
    return (noise_t){
        .origin = FROM_ENEMY,
        .loudness = stealth.noises.by_enemy.made ? FULL_LOUDNESS : 0,
        .slot = stealth.noises.by_enemy.slot,
        .place = stealth.noises.by_enemy.made ? stealth.noises.by_enemy.place
                                              : fallback,
        .door_sector = NO_SECTOR};
}

// P_RecursiveSound has just marked its sectors with the present validcount.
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
        NoiseQueue_NoteEnemy(&stealth.noises, &noise);
    }
    else
    {
        Noises_Queue(&noise);
    }

    const bool shot = emitter->player && !Hand_IsMelee(emitter->player);
    const cause_kind_t cause = shot || !Corrected(CORRECT_TRUE_CAUSES)
                                   ? CAUSE_STOCK_NOISE
                                   : CAUSE_STOCK_ALERT;
    const monster_list_t *all = Monsters_All();
    for (int i = 0; stealth.flood_listeners && i < all->count; i++)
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
            Hearing_Flooded(&monster->mind, World_Now(), &noise, cause);
        }
    }
}

const noise_t *Noises_LastSounded(int32_t *when)
{
    *when = stealth.noises.sounded_at;
    return stealth.noises.any_sounded ? &stealth.noises.sounded : NULL;
}

void Noises_Sound(void)
{
    NoiseQueue_Sound(&stealth.noises, World_Now());
}

static int FeetLoudness(const mobj_t *mobj, int kind)
{
    const int flat = firstflat + mobj->subsector->sector->floorpic;
    const int percent = flat >= 0 && flat < numlumps ? Acoustics_FlatPercent(
                            Definitions_Acoustics(), lumpinfo[flat].name)
                                                     : 100;
    return Noises_Loudness(kind) * percent / 100;
}

static void Tread(mobj_t *mobj, int kind)
{
    Noises_ByEnemy(mobj, kind, FeetLoudness(mobj, kind));
}

noise_t Noises_Imagined(mobj_t *player, int kind)
{
    if (kind == NOISE_WEAPON)
    {
        int own = 0;
        kind = Attacks_WeaponNoise(player->player, &own);
        if (player->player->readyweapon == WP_CLASS)
        {
            return EnemyNoise(player, Body_Place(player), kind, own);
        }
    }
    const int loudness = kind >= WEAPON_NOISE_COUNT ? FeetLoudness(player, kind)
                         : weaponinfo[kind].flags & WPF_SILENT
                             ? 0
                             : Noises_Loudness(kind);
    return EnemyNoise(player, Body_Place(player), kind,
                      (int)Int_Min(loudness, FULL_LOUDNESS));
}

bool Noises_Footsteps(void)
{
    bool teleported = false;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        mobj_t *mobj = World_Player(slot);
        if (!mobj)
        {
            continue;
        }
        const player_t *player = mobj->player;
        const gait_t gait = {
            .place = {mobj->x, mobj->y},
            .above_floor = (int64_t)mobj->z - mobj->floorz,
            .momentum = {player->momx, player->momy},
            .fastest_walk = FIX(Definitions_Acoustics()->value[WALK_PACE]),
            .steered = player->cmd.forwardmove || player->cmd.sidemove};
        const footfall_t footfall = Feet_Advance(&stealth.feet[slot], &gait);
        teleported |= footfall == FOOTFALL_TELEPORTED;
        if ((footfall == FOOTFALL_WALK || footfall == FOOTFALL_RUN)
            && !Body_IsCrouching(mobj))
        {
            Tread(mobj, footfall == FOOTFALL_RUN ? NOISE_RUN : NOISE_WALK);
        }
    }
    return teleported;
}

void ES_Landed(mobj_t *mobj)
{
    if (Noises_On() && mobj->health > 0
        && stealth.feet[World_Slot(mobj)].falling)
    {
        Tread(mobj, NOISE_LAND);
    }
}

// The doors, lifts and switches that a player works are found by comparing the
// level before and after, so that every line special is covered.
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

static void DoorWorked(const mobj_t *player, const sector_t *sector)
{
    const vec2_t place = PlaceIn(sector);
    DoorNoise(player, sector);
    if (!GoesUnheard(player))
    {
        Signs_Leave(
            (evidence_t){.kind = EVIDENCE_DOOR,
                         .place = {place.x, place.y, sector->floorheight},
                         .sector = (int32_t)(sector - sectors)});
    }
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
        DoorWorked(before->player, before->line->backsector);
    }
    for (const thinker_t *added = before->newest->next; added != &thinkercap;
         added = added->next)
    {
        if (added->function.p1 == (actionf_p1)T_VerticalDoor)
        {
            DoorWorked(before->player, ((const vldoor_t *)added)->sector);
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
