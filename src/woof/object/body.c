#include "woof/object/body.h"

#include "doomstat.h"
#include "p_map.h"
#include "p_maputl.h"
#include "p_setup.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

#define WORLD_EDGE FIX(32700)

// The engine looks this far past a box for the centres of other things.
#define WIDEST_SOUGHT FIX(128)

fix_t Body_Distance(const mobj_t *a, const mobj_t *b)
{
    return Vec2_Distance(Vec3_Flat(Body_Place(a)), Vec3_Flat(Body_Place(b)));
}

fix_t Body_Distance3D(const mobj_t *a, const mobj_t *b)
{
    return Vec3_Distance(Body_Place(a), Body_Place(b));
}

bam_t Body_Bearing(const mobj_t *from, const mobj_t *to)
{
    return Angle_Of((int64_t)to->x - from->x, (int64_t)to->y - from->y);
}

static fix_t Within(int64_t coordinate)
{
    return (fix_t)Int_Clamp(coordinate, -WORLD_EDGE, WORLD_EDGE);
}

vec3_t Place_Moved(vec3_t place, vec3_t offset)
{
    return (vec3_t){Within((int64_t)place.x + offset.x),
                    Within((int64_t)place.y + offset.y),
                    Within((int64_t)place.z + offset.z)};
}

vec3_t Offset_Turned(vec3_t offset, bam_t facing)
{
    const int64_t sine = Angle_Sin(facing);
    const int64_t cosine = Angle_Cos(facing);
    return (vec3_t){
        Fix_Saturate((offset.x * cosine + offset.y * sine) / FIX_ONE),
        Fix_Saturate((offset.x * sine - offset.y * cosine) / FIX_ONE),
        offset.z};
}

vec3_t Offset_Toward(bam_t facing, bam_t climb, fix_t length)
{
    const vec3_t ahead = {Fix_Mul(length, Angle_Cos(climb)), 0,
                          Fix_Mul(length, Angle_Sin(climb))};
    return Offset_Turned(ahead, facing);
}

fix_t Offset_Length(vec3_t offset)
{
    return Vec3_Distance((vec3_t){0}, offset);
}

bam_t Offset_Climb(vec3_t offset)
{
    return Angle_Of(Vec2_Distance((vec2_t){0}, Vec3_Flat(offset)), offset.z);
}

vec3_t Body_Velocity(const mobj_t *mobj)
{
    return (vec3_t){mobj->momx, mobj->momy, mobj->momz};
}

fix_t Body_GroundSpeed(const mobj_t *mobj)
{
    return Offset_Length((vec3_t){mobj->momx, mobj->momy, 0});
}

void Body_SetVelocity(mobj_t *mobj, vec3_t velocity)
{
    mobj->momx = Actor_LimitSpeed(velocity.x);
    mobj->momy = Actor_LimitSpeed(velocity.y);
    mobj->momz = Actor_LimitSpeed(velocity.z);
}

void Body_Push(mobj_t *mobj, vec3_t change)
{
    Body_SetVelocity(mobj, Place_Moved(Body_Velocity(mobj), change));
}

fix_t Body_Speed(const mobj_t *mobj)
{
    const bool stock_missile = !mobj->extras && mobj->info->flags & MF_MISSILE;
    return stock_missile ? mobj->info->speed : Values_Of(mobj)->speed;
}

static bool Reaches(const mobj_t *mobj, vec3_t place, fix_t reach)
{
    const int64_t span = (int64_t)reach + mobj->radius;
    return Int_Abs((int64_t)mobj->x - place.x) < span
           && Int_Abs((int64_t)mobj->y - place.y) < span;
}

static int BlockOf(int64_t coordinate, fix_t origin, int count)
{
    return (int)Int_Clamp((coordinate - origin) >> MAPBLOCKSHIFT, 0, count - 1);
}

mobjs_t Body_Around(vec3_t place, fix_t reach)
{
    const int64_t span = (int64_t)reach + WIDEST_SOUGHT;
    const int west = BlockOf(place.x - span, bmaporgx, bmapwidth);
    const int east = BlockOf(place.x + span, bmaporgx, bmapwidth);
    const int north = BlockOf(place.y + span, bmaporgy, bmapheight);
    mobjs_t found = {0};
    for (int y = BlockOf(place.y - span, bmaporgy, bmapheight); y <= north; y++)
    {
        for (int x = west; x <= east; x++)
        {
            for (mobj_t *mobj = blocklinks[y * bmapwidth + x]; mobj;
                 mobj = mobj->bnext)
            {
                if (Reaches(mobj, place, reach) && !Actor_IsGone(mobj))
                {
                    LIST_PUSH(&found, mobj);
                }
            }
        }
    }
    return found;
}

bool Body_FollowsZDoom(const mobj_t *mobj, correction_t correction)
{
    return mobj->extras && Traits_Of(mobj->type)->zdoom_rules
           && Corrected(correction);
}

bool Body_IsFast(const mobj_t *mobj)
{
    return Actor_HasFlag(mobj, FLAG_ALWAYSFAST)
           || ((fastparm || gameskill == sk_nightmare)
               && !Actor_HasFlag(mobj, FLAG_NEVERFAST));
}

static bool HasMark(const mobj_t *mobj, uint32_t mark)
{
    return mobj->extras && Values_Of(mobj)->marks & mark;
}

bool Body_IsActive(const mobj_t *mobj)
{
    return mobj->health > 0 && !HasMark(mobj, MARK_INACTIVE)
           && !(mobj->extras && Actor_HasFlag(mobj, FLAG_DORMANT));
}

bool Body_IsUnconscious(const mobj_t *mobj)
{
    return HasMark(mobj, MARK_UNCONSCIOUS);
}

bool Body_IsCrouching(const mobj_t *mobj)
{
    return mobj->player && mobj->health > 0 && mobj->height < mobj->info->height
           && Edition_Has(2);
}

bool Body_IsMonster(const mobj_t *mobj)
{
    return Actor_HasFlag(mobj, FLAG_ISMONSTER);
}

static bool IsOnPlayersSide(const mobj_t *mobj)
{
    return mobj->player || mobj->flags & MF_FRIEND;
}

bool Body_AreFriends(const mobj_t *a, const mobj_t *b)
{
    return IsOnPlayersSide(a) && IsOnPlayersSide(b);
}

bool Body_AreHostile(const mobj_t *a, const mobj_t *b)
{
    return IsOnPlayersSide(a) != IsOnPlayersSide(b);
}

bool Body_ShareSpecies(const mobj_t *a, const mobj_t *b)
{
    return Values_Of(a)->species == Values_Of(b)->species;
}
