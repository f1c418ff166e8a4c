#include "mind/stage.h"

static bool InSight(struct mobj_s *looker, struct mobj_s *target)
{
    return looker != target;
}

static target_t TargetOf(struct mobj_s *mobj)
{
    const vec2_t place = mobj->corpse.place;
    return (target_t){.figure = {.mobj = mobj, .place = {place.x, place.y, 0}},
                      .light = 255};
}

static corpse_t CorpseOf(const struct mobj_s *mobj)
{
    return mobj ? mobj->corpse : (corpse_t){0};
}

static int NoMaskers(vec2_t place, masker_t maskers[MOST_MASKERS])
{
    (void)place;
    maskers[0] = (masker_t){0};
    return 0;
}

static void Hold(struct mobj_s **reference, struct mobj_s *mobj)
{
    if (*reference)
    {
        (*reference)->holders--;
    }
    if (mobj)
    {
        mobj->holders++;
    }
    *reference = mobj;
}

world_t Stage_World(void)
{
    return (world_t){.in_sight = InSight,
                     .target_of = TargetOf,
                     .corpse_of = CorpseOf,
                     .maskers_near = NoMaskers,
                     .hold = Hold};
}
