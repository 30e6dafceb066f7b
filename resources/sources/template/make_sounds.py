#!/usr/bin/env python3
"""Synthesises the music and sounds of Pip's Parcel into a folder. Needs ffmpeg."""
import random
import subprocess
import sys
from array import array
from pathlib import Path

RATE = 32000
NOISE = random.Random(1)
SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
Sound = list[float]

# An eighth each; "-" holds the note and "." rests. A bar's chord is named by its root.
SHORE = ("e5 g5 c6 - g5 e5 g5 . f5 a5 c6 - a5 - . . d5 g5 b5 - d6 b5 g5 . e5 - c5 - . . g4 . "
         "e5 g5 c6 - e6 - d6 c6 a5 - f5 a5 c6 - a5 . g5 - b5 d6 f6 - d6 b5 c6 - - - . . . . ", "c f g c c f g c")
DUNES = ("a5 - e5 - a5 b5 c6 - a5 - f5 - c5 - f5 . g5 - e5 c5 e5 - g5 . d5 - g5 - b5 - . . "
         "c6 b5 a5 - e5 - a5 . c6 - a5 f5 a5 - c6 . d6 - b5 - g5 a5 b5 . d6 - - - g5 . . . ", "a f c g a f g g")
PARTY = ("g5 . g5 . e5 g5 a5 . a5 . a5 . f5 a5 c6 . b5 . b5 . g5 b5 d6 . c6 . g5 . c6 - . . "
         "e6 . c6 . a5 c6 e6 . f6 . c6 . a5 - c6 . d6 . b5 . g5 . b5 d6 c6 - - - . . . . ", "c f g c a f g c")
COUNT_IN = (". " * 16, "c g")
LAST_CHORD = ("c6 - - - - - . . ", "c")


def hertz(note: str) -> float:
    return 440 * 2 ** ((SEMITONES[note[0]] + 12 * int(note[1]) - 57) / 12)


def pulse(seconds: float, start: float, end: float = 0, duty: float = 0.25) -> Sound:
    """A chip's square wave, which slides to `end` if that is given. A duty of 0 makes it a triangle."""
    count, phase, sound = int(seconds * RATE), 0.0, []
    for index in range(count):
        phase = (phase + (start + (end - start if end else 0) * index / count) / RATE) % 1
        wave = (phase < duty) - duty if duty else abs(2 * phase - 1) - 0.5
        sound.append(wave * (1 - 0.6 * index / count) * min(1, (count - index) / 200))
    return sound


def hiss(seconds: float) -> Sound:
    count = int(seconds * RATE)
    return [NOISE.uniform(-0.5, 0.5) * (1 - index / count) ** 2 for index in range(count)]


def jingle(notes: str, seconds: float) -> Sound:
    return [sample for note in notes.split() for sample in pulse(seconds, hertz(note))]


def tune(tempo: int, parts: list[tuple[str, str]]) -> Sound:
    eighth = 30 / tempo
    melody = "".join(notes for notes, _ in parts).split()
    roots = " ".join(chords for _, chords in parts).split()
    mix = [0.0] * round(len(melody) * eighth * RATE)

    def add(step: int, sound: Sound, level: float) -> None:
        for index, sample in enumerate(sound, round(step * eighth * RATE)):
            mix[index % len(mix)] += sample * level

    for step, note in enumerate(melody):
        if note not in "-.":
            held = next(length for length, after in enumerate([*melody[step + 1:], "."], 1) if after != "-")
            add(step, pulse(0.92 * held * eighth, hertz(note)), 0.22)
        add(step, pulse(0.8 * eighth, hertz(roots[step // 8] + "2") * (1, 2, 1.5, 2)[step % 4], duty=0), 0.5)
        if step % 2 == 0:
            add(step, pulse(0.09, 170, 40, 0), 0.7)
        add(step, hiss(0.12 if step % 4 == 2 else 0.025), 0.3 if step % 4 == 2 else 0.1)
    return mix


def save(sound: Sound, path: Path, peak: float) -> None:
    gain = peak / max(abs(value) for value in sound)
    subprocess.run(["ffmpeg", "-loglevel", "error", "-y", "-f", "f32le", "-ar", str(RATE), "-i", "-", "-q:a", "1",
                    "-fflags", "+bitexact", path], input=array("f", (s * gain for s in sound)).tobytes(), check=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    save(tune(126, [SHORE, DUNES]), folder / "seaside.ogg", 0.45)
    save(tune(120, [COUNT_IN, PARTY, SHORE, LAST_CHORD]), folder / "Pier Party.ogg", 0.8)
    effects = {"hop": pulse(0.13, 300, 800, 0.5), "letter": jingle("b5 e6 e6", 0.05), "ouch": pulse(0.3, 500, 90),
               "swat": hiss(0.12), "delivered": jingle("c5 e5 g5 c6 g5 c6 e6 e6", 0.09)}
    for name, effect in effects.items():
        save(effect, folder / f"{name}.ogg", 0.25)
