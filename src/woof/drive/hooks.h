#ifndef WOOF_DRIVE_HOOKS_H
#define WOOF_DRIVE_HOOKS_H

#endif
