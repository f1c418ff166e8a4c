// Crouching, as the engine has it: a player's height, his eyes and his speed.

#include "doomstat.h"

#include "woof/actor/hands/internal.h"
#include "woof/actor/touch.h"
#include "woof/core/buttons.h"
#include "woof/object/body.h"

static bool HasRoomToStand(mobj_t *mobj)
{
    // A teleport takes the heights of only one sector.
    Touch_FindFloor(mobj);
    return Int_Max(mobj->z, mobj->floorz) + mobj->info->height
           <= mobj->ceilingz;
}

void ES_TakePosture(player_t *player)
{
    if (!Hands_On())
    {
        return;
    }
    bearer_t *bearer = Bearer_Of(player);
    posture_t *posture = &bearer->posture;
    ticcmd_t *cmd = &player->cmd;
    mobj_t *mobj = player->mo;

    const int depth = posture->depth;
    Posture_Advance(posture, cmd->extra & BUTTON_CROUCH,
                    depth == 0 || HasRoomToStand(mobj));
    if (posture->depth != depth)
    {
        mobj->height = Posture_Scale(posture, mobj->info->height);
    }
    const vec2_t thrust =
        Posture_Limit(posture, bearer->burden != NULL,
                      (vec2_t){FIX(cmd->forwardmove), FIX(cmd->sidemove)});
    cmd->forwardmove = (signed char)Fix_Round(thrust.x);
    cmd->sidemove = (signed char)Fix_Round(thrust.y);
}

int32_t ES_Crouch(const mobj_t *mobj, int32_t height)
{
    const player_t *player = mobj->player;
    return player && player->mo == mobj
               ? height - Posture_Scale(&Bearer_Of(player)->posture, height)
               : 0;
}

bool Crouching_IsWanted(const player_t *player)
{
    return Bearer_Of(player)->posture.wants_down;
}

void Crouching_Follow(player_t *player)
{
    if (playeringame[player - players] && player->playerstate == PST_DEAD)
    {
        // His eyes go on falling from where they are.
        player->viewheight -= ES_Crouch(player->mo, player->viewheight);
        Bearer_Of(player)->posture = (posture_t){0};
    }
}
