"""One review: an answer to each thing that the page asks or writes."""

import hashlib
import shlex
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from catalogs import audit, review, schema
from catalogs.plots import draw_training_plots, fitting_plots
from catalogs.review import REVIEW_FIELDS, Conflict, RowKey
from catalogs.schema import AUDIT_PLOTS, TRAINING_PLOTS
from catalogs.statistics import Statistics
from catalogs.stored import StoredCatalog, is_candidate
from pipeline.errors import InputError
from pipeline.mapping.searched_scenes import SearchedScenes
from pipeline.reviewing.open_scenes import OpenScenes, Picture
from pipeline.reviewing.queue import Selection, progress, queue
from pipeline.reviewing.snapshot import Snapshot, WatchedInventory
from pipeline.reviewing.views import Json, Views, drawn_point
from pipeline.wording import counted

MOST_PLOTS = 10_000
Options = TypeVar("Options", Selection, Picture)


class Session:
    """The review of one inventory. Each public method takes a request's fields."""

    def __init__(self, inventory: Path, scenes_folder: Path | None) -> None:
        self._inventory, self._scenes = WatchedInventory(inventory), OpenScenes(scenes_folder)
        SearchedScenes.of(self._inventory.snapshot.stored, scenes_folder)  # checks the folder
        self._scenes_option = ["--scenes", str(scenes_folder)] if scenes_folder else []
        self.digest = hashlib.sha256(bytes(inventory.resolve())).hexdigest()[:12]

    def about(self, _request: Json) -> Json:
        """What stays the same during a review."""
        path, stored = self._inventory.path, self._inventory.snapshot.stored
        labels, model = (str(path.with_name(name)) for name in ("snapshot", "my-model"))
        export = shlex.join(["rockfall", "export", str(path), "-o", labels, *self._scenes_option])
        return {
            "name": path.name,
            "digest": self.digest,
            "is_georeferenced": stored.frame is not None,
            "fitting_plots": fitting_plots(stored),
            "report": shlex.join(["rockfall", "report", str(path), *self._scenes_option]),
            "train": f"{export}\n{shlex.join(['rockfall', 'train', labels, '-o', model])}",
        }

    def progress(self, request: Json) -> Json:
        """How much is left. `version` rises with any change, and `revision` with another's."""
        snapshot = self._inventory.refreshed()
        scenes = snapshot.stored.scenes.dropna(subset=["scene", "width"])["scene"]
        return progress(snapshot, _is_audit(request)) | {
            "revision": self._inventory.revision(_tab(request)),
            "version": self._inventory.revision(),
            "scenes": sorted(scenes),
        }

    def queue(self, request: Json) -> Json:
        """The rows that pass the filters."""
        return queue(self._inventory.refreshed(), _options(Selection, request))

    def rows(self, request: Json) -> list[Json | None]:
        """Some rows with their views; None for one that has gone."""
        views = self._views(request)
        rows = (views.snapshot.row(_key(key)) for key in request["keys"])
        return [row and views.rockfall(row) for row in rows]

    def view(self, request: Json) -> Json:
        """A rockfall's spot in another scene."""
        views = self._views(request)
        return views.in_scene(_row(views.snapshot, request), request["scene"])

    def track(self, request: Json) -> list[list[list[float]]]:
        """A rockfall's track in a scene."""
        views = self._views(request)
        return views.track(_row(views.snapshot, request), request["scene"])

    def plot(self, request: Json) -> Json:
        """A plot with its rockfalls."""
        return self._views(request).plot(int(request["plot"]))

    def picture(self, request: Json) -> bytes:
        """A window of a scene, as PNG."""
        scene = self._scenes.scene(self._inventory.snapshot.stored, request["scene"])
        return _options(Picture, request).png(self._scenes, scene)

    def density(self, _request: Json) -> Json:
        """The raw and corrected densities, or what the audit still lacks."""
        statistics = Statistics(StoredCatalog.read(self._inventory.path))
        return statistics.overall() | {"note": statistics.audit_note}

    def judge(self, request: Json) -> None:
        """Write a verdict or a note."""
        change = {name: str(request["change"][name]) for name in request["change"]}
        is_verdict = change.get("review", schema.UNSURE) in schema.VERDICTS
        if not (is_verdict and change.keys() <= set(REVIEW_FIELDS)):
            raise ValueError(change)
        with self._inventory.held() as snapshot:
            with self._inventory.writing(_tab(request)) as file:
                row = review.record(file, _key(request["key"]), dict(request["was"]), change)
            snapshot.note_review(row)

    def add(self, request: Json) -> None:
        """Add a boulder that the search missed."""
        if request["review"] not in schema.VERDICTS:
            raise ValueError(request["review"])
        with self._inventory.held() as snapshot:
            typed, measured = self._drawn(snapshot, request)
            typed |= {name: str(request[name]) for name in ("id", "review", "reviewed_at")}
            with self._inventory.writing(_tab(request)) as file:
                row = review.add_point(file, typed, measured)
            snapshot.note_added(row)

    def place(self, request: Json) -> None:
        """Move and size a point that was added by hand."""
        with self._inventory.held() as snapshot:
            fields, was = self._drawn(snapshot, request), dict(request["was"])
            with self._inventory.writing(_tab(request)) as file:
                row = review.place_point(file, _key(request["key"]), was, *fields)
            snapshot.note_added(row | {"status": schema.ADDED})

    def _drawn(self, snapshot: Snapshot, request: Json) -> tuple[Json, Json]:
        try:
            scene = self._scenes.scene(snapshot.stored, request["scene"])
        except InputError as error:  # which must not hold up the writes behind this one
            raise Conflict(None, str(error)) from error
        at, diameter_px = complex(*request["at"]), float(request["diameter_px"])
        typed, measured = drawn_point(scene, snapshot, at, diameter_px)
        return typed | {"scene": request["scene"]}, measured

    def remove(self, request: Json) -> None:
        """Delete a point that was added by hand."""
        with self._inventory.held() as snapshot:
            with self._inventory.writing(_tab(request)) as file:
                review.remove_point(file, _key(request["key"]), dict(request["was"]))
            snapshot.note_removed(_key(request["key"]))

    def finish(self, request: Json) -> None:
        """Mark a plot complete, or not. It cannot be while a candidate in it awaits a verdict."""
        number, is_complete = int(request["plot"]), bool(request["complete"])
        layer = AUDIT_PLOTS if _is_audit(request) else TRAINING_PLOTS
        self._inventory.refreshed()
        with self._inventory.held() as snapshot:
            plots = snapshot.plots[_is_audit(request)]
            for outline in plots.loc[plots["plot"] == number, "geometry"] if is_complete else ():
                rows = snapshot.rows_in_plot(outline)
                if waiting := (is_candidate(rows) & (rows["review"] == schema.UNREVIEWED)).sum():
                    raise Conflict(None, f"It has {counted(waiting, 'candidate')} to judge.")
            with self._inventory.writing(_tab(request)) as file:
                review.mark_plot(file, layer, number, is_complete)
            snapshot.note_plot(layer, number, is_complete)

    def draw(self, request: Json) -> None:
        """Draw an audit, or more plots for training."""
        stored, plots = StoredCatalog.read(self._inventory.path), int(request["plots"])
        if not 0 <= plots <= MOST_PLOTS or int(request.get("sample", audit.STRATA)) < audit.STRATA:
            raise InputError(
                f"Give up to {MOST_PLOTS} plots, and {audit.STRATA} candidates or more."
            )
        if not _is_audit(request):
            draw_training_plots(stored, plots)
        elif "sample" in request:
            audit.draw(stored, int(request["sample"]), plots, None, seed=0)
        else:
            audit.top_up_plots(stored, len(stored.plots) + plots, None, np.random.default_rng(0))

    def _views(self, request: Json) -> Views:
        return Views(self._inventory.snapshot, self._scenes, _is_audit(request))


def _is_audit(request: Json) -> bool:
    return bool(request.get("audit"))


def _tab(request: Json) -> str:
    return str(request.get("tab"))


def _key(text: str) -> RowKey:
    fid, _, name = text.partition(":")
    return RowKey(int(fid), name)


def _row(snapshot: Snapshot, request: Json) -> Json:
    if (row := snapshot.row(_key(request["key"]))) is None:
        raise InputError("This row is no longer in the file.")
    return row


def _options(kind: type[Options], request: Json) -> Options:
    given: list[Any] = [field for field in fields(kind) if request.get(field.name, "") != ""]
    return kind(**{field.name: field.type(request[field.name]) for field in given})
