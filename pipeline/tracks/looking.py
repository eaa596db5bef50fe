"""Showing ribbons to the tracer, and reading its answers. It always runs on the CPU."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from models import ribbon_layout as layout
from pipeline.cores import usable_cores
from pipeline.inference.source import Source
from pipeline.tracks.ribbons import COLUMN_OFFSETS, Ribbon, level_for
from pipeline.tracks.tiled import tiled_pyramid

if TYPE_CHECKING:
    from pipeline.inference.runtimes.openvino_networks import Network

LEVELS = 6
NEAR_COLUMNS = 3  # a place is right if the track's centre is this near
SWAY_COLUMNS = 8.0  # a track is looked for about this near to where it was one station earlier


class Stations(NamedTuple):
    """What the tracer saw at each station of a ribbon, or of several. Lengths are in samples."""

    offset: NDArray  # of the track from the ribbon's middle
    certainty: NDArray  # the chance that it is there
    presence: NDArray  # the chance that it is anywhere in the ribbon
    width: NDArray
    width_error: NDArray  # as a share of the width
    bouncing: NDArray  # the chance
    spacing: NDArray
    scar: NDArray  # the chance


class Looker:
    """Looks along ribbons in one image. Several threads may use it at once."""

    def __init__(self, image: Source) -> None:
        self._pyramid = tiled_pyramid(image, LEVELS)

    def cut(self, ribbon: Ribbon) -> NDArray:
        """The samples of a ribbon."""
        level = min(level_for(ribbon.sample_px), LEVELS - 1)
        return ribbon.cut(self._pyramid[level], level)

    def look(self, ribbons: list[Ribbon]) -> tuple[list[Stations], NDArray]:
        """The stations of each ribbon, and (ribbons, ROWS): whether its middle lies on data."""
        samples = np.stack([self.cut(ribbon) for ribbon in ribbons])
        is_on_line = np.array([ribbon.is_on_line for ribbon in ribbons], np.float32)
        answers = _tracer().in_batches(samples, is_on_line)
        stations = [Stations(*values) for values in zip(*_read(answers), strict=True)]
        return stations, np.isfinite(samples[:, :, layout.COLUMNS // 2])


@cache
def _tracer() -> "Network":
    # Imported here, since training lays ribbons too, on hosts that lack OpenVINO.
    from pipeline.inference.runtimes.openvino_networks import LOADING, load_network

    with LOADING:
        tracer = load_network(layout.SHIPPED_TRACER, usable_cores())
        tracer(*(np.zeros(shape, np.float32) for shape in tracer.input_shapes))
    return tracer


def _read(answers: NDArray) -> Stations:
    logits = answers[..., layout.PLACE]
    chances = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances = chances[..., : layout.NOWHERE] / chances.sum(axis=-1, keepdims=True)
    near, moment = (_sums_nearby(values) for values in (chances, chances * COLUMN_OFFSETS))
    path = _likeliest_path(near * chances**0.25)[..., None]
    certainty, moment = (np.take_along_axis(values, path, -1)[..., 0] for values in (near, moment))
    return Stations(
        offset=moment / (certainty + 1e-9),
        certainty=certainty,
        presence=chances.sum(axis=-1),
        width=layout.WIDTH_UNIT * np.exp(answers[..., layout.LOG_WIDTH]),
        width_error=np.exp(answers[..., layout.LOG_WIDTH_ERROR]),
        bouncing=_chance(answers[..., layout.BOUNCING_LOGIT]),
        spacing=layout.SPACING_UNIT * np.exp(answers[..., layout.LOG_SPACING]),
        scar=_chance(answers[..., layout.SCAR_LOGIT]),
    )


def _chance(logits: NDArray) -> NDArray:
    return 0.5 + 0.5 * np.tanh(logits / 2)


def _sums_nearby(values: NDArray) -> NDArray:
    rows, size = values.reshape(-1, layout.COLUMNS), (2 * NEAR_COLUMNS + 1, 1)
    sums = cv2.boxFilter(rows, -1, size, normalize=False, borderType=cv2.BORDER_CONSTANT)
    return sums.reshape(values.shape)


def _likeliest_path(merits: NDArray) -> NDArray:
    """A column for each station, from the middle on, that keeps to one track where two show."""
    sway = 1 / (1 + ((COLUMN_OFFSETS - COLUMN_OFFSETS[:, None]) / SWAY_COLUMNS) ** 4)
    path, last = np.empty(merits.shape[:2], int), np.full(len(merits), layout.COLUMNS // 2)
    for station in range(layout.STATIONS):
        swayed = merits[:, station] * sway[last]
        path[:, station] = swayed.argmax(axis=1)
        last = np.where(swayed.max(axis=1) > 0.1, path[:, station], last)
    return path
