"""Ribbons cut from rendered tiles, as tracing and measuring would cut them, with their truth."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor

from models.ribbon_layout import COLUMNS, ROWS, ROWS_BEHIND, ROWS_PER_STATION, STATIONS
from pipeline.inference.pyramid import level_of
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.source import ArraySource, Source
from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import TRACK_STEP_PX, render
from pipeline.tracks.ribbons import (
    Ribbon,
    direction_at_end,
    distances_along,
    last_stretch_px,
    level_for,
    sample_px,
    station_means,
)
from pipeline.training.tiles import TILE_PX

TANGLED = Conditions(
    diameter_px=(3.0, 36.0),
    rockfalls_per_mpx=(40, 130),
    track_strength=(2.0, 7.5),
    track_length_px=(110.0, 700.0),
    wind_tails=0.15,
    gaps=0.1,
    histories=True,
)
TILES_AT_ONCE = 8
LEVELS = 3
FAINTEST_CLARITY = 0.85  # fainter tracks would teach it to go on where nothing shows
# The kinds of ribbon: at a boulder, at a trace's tip, along a whole line, and where no track is.
KINDS = {"start": 0.2, "tip": 0.45, "line": 0.22, "wrong start": 0.06, "stray": 0.07}
SEAM_SHARE = 0.1


@dataclass(frozen=True)
class TrueTrack:
    """One track in its tile. Its arrays hold a value for each point, from the boulder upslope."""

    levels: list[Source]  # of the tile's pyramid
    points: NDArray  # complex
    shows: NDArray
    width_px: NDArray
    spacing_px: NDArray  # NaN where it rolls
    scar_index: float  # of the point where its scar lies; infinite if it has none
    diameter_px: float
    has_boulder: bool


class Lesson(NamedTuple):
    """A ribbon, or a batch of them, and the truth at each station. Lengths are in samples."""

    samples: NDArray
    is_on_line: NDArray
    offset: NDArray  # of the track from the middle; NaN where it is not in the ribbon
    width: NDArray
    spacing: NDArray
    is_at_scar: NDArray


def rendered_tracks(tiles: int, seed: int, backgrounds: Tensor | None) -> list[TrueTrack]:
    """The tracks that show in so many rendered tiles."""
    return [
        track
        for start in range(0, tiles, TILES_AT_ONCE)
        for track in _tracks(Canvas.seeded(TILES_AT_ONCE, TILE_PX, seed + start), backgrounds)
    ]


def _tracks(canvas: Canvas, backgrounds: Tensor | None) -> list[TrueTrack]:
    scene = render(canvas, TANGLED, backgrounds)
    truth, pyramids = scene.histories, [_pyramid(pixels) for pixels in scene.pixels.numpy()]
    assert truth
    is_inside = ((scene.track_points > 0) & (scene.track_points < canvas.side)).all(-1)
    shows = scene.on_track & is_inside & (scene.clarity > FAINTEST_CLARITY)[..., None]
    spacing = torch.where(truth.is_bouncing, truth.spacing, torch.nan)
    scar = torch.where(truth.has_scar[..., 0], scene.on_track.sum(-1) - 1, torch.inf)
    return [
        TrueTrack(
            pyramids[tile],
            torch.view_as_complex(scene.track_points[tile, slot]).numpy().astype(complex),
            shows[tile, slot].numpy(),
            truth.width[tile, slot, ::TRACK_STEP_PX].numpy().copy(),
            spacing[tile, slot, ::TRACK_STEP_PX].numpy().copy(),
            float(scar[tile, slot]),
            float(Rockfalls.from_geometry(scene.geometry[tile, slot].numpy()).diameter),
            bool(scene.is_rockfall[tile, slot]),
        )
        for tile, slot in (shows.sum(-1) > ROWS_PER_STATION).nonzero().tolist()
    ]


def _pyramid(pixels: NDArray) -> list[Source]:
    levels = (level_of(ArraySource(pixels), level) for level in range(LEVELS))
    return [ArraySource(level.read(0, 0, *level.shape)) for level in levels]


def draw_lessons(tracks: list[TrueTrack], count: int, random: Generator) -> Lesson:
    """A batch of ribbons of all kinds."""
    kinds = random.choice(list(KINDS), count, p=list(KINDS.values()))
    lessons = [_lesson(tracks, kind, random) for kind in kinds]
    for index in np.flatnonzero(random.random(count) < SEAM_SHARE):
        lessons[index] = _with_seam(lessons[index], lessons[index - 1].samples, random)
    return Lesson(*(np.stack(values).astype(np.float32) for values in zip(*lessons, strict=True)))


def _lesson(tracks: list[TrueTrack], kind: str, random: Generator) -> Lesson:
    track = tracks[random.integers(len(tracks))]
    while "start" in kind and not track.has_boulder:
        track = tracks[random.integers(len(tracks))]
    step = sample_px(track.diameter_px * random.lognormal(0.08, 0.35 if kind == "line" else 0.25))
    ribbon = (
        _at_boulder(track, step, random)
        if "start" in kind
        else _on_track(track, step, kind, random)
    )
    if kind == "wrong start":
        ribbon = _turned(ribbon, track.points[0], random.uniform(0.9, 2 * np.pi - 0.9))
    elif kind == "stray":
        centre = complex(TILE_PX, TILE_PX) / 2
        ribbon = _turned(ribbon, centre, np.pi / 2 * random.choice([1, 3]))
    if random.random() < 0.5:
        ribbon = replace(ribbon, across=-ribbon.across)
    level = min(level_for(step), LEVELS - 1)
    lesson = _with_truth(ribbon.cut(track.levels[level], level), ribbon, track)
    if kind in {"wrong start", "stray"}:
        return _without_track(lesson, np.ones(STATIONS, bool))
    return lesson


def _at_boulder(track: TrueTrack, step: float, random: Generator) -> Ribbon:
    """As a detection places it: a little off the boulder's centre, and off its heading."""
    boulder = track.points[:1] + complex(*random.normal(0, 1.2 * step, 2))
    upslope = track.points[round(last_stretch_px(track.diameter_px) / TRACK_STEP_PX)] - boulder[0]
    onward = np.exp(1j * (np.angle(upslope) + 0.1 * random.standard_t(3)))
    return Ribbon.along(boulder, onward, -ROWS_BEHIND * step, step)


def _on_track(track: TrueTrack, step: float, kind: str, random: Generator) -> Ribbon:
    """Along a line that follows the track imperfectly, as far as a tip or past the whole ribbon."""
    distances = distances_along(track.points)
    shown = distances[track.shows]
    middle_px = random.uniform(shown[0], shown[-1] + 40 * step)
    is_whole = kind == "line" or (kind == "stray" and random.random() < 0.5)
    end_px = middle_px + (random.uniform(0, 400 * step) if is_whole else 0)
    spacing_px = step * ROWS_PER_STATION * (random.uniform(1, 3) if is_whole else 1)
    line = np.interp(np.append(np.arange(0, end_px, spacing_px), end_px), distances, track.points)
    errors = np.convolve(random.normal(size=(len(line) + 2, 2)) @ [1, 1j], [0.5, 0.7, 0.5], "valid")
    line = line + errors * step * random.uniform(0.1, 2.0 if is_whole else 1.0)
    onward = direction_at_end(line, step) * np.exp(0.05j * random.standard_t(4))
    if is_whole:
        start_px = max(middle_px - ROWS * step / 2, -ROWS_PER_STATION * step)
    else:
        start_px = distances_along(line)[-1] - ROWS_BEHIND * step
    return Ribbon.along(line, onward, start_px, step)


def _turned(ribbon: Ribbon, pivot: complex, angle: float) -> Ribbon:
    turn = np.exp(1j * angle)
    return replace(
        ribbon, middle=pivot + (ribbon.middle - pivot) * turn, across=ribbon.across * turn
    )


def _with_truth(samples: NDArray, ribbon: Ribbon, track: TrueTrack) -> Lesson:
    """Find where the track crosses each station."""
    # From each station: the real part runs across the ribbon, and the imaginary part along it.
    seen = (track.points - ribbon.at_stations()[:, None]) / station_means(ribbon.across)[:, None]
    crosses = seen.imag[:, :-1] * seen.imag[:, 1:] <= 0
    index = np.where(crosses, np.abs(seen.real[:, :-1]), np.inf).argmin(axis=1)
    stations = np.arange(STATIONS)
    before, after = seen[stations, index], seen[stations, index + 1]
    offset = (before + (after - before) * before.imag / (before.imag - after.imag + 1e-12)).real
    shows = crosses[stations, index] & track.shows[index] & (np.abs(offset) < COLUMNS / 2 - 1)
    from_scar = np.abs(index - track.scar_index) * TRACK_STEP_PX / ribbon.sample_px
    lesson = Lesson(
        samples,
        ribbon.is_on_line,
        offset,
        track.width_px[index] / ribbon.sample_px,
        track.spacing_px[index] / ribbon.sample_px,
        from_scar <= 1.5 * ROWS_PER_STATION,
    )
    return _without_track(lesson, ~shows | np.isnan(station_means(samples[:, COLUMNS // 2])))


def _without_track(lesson: Lesson, stations: NDArray) -> Lesson:
    return lesson._replace(
        offset=np.where(stations, np.nan, lesson.offset), is_at_scar=lesson.is_at_scar & ~stations
    )


def _with_seam(lesson: Lesson, other: NDArray, random: Generator) -> Lesson:
    """A mosaic's seam. Past it lies the same ground exposed otherwise, or other ground."""
    first_row, slant = random.uniform(ROWS_BEHIND / 2, ROWS), np.tan(random.uniform(-1.3, 1.3))
    seam = first_row + slant * (np.arange(COLUMNS) - COLUMNS / 2)
    is_past = np.arange(ROWS)[:, None] > seam
    beyond = lesson.samples * random.lognormal(0, 0.15)
    if random.random() < 0.75:
        level = np.nan_to_num(lesson.samples).mean() / (np.nan_to_num(other).mean() + 1e-9)
        beyond = np.roll(other[::-1], random.integers(6, COLUMNS - 6), axis=1)
        beyond = beyond * level * random.lognormal(0, 0.3)
        rows = station_means(np.arange(ROWS))
        lesson = _without_track(lesson, rows > first_row + slant * np.nan_to_num(lesson.offset))
    return lesson._replace(samples=np.where(is_past, beyond, lesson.samples))
