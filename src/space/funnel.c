#include "space/funnel.h"

// A shorter leg has no direction to speak of.
#define SAME_CORNER SPAN(1)

static int AddCorner(corner_list_t *corners, corner_t corner)
{
    if (corner.length - corners->items[corner.parent].length < SAME_CORNER)
    {
        return corner.parent;
    }
    LIST_PUSH(corners, corner);
    return corners->count - 1;
}

funnel_t Funnel_Through(corner_list_t *corners, corner_t left, corner_t right)
{
    funnel_t funnel;
    funnel.left = AddCorner(corners, left);
    funnel.right = AddCorner(corners, right);
    int a = funnel.left;
    int b = funnel.right;
    while (a != b)
    {
        int *later = a > b ? &a : &b;
        *later = corners->items[*later].parent;
    }
    funnel.apex = a;
    return funnel;
}
