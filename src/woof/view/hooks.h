#ifndef WOOF_VIEW_HOOKS_H
#define WOOF_VIEW_HOOKS_H

#endif
