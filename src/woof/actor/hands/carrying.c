// Lifting a body, carrying it and putting it down. It stays in the level, on
// the player's shoulders, so it is seen just where he would be.

#include "doomstat.h"
#include "p_tick.h"
#include "r_main.h"
#include "r_state.h"
#include "r_things.h"

#include "woof/actor/hands/internal.h"
#include "woof/actor/touch.h"
#include "woof/actor/weapons/layers.h"
#include "woof/object/body.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/sense_table.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/world.h"

// No floor, crusher or arch-vile can get at it while it has these.
#define CARRIED_FLAGS (MF_NOBLOCKMAP | MF_NOGRAVITY | MF_NOCLIP)

// He puts it down this far ahead, if there is room.
#define DROP_DISTANCE FIX(40)

// On the screen, in the pixels of Doom's 320 by 200.
#define DRAWN_WIDTH 200
#define DRAWN_HEIGHT 64
#define MOST_ZOOM 4
#define SCREEN_MIDDLE_X 160
#define SCREEN_MIDDLE_Y 100

void R_DrawPSprite(pspdef_t *psp);

mobj_t *Carrying_Body(const player_t *player)
{
    return Bearer_Of(player)->burden;
}

bool Carrying_IsCarried(const mobj_t *body)
{
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (Carrying_Body(&players[i]) == body)
        {
            return true;
        }
    }
    return false;
}

// A crusher leaves gibs with no size.
bool Carrying_CanLift(const mobj_t *thing)
{
    return SenseTable_Value(thing->type, PORTABLE) && thing->health <= 0
           && !thing->player && !(thing->flags & MF_SHOOTABLE)
           && thing->radius > 0 && !Carrying_IsCarried(thing);
}

static void SetCarriedFlags(mobj_t *body, int flags)
{
    Flags_Set(body, FLAG_NOBLOCKMAP, flags & MF_NOBLOCKMAP);
    body->flags = (body->flags & ~CARRIED_FLAGS) | (flags & CARRIED_FLAGS);
}

void Carrying_Lift(player_t *player, mobj_t *body)
{
    bearer_t *bearer = Bearer_Of(player);
    P_SetTarget(&bearer->burden, body);
    bearer->burden_flags = body->flags & CARRIED_FLAGS;
    body->flags &= ~MF_SOLID; // it may still be falling
    SetCarriedFlags(body, CARRIED_FLAGS);
    Weapons_Stow(player, true);
}

static void Release(player_t *player)
{
    P_SetTarget(&Bearer_Of(player)->burden, NULL);
    Weapons_Stow(player, player->playerstate != PST_LIVE);
}

// The place is one where he fits. A wider body that does not is folded to his
// size, and so is never in a wall.
static void LayDown(player_t *player, vec3_t place, fix_t radius)
{
    const bearer_t *bearer = Bearer_Of(player);
    mobj_t *body = bearer->burden;
    if (body->health <= 0)
    {
        SetCarriedFlags(body, bearer->burden_flags);
    }
    if (!Body_HasRoom(body, place))
    {
        body->radius = (fix_t)Int_Min(body->radius, radius);
    }
    Body_Relocate(body, place);
    Body_SetVelocity(body, (vec3_t){0});

    // One that was found and not reached in time may be found again.
    if (Body_IsUnconscious(body) && !Bodies_Has(&stealth.bodies, body))
    {
        Bodies_Add(&stealth.bodies, World_Now(), body);
    }
    Release(player);
}

void Carrying_PutDown(player_t *player)
{
    mobj_t *mobj = player->mo;
    LayDown(player, Hands_Walk(mobj, mobj->angle, DROP_DISTANCE), mobj->radius);
}

void Carrying_Follow(player_t *player)
{
    mobj_t *body = Carrying_Body(player);
    const mobj_t *mobj = player->mo;
    if (!body)
    {
        return;
    }
    if (Actor_IsGone(body) || !mobj)
    {
        Release(player);
    }
    else if (player->playerstate != PST_LIVE || !playeringame[player - players]
             || body->health > 0)
    {
        LayDown(player, Body_Place(mobj), mobj->radius);
    }
    else
    {
        const fix_t z = (fix_t)Int_Max(Body_Top(mobj) - body->height, mobj->z);
        Body_Relocate(body, (vec3_t){mobj->x, mobj->y, z});
        Body_SetVelocity(body, (vec3_t){0});
        body->interp = mobj->interp;
        body->angle = mobj->angle;
        body->movecount = 0; // nor does it respawn in his arms
    }
}

// Its own sprite, enlarged, along the foot of the view.
void ES_DrawBurden(const player_t *player)
{
    const mobj_t *body = Carrying_Body(player);
    if (!body)
    {
        return;
    }
    state_t shown = {.sprite = body->sprite, .frame = body->frame};
    const spritedef_t *sprite = &sprites[body->sprite];
    const int frame = body->frame & FF_FRAMEMASK;
    if (frame >= sprite->numframes || sprite->spriteframes[frame].lump[0] < 0)
    {
        return;
    }
    const int lump = sprite->spriteframes[frame].lump[0];
    const int64_t across = FIX(DRAWN_WIDTH) / Int_Max(spritewidth[lump], 1);
    const int64_t up = FIX(DRAWN_HEIGHT) / Int_Max(spritetopoffset[lump], 1);
    const int zoom = (int)Int_Clamp(Int_Min(across, up), 1, MOST_ZOOM);
    const fix_t scale = pspritescale;
    const fix_t inverse = pspriteiscale;
    pspritescale *= zoom;
    pspriteiscale /= zoom;
    pspdef_t layer = {.state = &shown};
    layer.sx2 = layer.oldsx2 = FIX(SCREEN_MIDDLE_X);
    layer.sy2 = layer.oldsy2 =
        FIX(SCREEN_MIDDLE_Y) + viewheight / 2 * pspriteiscale;
    R_DrawPSprite(&layer);
    pspritescale = scale;
    pspriteiscale = inverse;
}
