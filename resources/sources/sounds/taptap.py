#!/usr/bin/python3
"""Synthesises Tap-Tap Revolution's sound effects into sounds/taptap."""

from synth import run_of, tone, write_sounds

SOUNDS = {"clap": tone(0.05, 2100, 1700, noise=1.6), "beat": tone(0.05, 880), "miss": tone(0.16, 150, 70, noise=0.3),
          "mine": tone(0.45, 190, 35, noise=2.5), "won": run_of([523, 659, 784, 1047, 1319], 0.08, 0.7),
          "lost": run_of([392, 311, 262, 196], 0.16, 0.7)}

write_sounds("taptap", SOUNDS)
