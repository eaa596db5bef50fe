"""Computing a loss and its gradients, once or as a CUDA graph that is replayed."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn


@dataclass(frozen=True)
class Loss:
    """A loss to descend, and whether a GPU may replay it as a graph."""

    compute: Callable[[], Tensor]  # on a fresh batch at each call
    replayable: bool = False  # its shapes never change, and it never waits for the GPU


def gradient_step(network: nn.Module, loss: Loss) -> Callable[[], Tensor]:
    """A function that sets the network's gradients and returns the loss."""
    parameters = list(network.parameters())
    on_gpu = parameters[0].is_cuda

    def step() -> Tensor:
        network.zero_grad()
        with mixed_precision(parameters[0].device):
            value = loss.compute()
        value.backward()
        return value.detach()

    if not (on_gpu and loss.replayable):
        return step

    # The networks are so small that launching their kernels takes longer than running them.
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        step()  # cuDNN picks its kernels on first use, which a capture does not allow
    with torch.cuda.graph(graph, stream=stream):
        value = step()
    torch.cuda.current_stream().wait_stream(stream)
    gradients = [parameter.grad for parameter in parameters]

    def replay() -> Tensor:
        graph.replay()
        for parameter, gradient in zip(parameters, gradients, strict=True):
            parameter.grad = gradient
        return value.clone()

    return replay


def mixed_precision(device: torch.device) -> torch.autocast:
    """bfloat16, where the hardware has it. That doubles the speed; emulated, it is far slower."""
    if device.type == "cuda":
        is_native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_native = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(device.type, torch.bfloat16, is_native, cache_enabled=False)
