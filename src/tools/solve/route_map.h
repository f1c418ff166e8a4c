// -picture: the solver's route, over how often each spot is watched.

#ifndef TOOLS_SOLVE_ROUTE_MAP_H
#define TOOLS_SOLVE_ROUTE_MAP_H

#include "tools/solve/proof.h"

// From a level that has just begun. Returns the program's exit code.
int RouteMap_Draw(const solution_t *solution, const proof_t *proof,
                  const char *path);

#endif
