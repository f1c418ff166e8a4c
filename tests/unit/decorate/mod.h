#ifndef TESTS_DECORATE_MOD_H
#define TESTS_DECORATE_MOD_H

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "decorate/decorate_shim.h"

// A loaded library, which must be consistent whatever its text.
class Mod
{
  public:
    using Files = std::map<std::string, std::string>;

    explicit Mod(const Files &files)
    {
        std::vector<const char *> names, texts;
        std::vector<size_t> sizes;
        for (const auto &file : files)
        {
            names.push_back(file.first.c_str());
            texts.push_back(file.second.data());
            sizes.push_back(file.second.size());
        }
        library = Shim_Load((int)files.size(), names.data(), texts.data(),
                            sizes.data());
        EXPECT_TRUE(Shim_IsConsistent(library))
            << files.begin()->second.substr(0, 999);
    }

    explicit Mod(const std::string &decorate)
        : Mod(Files{{"decorate", decorate}})
    {
    }

    Mod(const Mod &) = delete;

    ~Mod()
    {
        Shim_Unload(library);
    }

    std::string Findings() const
    {
        return Shim_Findings(library);
    }

    bool Says(const std::string &text) const
    {
        return Findings().find(text) != std::string::npos;
    }

    std::string Class(const char *name = "A") const
    {
        return Shim_Class(library, name);
    }

    std::string Run(const char *label, const char *name = "A") const
    {
        return Shim_Run(library, name, label);
    }

    std::string Verdict(const char *name = "A") const
    {
        return Shim_Verdict(library, name);
    }

    senses_t Senses(const char *name = "A", bool hostile = true) const
    {
        return Shim_Senses(library, name, hostile);
    }

    void *library;
};

#define EXPECT_SAYS(mod, text) EXPECT_TRUE((mod).Says(text)) << (mod).Findings()

#endif
