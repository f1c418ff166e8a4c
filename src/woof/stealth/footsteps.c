#include "woof/stealth/footsteps.h"

#include "d_player.h"
#include "doomstat.h"
#include "r_defs.h"
#include "r_state.h"
#include "w_wad.h"

#include "woof/object/definitions.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/world.h"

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
