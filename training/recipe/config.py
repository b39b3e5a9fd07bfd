"""Defines the board network's losses and its training run."""

import torch.nn.functional as F
from torch import Tensor, nn

from . import outputs
from .network import Network, as_input
from .samples import Sample, training_batch, validation_batch
from .train import TrainingConfig
from .window import VIEW


def weighted_mean(errors: Tensor, weights: Tensor) -> Tensor:
    return (errors * weights).sum() / (weights.sum() + 1)


def evaluate(network: nn.Module, batch: Sample[Tensor]) -> tuple[dict[str, Tensor], Tensor]:
    """The accuracy is the weighted share of the grid's places that are given the right role."""
    places, summary = network(as_input(batch.view))
    places, summary = places.flatten(2), summary.flatten(1)

    def binary_loss(channel: int, label: Tensor) -> Tensor:
        return F.binary_cross_entropy_with_logits(places[:, channel], label, reduction="none")

    def class_loss(channels: slice, label: Tensor) -> Tensor:
        return F.cross_entropy(summary[:, channels], label, reduction="none").mean()

    offset = (places[:, outputs.OFFSET] - batch.offset).abs().sum(1)
    role = F.cross_entropy(places[:, outputs.ROLE], batch.role, reduction="none")
    paint = (places[:, outputs.PAINT] - batch.paint).abs().mean(1)
    losses = {
        "inside": 2 * binary_loss(outputs.INSIDE, batch.inside).mean(),
        "offset": 1.1 * weighted_mean(offset, batch.offset_weight),
        "role": 1.3 * weighted_mean(role, batch.role_weight),
        "target": weighted_mean(binary_loss(outputs.TARGET, batch.target), batch.target_weight),
        "exit": 2 * weighted_mean(binary_loss(outputs.EXIT, batch.exit), batch.exit_weight),
        "hand": 2 * binary_loss(outputs.HAND, batch.hand).mean(),
        "paint": 0.3 * weighted_mean(paint, batch.paint_weight),
        "toy": 0.25 * class_loss(outputs.TOY, batch.toy),
        "size": 0.12
        * (class_loss(outputs.ROWS, batch.rows) + class_loss(outputs.COLUMNS, batch.columns)),
    }
    has_right_role = places[:, outputs.ROLE].argmax(1) == batch.role
    return losses, weighted_mean(has_right_role, batch.role_weight)


BOARDS = TrainingConfig(
    name="network",
    network=Network,
    training_batch=training_batch,
    validation_batch=validation_batch,
    evaluate=evaluate,
    outputs=["places", "summary"],
    input_side=VIEW,
    steps=26_000,
    batch_size=32,
    validation_batches=16,
)
