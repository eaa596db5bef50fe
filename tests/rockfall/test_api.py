import re

import matplotlib
import numpy as np
import pytest
import rasterio
from geopandas.testing import assert_geodataframe_equal
from matplotlib.figure import Figure
from rasterio.vrt import WarpedVRT
from rasterio.windows import Window

import rockfall
from pipeline.detect import detect
from pipeline.inventory import inventory
from tests.support import (
    METRE_GRID,
    MOON,
    ROOT,
    edit,
    nearest_distances,
    pds3_product,
    slope,
    write_raster,
)

matplotlib.use("agg")


@pytest.fixture
def tile(tmp_path):
    pixels = np.where(np.arange(640) < 40, -9999, slope().astype(np.int16))
    return write_raster(tmp_path / "tile.tif", pixels, nodata=-9999)


def assert_same_rockfalls(ours, theirs):
    assert len(theirs) > 2
    np.testing.assert_array_equal(*(rows[["col", "row", "score"]] for rows in (ours, theirs)))


def test_a_path_gives_the_rows_that_the_command_writes(tile, tmp_path):
    found = rockfall.detect(str(tile))
    assert {path.name for path in tmp_path.iterdir()} == {"tile.tif"}
    assert_geodataframe_equal(found, rockfall.read(detect(tile, tmp_path)[0]))
    assert found.crs.equals(MOON)


def test_datasets_and_arrays_give_the_rockfalls_of_the_file(tile):
    expected = rockfall.detect(tile)
    with rasterio.open(tile) as dataset, WarpedVRT(dataset) as virtual:
        masked = dataset.read(masked=True)
        for source in (dataset, virtual, masked, masked[0], masked.astype("f4").filled(np.nan)):
            assert_same_rockfalls(rockfall.detect(source), expected)
        assert dataset.closed is virtual.closed is False
        located = rockfall.detect(dataset.read(), transform=METRE_GRID, crs=MOON)
    assert_same_rockfalls(located, expected)
    np.testing.assert_allclose(located[["lon", "diameter_m"]], expected[["lon", "diameter_m"]])
    assert rockfall.detect(masked)["lon"].isna().all()


def test_colour_arrays_are_read_as_colour_files_are(tmp_path):
    colour = np.stack([slope(), slope(2) // 8, slope()])
    expected = rockfall.detect(write_raster(tmp_path / "a.tif", colour), min_score=0.3)
    for pixels in (colour, np.moveaxis(colour, 0, 2)):
        assert_same_rockfalls(rockfall.detect(pixels, min_score=0.3), expected)
    assert_same_rockfalls(rockfall.detect(colour, band=3), rockfall.detect(slope().astype(int)))


def test_an_open_dataset_is_corrected_by_its_archive_label(tmp_path):
    pds3_product(tmp_path / "a.LBL", slope(), direction="WEST")
    with rasterio.open(tmp_path / "a.LBL") as dataset:
        assert rockfall.detect(dataset)["lon"].between(-170, -160).all()


def test_an_image_without_rockfalls_gives_the_same_columns(tile):
    nothing = rockfall.detect(np.ma.masked_all((50, 50)))
    assert nothing.empty
    assert nothing.dtypes.equals(rockfall.detect(tile).dtypes)
    assert not rockfall.plot(nothing, ax=Figure().add_subplot()).collections


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (np.zeros(9), {}, "is no image"),
        (None, {}, "is no image"),
        (["a.tif", "b.tif"], {}, "one image at a time"),
        (np.ones((9, 9)), {"crs": MOON}, "both `transform` and `crs`"),
        (np.ones((9, 9)), {"crs": MOON, "transform": METRE_GRID.to_gdal()}, "from_gdal"),
        (np.ones((9, 9)), {"band": 2}, "no band 2"),
        (np.ones((9, 9)), {"min_score": 54}, "from 0 to 1"),
        ("a.tif", {"nodata": 0}, "describe an array"),
    ],
)
def test_mistakes_are_named(source, options, cause):
    with pytest.raises(ValueError, match=cause):
        rockfall.detect(source, **options)


def test_reviews_are_read_and_drawn_on_their_boulders(tile, tmp_path):
    path = inventory(tile, tmp_path / "out")
    edit(path, "UPDATE rockfalls SET review = 'rejected' WHERE fid = 1")
    rows = rockfall.read(path)
    assert rows["review"][0] == "rejected"
    assert rockfall.read(path, "scenes")["rockfalls"].tolist() == [len(rows)]
    for image in (tile, slope()):
        _, rejected = rockfall.plot(rows, image, ax=Figure().add_subplot()).collections
        assert nearest_distances(rejected.get_offsets(), rows[["col", "row"]][:1]).item() < 0.01
    part = rockfall.plot(rows, tile, window=Window(10, 20, 300, 400), ax=Figure().add_subplot())
    assert part.get_xlim() == (10, 310)
    with pytest.raises(ValueError, match="Choose one of rockfalls, boxes"):
        rockfall.read(path, "craters")


def test_the_code_of_the_doc_page_runs(tmp_path, monkeypatch):
    write_raster(tmp_path / "scenes/tile.tif", slope(), nodata=0)
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S):
        exec(block, names)
    assert len(names["found"]) == len(names["rockfalls"]) > 2
    assert (tmp_path / "rockfalls.png").exists()
