#include "woof/stealth/signs.h"

#include "r_state.h"

#include "base/edition.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/world.h"

static errand_deed_t *deeds[CAUSE_KIND_COUNT];

void Signs_Leave(evidence_t evidence)
{
    if (Edition_Has(2) && Senses_InUse())
    {
        Evidence_Add(&stealth.evidence, World_Now(), evidence);
    }
}

void Signs_Withdraw(evidence_kind_t kind, const mobj_t *mobj)
{
    Evidence_Withdraw(&stealth.evidence, World_Now(), kind, mobj);
}

static bool IsShut(const sector_t *door)
{
    return door->ceilingheight <= door->floorheight && !door->ceilingdata;
}

void Signs_Expire(void)
{
    evidence_list_t *list = &stealth.evidence;
    for (int i = list->count - 1; i >= 0; i--)
    {
        if (list->items[i].kind == EVIDENCE_DOOR
            && IsShut(&sectors[list->items[i].sector]))
        {
            Evidence_Remove(list, World_Now(), i);
        }
    }
    Evidence_Expire(list, World_Now());
}

void Signs_OnErrand(cause_kind_t cause, errand_deed_t *deed)
{
    deeds[cause] = deed;
}

void Signs_EndErrand(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    if (!mind->errand_done)
    {
        return;
    }
    mobj_t *thing = mind->errand;
    mind->errand_done = false;
    World_Now()->hold(&mind->errand, NULL);
    if (deeds[mind->errand_cause] && Mobj_Exists(thing))
    {
        deeds[mind->errand_cause](monster->mobj, thing);
    }
}
