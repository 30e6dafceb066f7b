#!/usr/bin/python3
"""Writes the built-in levels. Each campaign level brings in one idea, develops it, and then tests it.

A jump clears 3 cells upwards or 4 across with ease; with a dash, 7 across; a spring lifts her 7.
"""

import json
from pathlib import Path

from builder import Level

BUILT_IN = Path(__file__).resolve().parents[2] / "builtin"


def runner(title, air, ground, **settings):
    level = Level(title, "wood", 17, 2, feel="classic", scroll=360, loops=True, goal="survive", hearts=10, **settings)
    level.flat(32).thing("start", 4)
    # The view shows the 500 units from 20 below the map's top: the first spawner is its upper half.
    level.thing("spawner", 24, 6.5625, size=(3, 7.8125), every=1.0, at_edge=True, **air)
    return level.thing("spawner", 28, 0, size=(3, 14.375), at_edge=True, while_scrolling=True, **ground)


def first_steps():
    level = Level("First Steps", "wood")
    level.flat(26).thing("start", 3).sequence(3, "say 2.8 The sun has not risen over this wood in a hundred years.", "camera 1.6 14 -2",
                                              "say 2.8 They say the Hollow King keeps it, in the ruins beyond the caves.", "camera 1 0 0",
                                              "move 0.8 4", "say 2 Then that is where I am going.").gems(13, 0, 4).sign(22, "Up jumps. Hold it to jump higher.")
    level.flat(6, 1).flat(7, 2).gems(1, 0, 4).slope(-3).flat(18).sign(1, "Space swings the sword.").enemy("beetle", 12)
    level.flat(5, 2).flat(16, -2).enemy("beetle", 6).enemy("beetle", 12).gems(4, 2, 6, 1)
    level.flat(5, 1).checkpoint(1).sign(3, "A fall costs a heart, and takes you back to the last lantern.")
    level.gap(2).gems(-1, 1, 3, 1).flat(8).gap(3).gems(-1, 1, 4, 1.5).flat(14).enemy("plant", 8).sign(2, "Plants stay put. Strike from just out of reach.")
    level.slope(2).flat(20).ledge(3, 3, 4).ledge(9, 5, 4).ledge(15, 3, 3).gems(9, 5, 3).enemy("beetle", 8).enemy("beetle", 15)
    level.gap(3).flat(5, -1).gap(3).flat(12, -1).checkpoint(2).thing("heart", 7, 2).spikes(2).flat(6).gems(1, 0, 3).spikes(3).gems(-1, 1, 4, 1.5)
    level.flat(24).enemy("fly", 16, 0.5).enemy("fly", 23, 2.5).ledge(8, 3, 5).gems(8, 3, 4)
    level.flat(4, 2).flat(5, 2).flat(13, 2).enemy("beetle", 7).gems(2, 2, 7, 1).slope(-5).flat(8).checkpoint(3)
    level.gap(3).flat(9).enemy("plant", 6).gap(4).gems(-1, 1, 4, 2).flat(4, 1).gap(3).flat(11, 1).enemy("beetle", 5).spikes(3)
    level.flat(6).enemy("fly", 12, 1).gap(4).gems(-1, 1, 4, 2).flat(20, -1).enemy("plant", 6).gems(9, 0, 3).thing("exit", 15)
    return level


def spider_boughs():
    def spider(dx, up):
        return level.enemy("spider", dx, up, scale=65, pace=150)

    level = Level("Spider Boughs", "wood", 32)
    level.flat(24).thing("start", 3).sign(8, "Spiders sink and climb. Pass beneath as one rises.").gems(15, 0, 4)
    spider(17, 5)
    level.flat(16).sign(2, "Ledges let you through from below.").ledge(6, 3, 4).ledge(11, 6, 5).gems(6, 3, 3).flat(22, 8).enemy("beetle", 5).gems(9, 0, 7)
    spider(11, 4)
    spider(17, 6)
    level.slope(-3).flat(7).checkpoint(2).gap(24).ledge(2, 0, 4).ledge(9, 1, 6).ledge(18, 0, 4).gems(9, 1, 4)
    spider(11.5, 6)
    level.flat(8, -1).flat(9, -3).enemy("plant", 5).flat(26).checkpoint(1).sign(4, "The way on is up, and up is back the way you came.")
    level.ledge(20, 3, 6).ledge(13, 6, 5).ledge(4, 9, 7).ledge(11, 12, 4).ledge(17, 15, 9).gems(13, 6, 3).gems(4, 9, 2).thing("heart", 0, 11).enemy("beetle", 15).enemy("beetle", 8, 9)
    spider(21, 19)
    level.flat(10, 15).checkpoint(4).gap(30).ledge(3, -1, 4).ledge(10, -3, 5).ledge(18, -5, 4).ledge(25, -7, 5).gems(10, -3, 3).gems(25, -7, 3).enemy("fly", 27, -3)
    spider(19.5, 1)
    level.flat(18, -9).enemy("beetle", 8).enemy("plant", 14).slope(-5).flat(8).checkpoint(3).thing("heart", 6, 2)
    level.spikes(34).ledge(1, 1, 5).ledge(9, 2, 7).ledge(19, 1, 6).ledge(28, 2, 5).gems(9, 2, 5).gems(28, 2, 3)
    for dx, up in ((12, 6), (21.5, 7), (30, 8)):
        spider(dx, up)
    level.flat(20).checkpoint(1).ledge(15, 3, 5).ledge(8, 6, 5).ledge(14, 9, 6).gems(8, 6, 3).enemy("plant", 12)
    spider(16, 14)
    level.flat(14, 9).gems(2, 0, 3).thing("exit", 9)
    return level


def toad_marsh():
    level = Level("Toad Marsh", "wood", 20)
    level.flat(18).thing("start", 3).sign(13, "Jump, then Shift to dash. It carries you twice as far.").flat(7, -2).gems(0, 4, 5).flat(20, 2)
    level.sign(3, "Toads leap high. Run beneath, or strike as one lands.").enemy("toad", 16).flat(4).checkpoint(0).gap(7).gems(0, 2, 5)
    level.flat(18).enemy("toad", 13).spikes(7).gems(0, 2, 5).flat(5).spikes(7).flat(22, 1).checkpoint(2).enemy("toad", 15).enemy("toad", 20).ledge(10, 3, 5).gems(10, 3, 4)
    level.slope(3).flat(6).gap(8).gems(1, 2, 5).flat(5, -2).gap(7).flat(16, -1).enemy("plant", 10).thing("heart", 13, 2)
    level.flat(5).checkpoint(1).sign(3, "No room to jump? A dash does not fall.").spikes(4).block(-1, 3, 6, 2).gems(0, 0, 3).flat(7).spikes(4).block(-1, 3, 6, 2).gems(0, 0, 3)
    level.flat(24).enemy("toad", 12).enemy("fly", 22, 1).ledge(5, 3, 3).ledge(15, 4, 3).gems(15, 4, 2).flat(6, 2).checkpoint(2)
    level.gap(7).gems(0, 2, 5).flat(4).gap(7).flat(14, 1).enemy("toad", 11).gap(16).ledge(6, 0, 4).gems(6, 0, 3).flat(7, -1).checkpoint(3)
    level.spikes(7).enemy("fly", 14, 2).flat(4).gap(8).gems(1, 2, 5).flat(28, -1).enemy("toad", 10).enemy("toad", 17).gems(8, 0, 8).thing("exit", 23)
    return level


def toadstool_springs():
    level = Level("Toadstool Springs", "wood", 30)
    level.flat(18).thing("start", 3).sign(8, "The orange caps are springs.").spring(15).gems(15, 3, 4, step=(0, 1.25)).flat(20, 6)
    level.sign(2, "The red ones throw spores at where you stand. Keep moving.").enemy("toadstool", 16).slope(-4).flat(8).checkpoint(2).spring(7)
    level.spikes(7).gems(0, 5, 4, 2).flat(14, 2).enemy("beetle", 7).spring(13).gap(6).flat(3).spring(1).gap(6).gems(0, 5, 4, 2).flat(18, 1).enemy("toadstool", 13).ledge(5, 3, 4).thing("heart", 6, 3)
    level.flat(22, -3).checkpoint(2).spring(19).block(11, 5, 5).spring(12, 6).block(2, 11, 6).spring(6, 12).ledge(11, 17, 11).gems(12, 8, 3, step=(0, 1.5)).gems(12, 17, 5).enemy("toadstool", 2, 12)
    level.flat(10, 17).checkpoint(4).slope(-6).flat(12).enemy("toadstool", 8).slope(-9).flat(16).enemy("toad", 10).gems(2, 0, 4).flat(5).checkpoint(0).spring(4)
    level.gap(5).flat(3).spring(1).gap(5).gems(0, 5, 4, 2).flat(3, 2).spring(1).gap(6).enemy("fly", 9, 5).flat(3, 1).spring(1).gap(8).gems(1, 6, 5, 1)
    level.flat(20, -1).checkpoint(2).thing("heart", 5, 2).enemy("toadstool", 12).spring(18).flat(5, 6).enemy("toadstool", 3).flat(8, -6).thorns(0, 0, 2).spring(6).flat(4, 6)
    level.spikes(6).flat(16, -2).spring(14).block(5, 5, 5).spring(6, 6).ledge(10, 12, 6).gems(6, 8, 3, step=(0, 1.5)).enemy("beetle", 7).flat(14, 12).gems(1, 0, 4).thing("exit", 9)
    return level


def down_the_ladders():
    level = Level("Down the Ladders", "caves", 36, 20, roof=8)
    level.flat(18).thing("start", 3).sign(9, "Up and Down climb a ladder.").under(14).flat(6).ladder(5, 0, 6).gems(4, 2, 3, step=(0, 1.25)).under(7).flat(24, 6)
    level.sign(3, "Bats swoop at your head. Crouch, or meet one with the sword.").enemy("bat", 16, 5.75).gems(10, 0, 6)
    level.under(19).flat(14, -12).block(0, 11, 9).ladder(9, 0, 12).wall(10, 4, 4).gems(3, 0, 3).thing("heart", 1).enemy("beetle", 5)
    level.under(7).flat(26).checkpoint(1).enemy("bat", 12, 5.75).enemy("bat", 22, 5.75).thorns(16, 0, 2).under(17).flat(4)
    level.spikes(17).ladder(2, 1, 6).ladder(7, 3, 6).ladder(12, 5, 6).sign(-2, "Up with Left or Right leaps off a ladder.").gems(2, 7, 3, step=(5, 2)).ledge(15, 9, 2)
    level.under(8).flat(16, 9).checkpoint(2).enemy("beetle", 10).under(26).flat(22, -18).block(0, 17, 17).ladder(17, 12, 6).block(4, 11, 18).ladder(3, 6, 6)
    level.block(0, 5, 16).ladder(16, 0, 6).wall(21, 4).gems(7, 12, 5).gems(6, 6, 5).enemy("beetle", 10, 12).enemy("plant", 12, 6).enemy("bat", 8, 3.75).thing("heart", 1)
    level.under(8).flat(8).checkpoint(3).gap(4).flat(12).enemy("bat", 7, 6.75).gap(3).flat(10, 1).enemy("bat", 6, 6.75).gems(2, 0, 5).under(22).flat(4).checkpoint(0)
    level.gap(20).ladder(2, 0, 7).ladder(7, 4, 6).ledge(10, 9, 3).ladder(16, 9, 7).gems(2, 7, 2, step=(5, 3)).enemy("bat", 11, 14).ledge(18, 15, 2)
    level.under(8).flat(26, 15).enemy("bat", 9, 6.75).enemy("beetle", 13).gems(5, 0, 6).thing("exit", 21)
    return level


def the_crumbling_dark():
    level = Level("The Crumbling Dark", "caves", 26, 5, roof=10)
    level.flat(16).thing("start", 3).sign(11, "Cracked stone holds for half a second.").flat(8, -2).crumble(0, 2, 8).gems(1, 2, 5).flat(12, 2)
    level.spikes(10).crumble(0, 0, 10).gems(1, 0, 6).flat(20).checkpoint(1).sign(5, "Shades drift through walls, but they are slower than you.").enemy("shade", 17, 3)
    level.gap(19).crumble(2, 0, 3).crumble(8, 1, 3).crumble(14, 0, 3).gems(3, 1, 3, 1, (6, 0)).flat(12).enemy("beetle", 7).under(18)
    level.flat(18).checkpoint(1).crumble(14, 3, 3).crumble(8, 5, 3).crumble(2, 8, 3).crumble(8, 10, 3).ledge(14, 11, 4).gems(3, 8, 2, step=(6, 2)).enemy("shade", 16, 8)
    level.under(8).flat(14, 11).checkpoint(3).thing("heart", 8, 2).under(10).gap(26).crumble(3, -1, 2).crumble(9, -3, 2).crumble(15, -5, 2).crumble(21, -7, 3).gems(3.5, -1, 4, step=(6, -2))
    level.under(17).flat(6, -9).under(10).flat(16).enemy("bat", 8, 8).enemy("plant", 12).flat(5).checkpoint(1).spikes(24).crumble(0, 0, 6).crumble(13, 0, 5).crumble(21, 1, 2).gems(6, 2, 5).enemy("shade", 20, 5)
    level.flat(12, 1).enemy("toadstool", 8).flat(6).checkpoint(1).thing("heart", 4, 2).under(13)
    level.gap(44).crumble(2, 0, 2).crumble(7, 2, 2).crumble(12, 4, 2).crumble(20, 3, 3).ledge(26, 2, 3).crumble(32, 1, 2).crumble(38, 0, 2)
    level.gems(14, 6, 4).gems(26, 2, 2).enemy("shade", 10, 8).enemy("shade", 36, 7).under(10).flat(20).gems(3, 0, 6).thing("exit", 15)
    return level


def the_wisp_ferry():
    level = Level("The Wisp Ferry", "caves", 28, 5, roof=11)
    level.flat(16).thing("start", 3).sign(11, "Wait for the stone, and ride it.").spikes(12).platform(1.5, 0, (10.5, 0), speed=80).gems(3, 1, 5)
    level.flat(22).sign(3, "No sword can harm a wisp. Watch its round, and slip through.").enemy("wisp", 13, 2.25).thing("gem", 13, 2.5).checkpoint(20)
    level.gap(16).platform(2, 0, (14, 0), width=4, speed=80).gems(4, 2, 6).under(19).flat(7).spikes(5).platform(2.5, 0, (2.5, 9), speed=80).gems(2, 3, 4, step=(0, 1.5))
    level.under(9).flat(18, 9).checkpoint(2).enemy("wisp", 9, 2.25).enemy("wisp", 14, 2.25, faces_right=True).thing("heart", 11.5, 4)
    level.gap(30).platform(1.5, 0, (12, -3), speed=90).platform(28, -6, (17, -3), speed=90).gems(13, -1, 3, 1).under(15).flat(5, -6).under(11).flat(12).checkpoint(1).enemy("beetle", 7)
    level.gap(26).platform(2.5, 0, (23.5, 0), width=5, speed=90).enemy("wisp", 9, 0, route=[(9, 6)]).enemy("wisp", 17, 6, route=[(17, 0)]).gems(11, 1, 4)
    level.flat(14).checkpoint(2).enemy("bat", 10, 8).thing("heart", 6, 2).under(17).gap(24).platform(3, -1, (3, 5)).platform(10, 8, (10, 2)).ledge(14, 7, 3).platform(21, 3, (21, 8))
    level.gems(6, 6, 2).gems(14, 7, 2).under(10).flat(8, 7).checkpoint(3).gap(32).platform(2, 0, (13, 0), width=4, speed=100).ledge(15, 0, 2).platform(30, -2, (19, 0), speed=100)
    level.enemy("wisp", 8, 3, range=64).enemy("wisp", 24, 2, range=64, faces_right=True).gems(15, 0, 2, step=(1, 0)).flat(18, -2).gems(3, 0, 5).thing("exit", 13)
    return level


def the_three_keys():
    level = Level("The Three Keys", "caves", 32, 11, roof=9)
    level.flat(30).thing("start", 3).sign(8, "A key opens one door.").ledge(20, 3, 4).ledge(13, 5, 4).thing("key", 14, 5).gems(20, 3, 3).enemy("beetle", 18).gate(27)
    level.flat(24).sign(2, "A hive sends gnats for as long as it hangs there.").enemy("hive", 15, 2).block(14, 4, 3, 6).gems(12, 0, 5).flat(5).checkpoint(1)
    level.under(17).flat(42, -8).block(0, 7, 36).ladder(36, 0, 8).block(37, 0, 5, 8).thorns(24, 0, 3).thorns(14, 0, 3).thing("key", 2).gems(4, 0, 4).gems(18, 0, 4)
    level.enemy("hive", 9, 4.9).enemy("beetle", 31).enemy("bat", 21, 5.75).enemy("plant", 14, 8).enemy("toad", 26, 8).sign(34, "The key lies below.", 8).thing("heart", 1, 2)
    level.under(9).flat(14, 8).gate(1).checkpoint(5).gap(7).gems(0, 2, 5).flat(12).enemy("toadstool", 8).spikes(9).crumble(1, 0, 2).crumble(6, 0, 2).flat(6).checkpoint(2).under(18)
    level.flat(46).thorns(12, 0, 3).thorns(24, 0, 4).enemy("beetle", 19).enemy("shade", 33, 3).spring(41).ledge(34, 7, 5).platform(31, 8, (22, 8), speed=80).ledge(16, 9, 4)
    level.crumble(11, 10, 2).ledge(2, 11, 6).thing("key", 3, 11).enemy("hive", 6, 14).block(5, 16, 3, 2).gems(16, 9, 3).gems(24, 10, 4).sign(38, "The last key is high up, behind you.").gate(45)
    level.under(9).flat(8).checkpoint(3).thing("heart", 6, 2).gap(4).flat(30).enemy("hive", 8, 3).block(7, 5, 3, 5).enemy("hive", 17, 3).block(16, 5, 3, 5).thorns(12, 0, 2).gems(19, 0, 3).thing("exit", 25)
    return level


def boar_hills():
    level = Level("Boar Hills", "ruins", 26)
    level.flat(14).thing("start", 3).sign(9, "A boar's mask turns the sword. Jump its charge, and strike while it is dazed.").flat(2, 1).flat(22, -1).enemy("boar", 15).ledge(8, 3, 4).gems(8, 3, 3)
    level.flat(3, 1).slope(4).flat(8).gems(1, 0, 5).slope(-4).flat(26).checkpoint(1).sign(4, "This gate has no lock. Something up on the ledges lifts it.").gate(24)
    level.thing("trigger", 8, 8, size=(3, 2), target=level.last).ledge(19, 3, 4).ledge(13, 6, 4).ledge(7, 8, 4).gems(8, 8, 2).enemy("boar", 16)
    level.slope(3).flat(5).gap(4).flat(4).slope(3).flat(20).enemy("boar", 13).gems(5, 3, 7, 1).slope(-6).flat(5).checkpoint(2).spikes(7).gems(0, 2, 5)
    level.flat(30).enemy("boar", 11).enemy("boar", 24).ledge(8, 3, 3).ledge(16, 3, 3).thing("heart", 17, 3).slope(5).flat(4).checkpoint(1).gap(7).flat(3, -1).slope(-3)
    level.flat(40).gate(38).thing("trigger", 3, 10, size=(3, 2), target=level.last).spring(34).ledge(27, 7, 5).crumble(21, 8, 3).crumble(15, 9, 3).crumble(9, 10, 3).ledge(2, 10, 4)
    level.gems(3, 10, 2).gems(10, 10, 3, step=(6, -1)).enemy("boar", 14).enemy("boar", 27).enemy("fly", 30, 10)
    level.flat(5).checkpoint(2).slope(2).flat(16).enemy("boar", 11).gap(4).flat(2).slope(2).flat(26).enemy("boar", 11).gems(5, 3, 6, 1).flat(10, 2).thing("exit", 5)
    return level


def the_sentries_wall():
    level = Level("The Sentries' Wall", "ruins", 36)
    level.flat(34).thing("start", 3).sign(8, "Sentries fire at head height. Crouch, then get behind the shield.").enemy("sentry", 24).gems(14, 0, 4)
    level.flat(2, 1).flat(22, -1).enemy("sentry", 17).ledge(7, 3, 4).gems(7, 3, 3).flat(6, 2).checkpoint(2).sign(4, "A sword cuts a bolt out of the air, too.").gap(4).flat(16).enemy("sentry", 12).gap(7).gems(0, 2, 5)
    level.flat(28).checkpoint(2).wall(5, 4).block(6, 4, 18).ladder(25, 0, 5).block(24, 4, 1).block(26, 4, 2).ladder(8, 5, 6).block(6, 10, 2).block(9, 10, 19).ladder(25, 11, 6).block(6, 16, 19).block(26, 16, 2)
    level.enemy("sentry", 19).enemy("sentry", 13, 5).enemy("sentry", 20, 11).gems(16, 5, 5).gems(11, 11, 4).thing("heart", 7, 17).gems(10, 17, 6)
    level.flat(12, 17).checkpoint(3).gap(4).flat(14).enemy("sentry", 10).gap(15).platform(1.5, 0, (13.5, 0), speed=90).gems(4, 2, 5).flat(10).enemy("sentry", 7)
    level.flat(5, -3).flat(5, -3).flat(6, -3).checkpoint(2).thing("heart", 4, 2).spikes(12).crumble(0, 0, 12).flat(12).enemy("sentry", 8).flat(20, -3).enemy("boar", 12).ledge(6, 3, 3)
    level.flat(34, 2).checkpoint(1).gate(32).ledge(27, 3, 4).block(12, 5, 13).ledge(5, 8, 5).thing("key", 6, 8).enemy("sentry", 15, 6).enemy("sentry", 20).gems(18, 6, 4)
    level.flat(14).gems(1, 0, 4).thing("exit", 9)
    return level


def the_long_bridge():
    level = Level("The Long Bridge", "ruins", 17, 3, scroll=200)
    level.flat(30).thing("start", 4).sign(8, "The bridge is falling, so she runs by herself. Right hurries, Left holds back, Down stops.").gems(16, 0, 6)
    level.gap(3).flat(16).enemy("beetle", 10).gap(4).gems(-1, 1, 4, 2).flat(12, 1).spikes(3).flat(14).enemy("plant", 9).gap(12).crumble(0, 0, 12).gems(1, 0, 7)
    level.flat(12).checkpoint(2).gap(4).flat(8, 1).gap(4).flat(14, 1).enemy("fly", 14, 0.5).slope(-3).flat(12).spring(11).gap(8).gems(0, 5, 6, 2).flat(18, 1).enemy("toad", 14)
    level.flat(12).checkpoint(1).sign(4, "A wall! The view waits while you climb.").ledge(6, 3, 6).ledge(8, 6, 4).flat(10, 8).thing("heart", 5).slope(-7)
    level.flat(10).gap(26).crumble(2, 0, 5).crumble(10, 1, 5).crumble(18, 0, 6).gems(3, 1, 3, 1, (8, 0)).flat(22).checkpoint(2).enemy("sentry", 17).gap(9).gems(0, 2, 6, 1)
    level.flat(16, -1).enemy("bat", 12, 6).spikes(4).flat(6).spikes(4).flat(14).enemy("wisp", 8, 3).slope(2).flat(10).checkpoint(2).thing("heart", 6, 2)
    level.gap(30).crumble(0, 0, 8).crumble(12, -1, 5).crumble(21, -2, 9).enemy("fly", 26, 1).gems(12, -1, 4).flat(10, -2).spring(9).gap(10).gems(1, 5, 6, 2).flat(32).gems(4, 0, 8).thing("exit", 22, size=(2, 12))
    return level


def the_hollow_king():
    level = Level("The Hollow King", "ruins", 20, 3, goal="boss", hearts=7, bronze=30, silver=45, gold=55)
    level.flat(16).thing("start", 3).gems(8, 0, 4).gap(4).flat(14).enemy("sentry", 10).spikes(7).gems(0, 2, 5).flat(8).checkpoint(2).sign(5, "Beat his guard, and the gate will lift.")
    level.flat(26).gate(25).thing("spawner", 15, size=(8, 2), enemies="beetle,toad", every=1.0, waves=3, wave_size=2, waits=True, target=level.last)
    level.thing("trigger", 6, size=(1, 12), target=level.last).ledge(9, 3, 4).flat(10).thing("heart", 3).thing("heart", 5).checkpoint(8).flat(4)
    level.flat(28).wall(27, 0).ledge(2, 3, 3).ledge(23, 3, 3).ledge(6, 6, 4).ledge(18, 6, 4).spring(1).spring(26).thing("heart", 13.5, 8)
    level.thing("sequence", 13, 14, steps="say 2.6 The antlered crown falls, and rolls away among the stones.\ncamera 2 0 -4\n"
                "say 3 Over the ruins, for the first time in a hundred years, the sun clears the hills.\ncamera 1 0 0\nsay 2 Good morning.")
    level.enemy("hollow king", 20, target=level.last)
    level.gate(0, open=True).sequence(3, "move 0.7 3", "camera 1.2 11 0", "say 2.6 Little knight. I have kept the sun a hundred years.",
                                      "say 2.4 No blade can touch him, unless he stumbles.", "camera 0.8 0 0", target=level.last)
    return level


def new_level():
    level = Level("", "wood", 18, 3)
    level.flat(14).thing("start", 2).ledge(8, 3, 4).gap(3).flat(43).thing("exit", 38)
    return level


def arena():
    level = Level("Arena", "wood", 16, 2, goal="survive", hearts=9)
    level.flat(28).thing("start", 3).ledge(6, 3, 4).ledge(22, 3, 4).enemy("edited", 18)
    return level


CAMPAIGN = [first_steps, spider_boughs, toad_marsh, toadstool_springs, down_the_ladders, the_crumbling_dark, the_wisp_ferry,
            the_three_keys, boar_hills, the_sentries_wall, the_long_bridge, the_hollow_king]


def main():
    levels = {f"{number:02} {level.title}": level for number, level in enumerate((make() for make in CAMPAIGN), 1)}
    manifest = json.loads((BUILT_IN / "project.tricade").read_text())
    manifest["campaign"] = [f"levels/{name}.tmx" for name in levels]
    (BUILT_IN / "project.tricade").write_text(json.dumps(manifest, indent=4) + "\n")
    levels["Classic"] = runner("Classic", {"enemies": "fly"}, {"enemies": "plant,spider", "every": 1.0},
                               time_limit=60, goal_score=10, bronze=20, silver=35, gold=50)
    levels["Endless"] = runner("Endless", {"enemies": "fly,gnat,bat,shade,wisp,hive", "changes_every": 20.0},
                               {"enemies": "plant,beetle,spider,toad,toadstool,boar,sentry", "every": 1.5, "changes_every": 15.0},
                               bronze=30, silver=70, gold=120)
    for name, level in levels.items():
        (BUILT_IN / f"levels/{name}.tmx").write_text(level.text())
    for name, level in (("new-level", new_level()), ("arena", arena())):
        (BUILT_IN.parent / f"art/knight/{name}.tmx").write_text(level.text().replace("../tilesets", "../../builtin/tilesets"))


if __name__ == "__main__":
    main()
