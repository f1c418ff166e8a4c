#include "woof/senses/closet.h"

#include "mind/hearing.h"
#include "mind/modes.h"
#include "woof/senses/noises.h"
#include "woof/senses/target.h"
#include "woof/senses/world.h"
#include "woof/terrain/terrain.h"

#define PAD_CLEARANCE FIX(128)
#define MOST_PAD_STEPS 70

static void Emerge(sensing_t *sensing)
{
    mind_t *mind = &sensing->mind;
    mobj_t *mobj = sensing->mobj;
    const world_t *world = World_Now();

    sensing->closeted = false;
    sensing->pad = Mind_Place(mind);
    sensing->pad_steps = MOST_PAD_STEPS;
    if (!mobj->target || mobj->health <= 0 || (mobj->flags & MF_FRIEND))
    {
        Mind_TakePost(mind, world, mobj->flags & MF_AMBUSH);
    }
    else if (Mind_Investigates(mind))
    {
        const noise_t noise = Noises_Last(mind->self.figure.place);
        Hearing_Recall(mind, world, &noise, CAUSE_LEFT_CLOSET);
        mind->cue = CUE_NONE;
    }
}

void Closet_Watch(sensing_t *sensing)
{
    const vec2_t place = {sensing->mobj->x, sensing->mobj->y};
    const bool moved = !Vec2_Equal(place, sensing->last_place);
    sensing->last_place = place;

    // Some closets teleport their monsters into further closets.
    if (moved && !Terrain_InCloset(sensing->mobj))
    {
        Sensing_Refresh(sensing);
        Emerge(sensing);
    }
}

bool Closet_StepOffPad(sensing_t *sensing)
{
    mind_t *mind = &sensing->mind;
    const vec2_t place = Mind_Place(mind);
    if (sensing->pad_steps == 0 || mind->mode == MODE_SEARCH
        || Vec2_BoxDistance(place, sensing->pad) > PAD_CLEARANCE)
    {
        return false;
    }
    sensing->pad_steps--;

    const bool on_pad = Vec2_Equal(place, sensing->pad);
    const bam_t away =
        on_pad ? mind->self.facing : Vec2_Bearing(sensing->pad, place);
    mobj_t *mobj = sensing->mobj;
    const bam_t turn = Generator_Percent(&mind->dice, 50) ? BAM_45 : -BAM_45;
    for (bam_t i = 0; i < 8 && mobj->sensing; i++)
    {
        if (Walker_StepToward(mobj, away + i * turn, 100))
        {
            break;
        }
    }
    return true;
}
