#ifndef WOOF_SENSES_HOOKS_H
#define WOOF_SENSES_HOOKS_H

#endif
