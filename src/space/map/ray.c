#include "space/map/ray.h"

#include "space/map/scan.h"

vec2_t Space_LastOpen(space_t *space, vec2_t from, vec2_t to, fix_t margin)
{
    share_t first = WHOLE + 1;
    scan_t scan = Scan_Along(space->grid, from, to, 0);
    for (const obstacle_t *obstacle; (obstacle = Scan_Next(&scan));)
    {
        share_t where;
        if (Ray_Stops(&space->map, obstacle, from, to, &where) && where < first)
        {
            first = where;
            Scan_Shorten(&scan, from, Plane_Along(from, to, first), 0);
        }
    }
    if (first > WHOLE)
    {
        return to;
    }
    return Plane_Toward(Plane_Along(from, to, first), from,
                        Span_FromFix(margin));
}
