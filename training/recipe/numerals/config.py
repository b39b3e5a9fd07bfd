"""Defines the numeral network and its training. It sees one cell, so it cannot lean on order."""

from functools import partial

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .. import seeds
from ..network import Convolution, Residual, downsample
from ..train import TrainingConfig
from .tile import CLASSES, CROP, render

type Batch = tuple[Tensor, Tensor]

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


def rendered_batch(split: range, number: int, size: int) -> Batch:
    crops, classes = zip(*map(render, split[number * size : (number + 1) * size]), strict=True)
    return torch.from_numpy(np.stack(crops)), torch.tensor(classes)


def evaluate(network: nn.Module, batch: Batch) -> tuple[dict[str, Tensor], Tensor]:
    crops, classes = batch
    logits = network(as_input(crops)).flatten(1).float()
    accuracy = (logits.argmax(1) == classes).float().mean()
    return {"numeral": F.cross_entropy(logits, classes)}, accuracy


NUMERALS = TrainingConfig(
    name="numerals",
    network=network,
    training_batch=partial(rendered_batch, seeds.TRAINING),
    validation_batch=partial(rendered_batch, seeds.VALIDATION),
    evaluate=evaluate,
    outputs=["classes"],
    input_side=CROP,
    steps=16_000,
    batch_size=64,
    validation_batches=32,
)
