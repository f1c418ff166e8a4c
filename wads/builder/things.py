"""Editor numbers, by the names that DECORATE gives the classes."""

THINGS = {
    # Markers
    "Player1Start": 1, "Player2Start": 2, "Player3Start": 3, "Player4Start": 4,
    "DeathmatchStart": 11, "TeleportDest": 14, "PatrolPoint": 9024,
    # Monsters
    "ZombieMan": 3004, "ShotgunGuy": 9, "ChaingunGuy": 65, "WolfensteinSS": 84,
    "DoomImp": 3001, "Demon": 3002, "Spectre": 58, "LostSoul": 3006,
    "Cacodemon": 3005, "HellKnight": 69, "BaronOfHell": 3003, "Arachnotron": 68,
    "PainElemental": 71, "Revenant": 66, "Fatso": 67, "Archvile": 64,
    "SpiderMastermind": 7, "Cyberdemon": 16, "CommanderKeen": 72, "BossBrain": 88,
    "BossEye": 89, "BossTarget": 87,
    # Weapons and ammunition
    "Chainsaw": 2005, "Shotgun": 2001, "SuperShotgun": 82, "Chaingun": 2002,
    "RocketLauncher": 2003, "PlasmaRifle": 2004, "BFG9000": 2006, "Clip": 2007,
    "ClipBox": 2048, "Shell": 2008, "ShellBox": 2049, "RocketAmmo": 2010,
    "RocketBox": 2046, "Cell": 2047, "CellPack": 17, "Backpack": 8,
    # Health, powers and keys
    "Stimpack": 2011, "Medikit": 2012, "HealthBonus": 2014, "ArmorBonus": 2015,
    "GreenArmor": 2018, "BlueArmor": 2019, "Soulsphere": 2013, "Megasphere": 83,
    "Berserk": 2023, "BlurSphere": 2024, "InvulnerabilitySphere": 2022,
    "RadSuit": 2025, "Allmap": 2026, "Infrared": 2045, "BlueCard": 5, "YellowCard": 6,
    "RedCard": 13, "BlueSkull": 40, "YellowSkull": 39, "RedSkull": 38,
    # Scenery
    "ExplosiveBarrel": 2035, "BurningBarrel": 70, "Column": 2028, "TechLamp": 85,
    "TechLamp2": 86, "TechPillar": 48, "Candlestick": 34, "Candelabra": 35,
    "BlueTorch": 44, "GreenTorch": 45, "RedTorch": 46, "ShortBlueTorch": 55,
    "ShortGreenTorch": 56, "ShortRedTorch": 57, "TallGreenColumn": 30,
    "ShortGreenColumn": 31, "TallRedColumn": 32, "ShortRedColumn": 33,
    "Stalagtite": 47, "TorchTree": 43, "BigTree": 54, "DeadMarine": 15,
    "DeadZombieMan": 18, "DeadShotgunGuy": 19, "Gibs": 24,
}

_BY_LOWER_NAME = {name.lower(): number for name, number in THINGS.items()}


def editor_number(kind: int | str) -> int:
    if isinstance(kind, int):
        return kind
    if kind.lower() not in _BY_LOWER_NAME:
        raise ValueError(f"no thing is called {kind!r}; give its editor number")
    return _BY_LOWER_NAME[kind.lower()]
