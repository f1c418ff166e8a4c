// The ways round corners, against slower ways of finding them. Tiles put many
// corners exactly in line, which real maps do too.

#include <array>
#include <cmath>
#include <gtest/gtest.h>
#include <tuple>

#include "space/clutter_shim.h"
#include "space/plan.h"

namespace
{

constexpr int DOOR = 40;
constexpr int BLOCK = 55;
const sound_losses_t usual = {FIX(DOOR), FIX(BLOCK), FIX(100), FIX(1)};
const sound_losses_t no_walls = {FIX(DOOR), FIX(BLOCK), FIX(30000), 0};

sound_source_t Source(vec2_t place, sound_losses_t losses)
{
    return {{place.x, place.y, 0}, losses, false, 0, 0, nullptr};
}

sound_listener_t Listener(vec2_t place, int limit = 20000)
{
    return {{place.x, place.y, 0}, FIX(limit), 0, {}};
}

auto Fields(const sound_path_t &path)
{
    return std::make_tuple(path.reached, path.through, path.in_view,
                           path.hidden, path.length, path.straight,
                           path.corners, path.doors, path.walls, path.blocking);
}

// In tiles from the top left.
struct Point
{
    double x, y;
};

// What a straight leg costs: its length with losses, and the blocks crossed.
std::pair<double, int> Leg(const Plan &plan, Point a, Point b)
{
    Tile at = {(int)a.x, (int)a.y};
    const Tile step = {b.x > a.x ? 1 : -1, b.y > a.y ? 1 : -1};
    double length = std::hypot(b.x - a.x, b.y - a.y) * TILE;
    int blocks = 0;
    while (at.column != (int)b.x || at.row != (int)b.y)
    {
        const bool across =
            std::abs((at.column + (step.column > 0) - a.x) * (b.y - a.y))
            < std::abs((at.row + (step.row > 0) - a.y) * (b.x - a.x));
        const Tile next = across ? Tile{at.column + step.column, at.row}
                                 : Tile{at.column, at.row + step.row};
        if (plan.Kind(next) == '#')
        {
            return {INFINITY, 0};
        }
        length += DOOR * (plan.Kind(next) == 'X' && plan.Kind(at) != 'X');
        blocks += across && plan.Kind(step.column > 0 ? next : at) == '|';
        at = next;
    }
    return {length + blocks * BLOCK, blocks};
}

// The shortest paths from the first point to each, by way of any others.
std::vector<double> Shortest(const Plan &plan, const std::vector<Point> &points)
{
    const int count = (int)points.size();
    std::vector<double> lengths(count * 2, INFINITY);
    std::vector<bool> done(count * 2);
    lengths[0] = 0;
    for (int best = 0; best >= 0;)
    {
        const int from = best;
        done[from] = true;
        for (int i = 0; i < count; i++)
        {
            const auto [length, blocks] =
                Leg(plan, points[from % count], points[i]);
            const int to = i + (from / count + blocks) * count;
            if (to < count * 2)
            {
                lengths[to] = std::fmin(lengths[to], lengths[from] + length);
            }
        }
        best = -1;
        for (int i = 0; i < count * 2; i++)
        {
            if (!done[i] && lengths[i] < (best < 0 ? INFINITY : lengths[best]))
            {
                best = i;
            }
        }
    }
    for (int i = 0; i < count; i++)
    {
        lengths[i] = std::fmin(lengths[i], lengths[i + count]);
    }
    return lengths;
}

} // namespace

TEST(CornerSearch, FindsTheShortestWayOfAll)
{
    constexpr int SIDE = 7;
    constexpr double IN = 1e-4;
    random_t dice = {5};
    const std::array<const char *, 4> mixes = {"...#", "...X", ".....|||#",
                                               "......##XX|"};
    for (int round = 0; round < 60; round++)
    {
        const Plan plan(Scatter(&dice, SIDE, mixes[round % 4]));
        const Tile from = plan.AnyFloor(&dice);
        std::vector<Point> points = {{from.column + 0.5, from.row + 0.5}};
        std::vector<sound_listener_t> listeners;
        for (int i = 0; i < SIDE * SIDE; i++)
        {
            const Tile tile = {i % SIDE, i / SIDE};
            if (plan.Kind(tile) != '#')
            {
                listeners.push_back(Listener(plan.At(tile.column, tile.row)));
                for (const Point in : {Point{0.5, 0.5},
                                       {IN, 2 * IN},
                                       {1 - 3 * IN, IN},
                                       {IN, 1 - 3 * IN},
                                       {1 - 2 * IN, 1 - IN}})
                {
                    points.push_back({tile.column + in.x, tile.row + in.y});
                }
            }
        }
        const sound_source_t source =
            Source(plan.At(from.column, from.row), no_walls);
        Sound_Spread(plan.space, &source, listeners.data(),
                     (int)listeners.size());
        const std::vector<double> exact = Shortest(plan, points);
        for (size_t i = 0; i < listeners.size(); i++)
        {
            const sound_path_t &path = listeners[i].path;
            ASSERT_NEAR(path.reached ? Units(path.length) : 1e9,
                        std::fmin(exact[1 + i * 5], 1e9), 0.7)
                << "round " << round << ", listener " << i;
        }
    }
}

TEST(CornerSearch, NoAnswerDependsOnEarlierNoisesOrOtherListeners)
{
    constexpr int SIDE = 14;
    random_t dice = {6};
    for (int round = 0; round < 12; round++)
    {
        std::vector<std::string> rows = Scatter(&dice, SIDE, ".........###X|");
        const Plan used(rows);
        const auto any = [&]
        {
            const Tile tile = used.AnyFloor(&dice);
            return Plane_Offset(used.At(tile.column, tile.row),
                                round % 2 * Random_Between(&dice, 0, FIX(9)),
                                0);
        };
        const std::array<vec2_t, 2> places = {any(), any()};
        std::vector<sound_listener_t> crowd(round % 3 ? 6 : 100);
        for (sound_listener_t &listener : crowd)
        {
            listener = Listener(any(), Random_Between(&dice, 0, 1200));
        }
        for (int noise = 0; noise < 30; noise++)
        {
            const int tile = Random_Between(&dice, 0, SIDE * SIDE - 1);
            char &kind = rows[tile / SIDE][tile % SIDE];
            if (noise % 2 && (kind == '.' || kind == 'X' || kind == ','))
            {
                kind = kind == 'X' ? '.' : noise % 3 ? 'X' : ',';
                Tiles_SetHeights(used.tiles, tile % SIDE, tile / SIDE,
                                 kind == ',' ? 16 : 0, kind == 'X' ? 0 : 128);
            }
            crowd[noise % 6] = Listener(any(), Random_Between(&dice, 0, 1200));
            sound_source_t source =
                Source(places[noise % 5 == 0], noise < 20 ? usual : no_walls);
            source.from_door = noise % 7 == 0;
            source.door_sector = tile;
            Sound_Spread(used.space, &source, crowd.data(), (int)crowd.size());

            const Plan fresh(rows);
            for (sound_listener_t alone : crowd)
            {
                const sound_path_t together = alone.path;
                Sound_Trace(fresh.space, &source, &alone, nullptr, 0);
                ASSERT_EQ(Fields(alone.path), Fields(together))
                    << "round " << round << ", noise " << noise;
            }
        }
    }
}

TEST(CornerSearch, NoLegPassesAWallEvenIfWallsCrossAndAreOpenBehind)
{
    random_t dice = {7};
    clutter_t *clutter = Clutter_New(&dice, 3000);
    const auto any = [&]
    {
        return vec2_t{Random_Between(&dice, FIX(-1400), FIX(1400)),
                      Random_Between(&dice, FIX(-1400), FIX(1400))};
    };
    int bends = 0;
    for (int i = 0; i < 300; i++)
    {
        const sound_source_t source = Source(any(), no_walls);
        sound_listener_t listener = Listener(any(), 3000);
        std::array<vec2_t, 100> points;
        const int count =
            Sound_Trace(Clutter_Space(clutter), &source, &listener,
                        points.data(), (int)points.size());
        for (int n = 1; n < count; n++, bends++)
        {
            const vec2_t a = Plane_Toward(points[n - 1], points[n], SPAN(1));
            const vec2_t b = Plane_Toward(points[n], points[n - 1], SPAN(1));
            const vec2_t left = Plane_Aside(a, b, {0, 0}, -FIX_ONE / 64);
            const auto clear = [&](int side)
            {
                const vec2_t from =
                    Plane_Offset(a, side * left.x, side * left.y);
                const vec2_t to = Plane_Offset(b, side * left.x, side * left.y);
                return Clutter_FirstWall(clutter, from, to) > WHOLE
                       && Clutter_FirstWall(clutter, to, from) > WHOLE;
            };
            ASSERT_TRUE(clear(0) || clear(1) || clear(-1)) << i << ", " << n;
        }
    }
    EXPECT_GT(bends, 500);
    Clutter_Free(clutter);
}

TEST(CornerSearch, ANoiseOnAWallOrInsideItComesOutOnOneSideOnly)
{
    const Plan plan({"..#.", "..#."});
    for (const int x : {-50, 0, 128, 129, 160, 192, 256, 260})
    {
        const sound_source_t source = Source({FIX(x), FIX(80)}, no_walls);
        std::array<sound_listener_t, 2> sides = {Listener(plan.At(0, 1)),
                                                 Listener(plan.At(3, 1))};
        Sound_Spread(plan.space, &source, sides.data(), 2);
        ASSERT_NE(sides[0].path.reached, sides[1].path.reached) << x;
        EXPECT_LT(sides[sides[1].path.reached].path.corners, FIX(32)) << x;
    }
}

TEST(CornerSearch, ShadeShortensTheLimitOnlyBehindAWall)
{
    const Plan plan({"...", ".#.", "..."});
    const sound_source_t source = Source(plan.At(0, 1), no_walls);
    const auto hear = [&](Tile tile, int shade)
    {
        sound_listener_t listener =
            Listener(plan.At(tile.column, tile.row), 200);
        listener.shade = FIX(shade);
        Sound_Spread(plan.space, &source, &listener, 1);
        return listener.path;
    };
    EXPECT_TRUE(hear({2, 1}, 45).hidden);
    EXPECT_FALSE(hear({2, 1}, 46).reached);
    EXPECT_TRUE(hear({0, 0}, 200).in_view);
}

TEST(CornerSearch, TheBudgetGoesAsFarWhateverIsCached)
{
    constexpr int SIDE = 24;
    random_t dice = {8};
    const std::vector<std::string> rows =
        Scatter(&dice, SIDE, "..........##X|");
    const Plan used(rows);
    const auto any = [&]
    {
        const Tile tile = used.AnyFloor(&dice);
        return used.At(tile.column, tile.row);
    };
    int spent = 0;
    for (int noise = 0; noise < 60; noise++)
    {
        const Plan fresh(rows);
        sound_source_t source = Source(any(), usual);
        std::array<sound_listener_t, 2> listeners;
        listeners.fill(Listener(any(), Random_Between(&dice, 200, 1800)));
        std::array<int32_t, 2> budgets = {1000000, 1000000};
        for (int i = 0; i < 2; i++)
        {
            source.budget = &budgets[i];
            Sound_Spread((i ? used : fresh).space, &source, &listeners[i], 1);
        }
        ASSERT_EQ(budgets[0], budgets[1]) << noise;
        ASSERT_EQ(Fields(listeners[0].path), Fields(listeners[1].path));
        spent += budgets[0] < 0;
    }
    EXPECT_GT(spent, 5);
    EXPECT_LT(spent, 55);
}

TEST(CornerSearch, ASpentBudgetEstimatesAndAnOverdrawnOneGoesStraight)
{
    const Plan plan({"..#..", "..#..", "..X..", "..#.."});
    const auto hear = [&](int32_t budget, sound_losses_t losses)
    {
        sound_source_t source = Source(plan.At(1, 0), losses);
        sound_listener_t listener = Listener(plan.At(3, 0));
        source.budget = &budget;
        Sound_Spread(plan.space, &source, &listener, 1);
        return listener.path;
    };
    const double around = 2 * std::hypot(0.5, 1.5) * TILE + TILE + DOOR;
    EXPECT_NEAR(Units(hear(SOUND_BUDGET, no_walls).length), around, 0.1);
    EXPECT_NEAR(Units(hear(0, no_walls).length), around, around / 20);
    EXPECT_EQ(hear(0, no_walls).doors, FIX(DOOR));
    EXPECT_FALSE(hear(-SOUND_BUDGET, no_walls).reached);
    EXPECT_NEAR(Units(hear(-SOUND_BUDGET, usual).length), 3 * TILE + 100, 0.1);
}
