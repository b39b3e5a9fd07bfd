"""Scores an exported network, and writes that score and the run's settings beside it."""

import hashlib
import json
from pathlib import Path

import onnxruntime
import torch
from torch import Tensor, nn

from .train import Settings, TrainingConfig, describe, validate


class ExportedNetwork(nn.Module):
    """Runs the ONNX file itself, so that the score is that of the 8-bit weights that ship."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(path, options)

    def forward(self, views: Tensor) -> Tensor | list[Tensor]:
        # The file takes one view at a time.
        results = [self.session.run(None, {"view": view[None].numpy()}) for view in views]
        by_output = zip(*results, strict=True)
        outputs = [torch.cat([torch.from_numpy(it) for it in each]) for each in by_output]
        return outputs if len(outputs) > 1 else outputs[0]


def write_report[Batch](
    config: TrainingConfig[Batch],
    weights: Path,
    validation_set: list[Batch],
    settings: Settings | None,
) -> None:
    """The settings are `None` for weights whose run did not record them."""
    scores = validate(config, ExportedNetwork(weights), validation_set)
    print(f"{weights.name}: {describe(scores)}", flush=True)
    report = {
        "weights_sha256": hashlib.sha256(weights.read_bytes()).hexdigest(),
        "settings": settings,
        "validation": {"samples": len(validation_set) * config.batch_size, **scores},
    }
    weights.with_suffix(".training.json").write_text(json.dumps(report, indent=2) + "\n")
