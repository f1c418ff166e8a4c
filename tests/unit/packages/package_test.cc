#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <vector>

#include "packages/package_shim.h"

namespace fs = std::filesystem;

class Package : public testing::Test
{
  protected:
    void SetUp() override
    {
        fs::create_directories(folder);
    }

    void TearDown() override
    {
        fs::remove_all(folder);
    }

    // A folder and a zip of the same files must list alike.
    std::string List(std::vector<const char *> paths)
    {
        fs::remove_all(folder / "mod");
        for (const char *path : paths)
        {
            fs::create_directories((folder / "mod" / path).parent_path());
            std::ofstream(folder / "mod" / path) << path;
        }
        paths.push_back(nullptr);
        EXPECT_TRUE(Shim_WriteZip((folder / "a.zip").c_str(), paths.data()));
        std::string list = Shim_ListPackage((folder / "a.zip").c_str());
        EXPECT_EQ(list, Shim_ListPackage((folder / "mod").c_str()));
        return list;
    }

    std::string ListWad(const std::string &bytes)
    {
        std::ofstream(folder / "a.wad") << bytes;
        return Shim_ListPackage((folder / "a.wad").c_str());
    }

    fs::path folder = testing::TempDir() + "package" + std::to_string(getpid());
};

TEST_F(Package, TheFolderThatAModWasZippedInIsItsTop)
{
    EXPECT_EQ(List({"a/b/decorate", "a/readme.txt", "__MACOSX/a/._b",
                    "a/b/.DS_Store"}),
              "decorate=a/b/decorate ");
}

TEST_F(Package, AFolderOfTheModItselfIsNoTop)
{
    EXPECT_EQ(List({"sprites/a"}), "sprites/a=sprites/a ");
    EXPECT_EQ(List({"actors/a"}), "actors/a=actors/a ");
    EXPECT_EQ(List({"a.png", "b/c.wad"}), "a.png=a.png b/c.wad=b/c.wad ");
}

TEST_F(Package, NarrowerFiltersComeLater)
{
    EXPECT_EQ(
        List({"filter/doom.id/a", "filter/hexen/a", "filter/doom/b", "c"}),
        "c=c b=filter/doom/b a=filter/doom.id/a ");
}

TEST_F(Package, AWadIsReadOnlyWithinItsBytes)
{
    using namespace std::string_literals;
    const std::string header = "PWAD\1\0\0\0\16\0\0\0hi"s;
    EXPECT_EQ(ListWad(header + "\14\0\0\0\2\0\0\0LONGNAME"s), "LONGNAME=hi ");
    EXPECT_EQ(ListWad(header + "\35\0\0\0\2\0\0\0LONGNAME"s),
              "LONGNAME=damaged ");
    EXPECT_EQ(ListWad("PWAD"), "none");
}
