"""The figures of docs/tracks.md: against reference lines on real images, and on rendered scenes."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from benchmarks.terrain import read_grey
from catalogs.track_terms import BOUNCING, DOUBTFUL_BELOW, MERGED, SOURCE
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource
from pipeline.simulation.planted import PlantedScene, PlantedTrack, plant
from pipeline.tracks.profiles import BOUNCING_SHARE, WIDTH_WITHIN_PX
from pipeline.tracks.ribbons import distances_along
from pipeline.tracks.tracing import trace_tracks
from pipeline.tracks.track import Track
from pipeline.training.ribbon_lessons import TANGLED

RENDERED = replace(TANGLED, rockfalls_per_mpx=(10, 40), track_length_px=(80.0, 500.0), gaps=0)
RENDERED_PX, FIRST_SEED = 768, 3_000_000
STEP_PX, NEAR_PX, ASTRAY_PX = 4, 6, 30
FOLLOWED_SHARE = 0.8
SOURCE_WITHIN_PX = 15  # plus a diameter
SLOPES_DEG = (5, 35)  # at the foot and at the top of the slope that a rendered scene is laid on

Record = dict[str, Any]


def tracks_in(pixels: NDArray) -> list[Track]:
    image = ArraySource(pixels)
    return trace_tracks(image, find_rockfalls(image, load_engine(None, "cpu")).rockfalls)


def _shape(line: NDArray) -> shapely.LineString:
    return shapely.LineString(np.append(line[:1], line).view(float).reshape(-1, 2))


def _px_apart(line: NDArray, length_px: float, other: NDArray) -> NDArray:
    points = shapely.line_interpolate_point(_shape(line), np.arange(0, length_px + 1e-6, STEP_PX))
    return shapely.distance(points, _shape(other))


def own_track(tracks: list[Track], boulder: complex, diameter_px: float) -> Track | None:
    near = (track for track in tracks if abs(track.line[0] - boulder) <= NEAR_PX + diameter_px / 2)
    return min(near, key=lambda track: abs(track.line[0] - boulder), default=None)


def compared(track: Track, truth: NDArray, width_px: float, diameter_px: float) -> Record:
    """A trace is astray if it leaves its track, and right if it follows most of it and is not."""
    near_px, length_px = np.fmax(NEAR_PX, width_px), distances_along(truth)[-1]
    followed = np.mean(_px_apart(truth, length_px, track.line) <= near_px)
    away = _px_apart(track.line, min(track.length_px, length_px), truth) > near_px
    is_astray = away.sum() * STEP_PX >= ASTRAY_PX
    width, error = track.profile.width_near_boulder(track.diameter_px)
    return {
        "end": track.end,
        "confidence": track.confidence,
        "astray": is_astray,
        "right": followed >= FOLLOWED_SHARE and not is_astray,
        "width_%": 100 * abs(width / width_px - 1),
        "width_ratio": width / width_px,
        "width_sigmas": abs(width - width_px) / error,
        "diameter_%": 100 * abs(track.diameter_px / diameter_px - 1),
        "says_bouncing": {None: np.nan, BOUNCING: 1.0}.get(track.profile.motion()[0], 0.0),
    }


def shared_px(tracks: list[Track]) -> Iterator[float]:
    """The length that each pair of traces shares, unless one says that it merged."""
    for a, b in combinations((track for track in tracks if track.end != MERGED), 2):
        yield STEP_PX * (_px_apart(a.line, a.length_px, b.line) <= NEAR_PX).sum()


def on_real_images(data: Path) -> None:
    references = json.loads((data / "tracks/tracks.json").read_text())
    unlabelled = [p for p in (data / "unlabelled").iterdir() if p.suffix in {".tif", ".png"}]
    paths = {*unlabelled, *(data / reference["image"] for reference in references)}
    traced, records = {path: tracks_in(read_grey(path)) for path in paths}, []
    for reference in references:
        line, diameter = np.array(reference["line"]) @ [1, 1j], reference["diameter_px"]
        if track := own_track(traced[data / reference["image"]], line[0], diameter):
            record = compared(track, line, reference["width_px"] or np.nan, diameter)
            records.append(record | {"bouncing": reference["kind"] == BOUNCING})
    table = pd.DataFrame(records)
    print(f"{len(table)} of {len(references)} found;", table[["right", "astray"]].sum().to_dict())
    print("medians", table[["width_%", "width_ratio", "diameter_%"]].median().round(2).to_dict())
    print(pd.crosstab(table["bouncing"], table["says_bouncing"]))
    everyone = [track for path in unlabelled for track in traced[path]]
    print("unlabelled:", pd.Series([track.end for track in everyone]).value_counts().to_dict())
    print("doubtful:", sum(track.confidence < DOUBTFUL_BELOW for track in everyone))
    print("most shared:", max(n for path in unlabelled for n in shared_px(traced[path])), "px")


def _reach_angle_deg(line: NDArray, scene: PlantedScene) -> float:
    """On a slope that steepens evenly from its foot."""
    centre, (foot, top) = complex(RENDERED_PX, RENDERED_PX) / 2, np.tan(np.radians(SLOPES_DEG))
    up = ((line[[0, -1]] - centre) / complex(*scene.upslope)).real + RENDERED_PX / 2
    low, high = foot * up + (top - foot) * up**2 / (2 * RENDERED_PX)
    return float(np.degrees(np.arctan2(high - low, abs(line[-1] - line[0]))))


def _against_truth(
    track: Track, truth: PlantedTrack, diameter: float, scene: PlantedScene
) -> Record:
    distances, spacing = distances_along(truth.line), truth.spacing_px
    width_px = np.median(truth.width_px[distances < diameter / 2 + WIDTH_WITHIN_PX])
    past_px = track.length_px - distances[-1]
    from_top_px = abs(track.line[-1] - truth.line[-1])
    is_bouncing = np.isfinite(spacing).mean() >= BOUNCING_SHARE
    usual_spacing_px = np.nanmedian(spacing) if is_bouncing else np.nan
    record = compared(track, truth.line, width_px, diameter)
    return record | {
        "diameter": diameter,
        "incidence": scene.incidence_deg,
        "wrong": record["astray"] or past_px > 2 * ASTRAY_PX,
        "length_%": 100 * abs(past_px) / max(distances[-1], 1),
        "reach_deg": abs(_reach_angle_deg(track.line, scene) - _reach_angle_deg(truth.line, scene)),
        "has_source": truth.has_source,
        "at_source": truth.has_source and from_top_px < SOURCE_WITHIN_PX + diameter,
        "bouncing": is_bouncing,
        "spacing_%": 100 * abs(track.profile.motion()[1] / usual_spacing_px - 1),
    }


def rendered_records(scene: PlantedScene, tracks: list[Track]) -> list[Record]:
    """One for each trace of a planted rockfall, and one that is wrong for each other trace."""
    diameters, records, matched = Rockfalls.from_geometry(scene.geometry).diameter, [], []
    for truth, diameter in zip(scene.tracks, diameters, strict=True):
        if len(truth.line) > 1 and (track := own_track(tracks, truth.line[0], diameter)):
            records.append(_against_truth(track, truth, float(diameter), scene))
            matched.append(id(track))
    others = (track for track in tracks if id(track) not in matched)
    return records + [{"end": track.end, "confidence": track.confidence} for track in others]


def show_rendered(every: pd.DataFrame) -> None:
    table = every.dropna(subset="diameter").infer_objects()
    print(f"{len(table)} traced;", table[["right", "astray", "wrong"]].mean().round(3).to_dict())
    errors = ["width_%", "length_%", "reach_deg"]
    for column, edges in (("diameter", [0, 6, 12, 24, 99]), ("incidence", [0, 30, 50, 70, 90])):
        groups = table.groupby(pd.cut(table[column], edges), observed=False)
        print(groups[errors].median().assign(n=groups.size()).round(1))
    print("by end:", table.groupby("end")[errors].median().assign(n=table["end"].value_counts()))
    print(
        "widths within one and two errors:",
        [table["width_sigmas"].dropna().le(n).mean() for n in (1, 2)],
    )
    print(pd.crosstab(table["bouncing"], table["says_bouncing"]), table["spacing_%"].median())
    claimed = table[table["end"] == SOURCE]
    print(
        f"source: right for {claimed['at_source'].sum()} of {len(claimed)} rockfalls;"
        f" {table['has_source'].sum()} show one;"
        f" {(every['end'] == SOURCE).sum() - len(claimed)} more claimed by false alarms"
    )
    ranked = table.dropna(subset="confidence")
    good, bad = (ranked.loc[ranked["wrong"] == state, "confidence"] for state in (False, True))
    share = np.mean(bad.to_numpy()[:, None] < good.to_numpy())
    print(f"a wrong trace ranks below a good one in {share:.0%} of pairs")
    print(ranked.groupby(ranked["confidence"] < DOUBTFUL_BELOW)["wrong"].agg(["size", "mean"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of tracks/, unlabelled/ and labelled/")
    parser.add_argument("--scenes", type=int, default=300, help="to render")
    options = parser.parse_args()
    on_real_images(options.data)
    scenes = (plant(RENDERED_PX, FIRST_SEED + n, RENDERED) for n in range(options.scenes))
    records = (r for scene in scenes for r in rendered_records(scene, tracks_in(scene.pixels)))
    show_rendered(pd.DataFrame(records))


if __name__ == "__main__":
    main()
