#include "woof/remote/checksum.h"

#include "doomstat.h"
#include "info.h"
#include "m_random.h"
#include "p_mobj.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"

// FNV-1a's constants, over words and with the high half folded back in.
#define START 0xcbf29ce484222325ULL
#define PRIME 0x100000001b3ULL

#define MIX(sum, ...)                                                          \
    Mix(sum, (const int64_t[]){__VA_ARGS__},                                   \
        sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static void Mix(uint64_t *sum, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
    {
        *sum = (*sum ^ (uint32_t)values[i]) * PRIME;
        *sum ^= *sum >> 32;
    }
}

// Addresses differ from run to run, so a place stands for the object.
static void MixReference(uint64_t *sum, const mobj_t *mobj)
{
    if (mobj && mobj->thinker.function.p1 == (actionf_p1)P_MobjThinker)
    {
        MIX(sum, mobj->x, mobj->y);
    }
    else
    {
        MIX(sum, -1);
    }
}

static void MixMobj(uint64_t *sum, const mobj_t *m)
{
    MIX(sum, m->type, m->x, m->y, m->z, m->angle, m->momx, m->momy, m->momz,
        m->radius, m->height, m->floorz, m->ceilingz, m->health, m->flags,
        m->flags2, m->state - states, m->tics, m->movedir, m->movecount,
        m->strafecount, m->reactiontime, m->threshold, m->pursuecount,
        m->lastlook);
    MixReference(sum, m->target);
    MixReference(sum, m->tracer);
}

static void MixPlayer(uint64_t *sum, const player_t *p)
{
    MIX(sum, p->playerstate, p->health, p->armorpoints, p->readyweapon,
        p->pendingweapon, p->killcount, p->itemcount, p->secretcount,
        p->refire);
    for (int i = 0; i < NUMAMMO; i++)
    {
        MIX(sum, p->ammo[i]);
    }
    for (int i = 0; i < NUMPOWERS; i++)
    {
        MIX(sum, p->powers[i]);
    }
    for (int i = 0; i < NUMPSPRITES; i++)
    {
        const pspdef_t *sprite = &p->psprites[i];
        MIX(sum, sprite->state ? sprite->state - states : -1, sprite->tics);
    }
}

static void MixMap(uint64_t *sum)
{
    for (const sector_t *s = sectors; s < sectors + numsectors; s++)
    {
        MIX(sum, s->floorheight, s->ceilingheight, s->lightlevel, s->special,
            s->soundtarget != NULL);
    }
    for (const line_t *line = lines; line < lines + numlines; line++)
    {
        MIX(sum, line->special);
    }
}

uint64_t Checksum_Engine(void)
{
    uint64_t sum = START;
    for (thinker_t *th = thinkercap.next; th != &thinkercap; th = th->next)
    {
        if (th->function.p1 == (actionf_p1)P_MobjThinker)
        {
            MixMobj(&sum, (const mobj_t *)th);
        }
    }
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (playeringame[i])
        {
            MixPlayer(&sum, &players[i]);
        }
    }
    MixMap(&sum);
    // Vanilla uses the table alone, and its demos do not store the seed.
    MIX(&sum, rng.rndindex,
        demo_compatibility ? 0 : (uint32_t)rng.seed[pr_all_in_one]);
    return sum;
}
