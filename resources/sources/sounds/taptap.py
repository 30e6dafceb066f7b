#!/usr/bin/python3
"""Synthesises Tap-Tap Revolution's sound effects into sounds/taptap."""

import subprocess
from pathlib import Path

import numpy as np

RATE = 48000
TARGET = Path(__file__).resolve().parents[2] / "sounds/taptap"
NOISE = np.random.default_rng(1)


def tone(seconds, start_hz, end_hz=None, noise=0.0):
    """Starts at full strength, so that a tick is heard on its very first frame, and dies away."""
    fade = np.linspace(1, 0, int(seconds * RATE))
    pitch = np.geomspace(start_hz, end_hz or start_hz, len(fade))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    hiss = np.convolve(NOISE.normal(size=len(fade)), np.ones(4) / 4, "same")
    return (np.sin(phase) + 0.25 * np.sin(2 * phase) + noise * hiss * fade**2) * fade**3


def run_of(pitches, gap, seconds):
    sound = np.zeros(int((gap * len(pitches) + seconds) * RATE))
    for index, hz in enumerate(pitches):
        note = tone(seconds, hz)
        sound[int(index * gap * RATE):][:len(note)] += note
    return sound


SOUNDS = {"clap": tone(0.05, 2100, 1700, noise=1.6), "beat": tone(0.05, 880), "miss": tone(0.16, 150, 70, noise=0.3),
          "mine": tone(0.45, 190, 35, noise=2.5), "won": run_of([523, 659, 784, 1047, 1319], 0.08, 0.7),
          "lost": run_of([392, 311, 262, 196], 0.16, 0.7)}

for name, sound in SOUNDS.items():
    samples = (sound / np.abs(sound).max() * 0.7 * 32767).astype("<i2")
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan", "1", "--raw-rate", str(RATE), "--serial", "1", "-q", "4",
                    "-o", TARGET / f"{name}.ogg", "-"], input=samples.tobytes(), check=True)
