// +KNOCKOUT. To the engine and the senses an unconscious monster is a body with
// no health. But it has not been killed: nothing is counted, dropped or set
// off, and it is no MF_CORPSE, which an arch-vile would raise.

#include "doomstat.h"
#include "p_tick.h"

#include "mind/conduct/alertness.h"
#include "woof/actor/actor.h"
#include "woof/actor/damage.h"
#include "woof/actor/hands/internal.h"
#include "woof/actor/mission/mission.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/world.h"

#define LONGEST_FALL 64 // states

// One that has been woken looks for room this often, in tics, and this far off.
#define RISE_INTERVAL 8
#define FARTHEST_ROLL FIX(64)
#define ROLL_STEP FIX(16)
#define ROLL_DIRECTIONS 8

// Whether its Death ends in a body that stays, and can be seen.
static bool LeavesBody(const mobj_t *mobj)
{
    const state_t *state = &states[mobj->info->deathstate];
    for (int i = 0; i < LONGEST_FALL && state != &states[S_NULL]; i++)
    {
        if (state->tics == -1)
        {
            return state->sprite != SPR_TNT1;
        }
        state = &states[state->nextstate];
    }
    return false;
}

bool ES_KnocksOut(mobj_t *victim, mobj_t *source)
{
    if (Wound_Now()->plain || !victim->monster || !victim->monster->surprised
        || !Wound_Has(FLAG_KNOCKOUT) || !Monster_Of(victim))
    {
        return false;
    }
    const int own = States_Find(victim, "Unconscious", 0);
    if ((!own && !LeavesBody(victim)) || Bosses_IsAwaited(victim))
    {
        return false;
    }
    Values_Edit(victim)->marks |= MARK_UNCONSCIOUS | (own ? 0 : MARK_LIMP);
    victim->health = 0;
    ES_Killing(victim, source);
    victim->flags &=
        ~(MF_SHOOTABLE | MF_SOLID | MF_FLOAT | MF_SKULLFLY | MF_NOGRAVITY);
    victim->flags |= MF_DROPOFF;
    victim->height /= 4;
    P_UpdateThinker(&victim->thinker);
    States_Enter(victim, own ? own : victim->info->deathstate);
    return true;
}

bool Knockout_IsLimp(const mobj_t *mobj)
{
    return Values_Of(mobj)->marks & MARK_LIMP;
}

static void ClearMarks(mobj_t *body)
{
    Values_Edit(body)->marks &= ~(MARK_UNCONSCIOUS | MARK_LIMP | MARK_WOKEN);
}

void Knockout_Finish(mobj_t *body)
{
    if (Body_IsUnconscious(body))
    {
        ClearMarks(body);
        body->flags |= MF_CORPSE;
        players[0].killcount += (body->flags & MF_COUNTKILL) != 0;
        Mission_NoteKill(body);
    }
}

void Knockout_Wake(mobj_t *monster, mobj_t *body)
{
    if (Body_IsUnconscious(body) && !Carrying_IsCarried(body)
        && Hands_Reach(monster, body))
    {
        Values_Edit(body)->marks |= MARK_WOKEN;
    }
}

// Whoever woke it is likely to be standing on it, so it may roll aside.
static bool FindRoom(mobj_t *body, vec3_t *place)
{
    for (fix_t length = 0; length <= FARTHEST_ROLL; length += ROLL_STEP)
    {
        for (bam_t i = 0; i < (length ? ROLL_DIRECTIONS : 1); i++)
        {
            const bool passes = Actor_HasFlag(body, FLAG_THRUACTORS);
            Flags_Set(body, FLAG_THRUACTORS, true);
            *place = Hands_Walk(body, i * BAM_45, length);
            Flags_Set(body, FLAG_THRUACTORS, passes);
            if (Damage_HasRoom(body, *place))
            {
                return true;
            }
        }
    }
    return false;
}

static void GetUp(mobj_t *body, vec3_t place)
{
    // It never left the count of monsters, so it does not join it again.
    const int total = totalkills;
    const int required = max_kill_requirement;
    ClearMarks(body);
    Damage_Restore(body);
    totalkills = total;
    max_kill_requirement = required;

    Body_Relocate(body, place);
    Body_SetVelocity(body, (vec3_t){0});
    P_SetTarget(&body->target, NULL);
    P_SetTarget(&body->lastenemy, NULL);
    ES_Raised(body);
    monster_t *monster = Monster_Of(body);
    if (monster)
    {
        Alertness_Raise(&monster->mind, World_Now(), ALERT_ALARMED, place);
    }
    const mobjinfo_t *info = body->info;
    States_Enter(body, info->raisestate ? info->raisestate : info->seestate);
}

void Knockout_Think(mobj_t *body)
{
    body->movecount = 0; // the engine respawns what has lain long enough
    vec3_t place;
    if (Values_Of(body)->marks & MARK_WOKEN && leveltime % RISE_INTERVAL == 0
        && !Carrying_IsCarried(body) && FindRoom(body, &place))
    {
        GetUp(body, place);
    }
}
