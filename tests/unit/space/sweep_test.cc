// The quick ways of asking about a space, against the slow way.

#include <gtest/gtest.h>

#include <vector>

#include "space/clutter_shim.h"

static const int SIDE = 3000;
static const int SAMPLES = 200;

class Cluttered : public testing::Test
{
  protected:
    ~Cluttered() override
    {
        Clutter_Free(clutter);
    }

    vec2_t Near(vec2_t point, int reach)
    {
        const int dx = Random_Between(&dice, -FIX(reach), FIX(reach));
        const int dy = Random_Between(&dice, -FIX(reach), FIX(reach));
        return Plane_Offset(point, dx, dy);
    }

    vec2_t Anywhere()
    {
        return Near({0, 0}, SIDE / 2);
    }

    static body_t Body(fix_t radius)
    {
        return {radius, FIX(56), FIX(24), false, false, false, 0};
    }

    // Rounding decides a mere graze, so a body is tried thinner or fatter.
    bool HasRoom(fix_t radius, vec2_t point, int eighths)
    {
        const body_t body = Body(radius + eighths * FIX_ONE / 8);
        return Clutter_HasRoom(clutter, &body, point);
    }

    random_t dice = {7};
    clutter_t *clutter = Clutter_New(&dice, SIDE);
    space_t *space = Clutter_Space(clutter);
};

TEST_F(Cluttered, ABodyFitsWhereNothingIsInItsWay)
{
    for (int i = 0; i < 4000; i++)
    {
        if (i % 100 == 99)
        {
            Clutter_Stir(clutter, &dice);
        }
        const body_t body = Body(FIX(4 + i % 60));
        const vec2_t point = Anywhere();
        const bool fits = Body_Fits(space, &body, point);
        ASSERT_EQ(HasRoom(body.radius, point, fits ? -1 : 1), fits) << i;
    }
}

TEST_F(Cluttered, ASweepEndsAtTheFirstThingInItsWay)
{
    for (int i = 0; i < 400; i++)
    {
        if (i % 20 == 19)
        {
            Clutter_Stir(clutter, &dice);
        }
        const body_t body = Body(FIX(4 + i % 40));
        const vec2_t from = Anywhere();
        const vec2_t to = Near(from, i % 2 ? 100 : 900);
        const share_t clear = Clutter_ClearShare(clutter, &body, from, to);
        ASSERT_EQ(Body_CanWalkNow(space, &body, from, to), clear == WHOLE);
        ASSERT_TRUE(clear == WHOLE
                    || !HasRoom(body.radius, Plane_Along(from, to, clear), 1));
        for (share_t share = 0; share < WHOLE; share += WHOLE / SAMPLES)
        {
            const bool free = Clutter_IsFreeAt(clutter, &body, from, to, share);
            ASSERT_TRUE(free || share >= clear) << i;
            ASSERT_EQ(HasRoom(body.radius, Plane_Along(from, to, share),
                              free ? -1 : 1),
                      free)
                << i;
        }
    }
}

TEST_F(Cluttered, ARayEndsAtTheFirstWall)
{
    for (int i = 0; i < 2000; i++)
    {
        const vec2_t from = Anywhere();
        const vec2_t to = Near(from, i % 2 ? 200 : SIDE);
        const share_t wall = Clutter_FirstWall(clutter, from, to);
        ASSERT_TRUE(Vec2_Equal(Space_LastOpen(space, from, to, 0),
                               wall > WHOLE ? to : Plane_Along(from, to, wall)))
            << i;
    }
}

// Every ring tries the axes, and there are rings at these distances.
TEST_F(Cluttered, TheNearestFitSkipsNoPlaceThatFits)
{
    for (int i = 0; i < 2000; i++)
    {
        const body_t body = Body(FIX(10 + i % 40));
        const vec2_t point = Anywhere();
        vec2_t place = Plane_Offset(point, FIX(99), 0);
        if (Body_NearestFit(space, &body, point, FIX(64), &place))
        {
            ASSERT_TRUE(Body_Fits(space, &body, place));
            ASSERT_GT(Clutter_FirstWall(clutter, point, place), WHOLE);
        }
        for (const int ring : {4, -4, 8, -8, 12, -12, 16, -16})
        {
            const vec2_t near = Plane_Offset(point, FIX(ring), 0);
            if (Body_Fits(space, &body, near)
                && Clutter_FirstWall(clutter, point, near) > WHOLE)
            {
                ASSERT_LE(Vec2_Distance(point, place), FIX(abs(ring) + 1)) << i;
            }
        }
    }
}

TEST_F(Cluttered, ChangesAreToldWithEachSectorAtItsLatestMove)
{
    const uint32_t start = Clutter_Version(clutter);
    for (int i = 0; i < 300; i++)
    {
        Space_SectorMoved(space, i % 3);
    }
    const uint32_t middle = Clutter_Version(clutter);
    const box_t here = {{0, 0}, {FIX(8), FIX(8)}};
    Space_AddProp(space, here.low, FIX(4));
    EXPECT_TRUE(Clutter_ChangedSince(clutter, here, middle));
    EXPECT_FALSE(Clutter_ChangedSince(clutter, here, middle + 1));
    EXPECT_FALSE(Clutter_ChangedSince(
        clutter, {{FIX(900), 0}, {FIX(999), FIX(8)}}, middle));
    Space_SectorMoved(space, 1);

    const auto since = [&](uint32_t version)
    {
        std::vector<int32_t> sectors(400);
        sectors.resize(
            Clutter_SectorsMovedSince(clutter, version, sectors.data()));
        return sectors;
    };
    EXPECT_EQ(since(start), std::vector<int32_t>({0, 2, MAP_NONE, 1}));
    EXPECT_EQ(since(middle), std::vector<int32_t>({MAP_NONE, 1}));
    EXPECT_TRUE(since(Clutter_Version(clutter)).empty());
}
