"""Defines the numeral network and its training. It sees one cell, so it cannot lean on order."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.utils.data import Dataset

from ..network import Convolution, Residual, downsample
from ..train import TrainingConfig
from .tile import CLASSES, CROP, render

BATCH_SIZE = 64
FAINTEST = 12
"""This is added to a crop's spread, so that the noise on a blank one stays faint."""


def network() -> nn.Module:
    return nn.Sequential(
        Convolution(3, 20, side=4, stride=2),
        nn.ReLU(inplace=True),
        downsample(20, 40),
        Residual(40),
        Residual(40),
        downsample(40, 64),
        Residual(64),
        downsample(64, 96),
        nn.AdaptiveAvgPool2d(1),
        nn.Conv2d(96, CLASSES, 1),
    )


def as_input(crops: Tensor) -> Tensor:
    """The crops are bytes by row, column and colour. Faint and bold numerals come out alike."""
    centred = crops.float() - crops.float().mean((1, 2), keepdim=True)
    spread = centred.square().mean((1, 2, 3), keepdim=True).sqrt()
    return (centred / (spread + FAINTEST)).permute(0, 3, 1, 2)


class Batches(Dataset[tuple[Tensor, Tensor]]):
    def __getitem__(self, step: int) -> tuple[Tensor, Tensor]:
        crops, classes = zip(
            *map(render, range(step * BATCH_SIZE, (step + 1) * BATCH_SIZE)), strict=True
        )
        return torch.from_numpy(np.stack(crops)), torch.tensor(classes)


def losses(network: nn.Module, batch: tuple[Tensor, Tensor]) -> dict[str, Tensor]:
    crops, classes = batch
    return {"numeral": F.cross_entropy(network(as_input(crops)).flatten(1).float(), classes)}


NUMERALS = TrainingConfig("numerals", network, Batches(), losses, CROP, ["classes"], steps=16_000)
