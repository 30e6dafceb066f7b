"""What can simply be counted in people's charts: which arrow follows which, and how a chart is rated."""

from typing import Any

import numpy as np

from examples import Chart, Song
from network import packed

# In seconds, as in habits.cpp.
GAP_EDGES = [0.13, 0.19, 0.27, 0.38, 0.54, 0.76, 1.1]
QUICK_GAP = 0.27
MIRRORED = [3, 1, 2, 0]
UPSIDE_DOWN = [0, 2, 1, 3]


def arrow_shares(charts: list[Chart]) -> np.ndarray[Any, Any]:
    """How often each arrow comes next when it is the left foot's turn.

    The axes are: whether it comes quickly, where the right foot was before its last step, where the left foot
    is, where the right foot is, and the arrow. The arrow under the right foot is a repeat.
    """
    counts = np.zeros((2, 4, 4, 4, 4))
    for chart in charts:
        lanes, before, moved = [0, 3], [0, 3], None
        for previous, row in zip([chart.rows[0], *chart.rows], chart.rows):
            foot = int(row.feet[1] >= 0)
            if moved is not None and not row.is_jump and not row.held:
                place = [before[moved], lanes[1 - moved], lanes[moved], row.feet[foot]]
                place = place if moved == 1 else [MIRRORED[lane] for lane in place]
                quick = int(row.seconds - previous.seconds < QUICK_GAP)
                counts[(quick, *place)] += 1
                counts[(quick, *(UPSIDE_DOWN[lane] for lane in place))] += 1
            for side, lane in enumerate(row.feet):
                if lane >= 0:
                    before[side], lanes[side] = lanes[side], lane
            moved = None if row.is_jump else foot
    # A rare position borrows from those that differ only in the oldest step.
    broader = counts.sum(axis=1, keepdims=True) + 0.5
    counts += 20 * broader / broader.sum(axis=-1, keepdims=True)
    shares: np.ndarray[Any, Any] = counts / counts.sum(axis=-1, keepdims=True)
    return shares


def jump_shares(charts: list[Chart]) -> np.ndarray[Any, Any]:
    """By the left foot's lane and the right foot's."""
    counts = np.zeros((4, 4))
    for chart in charts:
        for row in chart.rows:
            if row.is_jump:
                counts[row.feet[0], row.feet[1]] += 1 / len(chart.rows)
                counts[MIRRORED[row.feet[1]], MIRRORED[row.feet[0]]] += 1 / len(chart.rows)
    shares: np.ndarray[Any, Any] = counts / counts.sum()
    return shares


def odds_by_gap(gaps: list[float], happened: list[bool]) -> list[float]:
    """The log-odds for each length of gap."""
    bins, hits = np.digitize(gaps, GAP_EDGES), np.array(happened)
    return [float(np.log((np.sum(hits[bins == size]) + 1) / (np.sum(~hits[bins == size]) + 1)))
            for size in range(len(GAP_EDGES) + 1)]


def meter_weights(charts: list[Chart]) -> list[float]:
    """The logarithm of the meter by least absolute error, since some charts are rated for their visual tricks."""
    inputs = np.array([chart.meter_inputs for chart in charts])
    meters = np.log([max(1, chart.meter) for chart in charts])
    trust = np.ones(len(charts))
    for _ in range(50):
        weights = np.linalg.lstsq(inputs * trust[:, None], meters * trust, rcond=None)[0]
        trust = np.maximum(0.05, np.abs(inputs @ weights - meters)) ** -0.5
    return [float(weight) for weight in weights]


def fit_habits(songs: list[Song]) -> dict[str, Any]:
    charts = [chart for song in songs for chart in song.charts]
    runs = [run for chart in charts for run in zip(chart.rows, chart.rows[1:], chart.rows[2:])]
    return {"arrows": packed(arrow_shares(charts)),
            "jumps": packed(jump_shares(charts)),
            "hold_by_gap": packed(odds_by_gap([after.seconds - row.seconds for _, row, after in runs],
                                              [row.hold > 0 for _, row, _ in runs])),
            "jump_by_gap": packed(odds_by_gap([min(row.seconds - before.seconds, after.seconds - row.seconds)
                                               for before, row, after in runs],
                                              [row.is_jump for _, row, _ in runs])),
            "meter": packed(meter_weights(charts))}
