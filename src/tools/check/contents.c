// What a mod holds beside its definitions that bears on play, and that Earshot
// does not carry out or cannot open.

#include <string.h>

#include "formats/layout.h"
#include "tools/check/check.h"
#include "woof/remote/maps.h"

#define LONGEST_GAMEINFO 65536 // bytes

static const struct
{
    const char *lump, *loss;
} unread_lumps[] = {
    {"LOADACS", "its ACS scripts do not run"},
    {"FSGLOBAL", "its scripts do not run"},
    {"KEYCONF", "its keys and aliases are missing"},
    {"LOCKDEFS", "doors take Doom's keys"},
    {"TERRAIN", "floors get no damage, friction or splashes from it"},
    {"DIALOGUE", "nobody can be talked to"},
    {"XLAT", "line types mean what they do in Boom"},
    {"DEHSUPP", "DEHACKED's numbers mean what they do in MBF21"},
    {"TEAMINFO", "there are no teams"},
};

static const char *const archive_endings[] = {".pk3", ".zip",  ".pk7", ".7z",
                                              ".rar", ".ipk3", ".pke"};

static bool IsArchive(const char *path)
{
    bool archive = false;
    for (int i = 0; i < COUNT_OF(archive_endings); i++)
    {
        archive |= Text_EndsWith(path, archive_endings[i]);
    }
    return archive;
}

static position_t EntryPosition(package_t *package, int entry)
{
    return Mods_Position(loaded.library, Package_EntryName(package, entry), 0);
}

// The rest of GAMEINFO is the look of ZDoom's start-up screen.
static bool LoadsFiles(const package_t *package, int entry)
{
    const size_t size = package->entries.items[entry].size;
    char *bytes = Memory_Allocate(LONGEST_GAMEINFO, 1);
    char *text = size <= LONGEST_GAMEINFO && Package_Read(package, entry, bytes)
                     ? Text_Decode(bytes, size)
                     : NULL;
    const source_t source = {.text = text ? text : ""};
    scanner_t scanner = Scanner_Start(&source, NULL);
    token_t token;
    do
    {
        token = Scanner_Next(&scanner, SCAN_TOKEN);
    } while (token.kind != TOKEN_END && !Token_Is(token, "LOAD"));
    free(bytes);
    free(text);
    return token.kind != TOKEN_END;
}

static void AdviseOnLumps(package_t *package)
{
    for (int i = 0; i < COUNT_OF(unread_lumps); i++)
    {
        const int entry = Mods_FindLump(package, unread_lumps[i].lump);
        if (entry != NO_ENTRY && package->entries.items[entry].size)
        {
            ADVISE(EntryPosition(package, entry),
                   "%s is not carried out, so %s", unread_lumps[i].lump,
                   unread_lumps[i].loss);
        }
    }
    int entry = Mods_FindLump(package, "GAMEINFO");
    if (entry != NO_ENTRY && LoadsFiles(package, entry))
    {
        ADVISE(
            EntryPosition(package, entry),
            "GAMEINFO's LOAD is not carried out; name those files after -file");
    }
    entry = Mods_FindLump(package, "CVARINFO");
    if (entry != NO_ENTRY)
    {
        Diagnostics_Add(
            &loaded.library->diagnostics, SEVERITY_NOTE,
            EntryPosition(package, entry),
            "there is no console, so these variables keep their defaults");
    }
}

static bool IsFalseWad(package_t *package, int entry)
{
    const char *path = package->entries.items[entry].path;
    if (!Layout_IsInnerWad(package, path)
        && !(Text_StartsWith(path, "maps/") && Text_EndsWith(path, ".wad")))
    {
        return false;
    }
    package_t *wad = Package_OpenInner(package, entry);
    if (wad)
    {
        Package_Close(wad);
    }
    return !wad;
}

// Files that whoever packed the mod surely meant to be loaded.
static void AdviseOnFiles(const mod_t *mod)
{
    package_t *package = mod->package;
    for (int i = 0; i < package->entries.count; i++)
    {
        const char *path = package->entries.items[i].path,
                   *name = Path_FileName(path);
        if (IsFalseWad(package, i))
        {
            ADVISE(EntryPosition(package, i),
                   "this is no WAD, and is not loaded; if it is a zip, name it "
                   "after -file");
        }
        else if (name == path && IsArchive(path))
        {
            ADVISE(EntryPosition(package, i),
                   "an archive inside a mod is not opened; unpack it, and name "
                   "it after -file");
        }
        else if (name == path && Text_EndsWith(path, ".deh")
                 && !Layout_IsLump(path, "DEHACKED"))
        {
            ADVISE(EntryPosition(package, i),
                   "this patch is not applied; name it dehacked.deh, or unpack "
                   "it and give it to -deh");
        }
        else if (!mod->defines
                 && (Layout_IsLump(name, "DECORATE")
                     || Layout_IsLump(name, "ZSCRIPT"))
                 && !Mods_IsLeftover(name))
        {
            ADVISE(EntryPosition(package, i),
                   "this is not read, as it is not at the top of the mod; load "
                   "the folder that it is in");
        }
    }
}

// The engine takes a file that it does not know for one lump.
static void AdviseOnUnopened(void)
{
    for (int path = 0, mod = 0; path < mod_paths.count; path++)
    {
        while (mod < loaded_mods.count && loaded_mods.items[mod].path < path)
        {
            mod++;
        }
        const char *name = mod_paths.items[path].name;
        if ((mod == loaded_mods.count || loaded_mods.items[mod].path != path)
            && IsArchive(name))
        {
            Diagnostics_Add(&loaded.library->diagnostics, SEVERITY_ERROR,
                            Mods_Position(loaded.library, name, 0),
                            "nothing is loaded from this: it is damaged, or is "
                            "no zip; unpack it and load the folder");
        }
    }
}

void Advice_OnContents(void)
{
    library_t *library = loaded.library;
    for (int i = 0; i < loaded_mods.count; i++)
    {
        const mod_t *mod = &loaded_mods.items[i];
        if (mod->path == IWAD_PATH || mod->stand_in
            || mod->package->kind == PACKAGE_LOOSE)
        {
            continue;
        }
        Mods_ReadMapinfo(&loaded_mods, i, library);
        AdviseOnLumps(mod->package);
        if (mod->arranged)
        {
            AdviseOnFiles(mod);
        }
    }
    if (loaded_mods.count)
    {
        AdviseOnUnopened();
    }
    for (int i = 0; i < library->flats.count; i++)
    {
        const reference_t *flat = &library->flats.items[i];
        if (!Maps_HasFlat(flat->name))
        {
            ADVISE(flat->position, "there is no flat '%s'", flat->name);
        }
    }
}
