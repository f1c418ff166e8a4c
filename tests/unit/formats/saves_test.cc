#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "formats/saves_shim.h"

namespace
{

using bytes_t = std::vector<uint8_t>;

constexpr size_t engine_size = 200;

stamp_t Stamp(uint64_t fingerprint, const char *mod)
{
    stamp_t stamp{};
    stamp.edition = 2;
    stamp.bundle = 1;
    stamp.fingerprint = fingerprint;
    Stamp_AddMod(&stamp, mod);
    return stamp;
}

bytes_t Taken(stream_t stream)
{
    bytes_t bytes(stream.written, stream.written + stream.size);
    free(stream.written);
    return bytes;
}

bytes_t Save(uint64_t fingerprint, const bytes_t &state)
{
    bytes_t engine(engine_size + SAVE_THUMBNAIL_SIZE, 7);
    const std::string tag = "WOOF_SNAPSHOT";
    std::copy(tag.begin(), tag.end(), engine.begin() + engine_size);
    return Taken(Savefile_Compose(engine.data(), engine.size(),
                                  Stamp(fingerprint, "a.pk3"), state.data(),
                                  state.size()));
}

bool Opens(bytes_t file)
{
    savefile_t save;
    refusal_t cause;
    const bool sound = Savefile_Open(&save, file.data(), file.size(), &cause);
    free(save.unpacked);
    return sound;
}

TEST(Savefile, GivesBackItsStampAndState)
{
    const bytes_t state(50000, 3);
    bytes_t file = Save(0x1122334455667788, state);
    EXPECT_LT(file.size(), engine_size + SAVE_THUMBNAIL_SIZE + 500);

    savefile_t save;
    refusal_t cause;
    ASSERT_TRUE(Savefile_Open(&save, file.data(), file.size(), &cause));
    EXPECT_EQ(save.stamp.fingerprint, 0x1122334455667788U);
    EXPECT_STREQ(save.stamp.mods, "a.pk3");
    EXPECT_EQ(save.stamp.edition, 2);
    EXPECT_EQ(save.stamp.bundle, 1);
    EXPECT_EQ(bytes_t(save.unpacked + save.state.position,
                      save.unpacked + save.state.size),
              state);
    free(save.unpacked);
}

TEST(Savefile, NoCutAndNoFlippedBitGoesUnnoticed)
{
    for (const uint64_t fingerprint : {0, 1})
    {
        const bytes_t file = Save(fingerprint, {1, 2, 3});
        ASSERT_TRUE(Opens(file));
        for (size_t at = 0; at < file.size(); at += at < 400 ? 1 : 997)
        {
            bytes_t flipped = file;
            flipped[at] ^= 1U << (at % 8);
            EXPECT_FALSE(Opens(flipped)) << at;
            EXPECT_FALSE(Opens(bytes_t(file.begin(), file.begin() + at))) << at;
        }
    }
}

TEST(Stamp, ALongListOfModsIsCutShort)
{
    stamp_t stamp{};
    for (int i = 0; i < 100; i++)
    {
        Stamp_AddMod(&stamp, "monsters.pk3");
    }
    const std::string mods = stamp.mods;
    EXPECT_EQ(mods.size(), STAMP_MODS_SIZE - 1);
    EXPECT_EQ(mods.substr(0, 16), "monsters.pk3, mo");
    EXPECT_EQ(mods.substr(mods.size() - 3), "...");
}

bytes_t Demo(int edition)
{
    map_hash_t maps[] = {{"MAP01", 11}, {"MAP31", 12}};
    demomark_t mark{};
    mark.seed = 77;
    mark.stamp = Stamp(5, "a\x1b.pk3");
    mark.stamp.edition = edition;
    mark.maps = {maps, 2, 2};
    bytes_t tics(60, 1);
    tics.push_back(0x80);
    return Taken(Demomark_Compose(&mark, tics.data(), tics.size()));
}

// Empty if it is sound.
std::string Refusal(const bytes_t &demo)
{
    demomark_t mark;
    refusal_t refusal{};
    Demomark_Read(&mark, demo.data(), demo.size(), &refusal);
    free(mark.maps.items);
    return refusal.text;
}

TEST(Demomark, IsReadBackAndNoticesEveryCut)
{
    for (const int edition : {1, 2})
    {
        const bytes_t demo = Demo(edition);
        demomark_t mark;
        refusal_t refusal;
        ASSERT_TRUE(Demomark_Read(&mark, demo.data(), demo.size(), &refusal));
        EXPECT_EQ(mark.size, demo.size() - 61);
        EXPECT_EQ(mark.seed, 77U);
        EXPECT_EQ(mark.stamp.edition, edition);
        EXPECT_EQ(mark.stamp.bundle, 1);
        EXPECT_STREQ(mark.stamp.mods, "a?.pk3");
        EXPECT_EQ(mark.maps.count, edition == 1 ? 0 : 2);
        free(mark.maps.items);
        for (size_t size = 8; size < demo.size(); size++)
        {
            EXPECT_NE(Refusal(bytes_t(demo.begin(), demo.begin() + size)), "")
                << size;
        }
    }
}

TEST(Demomark, NoticesEveryFlippedBitButInTheFooter)
{
    bytes_t demo = Demo(2);
    const size_t played = demo.size();
    demo.insert(demo.end(), {'P', 'W', 'A', 'D', 0, 0});
    for (size_t at = 8; at < played; at++)
    {
        bytes_t flipped = demo;
        flipped[at] ^= 1U << (at % 8);
        EXPECT_NE(Refusal(flipped), "") << at;
    }
    demo.back() = 1;
    EXPECT_EQ(Refusal(demo), "");
}

TEST(Demomark, NamesALaterEdition)
{
    bytes_t demo = Demo(2);
    demo[8] = 41;
    EXPECT_NE(Refusal(demo).find("edition 41"), std::string::npos);
}

} // namespace
