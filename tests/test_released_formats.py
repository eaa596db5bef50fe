"""What release 0.1.0 wrote still opens whole. Never regenerate the files in format-1/."""

import gzip
import json
from pathlib import Path

import pandas as pd
import pytest
import torch
from safetensors.torch import save_file

from catalogs.geopackage import opened
from catalogs.inventory import merge_scenes
from catalogs.migration import migrate
from catalogs.schema import ROCKFALLS, TRACKS
from catalogs.store import save
from catalogs.stored import StoredCatalog
from models.checkpoint import Model
from tests.support import catalog, edit, layer

FORMAT_1 = Path(__file__).with_name("format-1")


def unpacked(name):
    return gzip.decompress((FORMAT_1 / f"{name}.gz").read_bytes())


@pytest.mark.parametrize("kind", ["scene", "inventory"])
def test_a_rerun_keeps_the_reviews_in_a_format_1_file(tmp_path, kind):
    """Of these four, the user rejected one, edited one and deleted one, and added a fifth."""
    found = catalog([(100, 100), (300, 500), (700, 200), (900, 900)], scores=0.6)
    path = tmp_path / "old.gpkg"
    path.write_bytes(unpacked(f"{kind}.gpkg"))
    before = layer(path)
    save(merge_scenes([found]) if kind == "inventory" else found, path)
    after = layer(path)
    assert after["id"].tolist()[:3] == before["id"].tolist()[:3]
    assert after["score"].tolist()[:3] == [0.6] * 3
    assert after["review"].tolist() == ["rejected", "unreviewed", "unreviewed", "confirmed"]
    assert after["notes"].dropna().tolist() == ["crater", "mine"]
    assert after.loc[1, ["diameter_m", "unit"]].tolist() == [7, "melt"]


@pytest.mark.parametrize("kind", ["scene", "inventory"])
def test_a_format_1_file_gains_the_new_fields_and_keeps_every_value(tmp_path, kind):
    path = tmp_path / "old.gpkg"
    path.write_bytes(unpacked(f"{kind}.gpkg"))
    for column, value in (("track_width_m REAL", 3.5), ("Track_End TEXT", "cliff")):
        edit(path, f"ALTER TABLE rockfalls ADD COLUMN {column}")
        edit(path, f"UPDATE rockfalls SET {column.split()[0]} = ? WHERE fid = 1", value)
    before = layer(path).rename(columns={"Track_End": "own_Track_End"})
    assert len(StoredCatalog.read(path).rockfalls) == 4
    with opened(path, write=True) as file:
        migrate(file)
    pd.testing.assert_frame_equal(layer(path)[before.columns], before)
    for own in (ROCKFALLS, TRACKS):
        assert set(own.columns) <= set(layer(path, own.name))
    assert "doubtful" in " ".join(layer(path, "layer_styles")["styleQML"])

    found = catalog([(100, 100), (300, 500), (700, 200), (900, 900)])
    found.tables["rockfalls"]["track_width_m"] = 2.0
    save(merge_scenes([found]) if kind == "inventory" else found, path)
    assert layer(path)["track_width_m"].tolist()[:3] == [3.5, 2, 2]


def test_every_tensor_of_a_format_1_checkpoint_is_loaded(tmp_path):
    header = json.loads(unpacked("checkpoint-header.json"))
    tensors = {name: torch.full(shape, 3.0) for name, shape in header["shapes"].items()}
    save_file(tensors, tmp_path / "old.safetensors", header["metadata"])
    model = Model.load(tmp_path / "old.safetensors")
    assert all((tensor == 3).all() for tensor in model.state_dict().values())
    assert (model.card.threshold, model.card.preprocessing.crop_px) == (0.54, 160)
    # It is searched as it was made to be, and not as the shipped model is.
    plan = model.card.search
    assert (model.card.preprocessing.aligned, plan.levels, plan.gate_threshold) == (False, 1, None)
    assert len({view for views, *_ in plan.rounds for view in views}) == 12
