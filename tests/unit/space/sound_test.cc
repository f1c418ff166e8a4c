#include <cmath>
#include <gtest/gtest.h>

#include "space/plan.h"

static const sound_losses_t usual = {FIX(128), FIX(100), FIX(256), FIX(4)};
static const sound_losses_t no_walls = {FIX(128), FIX(100), FIX(30000), 0};

static sound_source_t Source(vec2_t place, sound_losses_t losses = usual)
{
    return {{place.x, place.y, 0}, losses, false, 0, 0};
}

static sound_path_t Hear(const Plan &plan, const sound_source_t &source,
                         vec2_t place, int limit = 20000, int height = 0)
{
    sound_listener_t listener = {
        {place.x, place.y, FIX(height)}, FIX(limit), 0, {}};
    Sound_Spread(plan.space, &source, &listener, 1);
    return listener.path;
}

static sound_path_t EndToEnd(const std::string &row)
{
    const Plan plan({row});
    return Hear(plan, Source(plan.At(0, 0)), plan.At((int)row.size() - 1, 0));
}

TEST(Plane, LengthsAreNearlyExactAcrossTheWholeMap)
{
    random_t dice = {1};
    for (int i = 0; i < 20000; i++)
    {
        const int shift = i % 16;
        const auto any = [&] { return (fix_t)Random_Next(&dice) >> shift; };
        const vec2_t a = {any(), any()};
        const vec2_t b = {any(), any()};
        const double exact =
            std::hypot(Units(a.x) - Units(b.x), Units(a.y) - Units(b.y));
        ASSERT_NEAR(Plane_Length(a, b) / 256.0, exact, exact * 3e-4 + 0.02);
    }
}

TEST(Space, PortalsJoinExactlyTheTilesThatShareAnEdge)
{
    random_t dice = {2};
    for (int round = 0; round < 20; round++)
    {
        const Plan plan(Scatter(&dice, 12, "...#"));
        for (int i = 0; i < 144; i++)
        {
            const Tile tile = {i % 12, i / 12};
            const vec2_t middle = plan.At(tile.column, tile.row);
            ASSERT_EQ(Space_Contains(plan.space, middle),
                      plan.Kind(tile) == '.');
            if (plan.Kind(tile) != '.')
            {
                continue;
            }
            int open = 0;
            for (const int step : {-1, 1})
            {
                open += plan.Kind({tile.column + step, tile.row}) == '.';
                open += plan.Kind({tile.column, tile.row + step}) == '.';
            }
            const int cell = Space_CellAt(plan.space, middle);
            const portal_t *portals;
            ASSERT_EQ(Space_Portals(plan.space, cell, &portals), open);
            ASSERT_LT(Vec2_Distance(Space_CellCentre(plan.space, cell), middle),
                      FIX(12));
            for (int n = 0; n < open; n++)
            {
                ASSERT_LT(
                    Plane_Cross(portals[n].left, portals[n].right, middle), 0);
            }
        }
    }
}

TEST(Space, ARayStopsShortOfAWallOrShutDoorButLeavesItsOwn)
{
    const Plan plan({"..X..#."});
    const auto stop = [&](int from, int to)
    {
        return Units(
            Space_LastOpen(plan.space, plan.At(from, 0), plan.At(to, 0), FIX(8))
                .x);
    };
    EXPECT_NEAR(stop(0, 1), 96, 0.01);
    EXPECT_NEAR(stop(0, 4), 120, 0.01);
    EXPECT_NEAR(stop(2, 6), 312, 0.01);
}

TEST(Sound, EachMufflerCostsWhatItShould)
{
    EXPECT_EQ(EndToEnd(".....").length, FIX(256));
    EXPECT_EQ(EndToEnd("..X..").doors, FIX(128));
    EXPECT_EQ(EndToEnd(".XXX.").length, FIX(256 + 128));
    EXPECT_EQ(EndToEnd(".X.X.").length, FIX(256 + 256));
    EXPECT_EQ(EndToEnd("..#..").walls, FIX(256 + 4 * 64));
    EXPECT_EQ(EndToEnd(".#.#.").length, FIX(256 + 2 * (256 + 4 * 64)));
    EXPECT_EQ(EndToEnd("..|..").length, FIX(256 + 100));
    EXPECT_FALSE(EndToEnd(".|.|.").reached);
}

TEST(Sound, SaysWhenNothingCanHideTheSource)
{
    EXPECT_TRUE(EndToEnd("..|..").in_view);
    for (const char *row : {"..#..", "..X..", "..^..", "..,.."})
    {
        EXPECT_FALSE(EndToEnd(row).in_view) << row;
    }
}

TEST(Sound, TheLimitIsExactAndHeightCounts)
{
    const Plan plan({"....."});
    EXPECT_EQ(Hear(plan, Source(plan.At(0, 0)), plan.At(4, 0), 320, 192).length,
              FIX(320));
    EXPECT_FALSE(
        Hear(plan, Source(plan.At(0, 0)), plan.At(4, 0), 319, 192).reached);
}

TEST(Sound, DoorsAreReadLiveAndDoNotMuffleThemselves)
{
    Plan plan({"..X.."});
    sound_source_t source = Source(plan.At(1, 0));
    EXPECT_EQ(Hear(plan, source, plan.At(4, 0)).doors, FIX(128));
    source.from_door = true;
    source.door_sector = 2;
    EXPECT_EQ(Hear(plan, source, plan.At(4, 0)).doors, 0);
    Tiles_SetHeights(plan.tiles, 2, 0, 0, 2);
    Tiles_SetHeights(plan.tiles, 3, 0, 128, 128);
    EXPECT_EQ(Hear(plan, Source(plan.At(0, 0)), plan.At(4, 0)).doors, FIX(128));
}

TEST(Sound, ItsTraceBendsAtTheCorners)
{
    const Plan plan({".#.", ".#.", "..."});
    const sound_source_t source = Source(plan.At(0, 0));
    sound_listener_t listener = {
        {plan.At(2, 0).x, plan.At(2, 0).y, 0}, FIX(2000), 0, {}};
    vec2_t points[8];
    ASSERT_EQ(Sound_Trace(plan.space, &source, &listener, points, 8), 4);
    EXPECT_LT(Vec2_Distance(points[1], {FIX(64), FIX(64)}), FIX_ONE / 8);
    EXPECT_LT(Vec2_Distance(points[2], {FIX(128), FIX(64)}), FIX_ONE / 8);
    EXPECT_NEAR(Units(listener.path.length), 64 + 2 * std::hypot(32, 96), 0.2);
    EXPECT_EQ(Sound_Trace(plan.space, &source, &listener, points, 3), 3);
}

TEST(Sound, GoesWhereverFloorLeadsAndIsTheSameBothWays)
{
    random_t dice = {3};
    for (int round = 0; round < 30; round++)
    {
        const Plan plan(Scatter(&dice, 16, "..#"));
        for (int i = 0; i < 30; i++)
        {
            const Tile from = plan.AnyFloor(&dice);
            const Tile to = plan.AnyFloor(&dice);
            const vec2_t a =
                Plane_Offset(plan.At(from.column, from.row), 70001, 312345);
            const vec2_t b = plan.At(to.column, to.row);
            const sound_path_t there = Hear(plan, Source(a, no_walls), b);
            const sound_path_t back = Hear(plan, Source(b, no_walls), a);
            const int steps = plan.Steps(from, to, ".");
            ASSERT_EQ(there.reached, steps >= 0);
            if (there.reached)
            {
                ASSERT_LE(Units(there.length), steps * TILE + 6);
                ASSERT_EQ(there.length, there.straight + there.corners);
                ASSERT_NEAR(Units(there.length), Units(back.length), 0.6);
            }
        }
    }
}
