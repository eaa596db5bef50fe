"""The optimisation loop that every network here is trained by."""

import copy
import json
import logging
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save
from torch import Tensor, nn
from tqdm import tqdm

from catalogs.files import write_whole
from pipeline.errors import InputError
from pipeline.training.gradients import Loss, gradient_step

logger = logging.getLogger(__name__)

SAVE_EVERY_S = 45.0
LOG_EVERY_S = 30.0
AVERAGING_RATE = 0.004


@dataclass(frozen=True)
class Schedule:
    """How long and how fast a network is trained. Each round gets fresh tiles."""

    steps: int
    batch: int
    learning_rate: float
    steps_per_round: int
    seconds: float = math.inf  # the learning rate runs down within this time, steps or no steps
    decay: bool = True
    frozen_statistics: bool = False  # small batches would unsettle a trained batch norm


@dataclass
class Progress:
    """What a training has done so far."""

    rounds: int = 0
    seconds: float = 0.0
    losses: list[float] = field(default_factory=list)
    history: list[dict[str, float]] = field(default_factory=list)  # validation after each round


def fit(
    network: nn.Module,
    start_round: Callable[[int], list[Loss]],
    schedule: Schedule,
    seed: int,
    state_file: Path,
    validate: Callable[[nn.Module, int], dict[str, float]] | None = None,
) -> Progress:
    """Train `network` in place, to the running average of its weights.

    A round takes its losses in turn. It depends only on its seed and on the state before it, so a
    run that was killed takes up from `state_file` and ends as it would have.
    """
    averaged = copy.deepcopy(network).eval()
    optimiser = _optimiser(network, schedule.learning_rate)
    progress = (
        _restore(state_file, network, averaged, optimiser) if state_file.exists() else Progress()
    )
    _set_training(network, schedule.frozen_statistics)
    pairs = [
        [t for t in n.state_dict().values() if t.is_floating_point()] for n in (averaged, network)
    ]
    started = time.monotonic() - progress.seconds
    saved, step = time.monotonic(), len(progress.losses)

    logged, preparing_s = saved, 0.0

    def done(later_s: float = 0.0) -> float:
        seconds = time.monotonic() + later_s - started
        return max(step / max(schedule.steps, 1), seconds / schedule.seconds)

    with tqdm(
        total=schedule.steps, initial=step, desc=state_file.stem, unit="step", disable=None
    ) as bar:
        while step < schedule.steps and done(later_s=preparing_s) < 1:
            round_seed = (seed * 1_000_003 + progress.rounds) % 2**32
            torch.manual_seed(round_seed)
            preparing_s = -time.monotonic()
            in_turn = start_round(round_seed)
            preparing_s += time.monotonic()
            steps = {loss: gradient_step(network, loss) for loss in dict.fromkeys(in_turn)}
            losses: list[Tensor] = []
            while len(losses) < schedule.steps_per_round and (share := done()) < 1:
                for group in optimiser.param_groups:
                    group["lr"] = _learning_rate(schedule, step, share)
                losses.append(steps[in_turn[step % len(in_turn)]]())
                nn.utils.clip_grad_norm_(network.parameters(), 1.0)
                optimiser.step()
                torch._foreach_lerp_(pairs[0], pairs[1], max(AVERAGING_RATE, 8 / (step + 9)))
                step += 1
                bar.update()
                if time.monotonic() - logged > LOG_EVERY_S or step in {1, schedule.steps}:
                    logged = time.monotonic()
                    news = f"step {step} of {schedule.steps}, loss {losses[-1]:.3f}"
                    logger.info("%s: %s", state_file.stem, news)
            progress.losses += torch.stack(losses).tolist() if losses else []
            if not all(map(math.isfinite, progress.losses)):
                raise InputError(
                    f"{state_file.parent}: the loss is not finite. Lower the learning rate."
                )
            progress.rounds, progress.seconds = progress.rounds + 1, time.monotonic() - started
            if validate:
                progress.history.append(validate(averaged, step))
            is_due = time.monotonic() - saved > SAVE_EVERY_S or done(later_s=preparing_s) >= 1
            if is_due and losses:  # a run with no step starts afresh, and not with its time spent
                _store(state_file, network, averaged, optimiser, progress)
                saved = time.monotonic()
    network.load_state_dict(averaged.state_dict())
    network.eval()
    return progress


def _learning_rate(schedule: Schedule, step: int, share_done: float) -> float:
    warm_up = (step + 1) / min(150, 1 + schedule.steps / 10)
    run_down = 1.6 * (1 - share_done) + 0.01 if schedule.decay else 1
    return schedule.learning_rate * min(warm_up, 1, run_down)


def _optimiser(network: nn.Module, learning_rate: float) -> torch.optim.AdamW:
    groups = [
        {
            "params": [p for p in network.parameters() if (p.ndim > 1) == is_matrix],
            "weight_decay": decay,
        }
        for is_matrix, decay in ((True, 0.05), (False, 0.0))
    ]
    return torch.optim.AdamW(groups, learning_rate, betas=(0.9, 0.98), fused=True)


def _set_training(network: nn.Module, frozen_statistics: bool) -> None:
    network.train()
    for module in network.modules():
        if frozen_statistics and isinstance(module, nn.BatchNorm2d):
            module.eval()


def _store(
    path: Path,
    network: nn.Module,
    averaged: nn.Module,
    optimiser: torch.optim.Optimizer,
    progress: Progress,
) -> None:
    groups = {"network": network.state_dict(), "averaged": averaged.state_dict()}
    groups |= {str(index): state for index, state in optimiser.state_dict()["state"].items()}
    tensors = {
        f"{g}/{name}": t.cpu().contiguous()
        for g, named in groups.items()
        for name, t in named.items()
    }
    write_whole(path, save(tensors, {"progress": json.dumps(vars(progress))}))


def _restore(
    path: Path, network: nn.Module, averaged: nn.Module, optimiser: torch.optim.Optimizer
) -> Progress:
    groups: dict[str, dict[str, Tensor]] = {}
    for key, tensor in load_file(path).items():
        group, name = key.split("/")
        groups.setdefault(group, {})[name] = tensor
    network.load_state_dict(groups.pop("network"))
    averaged.load_state_dict(groups.pop("averaged"))
    moments = {int(index): state for index, state in groups.items()}
    optimiser.load_state_dict(optimiser.state_dict() | {"state": moments})
    for parameter, state in optimiser.state.items():
        for name in ("exp_avg", "exp_avg_sq"):  # the fused step needs the parameter's own strides
            state[name] = torch.empty_like(parameter).copy_(state[name])
    with safe_open(path, "pt") as file:
        return Progress(**json.loads(file.metadata()["progress"]))
