"""One rule says which boxes are rockfalls, in every format and every tool's export."""

import json

import geopandas as gpd
import pytest
import shapely

from pipeline.errors import InputError
from pipeline.labels.reading import read_labels
from tests.support import MOON, slope, write_raster

SIDE = 200


def box(number):
    return [10 + 40 * number, 20, 40 + 40 * number, 80]


def yolo_line(number, kind):
    left, top, right, bottom = (value / SIDE for value in box(number))
    return f"{kind} {(left + right) / 2} {(top + bottom) / 2} {right - left} {bottom - top}\n"


def as_csv(folder, classes):
    rows = (f"a.tif,{','.join(map(str, box(n)))},{kind}\n" for n, kind in enumerate(classes))
    (folder / "labels.csv").write_text("image_path,xmin,ymin,xmax,ymax,label\n" + "".join(rows))
    return folder / "labels.csv"


def as_coco(folder, classes):
    names = sorted(set(classes))
    coco = {
        "images": [{"id": 1, "file_name": "a.tif"}],
        "categories": [{"id": n, "name": name} for n, name in enumerate(names)],
        "annotations": [
            {"image_id": 1, "category_id": names.index(kind), "bbox": [*box(n)[:2], 30, 60]}
            for n, kind in enumerate(classes)
        ],
    }
    (folder / "labels.json").write_text(json.dumps(coco))
    return folder / "labels.json"


def as_yolo(list_name, listing):
    def write(folder, classes):
        names = sorted(set(classes))
        (folder / "labels").mkdir()
        lines = (yolo_line(n, names.index(kind)) for n, kind in enumerate(classes))
        (folder / "labels/a.txt").write_text("".join(lines))
        (folder / list_name).write_text(listing(names))
        return folder

    return write


def as_rotated_boxes(folder, classes):
    lines = []
    for (left, top, right, bottom), kind in zip(map(box, range(9)), classes, strict=False):
        corners = (left + 9, top, right, top + 9, right - 9, bottom, left, bottom - 9)
        lines.append(f"{' '.join(map(str, corners))} {kind} 0\n")
    (folder / "labelTxt").mkdir()
    (folder / "labelTxt/a.txt").write_text("".join(lines))
    return folder


def as_layer(name, driver, field):
    def write(folder, classes):
        boxes = [box(n) for n in range(len(classes))]
        shapes = [shapely.box(5000 + a, 9000 - b, 5000 + c, 9000 - d) for a, b, c, d in boxes]
        features = gpd.GeoDataFrame({field: classes}, geometry=shapes, crs=MOON)
        if driver == "GeoJSON":
            features = features.to_crs("+proj=longlat +R=1737400")
        features.to_file(folder / name, driver=driver)
        return folder / name

    return write


FORMATS = {
    "CSV": as_csv,
    "COCO": as_coco,
    "classes.txt": as_yolo("classes.txt", "\n".join),
    "data.yaml": as_yolo("data.yaml", lambda names: f"nc: {len(names)}\nnames: {names}"),
    "notes.json": as_yolo(
        "notes.json",
        lambda names: json.dumps(
            {"categories": [{"id": n, "name": k} for n, k in enumerate(names)]}
        ),
    ),
    "LRD-RB": as_rotated_boxes,
    "GeoPackage": as_layer("labels.gpkg", "GPKG", "label"),
    "GeoJSON": as_layer("labels.json", "GeoJSON", "Class"),
    "geodatabase": as_layer("labels.gdb", "OpenFileGDB", "category"),
}


@pytest.fixture(params=FORMATS)
def boxes_read(request, tmp_path):
    """Saves one box of each given class, and returns those that are read back."""
    write_raster(tmp_path / "images/a.tif", slope()[:SIDE, :SIDE])

    def read(*classes):
        (image,) = read_labels(FORMATS[request.param](tmp_path, classes)).images
        return sorted(image.boxes.round(1).tolist())

    return read


@pytest.mark.parametrize(
    ("classes", "rockfalls"),
    [
        (["rockfall", "crater", "Rockfall"], [0, 2]),
        (["false_rockfall", "rockfall"], [1]),
        (["no_rockfall", "no_rockfall"], []),
        (["boulder", "boulder"], [0, 1]),
    ],
)
def test_only_rockfalls_are_read(boxes_read, classes, rockfalls):
    assert boxes_read(*classes) == [box(number) for number in rockfalls]


@pytest.mark.parametrize(
    "classes", [["boulder", "track"], ["rockfall", "rokfall"], ["rockfall", "old_rockfall"]]
)
def test_classes_that_could_be_meant_either_way_are_refused(boxes_read, classes):
    with pytest.raises(InputError, match=classes[1]):
        boxes_read(*classes)


def test_a_row_of_zeros_is_an_image_without_rockfalls(tmp_path):
    write_raster(tmp_path / "a.tif", slope()[:SIDE, :SIDE])
    (tmp_path / "labels.csv").write_text("image_path,xmin,ymin,xmax,ymax,label\na.tif,0,0,0,0,Tree")
    assert [len(image.boxes) for image in read_labels(tmp_path / "labels.csv").images] == [0]


def test_a_folder_of_splits_is_read_whole_and_keeps_its_test_split_apart(tmp_path):
    (tmp_path / "data.yaml").write_text("names: ['crater', 'rockfall']")
    (tmp_path / "README.roboflow.txt").write_text("Exported today.")
    for number, split in enumerate(("train", "valid", "test")):
        write_raster(tmp_path / f"{split}/images/{split}.tif", slope(number + 1)[:SIDE, :SIDE])
        (tmp_path / split / "labels").mkdir()
        (tmp_path / f"{split}/labels/{split}.txt").write_text(yolo_line(0, 1) + yolo_line(1, 0))
    labels = read_labels(tmp_path)
    assert [len(image.boxes) for image in labels.images] == [1, 1, 1]
    assert [image.path.stem for image in labels.test_images] == ["test"]


def test_a_layer_labels_overlapping_scenes_only_if_they_are_in_register(tmp_path):
    labels = FORMATS["GeoPackage"](tmp_path, ["rockfall"] * 3)
    write_raster(tmp_path / "a.tif", slope())
    write_raster(tmp_path / "b.tif", slope() // 2)
    assert [len(image.boxes) for image in read_labels(labels).images] == [3, 3]
    write_raster(tmp_path / "b.tif", slope()[20:, 20:])
    with pytest.raises(InputError, match="in a field `scene`"):
        read_labels(labels)


@pytest.mark.parametrize(
    ("titles", "rockfall", "other"),
    [
        ("label,layer", "boulder,rockfalls", "crater,rockfalls"),
        ("category,label", "rockfall,rockfall", "rockfall,false_rockfall"),
        ("Classvalue,Classname", "1,rockfall", "2,outcrop"),
        ("type,notes", "boulder,crater", "small crater,rockfall"),
        ("is_rockfall", "yes", "no"),
    ],
)
def test_no_field_hides_what_another_says(tmp_path, titles, rockfall, other):
    write_raster(tmp_path / "a.tif", slope()[:SIDE, :SIDE])
    rows = f"name,x1,y1,x2,y2,{titles}\na.tif,1,1,9,9,{rockfall}\na.tif,5,5,9,9,{other}"
    (tmp_path / "labels.csv").write_text(rows)
    assert read_labels(tmp_path).images[0].corners == [(1, 1, 9, 9)]


def test_what_one_split_calls_rockfall_holds_for_the_others(tmp_path):
    for split, classes in (("Test", ["outcrop"]), ("Validation", ["rockfall", "outcrop"])):
        write_raster(tmp_path / split / "a.tif", slope()[:SIDE, :SIDE])
        as_csv(tmp_path / split, classes)
    images = read_labels(tmp_path).images
    assert [(image.split, len(image.boxes)) for image in images] == [("test", 0), ("train", 1)]


def test_coco_boxes_are_turned_and_kept_to_their_images_size(tmp_path):
    write_raster(tmp_path / "a.tif", slope()[:SIDE, :SIDE])
    coco = json.loads(as_coco(tmp_path, ["rockfall"] * 2).read_text())
    coco["annotations"][0]["iscrowd"] = 1
    coco["annotations"][1]["attributes"] = {"rotation": 90}
    (tmp_path / "labels.json").write_text(json.dumps(coco))
    (image,) = read_labels(tmp_path).images
    assert (image.boxes.tolist(), image.known.area) == ([[35, 35, 95, 65]], SIDE**2 - 30 * 60)
    coco["images"][0] |= {"width": 100, "height": 100}
    (tmp_path / "labels.json").write_text(json.dumps(coco))
    with pytest.raises(InputError, match="drawn on an image of 100 x 100"):
        read_labels(tmp_path)
