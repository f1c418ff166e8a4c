// The tics of an idle monster with nothing on its mind, which most monsters are
// most of the time. Each of these has exactly the effect of the full way, or
// returns false and has none.

#ifndef WOOF_STEALTH_VACANCY_H
#define WOOF_STEALTH_VACANCY_H

#include "woof/stealth/monster.h"

// Its look of this tic, if everyone is out of range.
bool Vacancy_Glance(mobj_t *mobj);

// Its A_Look, but for lifting the limits of an A_LookEx.
bool Vacancy_Look(mobj_t *mobj);

#endif
