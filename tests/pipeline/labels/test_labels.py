import json

import geopandas as gpd
import numpy as np
import pytest
import shapely
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st

from catalogs.inventory import merge_scenes
from catalogs.store import save
from catalogs.stored import StoredCatalog
from pipeline.audit import audit
from pipeline.errors import InputError
from pipeline.export import export
from pipeline.labels.patches import PatchSet
from pipeline.labels.preparing import prepare
from pipeline.labels.reading import read_labels
from pipeline.summarise import summarise
from tests.support import MOON, MOON_FRAME, MOON_M, add_points, catalog, edit, slope, write_raster

BOXES = [[10.5, 20, 60, 80], [100, 110, 150, 190]]
EXPECTED = {"a b.tif": BOXES, "neg.tif": []}


@pytest.fixture(scope="module")
def images(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    write_raster(folder / "images/a b.tif", slope()[:200, :200])
    write_raster(
        folder / "images/neg.tif", slope()[:200, :200], transform=Affine(1, 0, 0, 0, -1, 0)
    )
    return folder


def boxes_by_name(labels, **options):
    return {
        image.path.name: sorted(image.boxes.round(2).tolist())
        for image in read_labels(labels, **options).images
    }


@given(
    top=st.sampled_from(
        [
            "",
            "IMAGE_ID,X1,Y1,X2,Y2,label\n",
            "My labels, 2026\n\nname,x1,y1,x2,y2,class\n",
            "Rockfalls v1.2\n",
        ]
    ),
    separator=st.sampled_from([",", ", ", ";", "\t"]),
    end=st.sampled_from(["\n", "\r\n", "\n\n", "\n,,,,,\n"]),
    name=st.sampled_from(["a b.tif", "A B.TIF", '"a b.tif"', "C:\\data\\images\\a b.tif"]),
    flags=st.tuples(*[st.booleans()] * 3),
)
def test_a_csv_as_people_save_it(images, top, separator, end, name, flags):
    bom, swapped, negative_first = flags
    rows = [
        ",".join([name, *map(str, box[2:] + box[:2] if swapped else box), "rockfall"])
        for box in BOXES
    ]
    rows.insert(0 if negative_first else 2, "neg.tif,,,,,")
    text = (
        (top + end.join(rows))
        .replace(",", separator)
        .replace("10.5", "10,5" if separator == ";" else "10.5")
    )
    (images / "labels.csv").write_bytes(text.encode("utf-8-sig" if bom else "utf-8"))
    assert boxes_by_name(images / "labels.csv") == EXPECTED


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("gone.tif,1,1,9,9", "not in"),
        ("neg.tif,5,5,5,9", "under a pixel"),
        ("neg.tif,300,5,340,9", "outside"),
        ("neg.tif,1,x,9,9", "not a number"),
        ("neg.tif,1,,9,9", "not a number"),
    ],
)
@pytest.mark.parametrize("line", [1, 3])
def test_a_bad_row_is_named_with_its_line(images, row, cause, line):
    (images / "labels.csv").write_text("a b.tif,1,1,9,9\n" * (line - 1) + row)
    with pytest.raises(InputError, match=f"line {line}: .*{cause}"):
        read_labels(images / "labels.csv")


def test_coco_and_yolo_give_the_same_boxes(images, tmp_path):
    notes = [
        {"id": 1, "image_id": 7, "category_id": 2, "bbox": [x, y, right - x, bottom - y]}
        for x, y, right, bottom in BOXES
    ]
    notes.append({"id": 3, "image_id": 8, "category_id": 1, "bbox": [1, 1, 9, 9]})
    listed = [{"id": 7, "file_name": "a b.tif"}, {"id": 8, "file_name": "neg.tif"}]
    classes = [{"id": 1, "name": "crater"}, {"id": 2, "name": "Rockfall"}]
    (tmp_path / "coco.json").write_text(
        json.dumps({"images": listed, "annotations": notes, "categories": classes})
    )
    assert boxes_by_name(tmp_path / "coco.json", scenes=images) == EXPECTED
    (tmp_path / "yolo/labels").mkdir(parents=True)
    (tmp_path / "yolo/labels/a b.txt").write_text(
        "".join(
            f"0 {(a + c) / 400} {(b + d) / 400} {(c - a) / 200} {(d - b) / 200}\n"
            for a, b, c, d in BOXES
        )
    )
    assert boxes_by_name(tmp_path / "yolo", scenes=images) == EXPECTED


@pytest.mark.parametrize(
    ("name", "crs"),
    [
        ("a.gpkg", MOON),
        ("a.shp", f"+proj=stere +lat_0=90 +R={MOON_M}"),
        ("a.fgb", "IAU_2015:30100"),
        ("a.geojson", "IAU_2015:30100"),
    ],
)
def test_polygons_in_any_crs_of_the_body(images, tmp_path, name, crs):
    shapes = [shapely.box(5000 + a, 9000 - d, 5000 + c, 9000 - b) for a, b, c, d in BOXES]
    drawn = gpd.GeoDataFrame(geometry=shapes, crs=MOON).to_crs(crs)
    drawn.set_crs("EPSG:4326" if "json" in name else crs, allow_override=True).to_file(
        tmp_path / name
    )
    assert boxes_by_name(tmp_path / name, scenes=images) == {"a b.tif": BOXES}


def draw_field(folder, areas=None):
    """Boxes on a grid over two scenes of the same ground, whose pixel values tell their place."""
    rows, cols = np.mgrid[:1536, :1536]
    for name in ("a.tif", "b.tif"):
        write_raster(folder / name, (rows // 768 * 2 + cols // 768 + 1).astype(np.uint8))
    shapes = [
        shapely.box(x, y, x + 60, y + 60)
        for x in range(5100, 6500, 384)
        for y in range(7600, 9000, 384)
    ]
    gpd.GeoDataFrame(geometry=shapes, crs=MOON).to_file(folder / "drawn.gpkg", layer="rockfalls")
    if areas:
        gpd.GeoDataFrame(geometry=[areas], crs=MOON).to_file(folder / "drawn.gpkg", layer="areas")
    prepare(read_labels(folder).images, folder / "prepared")
    return PatchSet(folder / "prepared", "train"), PatchSet(folder / "prepared", "validation")


def test_no_ground_is_on_both_sides_even_in_overlapping_scenes(tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.labels.patches.standardised", lambda pixels: pixels)
    training, validation = draw_field(tmp_path)
    seen, held = (
        {q for patch in side for q in np.unique(patch.pixels[np.isfinite(patch.pixels)])}
        for side in (training, validation)
    )
    assert seen
    assert held
    assert not seen & held


def test_ground_outside_the_labelled_areas_is_unknown(tmp_path):
    sides = draw_field(tmp_path, shapely.box(5000, 7464, 5320, 9000))
    assert 0 < sum(patch.known.sum() for side in sides for patch in side) * 64 <= 2 * 320 * 1536
    assert all(not patch.known[:, 40:].any() for side in sides for patch in side)


def test_a_summary_counts_and_draws(images, tmp_path):
    (images / "labels.csv").write_text("a b.tif,10,10,60,40,rockfall\nneg.tif,,,,,\n")
    (row,) = summarise(images / "labels.csv", tmp_path)
    assert (row["images"], row["negative images"], row["boxes"]) == (2, 1, 1)
    assert {path.name for path in tmp_path.iterdir()} == {"area-ratio.png", "crops.png"}


def test_reviews_become_labels_but_undecided_and_audited_ground_does_not(tmp_path):
    scene, path = (
        write_raster(tmp_path / "a.tif", slope(), transform=Affine(1, 0, 0, 0, -1, 640)),
        tmp_path / "inventory.gpkg",
    )
    save(
        merge_scenes(
            [
                catalog(
                    [(100, 540), (300, 540), (310, 545), (500, 540)],
                    bounds=(0, 0, 640, 640),
                    path=scene,
                )
            ]
        ),
        path,
    )
    edit(
        path,
        "UPDATE rockfalls SET review = CASE col WHEN 100 THEN 'confirmed' WHEN 300 THEN 'rejected'"
        " WHEN 500 THEN 'unsure' ELSE review END",
    )
    add_points(path, [MOON_FRAME.to_lonlat(200, 240)])
    export(path, tmp_path / "snapshot")
    (image,) = read_labels(tmp_path / "snapshot").images
    np.testing.assert_allclose(image.boxes, [[60, 80, 120, 120], [168, 368, 232, 432]])
    spots = {
        (100, 100): True,
        (270, 110): True,
        (310, 95): False,
        (500, 100): False,
        (400, 500): False,
    }
    assert {spot: image.known.contains(shapely.Point(spot)) for spot in spots} == spots

    audit(path, sample=5, plots=3, plot_size=2000)
    assert len(StoredCatalog.read(path).plots) == 3
    with pytest.raises(InputError, match="outside its audit"):
        export(path, tmp_path / "snapshot")


def test_reviews_are_validated_on_mapped_ground_if_there_is_some(tmp_path):
    spots = [(x, y) for x in range(100, 1536, 384) for y in range(100, 1536, 384)]
    pixels, grid = np.tile(slope(side=512), (3, 3)), Affine(1, 0, 0, 0, -1, 1536)
    scene = write_raster(tmp_path / "a.tif", pixels, transform=grid)
    found = catalog([*spots, (300, 300)], bounds=(0, 0, 1536, 1536), path=scene)
    save(merge_scenes([found]), tmp_path / "all.gpkg")
    edit(tmp_path / "all.gpkg", "UPDATE rockfalls SET review = 'confirmed' WHERE col != 300")
    export(tmp_path / "all.gpkg", tmp_path / "snapshot")

    def prepared(**options):
        images = read_labels(tmp_path / "snapshot", **options).images
        prepare(images, tmp_path / "prepared")
        return images, *(PatchSet(tmp_path / "prepared", s) for s in ("train", "validation"))

    assert not any(patch.is_mapped for patch in prepared()[2])
    gpd.GeoDataFrame(geometry=[shapely.box(0, 0, 700, 700)], crs=MOON).to_file(tmp_path / "by.gpkg")
    (image,), training, validation = prepared(areas=tmp_path / "by.gpkg")
    (held_out,) = validation
    assert held_out.is_mapped
    assert held_out.known.mean() > 0.8
    assert training.box_counts.sum() >= 12  # the reviews outside the area still teach
    assert not image.known.contains(shapely.Point(300, 1236))  # it has no verdict


def test_a_mistyped_class_is_not_dropped_in_silence(images):
    (images / "labels.csv").write_text("a b.tif,1,1,9,9,rockfall\na b.tif,20,20,40,40,rockfal\n")
    with pytest.raises(InputError, match="'rockfal' looks mistyped"):
        read_labels(images / "labels.csv")
