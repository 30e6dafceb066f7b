#!/usr/bin/python3
"""Renders the scores in music/ as loops, with the renderer of the built-in songs."""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "songs"))

from render import render_sound
from score import read_score

for source in sorted(HERE.glob("music/*.score")):
    render_sound(read_score(source), HERE.parents[1] / f"sounds/knight/music-{source.stem}.ogg", loop=True)
