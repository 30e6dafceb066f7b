#!/usr/bin/python3
"""Synthesises the sound effects of Knight's Run into sounds/knight."""

import numpy as np

from synth import NOISE, RATE, run_of, tone, write_sounds


def whoosh(seconds, smoothing, swell=0.3):
    """Noise that swells and fades. More smoothing makes it deeper."""
    time = np.linspace(0, 1, int(seconds * RATE))
    hiss = np.convolve(NOISE.normal(size=len(time)), np.hanning(smoothing), "same")
    return hiss / hiss.std() * np.minimum(time / swell, (1 - time) / (1 - swell)) ** 2


write_sounds("knight", {"jump": tone(0.14, 260, 620), "land": tone(0.07, 120, 70, noise=0.6), "swing": whoosh(0.2, 12),
                        "dash": whoosh(0.28, 40, 0.15), "shoot": tone(0.16, 620, 240, noise=0.4), "crumble": whoosh(0.35, 110, 0.05)}, peak=0.25)
write_sounds("knight", {"spring": tone(0.35, 150, 900), "strike": tone(0.12, 420, 140, noise=1.4),
                        "glance": tone(0.25, 2350) + tone(0.25, 3170) + tone(0.25, 1480, noise=0.8),
                        "puff": tone(0.26, 700, 110) + whoosh(0.26, 30, 0.03) * 0.5, "gem": run_of([1319, 1760], 0.055, 0.22),
                        "prize": run_of([659, 880, 1109, 1319], 0.06, 0.4), "door": tone(0.5, 75, 55) + whoosh(0.5, 150, 0.1) * 0.4}, peak=0.4)
write_sounds("knight", {"hurt": tone(0.32, 330, 80, noise=0.9), "won": run_of([440, 554, 659, 880, 659, 880, 1109], 0.1, 0.8),
                        "lost": run_of([440, 392, 349, 330, 220], 0.19, 0.8)}, peak=0.6)
