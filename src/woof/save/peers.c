// The handshake has two digests that Woof sends and never fills. Together they
// carry a peer's stamp.

#include <string.h>

#include "i_printf.h"
#include "i_system.h"

#include "base/edition.h"
#include "woof/core/buttons.h"
#include "woof/save/current.h"
#include "woof/save/hooks.h"

#define DIGEST_SIZE 20
#define TAG_SIZE 3
#define FINGERPRINT_SIZE 8
#define MODS_SIZE 22
#define MAPS_SIZE 4

typedef struct
{
    char tag[TAG_SIZE]; // a stock peer sends whatever was on its stack
    uint8_t edition;
    uint8_t fingerprint[FINGERPRINT_SIZE];
    char mods[MODS_SIZE];

    // Edition 1 has more of the mods' names here.
    uint8_t end_of_mods;
    uint8_t extra_buttons; // bytes that follow each tic in a packet
    uint8_t maps[MAPS_SIZE];
} greeting_t;

_Static_assert(sizeof(greeting_t) == (size_t)2 * DIGEST_SIZE,
               "it fills both digests");

static const char tag[TAG_SIZE] = {'E', 'S', 'h'};

static greeting_t own; // made when connecting, as hashing the maps takes time

static greeting_t OwnGreeting(void)
{
    const stamp_t stamp = Current_Loaded();
    greeting_t greeting = {0};
    if (stamp.fingerprint == 0)
    {
        return greeting;
    }
    memcpy(greeting.tag, tag, TAG_SIZE);
    greeting.edition = (uint8_t)stamp.edition;
    greeting.extra_buttons = BUTTON_BYTES;
    const uint32_t maps = Current_HashOfMaps();
    for (int i = 0; i < MAPS_SIZE; i++)
    {
        greeting.maps[i] = (uint8_t)(maps >> (8 * i));
    }
    for (int i = 0; i < FINGERPRINT_SIZE; i++)
    {
        greeting.fingerprint[i] = (uint8_t)(stamp.fingerprint >> (8 * i));
    }
    memcpy(greeting.mods, stamp.mods, sizeof(greeting.mods));
    if (strlen(stamp.mods) > sizeof(greeting.mods))
    {
        memset(greeting.mods + sizeof(greeting.mods) - 3, '.', 3);
    }
    return greeting;
}

void ES_GreetPeers(uint8_t *first, uint8_t *second)
{
    own = OwnGreeting();
    memcpy(first, &own, DIGEST_SIZE);
    memcpy(second, (const uint8_t *)&own + DIGEST_SIZE, DIGEST_SIZE);
}

static greeting_t ReadGreeting(const uint8_t *first, const uint8_t *second)
{
    greeting_t greeting;
    memcpy(&greeting, first, DIGEST_SIZE);
    memcpy((uint8_t *)&greeting + DIGEST_SIZE, second, DIGEST_SIZE);
    if (memcmp(greeting.tag, tag, TAG_SIZE) != 0)
    {
        return (greeting_t){.mods = "none"};
    }
    for (size_t i = 0; i < sizeof(greeting.mods) && greeting.mods[i]; i++)
    {
        if (greeting.mods[i] < ' ' || greeting.mods[i] > '~')
        {
            greeting.mods[i] = '?';
        }
    }
    return greeting;
}

// NULL if they can play together.
static const char *Difference(greeting_t guest, greeting_t host)
{
    static refusal_t refusal;
    const int size = (int)sizeof(guest.mods);
    if (guest.edition && host.edition && guest.edition != host.edition)
    {
        Refusal_Set(&refusal,
                    "The editions differ: the host plays edition %d, and the "
                    "guest edition %d. Start both with -edition %d.",
                    host.edition, guest.edition,
                    (int)Int_Min(host.edition, guest.edition));
        return refusal.text;
    }
    if (memcmp(guest.fingerprint, host.fingerprint, FINGERPRINT_SIZE) != 0)
    {
        const bool same_names = strncmp(guest.mods, host.mods, size) == 0;
        Refusal_Set(&refusal,
                    "The definitions differ: the host has %.*s, and the guest "
                    "has %s%.*s. Load the same mods and DEHACKED.",
                    size, host.mods,
                    same_names ? "a different version of " : "", size,
                    guest.mods);
        return refusal.text;
    }
    if (host.edition > EDITION_FIRST
        && memcmp(guest.maps, host.maps, MAPS_SIZE) != 0)
    {
        return "The maps differ. Load the same IWAD and WADs.";
    }
    if (host.edition > EDITION_FIRST
        && guest.extra_buttons != host.extra_buttons)
    {
        return "The controls differ. Use the same version of Earshot.";
    }
    return NULL;
}

const char *ES_RefuseGuest(const uint8_t *first, const uint8_t *second,
                           const uint8_t *host_first,
                           const uint8_t *host_second)
{
    const char *refusal = Difference(ReadGreeting(first, second),
                                     ReadGreeting(host_first, host_second));
    if (refusal)
    {
        I_Printf(VB_ERROR, "A guest was turned away. %s", refusal);
    }
    return refusal;
}

void ES_CheckHost(const uint8_t *first, const uint8_t *second)
{
    const char *refusal =
        Difference(ReadGreeting((uint8_t *)&own, (uint8_t *)&own + DIGEST_SIZE),
                   ReadGreeting(first, second));
    if (refusal)
    {
        I_Error("%s", refusal);
    }
}

bool ES_IsThisMachine(const char *address)
{
    return strncmp(address, "127.", 4) == 0
           || strcmp(address, "local server") == 0;
}
