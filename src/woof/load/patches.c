#include "woof/load/patches.h"

#include "m_swap.h"
#include "r_defs.h"
#include "v_fmt.h"

#define PATCH_HEADER_SIZE 8
#define POST_HEADER_SIZE 3
#define END_OF_COLUMN 0xff

const patch_t *Patches_Get(int lump)
{
    if (lump < 0 || W_LumpLength(lump) <= PATCH_HEADER_SIZE)
    {
        return NULL;
    }
    const patch_t *patch = V_CachePatchNum(lump, PU_CACHE);
    const int width = SHORT(patch->width);
    return width > 0 && PATCH_HEADER_SIZE + width * 4 <= V_LumpSize(lump)
               ? patch
               : NULL;
}

// A post that starts no lower than the last counts from that one, as in tall
// patches.
void Patches_Visit(int lump, bool (*visit)(void *user, patch_post_t post),
                   void *user)
{
    const patch_t *patch = Patches_Get(lump);
    const uint8_t *bytes = (const uint8_t *)patch;
    const int end = V_LumpSize(lump) - POST_HEADER_SIZE;
    for (int x = 0; x < SHORT(patch->width); x++)
    {
        int top = -1;
        for (int at = LONG(patch->columnofs[x]);
             at >= 0 && at < end && bytes[at] != END_OF_COLUMN;
             at += bytes[at + 1] + POST_HEADER_SIZE + 1)
        {
            top = bytes[at] <= top ? top + bytes[at] : bytes[at];
            if (!visit(user, (patch_post_t){patch, x, top,
                                            MIN(bytes[at + 1], end - at),
                                            bytes + at + POST_HEADER_SIZE}))
            {
                return;
            }
        }
    }
}
