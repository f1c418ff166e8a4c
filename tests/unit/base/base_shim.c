#include "base/base_shim.h"

#include "base/list.h"

int64_t Shim_ListSum(int count)
{
    LIST(int) list = {0};
    for (int i = 1; i <= count; i++)
    {
        LIST_PUSH(&list, i);
    }
    int64_t sum = 0;
    for (int i = 0; i < list.count; i++)
    {
        sum += list.items[i];
    }
    LIST_FREE(&list);
    return sum;
}
