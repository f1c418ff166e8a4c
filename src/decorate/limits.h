// What the readers refuse. Each is far above what real mods need.

#ifndef DECORATE_LIMITS_H
#define DECORATE_LIMITS_H

#define MOST_FILE_MEGABYTES 16
#define MOST_TEXT_MEGABYTES 128 // in all files
#define MOST_INCLUDE_DEPTH 32
#define MOST_ACTORS 50000
#define MOST_ANCESTORS 100
#define MOST_FRAMES 1000000
#define MOST_NAME_LENGTH 255
#define MOST_ARRAY_LENGTH 4096
#define MOST_FLATS 4096
#define MOST_SOUNDS 50000
#define MOST_TICS 32767
#define MOST_EDITOR_NUMBER 32767

#define MEGABYTES(count) ((size_t)(count) << 20)
#define QUOTED(text) #text
#define NUMERAL(limit) QUOTED(limit)

#endif
