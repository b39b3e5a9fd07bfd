"""The training loop saves as it goes, and carries on from what it saved."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.optim import AdamW
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, Dataset

from .muon import Muon

LEARNING_RATE = 3e-3
WARM_UP_STEPS = 200
DECAY_FRACTION = 0.5
"""The learning rate falls to nothing over this last part of a run."""
CHECKPOINT_INTERVAL = 250
EMA_INTERVAL = 5


@dataclass(frozen=True)
class TrainingConfig[Batch]:
    name: str
    network: Callable[[], nn.Module]
    batches: Dataset[Batch]
    losses: Callable[[nn.Module, Batch], dict[str, Tensor]]
    view: int
    """A view is this many pixels a side."""
    outputs: list[str]
    steps: int


class Trainer[Batch]:
    def __init__(self, config: TrainingConfig[Batch]) -> None:
        torch.manual_seed(0)
        self.step = 0
        self.losses = config.losses
        self.network = config.network()
        # A running mean of the weights reads better than the last step's, and is what is shipped.
        averaging = get_ema_multi_avg_fn(0.98)  # type: ignore[no-untyped-call]
        self.mean = AveragedModel(self.network, multi_avg_fn=averaging, use_buffers=True)
        matrices = [weights for weights in self.network.parameters() if weights.dim() == 2]
        others = [weights for weights in self.network.parameters() if weights.dim() != 2]
        self.optimisers = [
            Muon(matrices, weight_decay=0.06),
            AdamW(others, weight_decay=0.01, fused=True),
        ]

    def parts(self) -> list[nn.Module | torch.optim.Optimizer]:
        return [self.network, self.mean, *self.optimisers]

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".new")
        torch.save((self.step, [part.state_dict() for part in self.parts()]), unfinished)
        unfinished.replace(path)

    def load(self, path: Path) -> None:
        self.step, states = torch.load(path)
        for part, state in zip(self.parts(), states, strict=True):
            part.load_state_dict(state)

    def train_step(self, batch: Batch, rate: float) -> dict[str, Tensor]:
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            parts = self.losses(self.network, batch)
        self.network.zero_grad()
        torch.autograd.backward(torch.stack(list(parts.values())).sum())
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 3)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self.step += 1
        if self.step % EMA_INTERVAL == 1:
            self.mean.update_parameters(self.network)
        return parts


def train[Batch](config: TrainingConfig[Batch], checkpoint: Path, steps: int) -> nn.Module:
    """One core trains while another renders."""
    torch.set_num_threads(1)
    trainer = Trainer(config)
    if checkpoint.exists():
        trainer.load(checkpoint)
    remaining = range(trainer.step, steps)
    batches = DataLoader(config.batches, None, sampler=remaining, num_workers=1, prefetch_factor=64)
    started = time.monotonic()
    history = []
    for batch in batches:
        share = min(
            (trainer.step + 1) / WARM_UP_STEPS, 1, (1 - trainer.step / steps) / DECAY_FRACTION
        )
        parts = trainer.train_step(batch, LEARNING_RATE * share)
        history.append([loss.item() for loss in parts.values()])
        if trainer.step % CHECKPOINT_INTERVAL == 0 or trainer.step == steps:
            trainer.save(checkpoint)
            means = zip(parts, torch.tensor(history).mean(0).tolist(), strict=True)
            report = "  ".join(f"{name} {mean:.3f}" for name, mean in means)
            print(
                f"{config.name}: step {trainer.step} of {steps},",
                f"{time.monotonic() - started:.0f} s",
                report,
                flush=True,
            )
            history.clear()
    return trainer.mean.module.eval()
