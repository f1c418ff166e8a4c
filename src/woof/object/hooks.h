// Woof's questions about an object's class and flags. With no mod, each gives
// back what the engine would have used.

#ifndef WOOF_OBJECT_HOOKS_H
#define WOOF_OBJECT_HOOKS_H

#include <stdbool.h>
#include <stdint.h>

struct line_s;
struct mobj_s;

// Takes the engine's own answer for an editor number.
int ES_NumberedType(unsigned number, int stock_type);

int ES_SpawnType(int type);
int ES_Replacement(int type);

// Whether the type is that stock one, derives from it or replaces it.
bool ES_IsKind(int type, int stock_type);

// A monster that is no kill, which -nomonsters leaves out all the same.
bool ES_IsUncountedMonster(int type);
int ES_CrossingType(const struct mobj_s *mobj);
void ES_SkipToState(struct mobj_s *mobj, int stock_type, int stock_state);

// Settles $random and $alias.
int ES_PickSound(int sfx);

// For UMAPINFO; negative if no loaded class has the name.
int ES_FindClass(const char *name);

// Only ever true with definitions on: actions can remove an object at moments
// when the engine does not expect it.
bool ES_IsRemoved(const struct mobj_s *mobj);

bool ES_SeesInvisible(const struct mobj_s *mobj);
bool ES_EscapesAutoaim(const struct mobj_s *mobj, const struct mobj_s *shooter);
bool ES_Stomps(const struct mobj_s *mobj);
bool ES_CrossesMonsterLines(const struct mobj_s *mobj);
bool ES_BlockedAsPlayer(const struct mobj_s *mobj);
bool ES_UsesLines(const struct mobj_s *mobj);
bool ES_SetsOff(const struct mobj_s *mobj, const struct line_s *line);
int32_t ES_StepHeight(const struct mobj_s *mobj);
bool ES_StaysAloft(const struct mobj_s *mobj);
int32_t ES_FloatSpeed(const struct mobj_s *mobj);

#endif
