#include "mind/remarks.h"

void Mind_Remark(mind_t *mind, const world_t *world, bark_kind_t bark)
{
    (void)world;
    Events_Tell(&(sense_event_t){
        .kind = EVENT_REMARK, .who = mind->self.figure.mobj, .bark = bark});
}
