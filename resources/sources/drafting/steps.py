"""The network that says where people would step, and which of those steps would be holds and jumps."""

import numpy as np

from examples import ONSET_STRENGTH, SLOTS_PER_BEAT, SOUND, Chart, Floats, Song, blurred, recoloured
from network import Example, Network

SLOTS = 16 * 4 * SLOTS_PER_BEAT
BEAT_OF_MEASURE = SOUND + SLOTS_PER_BEAT
TEMPO = BEAT_OF_MEASURE + 4


def whole_example(song: Song, chart: Chart) -> Example:
    inputs = song.slots.copy()
    inputs[:, BEAT_OF_MEASURE:TEMPO] = np.roll(inputs[:, BEAT_OF_MEASURE:TEMPO], song.first_downbeat, axis=1)
    inputs[:, TEMPO + 1] = np.log2(chart.rows_per_second / 3.5)
    inputs[:, TEMPO + 2] = 2 * (inputs[:, TEMPO + 1] - inputs[:, TEMPO])
    wanted = np.zeros((len(inputs), 3), np.float32)
    for row in chart.rows:
        if 0 <= row.slot < len(inputs):
            wanted[row.slot] = [1, row.hold > 0, row.is_jump]
    # Where hardly a step lies on an onset, the chart's timing has come off the music.
    around = np.ones(16 * SLOTS_PER_BEAT)
    heard = np.convolve(wanted[:, 0] * (inputs[:, ONSET_STRENGTH] > 0), around, "same")
    trust = heard >= 0.3 * np.convolve(wanted[:, 0], around, "same")
    weights = np.stack([trust, 0.2 * trust * wanted[:, 0], 0.2 * trust * wanted[:, 0]], axis=1)
    return inputs, wanted, weights.astype(np.float32)


def part_of(values: Floats, first: int) -> Floats:
    part = np.zeros((SLOTS, values.shape[1]), np.float32)
    inside = values[max(0, first):first + SLOTS]
    part[max(0, -first):max(0, -first) + len(inside)] = inside
    return part


def step_example(songs: list[list[Example]], random: np.random.Generator) -> Example:
    charts = songs[random.integers(len(songs))]
    whole = charts[random.integers(len(charts))]
    first = int(random.integers(-SLOTS // 4, max(1, len(whole[0]) - SLOTS * 3 // 4)))
    inputs, wanted, weights = (part_of(values, first) for values in whole)
    inputs = blurred(recoloured(inputs, random), random)
    # Nobody knows how busy a chart will be before it is written, so the pace is only a hint.
    pace = random.normal(0, 0.2)
    tempo = random.normal(0, 0.1)
    inputs[:, TEMPO:] += [tempo, tempo + pace, 2 * pace]
    if random.random() < 0.15:
        inputs[:, BEAT_OF_MEASURE:TEMPO] = np.roll(inputs[:, BEAT_OF_MEASURE:TEMPO], 2, axis=1)
    inputs[:max(0, -first)] = 0
    inputs[len(whole[0]) - first:] = 0
    return inputs, wanted, weights


def fit_steps(songs: list[Song], random: np.random.Generator) -> Network:
    on_grid = [[whole_example(song, chart) for chart in song.charts
                if np.mean([row.slot >= 0 for row in chart.rows]) > 0.85] for song in songs]
    examples = [charts for charts in on_grid if charts]
    network = Network(TEMPO + 3, 32, [1, 2, 3, 6, 12, 24, 48, 1, 3, 6], 3)
    network.fit(lambda: step_example(examples, random), steps=2200, batch=12, dropout=0.3)
    return network
