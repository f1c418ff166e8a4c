#include <cmath>
#include <gtest/gtest.h>

#include "base/base_shim.h"

static const double radians_per_bam = M_PI / BAM_180;

TEST(Fixed, SquareRootIsTheFloor)
{
    random_t dice = {1};
    for (int i = 0; i < 100000; i++)
    {
        const uint64_t value = Random_Split(&dice).state >> (i % 64);
        const unsigned __int128 root = Int_Sqrt(value);
        ASSERT_TRUE(root * root <= value && (root + 1) * (root + 1) > value)
            << value;
    }
    for (uint64_t root = 1; root <= UINT32_MAX; root += root / 1000 + 1)
    {
        ASSERT_EQ(Int_Sqrt(root * root), root);
        ASSERT_EQ(Int_Sqrt(root * root - 1), root - 1);
    }
    EXPECT_EQ(Int_Sqrt(UINT64_MAX), UINT32_MAX);
}

TEST(Fixed, Saturates)
{
    EXPECT_EQ(Fix_Mul(FIX(30000), FIX(-30000)), -FIX_MAX);
    EXPECT_EQ(Fix_Div(FIX(1), 0), FIX_MAX);
    EXPECT_EQ(Fix_Div(0, 0), 0);
    EXPECT_EQ(Vec3_Distance({-FIX_MAX, -FIX_MAX, -FIX_MAX},
                            {FIX_MAX, FIX_MAX, FIX_MAX}),
              FIX_MAX);
}

TEST(Angle, AgreesWithFloatingPoint)
{
    random_t dice = {2};
    for (int i = 0; i < 20000; i++)
    {
        const bam_t angle = i < 8 ? i * BAM_45 : Random_Next(&dice);
        const double sine = std::sin(angle * radians_per_bam);
        const double cosine = std::cos(angle * radians_per_bam);
        ASSERT_NEAR(Angle_Sin(angle), sine * FIX_ONE, 0.6);
        ASSERT_NEAR(Angle_Cos(angle), cosine * FIX_ONE, 0.6);
        ASSERT_LT(Angle_Between(Angle_Of(cosine * 4e9, sine * 4e9), angle),
                  16u);
    }
    for (const int64_t size : {int64_t{1}, int64_t{FIX_MAX}, INT64_MAX})
    {
        EXPECT_EQ(Angle_Of(size, size), BAM_45);
        EXPECT_EQ(Angle_Of(0, -size), BAM_180 + BAM_90);
        EXPECT_EQ(Angle_Of(-size, 0), BAM_180);
    }
    EXPECT_EQ(Angle_FromDegrees(FIX(-90)), BAM_180 + BAM_90);
    EXPECT_EQ(Angle_ToDegrees(BAM_45), FIX(45));
}

TEST(Generator, CoversItsRangeEvenly)
{
    random_t dice = {3};
    int counts[5] = {};
    for (int i = 0; i < 50000; i++)
    {
        counts[Random_Between(&dice, -2, 2) + 2]++;
    }
    for (const int count : counts)
    {
        EXPECT_NEAR(count, 10000, 400);
    }
}

TEST(List, KeepsItsItemsAsItGrows)
{
    EXPECT_EQ(Shim_ListSum(1000), 500500);
}

TEST(Stream, ReadsWhatWasWrittenAndFailsOnEveryShorterInput)
{
    vec3_t place = {-1, FIX_MAX, 7};
    stream_t writer = Stream_Writer();
    Stream_Vec3(&writer, &place);
    EXPECT_EQ(writer.written[8], 7);

    for (size_t size = 0; size <= writer.size; size++)
    {
        vec3_t read = {};
        stream_t reader = Stream_Reader(writer.written, size);
        Stream_Vec3(&reader, &read);
        EXPECT_EQ(reader.failed, size < writer.size);
        EXPECT_EQ(read.z, size < writer.size ? 0 : 7);
    }
    free(writer.written);
}

TEST(Stream, RefusesValuesOutOfRange)
{
    const uint8_t nine[] = {9, 0, 0, 0};
    stream_t reader = Stream_Reader(nine, sizeof(nine));
    EXPECT_EQ(Stream_Enum(&reader, 0, 9), 0);
    EXPECT_TRUE(reader.failed);
}
