// A page has no threads, so the work of the engine's music thread is done
// between frames.

#ifndef WEB_MUSIC_H
#define WEB_MUSIC_H

void Music_Pump(void);

#endif
