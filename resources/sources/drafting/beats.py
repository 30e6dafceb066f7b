"""The network that hears beats and the starts of measures."""

from typing import Any

import numpy as np
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from examples import FRAMES_PER_SECOND, SOUND, Floats, Song, recoloured
from network import Network, batch_of, fit

FRAMES = 800
SLOWEST, FASTEST = 85, 215


def made_up_beats(bpm: float, random: np.random.Generator) -> Floats:
    """Which beat each frame is at. A quarter of the time the tempo drifts, and now and then it jumps."""
    tempo = np.full(FRAMES, bpm)
    if random.random() < 0.25:
        tempo *= np.exp(np.interp(np.arange(FRAMES), np.linspace(0, FRAMES, 5), random.normal(0, 0.025, 5)))
    if random.random() < 0.1:
        tempo[random.integers(FRAMES):] *= np.exp(random.normal(0, 0.1))
    beats: Floats = (random.uniform(0, 4) + np.cumsum(tempo) / 60 / FRAMES_PER_SECOND).astype(np.float32)
    return beats


def stretched(song: Song, beats: Floats, random: np.random.Generator) -> Floats:
    """Some measures of the song, played to those beats."""
    first = song.first_downbeat + 4 * random.integers(-1, max(1, (len(song.beats) - int(beats[-1])) // 4 + 1))
    numbers = np.arange(-1000, len(song.beats) + 1000, 1.0)
    inside = np.clip(numbers, 0, len(song.beats) - 1)
    times = song.beats[inside.astype(int)] + (numbers - inside) * 60 / song.bpm
    at = np.clip(np.interp(beats + first, numbers, times) * FRAMES_PER_SECOND, 0, len(song.frames) - 1)
    # The nearest frame, because blending two would blunt the onsets.
    return recoloured(song.frames[np.rint(at).astype(int)], random)


def beat_example(songs: list[Song], random: np.random.Generator) -> tuple[Floats, Floats, Floats]:
    """The inputs, the wanted outputs and the weight of each of those."""
    song = songs[random.integers(len(songs))]
    bpm = float(np.clip(song.bpm * np.exp(random.normal(0, 0.11)), SLOWEST, FASTEST))
    beats = made_up_beats(bpm, random)
    sound = stretched(song, beats, random)
    if random.random() < 0.4:
        # Two songs in step with each other make a third.
        alike = [other for other in songs if other is song or abs(np.log(other.bpm / bpm)) < 0.25]
        share = random.uniform(0.1, 0.5)
        sound = (1 - share) * sound + share * stretched(alike[random.integers(len(alike))], beats, random)
    nearest = np.rint(beats)
    is_beat = np.exp(-0.5 * ((beats - nearest) / np.gradient(beats)) ** 2)
    wanted = np.stack([is_beat, nearest % 4 == 0], axis=1)
    weights = np.stack([np.ones(FRAMES), 0.7 * is_beat], axis=1)
    return sound, wanted, weights


def fit_beats(songs: list[Song], random: np.random.Generator) -> dict[str, Any]:
    # Few charters follow a changing tempo closely, and a song charted at 250 BPM is as rightly heard at 125.
    songs = [song for song in songs if song.steady and song.bpm <= FASTEST]
    network = Network(SOUND, 32, [1, 2, 4, 8, 16, 32, 64, 3, 12, 48, 96], 2)

    def next_loss() -> Tensor:
        sound, wanted, weights = batch_of(beat_example(songs, random) for _ in range(8))
        return binary_cross_entropy_with_logits(network.run(sound, dropout=0.1), wanted, weights)

    fit([network], next_loss, steps=3200)
    return network.to_json()
