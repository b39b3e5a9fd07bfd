"""Trains the picture reader's networks, or carries on training them, and writes them out."""

import argparse
from dataclasses import replace
from pathlib import Path

from torch import nn

from .config import BOARDS
from .export import as_shipped, export
from .numerals.config import NUMERALS
from .record import record_look, record_numeral, record_scenes
from .report import write_report
from .train import TrainingConfig, train


def make[Batch](config: TrainingConfig[Batch], options: argparse.Namespace) -> nn.Module:
    config = replace(
        config,
        steps=options.steps or config.steps,
        validation_batches=options.validation_batches or config.validation_batches,
    )
    validation_set = config.validation_set()
    shipped = as_shipped(train(config, options.work / f"{config.name}.pt", validation_set))
    weights = options.out / f"{config.name}.onnx"
    export(shipped, config.input_side, config.outputs, weights)
    write_report(config, weights, validation_set, config.settings())
    return shipped


def main() -> None:
    parser = argparse.ArgumentParser(prog="recipe", description=__doc__)
    parser.add_argument("work", type=Path, help="the folder for the checkpoints")
    parser.add_argument("out", type=Path, help="the folder for the weights and what is recorded")
    parser.add_argument("--only", choices=["boards", "numerals", "scenes"])
    parser.add_argument("--steps", type=int)
    parser.add_argument("--validation-batches", type=int)
    parser.add_argument("--scenes", type=int, default=30, help="how many test scenes to write")
    options = parser.parse_args()
    for folder in (options.work, options.out):
        folder.mkdir(parents=True, exist_ok=True)

    if options.only in (None, "boards"):
        record_look(make(BOARDS, options), options.out)
    if options.only in (None, "boards", "scenes"):
        record_scenes(options.scenes, options.out / "scenes")
    if options.only in (None, "numerals"):
        record_numeral(make(NUMERALS, options), options.out)


if __name__ == "__main__":
    main()
