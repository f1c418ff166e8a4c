// The page decides the window's size, and the browser who has the pointer.

#ifndef WEB_WINDOW_H
#define WEB_WINDOW_H

// Call once a frame.
void Window_FollowPointer(void);

#endif
