#include "mind/events.h"

#include "base/list.h"

static LIST(sense_observer_t) observers;

void Events_Observe(sense_observer_t observer)
{
    LIST_PUSH(&observers, observer);
}

void Events_Tell(const sense_event_t *event)
{
    for (int i = 0; i < observers.count; i++)
    {
        observers.items[i](event);
    }
}
