"""The builder's ready-made parts work in the game."""

from builder import Level, rect


def test_a_player_takes_the_door_lift_and_teleporter_to_the_exit_switch(game):
    level = Level()
    level.sector(rect(0, 0, 256, 128), rect(272, 0, 512, 128))
    level.door(rect(256, 0, 272, 128))
    level.lift(rect(512, 0, 640, 128), 64, ceiling=192)
    level.sector(rect(640, 0, 896, 128), floor=64, ceiling=192)
    level.sector(rect(0, 512, 128, 640))
    level.teleporter(rect(800, 32, 864, 96), to=(96, 576))
    level.switch((128, 608), (128, 544), special=11)
    level.player(208, 64)
    game("""
        use
        wait 40
        walk 480 64
        use
        wait 30
        walk 576 64
        until player z == 64 200
        walk 832 64
        expect player y == 576
        wait 20
        use
        expect map ended == true
    """, level=level).ok()
