// The engine's small questions, each answered by a flag.

#include "r_defs.h"
#include "woof/actor/actor.h"
#include "woof/actor/hooks.h"
#include "woof/object/extras.h"

static bool Has(const mobj_t *mobj, flag_t flag)
{
    return mobj->extras && Actor_HasFlag(mobj, flag);
}

bool ES_SeesInvisible(const mobj_t *mobj)
{
    return Has(mobj, FLAG_SEEINVISIBLE);
}

bool ES_EscapesAutoaim(const mobj_t *mobj, const mobj_t *shooter)
{
    return Has(mobj, FLAG_NONSHOOTABLE)
           || (shooter->player && Has(mobj, FLAG_NOTAUTOAIMED));
}

bool ES_Stomps(const mobj_t *mobj)
{
    return Has(mobj, FLAG_TELESTOMP);
}

bool ES_CrossesMonsterLines(const mobj_t *mobj)
{
    return Has(mobj, FLAG_NOBLOCKMONST) || Has(mobj, FLAG_BLOCKASPLAYER);
}

bool ES_UsesLines(const mobj_t *mobj)
{
    return !mobj->extras || Actor_HasFlag(mobj, FLAG_CANUSEWALLS);
}

static bool IsTeleporter(int special)
{
    return special == 39 || special == 97 || special == 125 || special == 126
           || special == 207 || special == 208 || special == 243
           || special == 244 || (special >= 262 && special <= 269);
}

bool ES_SetsOff(const mobj_t *mobj, const line_t *line)
{
    return mobj->player
           || (Has(mobj, FLAG_ACTIVATEMCROSS) && !Has(mobj, FLAG_NOTRIGGER)
               && !(Has(mobj, FLAG_NOTELEPORT) && IsTeleporter(line->special)));
}
