"""Converting a checkpoint's networks to OpenVINO, with 8-bit convolutions."""

import re
import sys
from pathlib import Path

import torch
from numpy.typing import NDArray

from models.checkpoint import Model
from models.folding import fold_by_columns
from models.offline import offline_imports
from models.scanner import SparseScanner
from models.tracer import Tracer
from pipeline.inference.runtimes.converted import FIXED_SHAPES
from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import render

with offline_imports():
    import nncf
    import openvino as ov

CALIBRATION_TILES = 24
CALIBRATION_PX = 256
CPU_BATCH = 4  # crops that share one pass over the weights; more would often run half empty
TRACER_BATCH = 8


def quantise(checkpoint: Path, folder: Path) -> None:
    """Write the converted networks to `folder`, calibrated on rendered tiles."""
    model = Model.load(checkpoint)
    fold_by_columns(model)
    side = model.card.preprocessing.crop_px
    canvas = Canvas.seeded(CALIBRATION_TILES, max(CALIBRATION_PX, side), seed=0)
    tiles = render(canvas, Conditions(rockfalls_per_mpx=(60, 120))).pixels[:, None, None]
    # Each crop fills a batch, so that ranges are those of single crops.
    crops = tiles[..., :side, :side].repeat(1, CPU_BATCH, 1, 1, 1)
    networks: dict[str, tuple[torch.nn.Module, torch.Tensor, list[int]]] = {
        "scanner": (SparseScanner(model.scanner).eval(), tiles, [1, 1, -1, -1]),
        "detector": (model.detector, crops, [CPU_BATCH, 1, side, side]),
    }
    if model.gate:
        networks["gate"] = (model.gate, tiles, [1, 1, -1, -1])
    graphs = {}
    for name, (network, examples, shape) in networks.items():
        traced = torch.jit.trace(network, examples[0], check_trace=False)
        graph = ov.convert_model(traced, example_input=examples[0], input=shape)
        graphs[name] = _quantised(graph, list(examples.numpy()))
    for name, sides in FIXED_SHAPES.items():
        if general := graphs.get(name.partition("-")[2]):
            graphs[name] = general.clone()
            graphs[name].reshape([1, 1, *sides])
    for name, graph in graphs.items():
        ov.save_model(graph, folder / f"{name}.xml", compress_to_fp16=False)


def quantise_tracer(tracer: Tracer, ribbons: NDArray, is_on_line: NDArray, path: Path) -> None:
    """Write the tracer to `path`, calibrated on these inputs."""
    fold_by_columns(tracer.eval())
    batches = (
        inputs.reshape(-1, TRACER_BATCH, *inputs.shape[1:])
        for inputs in (ribbons[:, None], is_on_line)
    )
    examples = list(zip(*batches, strict=True))
    example = tuple(map(torch.from_numpy, examples[0]))
    with offline_imports():
        traced = torch.jit.trace(tracer, example, check_trace=False)
        shapes = [list(part.shape) for part in example]
        graph = ov.convert_model(traced, example_input=example, input=shapes)
        ov.save_model(_quantised(graph, examples), path, compress_to_fp16=False)


def _quantised(graph: ov.Model, examples: list) -> ov.Model:
    in_floats = [node.get_friendly_name() for node in graph.get_ops() if not _in_eight_bits(node)]
    return nncf.quantize(
        graph,
        nncf.Dataset(examples),
        subset_size=len(examples),
        ignored_scope=nncf.IgnoredScope(names=in_floats, validate=False),
        # 7-bit weights, because CPUs without VNNI overflow on 8.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
    )


def _in_eight_bits(node: ov.Node) -> bool:
    """Convolutions, large matrices and residual sums. Never arithmetic on positions or scores."""
    kind, name = node.get_type_name(), node.get_friendly_name()
    if kind == "Convolution":
        return not re.search(r"\.output/", name)
    if kind == "MatMul":
        return re.search(r"\.(value_proj|enc_output|fc1|fc2)\b", name) is not None
    if kind == "Concat":
        return ".encoder" in name
    is_trunk = re.search(r"\.(stem|stages|backbone)\b|^__module\.scanner/", name) is not None
    return kind in {"Parameter", "Constant", "Relu"} or is_trunk


if __name__ == "__main__":
    with offline_imports():  # both libraries import more of themselves as they work
        quantise(*map(Path, sys.argv[1:]))
