#include "woof/level/lamps.h"

#include <string.h>

#include "doomstat.h"
#include "p_maputl.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"

#include "mind/lamps.h"
#include "woof/core/saved.h"
#include "woof/level/hooks.h"
#include "woof/object/body.h"
#include "woof/object/extras.h"
#include "woof/object/glossary.h"
#include "woof/object/sense_table.h"

// Any further ones give no light.
#define MOST_LAMPS 4096

// Of those that spawn once the level has begun.
#define SURVEYS_A_TIC 2

typedef struct
{
    mobj_t *mobj;   // counted; NULL once it has been removed
    vec2_t place;   // where it spawned: the painted light does not follow it
    int32_t radius; // map units
    bool surveyed;
    lamp_light_t light;
} lamp_t;

static struct
{
    LIST(lamp_t) list;

    // By sector. The last two are NULL until a lamp has gone out.
    lit_sector_t *sectors;
    int16_t *losses;
    int16_t *undimmed; // its own level, while the view is drawn
} lamps;

int Lamps_Level(const sector_t *sector)
{
    const ptrdiff_t i = sector - sectors;
    return lamps.losses ? Light_Dimmed(sector->lightlevel,
                                       lamps.sectors[i].level, lamps.losses[i])
                        : sector->lightlevel;
}

void ES_ViewStarting(void)
{
    for (int i = 0; lamps.losses && i < numsectors; i++)
    {
        lamps.undimmed[i] = sectors[i].lightlevel;
        sectors[i].lightlevel = (short)Lamps_Level(&sectors[i]);
    }
}

void ES_ViewEnded(void)
{
    for (int i = 0; lamps.losses && i < numsectors; i++)
    {
        sectors[i].lightlevel = lamps.undimmed[i];
    }
}

// The shoelace formula. Lines run clockwise round their front sector.
static int64_t Area(const sector_t *sector)
{
    int64_t twice = 0;
    for (int i = 0; i < sector->linecount; i++)
    {
        const line_t *line = sector->lines[i];
        const int64_t left = Fix_Round(sector->lines[0]->v1->x);
        const int64_t sum =
            Fix_Round(line->v1->x) + Fix_Round(line->v2->x) - 2 * left;
        twice +=
            sum * (Fix_Round(line->v1->y) - Fix_Round(line->v2->y))
            * ((line->frontsector == sector) - (line->backsector == sector));
    }
    return Int_Abs(twice) / 2;
}

// The ray that P_PathTraverse is following. Lengths are map units.
static struct
{
    ray_fan_t *fan;
    int radius, travelled;
    int sector;
} ray;

static void Travel(int to)
{
    RayFan_Add(ray.fan, ray.sector, ray.travelled, to);
    ray.travelled = to;
}

static boolean CrossLine(intercept_t *intercept)
{
    line_t *line = intercept->d.line;
    Travel(Fix_Round(intercept->frac * ray.radius));
    const sector_t *beyond = P_PointOnLineSide(trace.x, trace.y, line)
                                 ? line->frontsector
                                 : line->backsector;
    if (!beyond || beyond->ceilingheight <= beyond->floorheight)
    {
        return false;
    }
    ray.sector = (int)(beyond - sectors);
    return true;
}

static void Survey(lamp_t *lamp)
{
    const vec2_t from = lamp->place;
    const int own = (int)(R_PointInSubsector(from.x, from.y)->sector - sectors);
    ray_fan_t fan = {0};
    for (bam_t i = 0; i < LAMP_RAYS; i++)
    {
        // None runs along an axis or a diagonal, where it would meet vertices.
        const bam_t angle = (2 * i + 1) * (BAM_180 / LAMP_RAYS);
        const vec2_t to = Vec2_Moved(from, angle, FIX(lamp->radius));
        ray.fan = &fan;
        ray.radius = lamp->radius;
        ray.travelled = 0;
        ray.sector = own;
        if (P_PathTraverse(from.x, from.y, to.x, to.y, PT_ADDLINES, CrossLine))
        {
            Travel(lamp->radius);
            fan.ends[fan.end_count++] = ray.sector;
        }
    }
    ray.fan = NULL;
    RayFan_Finish(&fan, lamps.sectors, own, &lamp->light);
    lamp->surveyed = true;
}

static void SumLosses(void)
{
    light_sum_t *sums = Memory_Allocate(numsectors, sizeof(*sums));
    bool any_out = false;
    for (int i = 0; i < lamps.list.count; i++)
    {
        LightSum_Add(sums, &lamps.list.items[i].light);
        any_out |= lamps.list.items[i].light.out;
    }
    if (any_out && !lamps.losses)
    {
        lamps.losses = Memory_Allocate(numsectors, sizeof(*lamps.losses));
        lamps.undimmed = Memory_Allocate(numsectors, sizeof(*lamps.undimmed));
    }
    for (int i = 0; lamps.losses && i < numsectors; i++)
    {
        lamps.losses[i] =
            (int16_t)LightSum_Loss(&sums[i], lamps.sectors[i].level);
    }
    free(sums);
}

// Follows the class, which a reload or a retuned mod may have changed. True if
// its light has changed.
static bool Retune(lamp_t *lamp)
{
    const int level = SenseTable_Value(lamp->mobj->type, LIGHT_EMIT);
    const int radius = SenseTable_Value(lamp->mobj->type, LIGHT_EMIT_RADIUS);
    const bool changed = level != lamp->light.level;
    lamp->surveyed &= radius == lamp->radius;
    lamp->radius = radius;
    lamp->light.level = level;
    return changed;
}

void Lamps_Update(void (*changed)(mobj_t *lamp, bool out))
{
    bool stale = false;
    int surveys = leveltime > 1 ? SURVEYS_A_TIC : MOST_LAMPS;
    for (int i = 0; i < lamps.list.count; i++)
    {
        lamp_t *lamp = &lamps.list.items[i];
        if (lamp->mobj && Actor_IsGone(lamp->mobj))
        {
            P_SetTarget(&lamp->mobj, NULL);
        }
        stale |= lamp->mobj && Retune(lamp);
        if (!lamp->surveyed && surveys-- > 0)
        {
            Survey(lamp);
            stale = true;
        }
        const bool out = !lamp->mobj || !Body_IsActive(lamp->mobj);
        if (out != lamp->light.out)
        {
            lamp->light.out = out;
            stale = true;
            if (lamp->mobj)
            {
                changed(lamp->mobj, out);
            }
        }
    }
    if (stale)
    {
        SumLosses();
    }
}

static void ForgetLamps(void)
{
    for (int i = 0; i < lamps.list.count; i++)
    {
        LIST_FREE(&lamps.list.items[i].light.shares);
    }
    LIST_FREE(&lamps.list);
}

void Lamps_Clear(void)
{
    ForgetLamps();
    free(lamps.sectors);
    free(lamps.losses);
    free(lamps.undimmed);
    memset(&lamps, 0, sizeof(lamps));
}

// Also before a save is restored, so these are always the map's own levels.
void Lamps_LevelReady(void)
{
    lamps.sectors = Memory_Allocate(numsectors, sizeof(*lamps.sectors));
    for (int i = 0; i < numsectors; i++)
    {
        lamps.sectors[i] =
            (lit_sector_t){sectors[i].lightlevel, Area(&sectors[i])};
    }
    for (int i = 0; i < lamps.list.count; i++)
    {
        Retune(&lamps.list.items[i]);
        Survey(&lamps.list.items[i]);
    }
}

// A mod may swap one actor for another to light a lamp again, and loading a
// save of Woof's own swaps them all.
static lamp_t *VacancyAt(vec2_t place)
{
    for (int i = 0; lamps.sectors && i < lamps.list.count; i++)
    {
        lamp_t *lamp = &lamps.list.items[i];
        if (Vec2_Equal(lamp->place, place)
            && (!lamp->mobj || Actor_IsGone(lamp->mobj)))
        {
            return lamp;
        }
    }
    return NULL;
}

void Lamps_Spawned(mobj_t *mobj)
{
    if (!SenseTable_Value(mobj->type, LIGHT_EMIT))
    {
        return;
    }
    const vec2_t place = {mobj->x, mobj->y};
    lamp_t *lamp = VacancyAt(place);
    if (!lamp && lamps.list.count < MOST_LAMPS)
    {
        LIST_PUSH(&lamps.list, (lamp_t){.place = place});
        lamp = &lamps.list.items[lamps.list.count - 1];
    }
    if (lamp)
    {
        P_SetTarget(&lamp->mobj, mobj);
    }
}

// For the things whose class has gained Light_Emit since the game was saved.
static void AddNewLamps(void)
{
    const int saved = lamps.list.count;
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        mobj_t *mobj = Saved_Mobj(i);
        bool is_new = SenseTable_Value(mobj->type, LIGHT_EMIT);
        for (int k = 0; is_new && k < saved; k++)
        {
            is_new = lamps.list.items[k].mobj != mobj;
        }
        if (is_new)
        {
            Lamps_Spawned(mobj);
        }
    }
}

void Lamps_Sync(stream_t *stream)
{
    if (stream->reading)
    {
        ForgetLamps();
    }
    Stream_Range(stream, &lamps.list.count, 0, MOST_LAMPS);
    LIST_RESERVE(&lamps.list, lamps.list.count);
    for (int i = 0; i < lamps.list.count; i++)
    {
        lamp_t *lamp = &lamps.list.items[i];
        if (stream->reading)
        {
            *lamp = (lamp_t){0};
        }
        Saved_SyncMobj(stream, &lamp->mobj);
        Stream_Vec2(stream, &lamp->place);
        Stream_Range(stream, &lamp->radius, 0, MOST_RADIUS);
        Stream_Bool(stream, &lamp->surveyed);
        LampLight_Sync(stream, &lamp->light, numsectors);
    }
    if (stream->reading && Glossary_Changed())
    {
        AddNewLamps();
    }
    if (stream->reading)
    {
        SumLosses();
    }
}
