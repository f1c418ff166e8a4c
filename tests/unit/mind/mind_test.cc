#include <cmath>
#include <gtest/gtest.h>
#include <vector>

#include "mind/mind_shim.h"

static senses_t With(std::initializer_list<std::pair<sense_t, int32_t>> values)
{
    senses_t senses = {};
    for (const auto &[sense, value] : values)
    {
        Senses_Give(&senses, sense, value);
    }
    Senses_Complete(&senses);
    return senses;
}

// Every property anywhere between its limits, and often at one.
static senses_t AnySenses(random_t *dice)
{
    senses_t senses = {};
    for (int i = 0; i < sense_word_count; i++)
    {
        const sense_word_t &word = sense_words[i];
        const int32_t choices[] = {word.low, word.high, word.initial,
                                   Random_Between(dice, word.low, word.high)};
        Senses_Give(&senses, word.sense, choices[Random_Between(dice, 0, 3)]);
    }
    return senses;
}

TEST(Senses, OneMemberTurnsOnItsOwnSetOnly)
{
    EXPECT_EQ(With({}).sets, 0);
    EXPECT_EQ(With({{SHOUT_LOUDNESS, 0}}).sets, SET_HEARING);
    EXPECT_EQ(With({{AIM_LEADS, 1}, {WARINESS, 5}}).sets,
              SET_AIM | SET_BEHAVIOUR);
    EXPECT_EQ(With({{PATROLS, 0}}).sets, 0);
    EXPECT_EQ(With({{VISION_FOV, 0}, {STOCK_SENSES, 1}}).sets, 0);
    EXPECT_EQ(With({{SHOUT_LOUDNESS, 0}}).value[HEARING_RANGE], 512);
}

TEST(Vision, NearerOrBrighterIsNeverSafer)
{
    random_t dice = {1};
    for (int i = 0; i < 50000; i++)
    {
        const senses_t senses = AnySenses(&dice);
        const int light = Random_Between(&dice, 0, 256);
        const fix_t distance = Random_Between(&dice, 0, FIX_MAX) >> (i % 12);
        const fix_t here = Visibility_Of(&senses, light, distance);
        ASSERT_TRUE(here >= 0 && here <= FULL_VISIBILITY);
        ASSERT_GE(Visibility_Of(&senses, light + 1, distance), here);
        ASSERT_GE(
            Visibility_Of(&senses, light, Random_Between(&dice, 0, distance)),
            here);
    }
}

TEST(Vision, ReachAtThreshold40)
{
    const senses_t senses = With({{VISION_THRESHOLD, 40}});
    EXPECT_EQ(Visibility_Reach(&senses, 128), 136);
    EXPECT_EQ(Visibility_Reach(&senses, 144), 237);
    EXPECT_EQ(Visibility_Reach(&senses, 160), 914);
    EXPECT_EQ(Visibility_Reach(&senses, 176), VISION_UNLIMITED);
    EXPECT_EQ(Visibility_Reach(&senses, 0), 0);
}

TEST(Guess, LiesAtItsErrorsAndOnlyClosesIn)
{
    random_t dice = {2};
    for (int trial = 0; trial < 3000; trial++)
    {
        senses_t senses = AnySenses(&dice);
        senses.value[HEARING_MEMORY] = 5;
        senses.value[HEARING_RANGE_ERROR_MAX] %= 8000;
        track_t tracks[TRACKS] = {};
        clue_t clue = {};
        clue.place = {Random_Between(&dice, FIX(-4000), FIX(4000)), FIX(9)};
        clue.distance = Vec2_Distance(clue.listener, clue.place);

        fix_t last_miss = FIX_MAX - FIX_ONE;
        for (clue.now = 1; clue.now < 10; clue.now++)
        {
            const guess_t guess = Guess_Make(tracks, &senses, &clue, &dice);
            const fix_t miss = Vec2_Distance(guess.place, clue.place);
            ASSERT_EQ(guess.count, clue.now);
            ASSERT_NEAR(miss, std::hypot(guess.across, guess.along),
                        FIX_ONE / 4.0);
            ASSERT_LE(miss, last_miss + 4);
            last_miss = miss;
        }
    }
}

TEST(Aim, ErrorNeverGrowsWithTimeForAnyValues)
{
    random_t dice = {3};
    for (int trial = 0; trial < 500; trial++)
    {
        const senses_t senses = AnySenses(&dice);
        const fix_t distance =
            Random_Between(&dice, 0, FIX_MAX) >> (trial % 12);
        fix_t time = 0;
        for (int tic = 0; tic < 200; tic++)
        {
            const fix_t later = Aim_Advance(&senses, time, true);
            ASSERT_GE(later, time);
            ASSERT_GE(Aim_Error(&senses, later, distance), 0);
            ASSERT_LE(Aim_Error(&senses, later, distance),
                      Aim_Error(&senses, time, distance));
            time = later;
        }
    }
}

TEST(Aim, OffsetsAreUniformOnTheSphere)
{
    random_t dice = {4};
    int caps[6] = {};
    for (int i = 0; i < 40000; i++)
    {
        const vec3_t offset = Aim_Offset(&dice, FIX(100));
        ASSERT_NEAR(Vec3_Distance({}, offset), FIX(100), 200);
        const fix_t parts[] = {offset.x,  offset.y,  offset.z,
                               -offset.x, -offset.y, -offset.z};
        for (int cap = 0; cap < 6; cap++)
        {
            caps[cap] += parts[cap] > FIX(50);
        }
    }
    for (const int count : caps)
    {
        EXPECT_NEAR(count, 10000, 350);
    }
}

TEST(Patrol, AGuardStaysOnAnyRoute)
{
    random_t dice = {5};
    for (int trial = 0; trial < 500; trial++)
    {
        std::vector<patrol_point_t> points(1 + trial % 9);
        for (patrol_point_t &point : points)
        {
            point.place = {FIX(Random_Between(&dice, 0, 5) * 16),
                           FIX(Random_Between(&dice, 0, 5) * 16)};
            point.facing = Random_Next(&dice);
        }
        patrol_map_t map = {points.data(), (int)points.size(), 0};
        Patrol_Link(&map, [](vec2_t, vec2_t to) { return to.x != FIX(32); });
        beat_t beat = Patrol_Join(&map, {0, 0});
        for (int step = 0; step < 40; step++)
        {
            const int from = beat.point;
            Patrol_Advance(&map, &beat);
            const bool alone =
                from == beat.point && points.at(beat.first).next == NO_POINT;
            ASSERT_TRUE(alone || points.at(from).next == beat.point
                        || points.at(beat.point).next == from);
        }
    }
}

static std::vector<uint8_t> RestoredAndSaved(const std::vector<uint8_t> &bytes,
                                             bool *failed)
{
    const stream_t stream =
        Shim_RestoreAndSave(bytes.data(), bytes.size(), failed);
    std::vector<uint8_t> saved(stream.written, stream.written + stream.size);
    free(stream.written);
    return saved;
}

TEST(Mind, AnyBytesRestoreToAMindThatSavesAndRestoresWhole)
{
    random_t dice = {6};
    bool failed = false;
    const std::vector<uint8_t> fresh = RestoredAndSaved({}, &failed);
    int refused = 0;
    for (int trial = 0; trial < 3000; trial++)
    {
        std::vector<uint8_t> bytes = fresh;
        bytes[Random_Next(&dice) % bytes.size()] = (uint8_t)Random_Next(&dice);
        const std::vector<uint8_t> saved = RestoredAndSaved(bytes, &failed);
        refused += failed;
        ASSERT_EQ(RestoredAndSaved(saved, &failed), saved);
        ASSERT_FALSE(failed);
    }
    EXPECT_GT(refused, 300);
}
