// A type is an index into the engine's mobjinfo, and a state into its states.

#ifndef DECORATE_NUMBERING_H
#define DECORATE_NUMBERING_H

#define NO_TYPE (-1)
#define NO_STATE (-1)
#define NULL_STATE 0 // removes the object

#endif
