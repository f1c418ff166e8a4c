#include <algorithm>
#include <gtest/gtest.h>
#include <vector>

#include "shim.h"

BEGIN_C
#include "base/sort.h"
END_C

TEST(Sort, KeepsEqualItemsInOrder)
{
    using Item = std::pair<int, int>; // a key, and where it began
    for (int count = 0; count < 70; count++)
    {
        std::vector<Item> items(count);
        for (int i = 0; i < count; i++)
        {
            items[i] = {(i * i + count) % 7, i};
        }
        std::vector<Item> wanted = items;
        std::sort(wanted.begin(), wanted.end());
        Sort_Stable(items.data(), items.size(), sizeof(Item),
                    [](const void *a, const void *b)
                    {
                        return static_cast<const Item *>(a)->first
                               - static_cast<const Item *>(b)->first;
                    });
        ASSERT_EQ(items, wanted);
    }
}
