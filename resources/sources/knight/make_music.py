#!/usr/bin/python3
"""make_music.py [SCORE...]: renders the scores in music/ as loops, with the renderer of the built-in songs."""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parents[1]
sys.path.append(str(HERE.parent / "songs"))

from render import render_sound  # noqa: E402
from score import read_score  # noqa: E402


def target_of(source: Path) -> Path:
    if source.parent.name == "campaign":
        return RESOURCES / f"builtin/music/{source.stem}.ogg"
    return RESOURCES / f"sounds/knight/music-{source.stem}.ogg"


for score in [Path(name).resolve() for name in sys.argv[1:]] or sorted(HERE.glob("music/**/*.score")):
    render_sound(read_score(score), target_of(score), loop=True)
