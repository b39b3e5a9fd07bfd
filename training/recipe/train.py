"""The training loop validates and saves as it goes, and carries on from what it saved."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.optim import AdamW
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, Dataset

from .muon import Muon

CHECKPOINT_INTERVAL = 250

type Settings = dict[str, str | int | float]
type Scores = dict[str, float]


@dataclass(frozen=True)
class TrainingConfig[Batch]:
    name: str
    network: Callable[[], nn.Module]
    training_batch: Callable[[int, int], Batch]
    """A batch depends only on its number and size, so a run resumes with no data stored."""
    validation_batch: Callable[[int, int], Batch]
    evaluate: Callable[[nn.Module, Batch], tuple[dict[str, Tensor], Tensor]]
    """It returns the parts of the loss, and the accuracy."""
    outputs: list[str]
    input_side: int
    steps: int
    batch_size: int
    validation_batches: int
    seed: int = 0
    learning_rate: float = 3e-3
    warm_up_steps: int = 200
    decay_fraction: float = 0.5
    """The learning rate falls to nothing over this last part of a run."""
    muon_weight_decay: float = 0.06
    adam_weight_decay: float = 0.01
    largest_gradient_norm: float = 3
    ema_decay: float = 0.98
    ema_interval: int = 5
    uses_bfloat16: bool = torch.cpu._is_avx512_bf16_supported()

    def settings(self) -> Settings:
        """Returns the fields that are plain values, and so can be saved with the weights."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: it for name, it in values.items() if isinstance(it, str | int | float)}

    def validation_set(self) -> list[Batch]:
        numbers = range(self.validation_batches)
        return [self.validation_batch(number, self.batch_size) for number in numbers]


@dataclass(frozen=True)
class TrainingBatches[Batch](Dataset[Batch]):
    config: TrainingConfig[Batch]

    def __getitem__(self, step: int) -> Batch:
        return self.config.training_batch(step, self.config.batch_size)


@torch.no_grad()
def validate[Batch](
    config: TrainingConfig[Batch], network: nn.Module, batches: list[Batch]
) -> Scores:
    network.eval()
    results = [config.evaluate(network, batch) for batch in batches]
    loss = sum(part.item() for parts, _ in results for part in parts.values()) / len(results)
    accuracy = sum(accuracy.item() for _, accuracy in results) / len(results)
    return {"loss": round(loss, 4), "accuracy": round(accuracy, 4)}


def describe(scores: Scores) -> str:
    return f"validation loss {scores['loss']:.3f}, accuracy {scores['accuracy']:.1%}"


class Trainer[Batch]:
    def __init__(self, config: TrainingConfig[Batch]) -> None:
        torch.manual_seed(config.seed)
        self.config = config
        self.step = 0
        self.network = config.network()
        # A running mean of the weights reads better than the last step's, and is what is shipped.
        averaging = get_ema_multi_avg_fn(config.ema_decay)  # type: ignore[no-untyped-call]
        self.ema = AveragedModel(self.network, multi_avg_fn=averaging, use_buffers=True)
        matrices = [weights for weights in self.network.parameters() if weights.dim() == 2]
        others = [weights for weights in self.network.parameters() if weights.dim() != 2]
        self.optimisers = [
            Muon(matrices, weight_decay=config.muon_weight_decay),
            AdamW(others, weight_decay=config.adam_weight_decay, fused=True),
        ]

    def parts(self) -> list[nn.Module | torch.optim.Optimizer]:
        return [self.network, self.ema, *self.optimisers]

    def save(self, path: Path, validation: Scores) -> None:
        checkpoint = {
            "settings": self.config.settings(),
            "validation": validation,
            "step": self.step,
            "states": [part.state_dict() for part in self.parts()],
        }
        unfinished = path.with_suffix(".new")
        torch.save(checkpoint, unfinished)
        unfinished.replace(path)

    def load(self, path: Path) -> None:
        """A run may be lengthened, but with any other change its saved settings would be untrue."""
        checkpoint = torch.load(path)
        saved, wanted = checkpoint["settings"], self.config.settings()
        changed = [name for name in wanted if name != "steps" and saved.get(name) != wanted[name]]
        if checkpoint["step"] > self.config.steps:
            changed.append("steps")
        if changed:
            raise SystemExit(f"{path} has other {', '.join(changed)}. Delete it to start again.")
        self.step = checkpoint["step"]
        for part, state in zip(self.parts(), checkpoint["states"], strict=True):
            part.load_state_dict(state)

    def learning_rate(self) -> float:
        warming = (self.step + 1) / self.config.warm_up_steps
        decaying = (1 - self.step / self.config.steps) / self.config.decay_fraction
        return self.config.learning_rate * min(warming, 1, decaying)

    def train_step(self, batch: Batch) -> dict[str, Tensor]:
        with torch.autocast("cpu", torch.bfloat16, enabled=self.config.uses_bfloat16):
            losses, _ = self.config.evaluate(self.network, batch)
        self.network.zero_grad()
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), self.config.largest_gradient_norm)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = self.learning_rate()
            optimiser.step()
        if self.step % self.config.ema_interval == 0:
            self.ema.update_parameters(self.network)
        self.step += 1
        return losses


def train[Batch](
    config: TrainingConfig[Batch], checkpoint: Path, validation_set: list[Batch]
) -> nn.Module:
    """One core trains while another renders."""
    torch.set_num_threads(1)
    trainer = Trainer(config)
    if checkpoint.exists():
        trainer.load(checkpoint)
    remaining = range(trainer.step, config.steps)
    batches = DataLoader(
        TrainingBatches(config), None, sampler=remaining, num_workers=1, prefetch_factor=64
    )
    started = time.monotonic()
    history: dict[str, list[float]] = defaultdict(list)
    for batch in batches:
        for name, loss in trainer.train_step(batch).items():
            history[name].append(loss.item())
        if trainer.step % CHECKPOINT_INTERVAL == 0 or trainer.step == config.steps:
            validation = validate(config, trainer.ema.module, validation_set)
            trainer.save(checkpoint, validation)
            means = {name: sum(losses) / len(losses) for name, losses in history.items()}
            parts = ", ".join(f"{name} {mean:.3f}" for name, mean in means.items())
            print(
                f"{config.name}: step {trainer.step} of {config.steps},",
                f"{time.monotonic() - started:.0f} s;",
                f"training loss {sum(means.values()):.3f} ({parts});",
                describe(validation),
                flush=True,
            )
            history.clear()
    return trainer.ema.module.eval()
