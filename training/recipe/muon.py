"""Implements the Muon optimiser. PyTorch's own works in bfloat16, which doubles the time of a whole
step on a processor that lacks it."""

import math
from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
QUINTIC = (3.4445, -4.7750, 2.0315)
"""Keller Jordan's coefficients drive every singular value toward 1."""
ROUNDS = 4
ADAM_SIZE = 0.2
"""Steps are scaled to the usual root mean square of Adam's, so the two share a learning rate."""


def newton_schulz(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return newton_schulz(matrix.T).T
    linear, cubic, quintic = QUINTIC
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(ROUNDS):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * gram @ gram) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        group = self.param_groups[0]
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            direction = newton_schulz(matrix.grad.lerp(momentum, MOMENTUM))
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.sub_(direction, alpha=group["lr"] * ADAM_SIZE * math.sqrt(max(matrix.shape)))
