#include "woof/view/voices/ear.h"

#include "doomstat.h"
#include "i_sound.h"
#include "p_setup.h"
#include "s_sound.h"

#include "mind/senses/hearing.h"
#include "woof/core/lifecycle.h"
#include "woof/level/terrain.h"
#include "woof/object/definitions.h"
#include "woof/object/voice_table.h"
#include "woof/view/hooks.h"
#include "woof/view/peek.h"

#define EMITTERS_OF_A_KIND 6

// The paths to the player are sought afresh after this many tics, or when he
// has moved this far.
#define PATHS_LAST 12
#define PATHS_SLACK FIX(64)

// The engine plays one sound from each origin, and reads the origin for as
// long as it lasts.
typedef struct
{
    mobj_t origin;
    const mobj_t *maker; // NULL once it is gone
    int loudness;
    int32_t used_at; // gametic
} emitter_t;

static emitter_t emitters[CHANNEL_KIND_COUNT * EMITTERS_OF_A_KIND];

static struct
{
    vec2_t place;
    int32_t since;
} paths;

static hearing_t Muffled(space_t *space, vec3_t ear, vec3_t place)
{
    const acoustics_t *acoustics = Definitions_Acoustics();
    const sound_source_t source =
        Hearing_Source(&(world_t){.acoustics = acoustics},
                       &(noise_t){.place = ear, .door_sector = NO_SECTOR});
    if (Int_Abs(leveltime - paths.since) >= PATHS_LAST
        || Vec2_BoxDistance(paths.place, Vec3_Flat(ear)) > PATHS_SLACK)
    {
        paths.place = Vec3_Flat(ear);
        paths.since = leveltime;
        Sound_ForgetEar(space);
    }
    sound_listener_t far_end = {.place = place, .limit = S_CLIPPING_DIST};
    const vec2_t from = Sound_Listen(space, &source, &far_end);
    const sound_path_t *path = &far_end.path;
    const fix_t shadow = path->hidden ? FIX(acoustics->value[LOSS_SHADOW]) : 0;
    return (hearing_t){from, path->reached
                                 ? Fix_Saturate((int64_t)path->length + shadow)
                                 : FIX_MAX};
}

hearing_t Ear_Hear(vec3_t place)
{
    const vec3_t ear = Body_Place(Peek_Viewer());
    space_t *space = VoiceTable_Muffles() ? Terrain_PeekSpace() : NULL;
    hearing_t hearing = {Vec3_Flat(place),
                         Vec2_Distance(Vec3_Flat(ear), Vec3_Flat(place))};
    if (space && hearing.distance > 0 && hearing.distance < S_CLIPPING_DIST)
    {
        // Doom's sounds take no account of height.
        place.z = ear.z;
        hearing = Muffled(space, ear, place);
    }
    hearing.distance =
        hearing.distance < S_CLIPPING_DIST ? hearing.distance : FIX_MAX;
    return hearing;
}

bam_t Ear_Bearing(vec2_t from)
{
    const mobj_t *viewer = Peek_Viewer();
    return Vec2_Bearing((vec2_t){viewer->x, viewer->y}, from) - viewer->angle;
}

// Copies what the engine's sound modules read. A sector's origin has only an
// object's first few fields.
static void Imitate(mobj_t *copy, const mobj_t *origin)
{
    copy->x = origin->x;
    copy->y = origin->y;
    copy->info = NULL;
    if (origin->thinker.function.p1 != (actionf_p1)P_DegenMobjThinker)
    {
        copy->z = origin->z;
        copy->momx = origin->momx;
        copy->momy = origin->momy;
        copy->momz = origin->momz;
        copy->info = origin->info;
        copy->actualheight = origin->actualheight;
    }
}

static const emitter_t *EmitterOf(const mobj_t *origin)
{
    const uintptr_t offset = (uintptr_t)origin - (uintptr_t)emitters;
    return offset < sizeof(emitters) ? &emitters[offset / sizeof(emitter_t)]
                                     : NULL;
}

const mobj_t *Ear_Maker(const mobj_t *origin)
{
    return EmitterOf(origin) ? EmitterOf(origin)->maker : origin;
}

const mobj_t *ES_SoundSeemsFrom(const mobj_t *listener, const mobj_t *origin,
                                int *volume)
{
    if (EmitterOf(origin))
    {
        *volume = *volume * EmitterOf(origin)->loudness / FULL_LOUDNESS;
    }
    if (!VoiceTable_Muffles() || !origin || !listener || origin == listener
        || listener != Peek_Viewer() || gamestate != GS_LEVEL)
    {
        return origin;
    }
    const hearing_t hearing = Ear_Hear((vec3_t){origin->x, origin->y, 0});
    if (hearing.distance == FIX_MAX)
    {
        *volume = 0;
    }

    // The engine makes it quieter and pans it, as for any sound from there.
    static mobj_t seeming;
    const vec2_t ear = {listener->x, listener->y};
    const vec2_t place =
        Vec2_Moved(ear, Vec2_Bearing(ear, hearing.from),
                   (fix_t)Int_Min(hearing.distance, 2 * S_CLIPPING_DIST));
    Imitate(&seeming, origin);
    seeming.x = place.x;
    seeming.y = place.y;
    return &seeming;
}

static emitter_t *EmitterFor(const mobj_t *mobj, channel_kind_t kind)
{
    emitter_t *first = &emitters[(int)(kind * EMITTERS_OF_A_KIND)];
    emitter_t *oldest = first;
    for (emitter_t *each = first; each < first + EMITTERS_OF_A_KIND; each++)
    {
        if (each->maker == mobj && kind == CHANNEL_VOICE)
        {
            return each;
        }
        oldest = each->used_at < oldest->used_at ? each : oldest;
    }
    return oldest;
}

void Ear_Play(const mobj_t *mobj, channel_kind_t kind, int sound, int loudness)
{
    if (sound && loudness > 0)
    {
        emitter_t *emitter = EmitterFor(mobj, kind);
        S_StopSound(&emitter->origin);
        emitter->maker = mobj;
        emitter->loudness = (int)Int_Min(loudness, FULL_LOUDNESS);
        emitter->used_at = gametic;
        Imitate(&emitter->origin, mobj);
        S_StartSoundPitch(&emitter->origin, sound, PITCH_NONE);
    }
}

void Ear_Stop(const mobj_t *mobj, channel_kind_t kind)
{
    emitter_t *emitter = EmitterFor(mobj, kind);
    if (emitter->maker == mobj)
    {
        S_StopSound(&emitter->origin);
    }
}

static void TicEnded(void)
{
    for (int i = 0; i < COUNT_OF(emitters); i++)
    {
        if (emitters[i].maker)
        {
            Imitate(&emitters[i].origin, emitters[i].maker);
        }
    }
    // With senses, only play may choose when the space is brought up to date.
    if (VoiceTable_Muffles() && !Definitions_HaveSenses())
    {
        Terrain_Space();
    }
}

static void MobjRemoved(mobj_t *mobj)
{
    for (int i = 0; i < COUNT_OF(emitters); i++)
    {
        emitters[i].maker =
            emitters[i].maker == mobj ? NULL : emitters[i].maker;
    }
}

static void LevelEnding(void)
{
    for (int i = 0; i < COUNT_OF(emitters); i++)
    {
        emitters[i].maker = NULL;
    }
}

void Ear_Start(void)
{
    static const lifecycle_t part = {.level_ending = LevelEnding,
                                     .mobj_removed = MobjRemoved,
                                     .tic_ended = TicEnded};
    Lifecycle_Join(&part);
}
