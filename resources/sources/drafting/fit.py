"""Fits the models in resources/drafting. docs/drafting.md says on what, and how to run this."""

import argparse
import json
from pathlib import Path

import numpy as np
import torch

from beats import fit_beats
from examples import read_songs
from habits import fit_habits
from steps import fit_steps

MODELS = ["habits", "beats", "steps"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path, help="the folder that export_examples wrote")
    parser.add_argument("out", type=Path, help="the folder for the models")
    parser.add_argument("--hold-out", type=int, metavar="FOLD", help="leaves out the songs of that fold")
    parser.add_argument("--only", choices=MODELS, nargs="+", default=MODELS)
    arguments = parser.parse_args()

    # More threads would add the same numbers in another order.
    torch.set_num_threads(1)
    songs = [song for song in read_songs(arguments.examples) if song.fold != arguments.hold_out]
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.only:
        torch.manual_seed(1)
        random = np.random.default_rng(1)
        model = fit_habits(songs) if name == "habits" else (fit_beats if name == "beats" else fit_steps)(songs, random)
        (arguments.out / f"{name}.json").write_text(json.dumps(model, indent=1) + "\n")


if __name__ == "__main__":
    main()
