"""The twin of editors/chart/analysis/network.cpp, and the loop that fits it."""

import base64
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn

from examples import Floats


def packed(values: ArrayLike) -> str:
    return base64.b64encode(np.asarray(values, "<f2").tobytes()).decode()


class Network:
    def __init__(self, inputs: int, width: int, dilations: list[int], outputs: int) -> None:
        self.dilations = dilations
        # Pictures one row high, because those are fitted faster than sequences.
        self.input = nn.Conv2d(inputs, width, 1)
        self.convolutions = [nn.Conv2d(width, width, (1, 3), dilation=(1, step), padding=(0, step))
                             for step in dilations]
        self.mixes = [nn.Conv2d(width, width, 1) for _ in dilations]
        self.output = nn.Conv2d(width, outputs, 1)
        self.layers = nn.ModuleList([self.input, *self.convolutions, *self.mixes, self.output])

    def run(self, inputs: Tensor, dropout: float = 0) -> Tensor:
        state = self.input(inputs.unsqueeze(1).permute(0, 3, 1, 2))
        for convolution, mix in zip(self.convolutions, self.mixes):
            state = state + mix(nn.functional.dropout2d(convolution(state).relu(), dropout))
        return self.output(state.relu()).squeeze(2).transpose(1, 2)

    def to_json(self) -> dict[str, Any]:
        def layer(convolution: nn.Conv2d) -> dict[str, str]:
            weights, biases = (values.detach().numpy() for values in convolution.parameters())
            return {"weights": packed(weights.transpose(0, 2, 3, 1)), "biases": packed(biases)}

        return {"input": layer(self.input),
                "blocks": [{"dilation": step, "convolution": layer(convolution), "mix": layer(mix)}
                           for step, convolution, mix in zip(self.dilations, self.convolutions, self.mixes)],
                "output": layer(self.output)}


def batch_of(examples: Iterable[tuple[Floats, ...]]) -> list[Tensor]:
    return [torch.from_numpy(np.stack(part, dtype=np.float32)) for part in zip(*examples)]


def fit(networks: list[Network], next_loss: Callable[[], Tensor], steps: int) -> None:
    rate = 0.005
    parameters = [values for network in networks for values in network.layers.parameters()]
    optimiser = torch.optim.AdamW(parameters, rate, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    for _ in range(steps):
        optimiser.zero_grad()
        next_loss().backward()
        nn.utils.clip_grad_norm_(parameters, 0.5)
        optimiser.step()
        schedule.step()
