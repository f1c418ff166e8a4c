// Exact sound paths on the current level, by a visibility graph in floating
// point. It reads linedefs and heights only, and shares no code with src/space.

#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#define REFERENCE_RANGE 2600.0
#define REFERENCE_DOOR 128.0
#define REFERENCE_BLOCK 128.0
#define REFERENCE_WALL 256.0
#define REFERENCE_WALL_PER_UNIT 4.0

typedef struct
{
    double x, y;
} point_t;

// Again after any change of heights.
void Reference_Build(void);

void Reference_Spread(point_t source);

// From the last source, with the difference in height. Infinite if there is no
// such path; `around` may be so beyond the range too.
double Reference_Around(point_t to, double rise);
double Reference_Through(point_t to, double rise);

#endif
