// Actions of Hexen and Strife that modders borrow.

#include "p_action.h"
#include "p_enemy.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/shot.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/flags.h"

#define LEAST_FROZEN 75  // tics
#define SLIDING_WAIT 105 // tics

static void FreezeDeath(call_t *call)
{
    mobj_t *self = call->self;
    self->tics = LEAST_FROZEN + Actor_Roll();
    self->tics += Actor_Roll();
    self->flags |= MF_SOLID | MF_NOBLOOD;
    self->height = self->info->height;
    Flags_Set(self, FLAG_PUSHABLE, true);
    if (Corrected(CORRECT_FREEZING))
    {
        self->flags |= MF_SHOOTABLE;
        Flags_Set(self, FLAG_SLIDESONWALLS, true);
        Values_Edit(self)->marks |= MARK_FROZEN | MARK_CRASHED;
    }
}

// The variant says whether it waits until it has stopped moving.
static void Shatter(call_t *call)
{
    mobj_t *self = call->self;
    const bool mended = Corrected(CORRECT_FREEZING);
    if (mended && call->variant && Offset_Length(Body_Velocity(self)))
    {
        self->tics = SLIDING_WAIT;
        return;
    }
    if (!mended || Actor_HasFlag(self, FLAG_BOSSDEATH))
    {
        A_BossDeath(self);
    }
    Spawn_Drops(self);
    Action_Vanish(self);
}

static void CentaurDefend(call_t *call)
{
    mobj_t *self = call->self;
    if (self->target
        && (Action_Face(self, self->target), enemy_moves.can_strike(self))
        && Actor_Roll() < 32)
    {
        Flags_Set(self, FLAG_REFLECTIVE, false);
        Flags_Set(self, FLAG_INVULNERABLE, false);
        States_Enter(self, self->info->meleestate);
    }
}

static void ReaverRanged(call_t *call)
{
    mobj_t *self = call->self;
    if (!self->target)
    {
        return;
    }
    Action_Face(self, self->target);
    shot_t shot = Shot_Bullet(self, 0);
    for (int i = 0; i < 3; i++)
    {
        shot.angle = self->angle + ((bam_t)Actor_Spread() << 20);
        shot.damage =
            (1 + Actor_Roll() % 8) * (Corrected(CORRECT_DOOM_ATTACKS) ? 3 : 1);
        Shot_Fire(&shot);
    }
}

static void GetHurt(call_t *call)
{
    mobj_t *self = call->self;
    if (Actor_Roll() % 5 == 0)
    {
        Action_Sound(self, self->info->painsound);
        if (self->health > 1)
        {
            Actor_SetHealth(self, self->health - 1);
        }
        else
        {
            Action_Kill(self, 0);
        }
    }
}

const binding_t borrowed_bindings[] = {
    BIND(A_FreezeDeath, FreezeDeath),
    BIND(A_GenericFreezeDeath, FreezeDeath),
    BIND_AS(A_FreezeDeathChunks, Shatter, true),
    BIND(A_IceGuyDie, Shatter),
    BIND(A_CentaurDefend, CentaurDefend),
    BIND(A_ReaverRanged, ReaverRanged),
    BIND(A_GetHurt, GetHurt),
    BIND_END,
};
