#include "mind/senses/guess.h"

// The source's own track, else an unused one, else the stalest.
static track_t *FindTrack(track_t tracks[TRACKS], int32_t source)
{
    track_t *spare = &tracks[0];
    for (track_t *track = tracks; track < tracks + TRACKS; track++)
    {
        if (track->count > 0 && track->source == source)
        {
            return track;
        }
        if (spare->count > 0
            && (track->count == 0 || track->last_at < spare->last_at))
        {
            spare = track;
        }
    }
    spare->count = 0;
    return spare;
}

static bool Continues(const track_t *track, const senses_t *senses,
                      const clue_t *clue)
{
    return track->count > 0
           && clue->now - track->last_at <= senses->value[HEARING_MEMORY]
           && Vec2_Distance(clue->place, track->first_place)
                  <= Int_Abs(track->first_along);
}

static fix_t EitherWay(random_t *dice, fix_t error, int cap)
{
    const fix_t size = (fix_t)Int_Min(error, FIX(cap));
    return Random_Percent(dice, 50) ? size : -size;
}

static void StartTrack(track_t *track, const senses_t *senses,
                       const clue_t *clue, random_t *dice)
{
    const int32_t *value = senses->value;
    const fix_t sine =
        Angle_Sin(Angle_FromDegrees(value[HEARING_BEARING_ERROR]));

    *track = (track_t){.source = clue->source,
                       .count = 1,
                       .first_place = clue->place,
                       .axis = Vec2_Bearing(clue->listener, clue->place),
                       .kept = FIX_ONE};
    track->first_across = EitherWay(dice, Fix_Mul(clue->distance, sine),
                                    value[HEARING_BEARING_ERROR_MAX]);
    track->first_along = EitherWay(
        dice, Fix_Scale(clue->distance, value[HEARING_RANGE_ERROR], 100),
        value[HEARING_RANGE_ERROR_MAX]);
}

static fix_t Shrunk(const senses_t *senses, fix_t first, fix_t kept)
{
    const fix_t size = (fix_t)Int_Abs(first);
    const int64_t least =
        Int_Min(size, FIX(senses->value[HEARING_ERROR_FLOOR]));
    const fix_t error = (fix_t)Int_Max(least, Fix_Mul(size, kept));
    return first < 0 ? -error : error;
}

guess_t Guess_Make(track_t tracks[TRACKS], const senses_t *senses,
                   const clue_t *clue, random_t *dice)
{
    track_t *track = FindTrack(tracks, clue->source);
    if (!Continues(track, senses, clue))
    {
        StartTrack(track, senses, clue, dice);
    }
    else if (clue->now != track->last_at || !(clue->felt || track->last_felt))
    {
        track->count++;
        track->kept =
            Fix_Scale(track->kept, senses->value[HEARING_ERROR_SHRINK], 100);
    }
    track->last_at = clue->now;
    track->last_felt = clue->felt;

    guess_t guess = {
        .place = clue->place, .count = track->count, .axis = track->axis};
    if (!clue->exact)
    {
        const fix_t across = Shrunk(senses, track->first_across, track->kept);
        const fix_t along = Shrunk(senses, track->first_along, track->kept);
        guess.place = Vec2_Moved(Vec2_Moved(clue->place, track->axis, along),
                                 track->axis + BAM_90, across);
        guess.across = (fix_t)Int_Abs(across);
        guess.along = (fix_t)Int_Abs(along);
    }
    return guess;
}
