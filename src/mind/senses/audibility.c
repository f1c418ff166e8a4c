#include "mind/senses/audibility.h"

int Hearing_Loudness(const mind_t *mind, const noise_t *noise)
{
    const int keenness =
        Noise_IsStep(noise) ? Mind_Value(mind, HEARING_STEPS) : 0;
    return (int)Int_Min(noise->loudness + keenness, FULL_LOUDNESS);
}

static fix_t Range(const mind_t *mind)
{
    const int wariness = mind->wary ? Mind_Value(mind, WARINESS) : 0;
    return Fix_Scale(FIX(Mind_Value(mind, HEARING_RANGE)), 100 + wariness, 100);
}

fix_t Hearing_Reach(const mind_t *mind, const noise_t *noise)
{
    if (!Mind_Has(mind, SET_HEARING) || mind->narrowing.deaf)
    {
        return 0;
    }
    const fix_t reach =
        Fix_Scale(Range(mind), Hearing_Loudness(mind, noise), FULL_LOUDNESS);
    const fix_t most = mind->narrowing.max_hearing;
    return most ? (fix_t)Int_Min(reach, most) : reach;
}

sound_source_t Hearing_Source(const world_t *world, const noise_t *noise)
{
    const int32_t *value = world->acoustics->value;
    return (sound_source_t){
        .place = noise->place,
        .losses = {.door = FIX(value[LOSS_DOOR]),
                   .block = FIX(value[LOSS_BLOCK]),
                   .wall = FIX(value[LOSS_WALL]),
                   .wall_per_unit = FIX(value[LOSS_WALL_PER_UNIT])},
        .from_door = noise->door_sector != NO_SECTOR,
        .door_sector = noise->door_sector};
}

fix_t Hearing_PathLimit(const mind_t *mind, const noise_t *noise)
{
    const fix_t reach = Hearing_Reach(mind, noise);
    if (reach == 0
        || Vec2_BoxDistance(Mind_Place(mind), Vec3_Flat(noise->place)) > reach)
    {
        return -1;
    }
    const fix_t straight = Vec3_Distance(mind->self.figure.place, noise->place);
    if (straight > reach)
    {
        return -1;
    }
    const int occlusion = Mind_Value(mind, HEARING_OCCLUSION);
    const fix_t spare =
        occlusion ? Fix_Scale(reach - straight, 100, occlusion) : 0;
    return Fix_Saturate((int64_t)straight + spare + FIX_ONE);
}

// A door is in sight if its face towards the listener is.
static bool SourceInSight(const mind_t *mind, const world_t *world,
                          const noise_t *noise, const sound_path_t *path)
{
    if (path->walls > 0 || (path->hidden && noise->door_sector == NO_SECTOR))
    {
        return false;
    }
    vec3_t place = noise->place;
    if (noise->door_sector != NO_SECTOR)
    {
        space_t *space = world->space();
        const vec2_t face =
            Space_LastOpen(space, Mind_Place(mind), Vec3_Flat(place), FIX_ONE);
        const vec2_t inside =
            Vec2_Moved(face, Vec2_Bearing(Mind_Place(mind), face), FIX(3));
        if (Space_CellSector(space, Space_CellAt(space, inside))
            == noise->door_sector)
        {
            place.x = face.x;
            place.y = face.y;
        }
    }
    return world->place_in_sight(mind->self.figure.mobj, place);
}

static int Mufflers(const sound_path_t *path)
{
    return (path->corners >= FIX_ONE / 2 ? MUFFLED_BY_CORNER : 0)
           | (path->doors ? MUFFLED_BY_DOOR : 0)
           | (path->walls ? MUFFLED_BY_WALL : 0)
           | (path->blocking ? MUFFLED_BY_BLOCK : 0);
}

fix_t Hearing_Muffled(const cause_t *cause)
{
    return Fix_Saturate((int64_t)cause->distance + cause->muffling);
}

bool Hearing_Measure(const mind_t *mind, const world_t *world,
                     const noise_t *noise, const sound_path_t *path,
                     cause_t *cause)
{
    *cause = (cause_t){
        .kind = CAUSE_HEARD,
        .noise = noise->kind,
        .loudness = Hearing_Loudness(mind, noise),
        .range = Hearing_Reach(mind, noise),
        .distance = Vec3_Distance(mind->self.figure.place, noise->place)};
    const int occlusion = Mind_Value(mind, HEARING_OCCLUSION);
    if (occlusion == 0)
    {
        return true;
    }
    if (!path->reached)
    {
        return false;
    }

    const fix_t detour =
        (fix_t)Int_Max(0, (int64_t)path->length - path->straight);
    const fix_t shadow = FIX(world->acoustics->value[LOSS_SHADOW]);
    cause->mufflers = Mufflers(path);
    cause->muffling = Fix_Scale(detour, occlusion, 100);
    if (shadow > 0 && Hearing_Muffled(cause) <= cause->range && !path->in_view
        && !SourceInSight(mind, world, noise, path))
    {
        cause->mufflers |= MUFFLED_BY_SHADOW;
        cause->muffling =
            Fix_Scale(Fix_Saturate((int64_t)detour + shadow), occlusion, 100);
    }
    return Hearing_Muffled(cause) <= cause->range;
}

fix_t Hearing_Nearness(const cause_t *cause)
{
    return Fix_Scale(Hearing_Muffled(cause), FULL_LOUDNESS, cause->loudness);
}

bool Hearing_PassesBand(mind_t *mind, const cause_t *cause)
{
    const fix_t sure = Range(mind) - FIX(Mind_Value(mind, HEARING_FALLOFF));
    return Mind_Value(mind, HEARING_FALLOFF) == 0
           || Hearing_Nearness(cause) <= sure
           || Random_Percent(&mind->dice, Mind_Value(mind, HEARING_CHANCE));
}
