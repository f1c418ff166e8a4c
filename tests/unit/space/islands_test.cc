#include <gtest/gtest.h>

#include "space/plan.h"

static const body_t imp = {FIX(20), FIX(56), FIX(24),        false,
                           true,    true,    LINE_BLOCKS_ALL};

static bool MayTravel(const Plan &plan, Tile from, Tile to,
                      const body_t &body = imp)
{
    return Islands_MayTravel(
        Navmesh_For(plan.space, &body),
        Space_CellAt(plan.space, plan.At(from.column, from.row)),
        Space_CellAt(plan.space, plan.At(to.column, to.row)));
}

TEST(Islands, AreWhatWallsLedgesAndShutDoorsPart)
{
    random_t dice = {8};
    for (int round = 0; round < 25; round++)
    {
        const Plan plan(Scatter(&dice, 12, ".....,D##^X"));
        for (int i = 0; i < 40; i++)
        {
            const Tile from = plan.AnyFloor(&dice);
            const Tile to = plan.AnyFloor(&dice);
            ASSERT_EQ(MayTravel(plan, from, to),
                      plan.Steps(from, to, ".,D") >= 0);
        }
    }
}

TEST(Islands, DifferFromBodyToBody)
{
    const Plan plan({".^.D."});
    body_t flier = imp;
    flier.flies = true;
    flier.opens_doors = false;
    EXPECT_FALSE(MayTravel(plan, {0, 0}, {2, 0}));
    EXPECT_TRUE(MayTravel(plan, {2, 0}, {4, 0}));
    EXPECT_TRUE(MayTravel(plan, {0, 0}, {2, 0}, flier));
    EXPECT_FALSE(MayTravel(plan, {2, 0}, {4, 0}, flier));
}

TEST(Islands, JoinWhenEitherSideOfABarrierMoves)
{
    Plan plan({".^#.X."});
    EXPECT_FALSE(MayTravel(plan, {0, 0}, {1, 0}));
    Tiles_SetHeights(plan.tiles, 0, 0, 48, 128);
    EXPECT_TRUE(MayTravel(plan, {0, 0}, {1, 0}));

    EXPECT_FALSE(MayTravel(plan, {3, 0}, {5, 0}));
    Tiles_SetHeights(plan.tiles, 4, 0, 0, 40);
    EXPECT_FALSE(MayTravel(plan, {3, 0}, {5, 0}));
    Tiles_SetHeights(plan.tiles, 4, 0, 0, 56);
    EXPECT_TRUE(MayTravel(plan, {3, 0}, {5, 0}));
}

TEST(Islands, ATeleporterLeadsOneWay)
{
    const Plan plan({"A.#..T"});
    body_t stayer = imp;
    stayer.teleports = false;
    EXPECT_TRUE(MayTravel(plan, {3, 0}, {1, 0}));
    EXPECT_FALSE(MayTravel(plan, {1, 0}, {3, 0}));
    EXPECT_FALSE(MayTravel(plan, {3, 0}, {1, 0}, stayer));
}

TEST(Reach, OutlinesAllThatItReachesAndNoOtherIsland)
{
    random_t dice = {9};
    for (int round = 0; round < 25; round++)
    {
        const Plan plan(Scatter(&dice, 10, "...#^"));
        const Tile from = plan.AnyFloor(&dice);
        reach_t *reach = Reach_Begin(plan.space, &imp,
                                     plan.At(from.column, from.row), FIX(4000));
        std::vector<box_t> boxes;
        Reach_Outline(
            reach, FIX(1000),
            [](void *list, vec2_t low, vec2_t high) {
                static_cast<std::vector<box_t> *>(list)->push_back({low, high});
            },
            &boxes);
        Reach_Free(reach);
        for (int i = 0; i < 40; i++)
        {
            const Tile to = plan.AnyFloor(&dice);
            const vec2_t place = plan.At(to.column, to.row);
            bool covered = false;
            for (const box_t &box : boxes)
            {
                covered |= Box_Meets(box, {place, place});
            }
            ASSERT_EQ(covered, plan.Steps(from, to, ".") >= 0);
        }
    }
}
