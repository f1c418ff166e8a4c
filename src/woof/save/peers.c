// The handshake has two digests that Woof sends and never fills. Together they
// carry a peer's stamp.

#include <string.h>

#include "i_printf.h"
#include "i_system.h"

#include "formats/demomark.h"
#include "woof/save/current.h"
#include "woof/save/hooks.h"

#define DIGEST_SIZE 20
#define TAG_SIZE 3
#define FINGERPRINT_SIZE 8

typedef struct
{
    char tag[TAG_SIZE]; // a stock peer sends whatever was on its stack
    uint8_t rules_version;
    uint8_t fingerprint[FINGERPRINT_SIZE];
    char mods[2 * DIGEST_SIZE - TAG_SIZE - 1 - FINGERPRINT_SIZE];
} greeting_t;

static const char tag[TAG_SIZE] = {'E', 'S', 'h'};

static greeting_t OwnGreeting(void)
{
    const stamp_t stamp = Current_Loaded();
    greeting_t greeting = {0};
    if (stamp.fingerprint == 0)
    {
        return greeting;
    }
    memcpy(greeting.tag, tag, TAG_SIZE);
    greeting.rules_version = RULES_VERSION;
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
    const greeting_t greeting = OwnGreeting();
    memcpy(first, &greeting, DIGEST_SIZE);
    memcpy(second, (const uint8_t *)&greeting + DIGEST_SIZE, DIGEST_SIZE);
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
    static refusal_t cause;
    const int size = (int)sizeof(guest.mods);
    if (memcmp(guest.fingerprint, host.fingerprint, FINGERPRINT_SIZE) != 0)
    {
        const bool same_names = strncmp(guest.mods, host.mods, size) == 0;
        Refusal_Set(&cause,
                    "The definitions differ: the host has %.*s, and the guest "
                    "has %s%.*s. Load the same mods and DEHACKED.",
                    size, host.mods,
                    same_names ? "a different version of " : "", size,
                    guest.mods);
        return cause.text;
    }
    if (guest.rules_version != host.rules_version)
    {
        return "The host's Earshot follows other rules than the guest's. Use "
               "the same version.";
    }
    return NULL;
}

const char *ES_RefuseGuest(const uint8_t *first, const uint8_t *second,
                           const uint8_t *host_first,
                           const uint8_t *host_second)
{
    const char *cause = Difference(ReadGreeting(first, second),
                                   ReadGreeting(host_first, host_second));
    if (cause)
    {
        I_Printf(VB_ERROR, "A guest was turned away. %s", cause);
    }
    return cause;
}

void ES_CheckHost(const uint8_t *first, const uint8_t *second)
{
    uint8_t own[2][DIGEST_SIZE];
    ES_GreetPeers(own[0], own[1]);
    const char *cause =
        Difference(ReadGreeting(own[0], own[1]), ReadGreeting(first, second));
    if (cause)
    {
        I_Error("%s", cause);
    }
}

bool ES_IsThisMachine(const char *address)
{
    return strncmp(address, "127.", 4) == 0
           || strcmp(address, "local server") == 0;
}
