"""The networks that say where people would step, and which of those steps would be holds and jumps."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from examples import ONSET_STRENGTH, PROMINENCE, SLOTS_PER_BEAT, SOUND, Chart, Floats, Song, recoloured
from network import Network, batch_of, fit

SLOTS_PER_MEASURE = 4 * SLOTS_PER_BEAT
SLOTS = 16 * SLOTS_PER_MEASURE
HEARD = SOUND + PROMINENCE
BEAT_OF_MEASURE = HEARD + SLOTS_PER_BEAT
TEMPO = BEAT_OF_MEASURE + 4
BATCH = 12
CHARTS_AT_ONCE = 3


@dataclass
class SteppedSong:
    first_downbeat: int
    inputs: Floats
    # Slots by charts by outputs.
    wanted: Floats
    weights: Floats
    rows_per_second: Floats


def targets_of(song: Song, chart: Chart) -> Floats:
    """The wanted outputs, and the weight of each."""
    wanted = np.zeros((len(song.slots), 3), np.float32)
    for row in chart.rows:
        if 0 <= row.slot < len(wanted):
            wanted[row.slot] = [1, row.hold > 0, row.is_jump]
    # Where hardly a step lies on an onset, the chart's timing has come off the music.
    around = np.ones(16 * SLOTS_PER_BEAT)
    heard = np.convolve(wanted[:, 0] * (song.slots[:, ONSET_STRENGTH] > 0), around, "same")
    trust = heard >= 0.3 * np.convolve(wanted[:, 0], around, "same")
    weights = np.stack([trust, 0.2 * trust * wanted[:, 0], 0.2 * trust * wanted[:, 0]], axis=1)
    return np.stack([wanted, weights], dtype=np.float32)


def stepped(song: Song, charts: list[Chart]) -> SteppedSong:
    inputs = song.slots.copy()
    inputs[:, BEAT_OF_MEASURE:TEMPO] = np.roll(inputs[:, BEAT_OF_MEASURE:TEMPO], song.first_downbeat, axis=1)
    wanted, weights = np.stack([targets_of(song, chart) for chart in charts], axis=2)
    return SteppedSong(song.first_downbeat, inputs, wanted, weights,
                       np.array([chart.rows_per_second for chart in charts], np.float32))


def part_of(values: Floats, first: int) -> Floats:
    part = np.zeros((SLOTS, *values.shape[1:]), np.float32)
    inside = values[max(0, first):first + SLOTS]
    part[max(0, -first):max(0, -first) + len(inside)] = inside
    return part


def step_example(song: SteppedSong, random: np.random.Generator) -> tuple[Floats, ...]:
    """Some measures' inputs, where they lie within the music, and a few charts' paces, outputs and weights."""
    measure = int(random.integers(-SLOTS // 4, max(1, len(song.inputs) - SLOTS * 3 // 4))) // SLOTS_PER_MEASURE
    first = measure * SLOTS_PER_MEASURE + song.first_downbeat * SLOTS_PER_BEAT
    inputs = recoloured(part_of(song.inputs, first), random)
    if random.random() < 0.15:
        inputs[:, BEAT_OF_MEASURE:TEMPO] = np.roll(inputs[:, BEAT_OF_MEASURE:TEMPO], 2, axis=1)
    faster = random.normal(0, 0.1)
    inputs[:, TEMPO] += faster
    charts = np.resize(random.permutation(len(song.rows_per_second)), CHARTS_AT_ONCE)
    # As in step_model.cpp. Nobody knows how busy a chart will be before it is written, so it is only a hint.
    paces = 4 * (np.log2(song.rows_per_second[charts] / 2.8) + faster + random.normal(0, 0.2, CHARTS_AT_ONCE))
    return (inputs, part_of(np.ones((len(song.inputs), 1), np.float32), first), paces,
            part_of(song.wanted, first)[:, charts], part_of(song.weights, first)[:, charts])


def mixed(batch: list[Tensor]) -> list[Tensor]:
    """Most examples get a little of the one before, so that no song can be learnt by heart."""
    shares = 0.4 * torch.rand(BATCH) * (torch.rand(BATCH) < 0.7)
    return [torch.lerp(part, part.roll(1, 0), shares.view(-1, *[1] * (part.dim() - 1))) for part in batch]


def blur(inputs: Tensor) -> None:
    """Puts noise on every figure of the sound, and takes some of them away."""
    kept = 0.9
    inputs[:, :, :HEARD] += 0.3 * torch.randn(BATCH, SLOTS, HEARD)
    inputs[:, :, :HEARD] *= (torch.rand(BATCH, 1, HEARD) < kept) / kept


def fit_steps(songs: list[Song], random: np.random.Generator) -> dict[str, Any]:
    on_grid = [[chart for chart in song.charts if np.mean([row.slot >= 0 for row in chart.rows]) > 0.85]
               for song in songs]
    examples = [stepped(song, charts) for song, charts in zip(songs, on_grid) if charts]
    shares = np.sqrt([len(example.rows_per_second) for example in examples])
    listener = Network(TEMPO + 1, 32, [1, 2, 3, 6, 12, 24, 48, 1, 3, 6], 24)
    chooser = Network(24 + 1, 32, [], 3)

    def next_loss() -> Tensor:
        chosen = random.choice(len(examples), BATCH, p=shares / shares.sum())
        inputs, within, paces, wanted, weights = mixed(batch_of(step_example(examples[at], random) for at in chosen))
        blur(inputs)
        heard = listener.run(inputs * within, dropout=0.2).repeat_interleave(CHARTS_AT_ONCE, dim=1)
        odds = chooser.run(torch.cat([heard, paces.repeat(1, SLOTS).unsqueeze(2)], dim=2))
        return binary_cross_entropy_with_logits(odds, wanted.flatten(1, 2), weights.flatten(1, 2))

    # Any longer, and they do worse on songs that were held out.
    fit([listener, chooser], next_loss, steps=800)
    return {"listener": listener.to_json(), "chooser": chooser.to_json()}
