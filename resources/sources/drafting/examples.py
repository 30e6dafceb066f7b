"""Reads what export_examples wrote: the networks' inputs, and people's beats and steps."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# The layout of the inputs, as in sound_inputs.h and step_grid.h.
GROUPS = 16
SOUND = 93
PROMINENCE = 24
ONSET_STRENGTH = 49
HARMONIC_CHANGE = [54, 55, 59, 60]
SLOTS_PER_BEAT = 6
FRAMES_PER_SECOND = 50


@dataclass
class Row:
    seconds: float
    slot: int
    feet: list[int]
    hold: float
    held: bool

    @property
    def is_jump(self) -> bool:
        return min(self.feet) >= 0


@dataclass
class Chart:
    difficulty: int
    meter: int
    meter_inputs: list[float]
    rows: list[Row]

    @property
    def rows_per_second(self) -> float:
        return len(self.rows) / (self.rows[-1].seconds - self.rows[0].seconds)


@dataclass
class Song:
    steady: bool
    fold: int
    frames: Floats
    slots: Floats
    beats: Floats
    charts: list[Chart]
    first_downbeat: int

    @property
    def bpm(self) -> float:
        return 60 / float(np.median(np.diff(self.beats)))


def first_downbeat(slots: Floats) -> int:
    """Which of the first four beats starts a measure.

    Many charters set their measure lines on any beat, so those lines get only one vote. The others go to the
    beats on which the harmony changes and on which new sections start.
    """
    harmony = slots[::SLOTS_PER_BEAT, HARMONIC_CHANGE].sum(axis=1)
    levels = slots[:, :GROUPS].reshape(-1, SLOTS_PER_BEAT, GROUPS).mean(axis=1)
    sums = np.cumsum(np.vstack([np.zeros(GROUPS), levels]), axis=0)
    change = np.abs(sums[16:] - 2 * sums[8:-8] + sums[:-16]).mean(axis=1)
    sections = np.zeros(4)
    for beat in range(4, len(change) - 4):
        if change[beat] == change[beat - 4:beat + 5].max():
            sections[beat % 4] += change[beat] ** 2
    votes = harmony.reshape(-1, 4).mean(axis=0) + sections / max(sections.sum(), 1e-9) + [0.5, 0, 0, 0]
    return int(np.argmax(votes))


def read_song(path: Path) -> Song:
    data = json.loads(path.read_text())
    frames = np.fromfile(path.with_suffix(".frames"), np.float32).reshape(-1, data["frame_width"])
    slots = np.fromfile(path.with_suffix(".slots"), np.float32).reshape(-1, data["slot_width"])
    charts = [Chart(chart["difficulty"], chart["meter"], chart["meter_inputs"], [Row(**row) for row in chart["rows"]])
              for chart in data["charts"]]
    return Song(data["steady"], data["fold"], frames, slots, np.array(data["beats"], np.float32), charts,
                first_downbeat(slots))


def read_songs(folder: Path) -> list[Song]:
    songs = [read_song(path) for path in sorted(folder.glob("*.json"))]
    # A chart may show a tempo of thousands for a trick, which is no beat that anyone hears.
    return [song for song in songs if song.bpm < 400]


def recoloured(sound: Floats, random: np.random.Generator) -> Floats:
    """The same music as if other instruments played it, so that a network cannot learn the songs by heart."""
    sound = sound.copy()
    bands = sound[:, :3 * GROUPS].reshape(-1, 3, GROUPS)
    order = np.clip(np.rint(np.arange(GROUPS) + np.linspace(random.normal(0, 0.5), random.normal(0, 1.3), GROUPS)),
                    0, GROUPS - 1).astype(int)
    gains = np.exp(np.interp(np.arange(GROUPS), np.linspace(0, GROUPS, 5), random.normal(0, 0.3, 5)))
    bands = bands[:, :, order] * gains
    bands[:, 0] += random.normal(0, 0.3, GROUPS) + random.normal(0, 0.3)
    if random.random() < 0.5:
        first = random.integers(-2, GROUPS)
        bands[:, :, max(0, first):first + random.integers(3, 7)] = 0
    sound[:, :3 * GROUPS] = bands.reshape(-1, 3 * GROUPS)
    sound[:, 3 * GROUPS:SOUND] *= np.exp(random.normal(0, 0.2, SOUND - 3 * GROUPS))
    sound[:, 3 * GROUPS:SOUND] += random.normal(0, 0.1, SOUND - 3 * GROUPS)
    return sound
