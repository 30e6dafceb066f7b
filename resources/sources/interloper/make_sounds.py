#!/usr/bin/python3
"""Synthesises Interloper's sounds into sounds/interloper. Needs NumPy and oggenc."""
import subprocess
from pathlib import Path

import numpy as np

RATE = 44100
FOLDER = Path(__file__).resolve().parents[2] / "sounds/interloper"


def tone(start_hz, end_hz, seconds, overtones=(1, 0.3, 0.1), decay=5):
    """A gliding note with a soft attack that dies away to nothing."""
    along = np.linspace(0, 1, int(RATE * seconds))
    phase = 2 * np.pi * np.cumsum(start_hz * (end_hz / start_hz) ** along) / RATE
    wave = sum(weight * np.sin((n + 1) * phase) for n, weight in enumerate(overtones))
    return wave * np.minimum(1, along * seconds / 0.004) * np.exp(-decay * along) * (1 - along**4)


def puff(seconds, smoothing):
    noise = np.random.default_rng(1).uniform(-1, 1, int(RATE * seconds))
    along = np.linspace(0, 1, len(noise))
    return np.convolve(noise, np.hanning(smoothing) / smoothing**0.5, "same") * (1 - along) ** 3


def mix(*parts):
    """Each part is (start in seconds, samples)."""
    out = np.zeros(max(int(RATE * at) + len(samples) for at, samples in parts))
    for at, samples in parts:
        out[int(RATE * at):int(RATE * at) + len(samples)] += samples
    return out


def melody(notes_hz, gap, seconds):
    return mix(*((n * gap, tone(hz, hz, seconds)) for n, hz in enumerate(notes_hz)))


# Name: (samples, peak level in dBFS).
SOUNDS = {
    "cursor": (tone(880, 990, 0.045), -21),
    "refused": (mix((0, tone(165, 150, 0.07, (1, 0, 0.4))), (0.08, tone(140, 125, 0.09, (1, 0, 0.4)))), -14),
    "step": (mix((0, tone(240, 130, 0.09)), (0, 0.25 * puff(0.05, 24))), -13),
    "pick-up": (melody([523, 659, 988], 0.045, 0.18), -10),
    "drop": (tone(620, 230, 0.18, decay=3), -11),
    "cancel": (mix((0, puff(0.22, 10)), (0, tone(900, 110, 0.2))), -9),
    "capture": (mix((0, tone(150, 65, 0.3)), (0, 0.5 * puff(0.12, 40)), (0.05, 0.45 * melody([784, 1175], 0.07, 0.35))), -8),
    "undo": (tone(330, 560, 0.11, decay=2), -17),
    "death": (melody([392, 330, 262, 196, 185], 0.15, 0.55), -9),
    "win": (melody([392, 523, 659, 784, 1047, 1319], 0.085, 0.6), -8),
}

for name, (samples, peak) in SOUNDS.items():
    pcm = (samples / np.abs(samples).max() * 10 ** (peak / 20) * 32767).astype("<i2")
    subprocess.run(["oggenc", "-Q", "-r", "-C", "1", "-R", str(RATE), "-q", "4", "-s", "1",
                    "-o", FOLDER / f"{name}.ogg", "-"], input=pcm.tobytes(), check=True)
