#ifndef WOOF_LOAD_HOOKS_H
#define WOOF_LOAD_HOOKS_H

#endif
