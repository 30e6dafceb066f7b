"""The little synthesiser behind the sound effects."""

import subprocess
from pathlib import Path

import numpy as np

RATE = 48000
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


def write_sounds(game, sounds, peak=0.7):
    folder = Path(__file__).resolve().parents[2] / "sounds" / game
    for name, sound in sounds.items():
        samples = (sound / np.abs(sound).max() * peak * 32767).astype("<i2")
        subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan", "1", "--raw-rate", str(RATE), "--serial", "1", "-q", "4",
                        "-o", folder / f"{name}.ogg", "-"], input=samples.tobytes(), check=True)
