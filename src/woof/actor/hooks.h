#ifndef WOOF_ACTOR_HOOKS_H
#define WOOF_ACTOR_HOOKS_H

#endif
