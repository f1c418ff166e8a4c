// What P_MobjThinker does for an object that only stands and counts its tics.

#ifndef WOOF_STEALTH_IDLERS_H
#define WOOF_STEALTH_IDLERS_H

void Idlers_SurveyLevel(void);

// Call before doing anything that may change any object.
void Idlers_DisturbAll(void);

#endif
