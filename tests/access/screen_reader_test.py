"""screen_reader_test.py TRICADE: listens to the real program through AT-SPI, as a screen reader does.

It needs a display and a D-Bus session of its own.
"""
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

if not os.environ.get("DISPLAY"):
    sys.exit("There is no display; run this through scripts/headless.")

PROGRAM = sys.argv.pop(1)


class ScreenReaderTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.heard = []
        focus = "object:state-changed:focused"
        pyatspi.Registry.registerEventListener(self.listen, focus)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, self.listen, focus)

    def listen(self, event):
        """A screen reader says the name of what takes the focus."""
        if event.detail1:
            event.source.clearCache()
            self.heard.append(event.source.name)

    def start(self, *arguments):
        folders = {name: str(self.home) for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
        app = subprocess.Popen([PROGRAM, *arguments], env={
            **os.environ, **folders, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "LANGUAGE": "en"})
        self.addCleanup(app.wait)
        self.addCleanup(app.kill)
        self.wait_for(lambda: any(len(each) for each in pyatspi.Registry.getDesktop(0) if each))
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Tricade$", "windowfocus", "--sync"],
                       check=True, timeout=30)

    def wait_for(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"heard only {self.heard}")
            while GLib.MainContext.default().iteration(False):
                pass
            time.sleep(0.02)

    def after(self, keys, *words):
        self.heard.clear()
        subprocess.run(["xdotool", *keys.split()], check=True)
        self.wait_for(lambda: any(all(word in said for word in words) for said in self.heard))

    def test_the_home_screen_names_its_buttons(self):
        self.start()
        self.after("key Tab", "Tap-Tap Revolution", "Songs")
        self.after("key Tab Tab", "Play Knight's Run")

    def test_the_home_screen_speaks_after_a_game_from_the_command_line(self):
        board = self.home / "small.board"
        board.write_text(".@ .\n. .\n. .\n. .\n. .\n")
        self.start("play", str(board))
        self.after("key Escape", "Resume")
        self.after("key Up", "Leave")
        self.after("key Return Tab", "Tap-Tap Revolution")

    def test_interloper_is_won_by_ear(self):
        board = self.home / "small.board"
        board.write_text(". .@ .\n# . r2\n. . .\n. . .\n")
        self.start("play", str(board))
        self.after("key Down", "wall", "red")
        self.after("key Down key z", "Turn 1")
        self.after("key Down key z", "You Won")

    def test_the_knights_hearts_and_result_are_said(self):
        self.start("play", str(Path(__file__).parent / "pit.tmx"))
        self.after("keydown Right", "Hearts: 1")
        self.after("keydown Right", "You Lost", "No hearts left")
        subprocess.run(["xdotool", "keyup", "Right"], check=True)


unittest.main()
