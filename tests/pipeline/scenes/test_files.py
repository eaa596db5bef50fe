import pytest
import rasterio
import rasterio.shutil
from rasterio.env import get_gdal_config

from pipeline.scenes.files import files_of_scene
from pipeline.scenes.opening import open_scene
from tests.support import pds3_product, slope, write_raster


def names(path):
    return {file.name for file in files_of_scene(path)}


@pytest.mark.parametrize("given", ["a.LBL", "a.IMG"])
@pytest.mark.parametrize("kept_bytes", [None, 0])
def test_a_label_and_its_image_go_together_even_when_damaged(tmp_path, given, kept_bytes):
    image = pds3_product(tmp_path / "a.LBL", slope())
    image.write_bytes(image.read_bytes()[:kept_bytes])
    (tmp_path / "a.gpkg").write_text("a result")
    assert names(tmp_path / given) == {"a.LBL", "a.IMG"}


def test_a_vrt_brings_its_sources_and_their_sidecars(tmp_path):
    source = write_raster(tmp_path / "raw/a.png", slope(), driver="PNG", WORLDFILE="YES")
    rasterio.shutil.copy(source, tmp_path / "inner.vrt", "VRT")
    (tmp_path / "outer.vrt").write_text(
        '<VRTDataset rasterXSize="9" rasterYSize="9"><VRTRasterBand dataType="Byte" band="1">'
        '<SimpleSource><SourceFilename relativeToVRT="1">inner.vrt</SourceFilename></SimpleSource>'
        "</VRTRasterBand></VRTDataset>"
    )
    assert names(tmp_path / "outer.vrt") >= {"outer.vrt", "inner.vrt", "a.png", "a.png.aux.xml"}


def test_a_world_file_counts(tmp_path):
    path = write_raster(tmp_path / "a.tif", slope(), None)
    (tmp_path / "a.tfw").write_text("1\n0\n0\n-1\n500\n900\n")
    assert names(path) == {"a.tif", "a.tfw"}


def test_what_a_viewer_leaves_beside_an_image_does_not_count(tmp_path):
    path = write_raster(tmp_path / "a.tif", slope())
    with rasterio.open(path) as dataset:
        dataset.stats()
    write_raster(tmp_path / "a.tif.ovr", slope()[::2, ::2], None)
    assert (tmp_path / "a.tif.aux.xml").exists()
    assert names(path) == {"a.tif"}


def test_gdals_cache_is_put_back_whichever_scene_closes_first(tmp_path):
    path, before = write_raster(tmp_path / "a.tif", slope()), get_gdal_config("GDAL_CACHEMAX")
    first, second = open_scene(path), open_scene(path)
    with second:
        with first:
            first.searchable(), second.searchable()
        assert get_gdal_config("GDAL_CACHEMAX") != before
    assert get_gdal_config("GDAL_CACHEMAX") == before
