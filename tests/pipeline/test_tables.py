"""A table gives all of its rows from the right columns, or an error that names the cause."""

import pytest

from pipeline.errors import InputError
from pipeline.reporting.published import read_points


def points(folder, text, lon=None, lat=None):
    (folder / "a.csv").write_text(text)
    return read_points(folder / "a.csv", lon, lat, False)[["lon", "lat"]].to_numpy().tolist()


def test_a_quote_left_open_is_named_but_a_note_may_have_two_lines(tmp_path):
    with pytest.raises(InputError, match="line 2: a quote is left open"):
        points(tmp_path, 'lon,lat,notes\n1,2,"fresh\n3,4,old\n5,6,old\n')
    assert points(tmp_path, 'lon,lat,notes\n1,2,"fresh,\nand big"\n3,4,\n') == [[1, 2], [3, 4]]


def test_semicolons_in_notes_are_no_delimiter(tmp_path):
    text = "lon,lat,notes\n1.5,2,a; 1; 2; 3; 4\n3,4,f; 5; 6; 7; 8\n"
    assert points(tmp_path, text) == [[1.5, 2], [3, 4]]


def test_decimal_commas_in_a_comma_file_are_not_read_as_two_numbers(tmp_path):
    with pytest.raises(InputError, match="more values than the header"):
        points(tmp_path, "lon,lat\n1,5,2,5\n")


def test_columns_of_like_titles_are_told_apart_or_asked_for(tmp_path):
    text = "lon (image),lat (image),lon (boulder),lat (boulder)\n1,2,3,4\n"
    assert points(tmp_path, text, "lon (boulder)", "lat (boulder)") == [[3, 4]]
    with pytest.raises(InputError, match=r"'lon \(image\)' or 'lon \(boulder\)'"):
        points(tmp_path, text)
    with pytest.raises(InputError, match="has no columns"):
        points(tmp_path, text, "lon (track)", "lat (track)")


def test_a_row_of_totals_is_no_point(tmp_path):
    assert points(tmp_path, "id,lon,lat\n1,1,2\n2,3,4\nTotal,4,6\n") == [[1, 2], [3, 4]]


@pytest.mark.parametrize("header", ["Longitude (degW),lat", "lon,Latitude (S)", "lon (rad),lat"])
def test_a_title_that_names_another_convention_is_heeded(tmp_path, header):
    with pytest.raises(InputError, match=r"west-positive|Convert them"):
        points(tmp_path, f"{header}\n1,2\n")
