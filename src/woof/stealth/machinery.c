// The noises of the doors, lifts and switches that a player works. They are
// found by comparing the level before and after, so every special is covered.

#include <string.h>

#include "d_player.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"

#include "woof/stealth/hooks.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/world.h"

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
