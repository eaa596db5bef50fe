"""Importing and using the packages leaves the caller's process as it was."""

import subprocess
import sys

import pytest

from pipeline import cli
from tests.support import slope, write_raster

COMPARE_STATE = """
import logging, os, sys
import cv2, numpy, rasterio, sklearn, torch, torchvision  # what these do themselves is not ours
from rasterio.env import get_gdal_config

def state():
    gdal = {key: get_gdal_config(key) for key in ("GDAL_CACHEMAX", "GDAL_ONE_BIG_READ")}
    return dict(os.environ) | gdal | {
        "blocked modules": [name for name, module in sys.modules.items() if module is None],
        "log handlers": len(logging.root.handlers),
        "threads": (cv2.getNumThreads(), torch.get_num_threads()),
        "printing": (repr(numpy.ones(40) / 3), repr(torch.ones(40) / 3)),
        "torch.save": torch.save,
    }

before = state()
import models.checkpoint, models.compared_detectors, pipeline.training.finetuning, rockfall
rockfall.detect(sys.argv[1])
after = state()
print([key for key in before | after if before.get(key) != after.get(key)])
"""


def output_of(code, *arguments):
    return subprocess.check_output([sys.executable, "-c", code, *arguments], text=True).strip()


def test_the_process_is_left_as_it_was(tmp_path, monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    assert output_of(COMPARE_STATE, write_raster(tmp_path / "a.tif", slope())) == "[]"


def test_telemetry_stays_off():
    check = """
import sys, pipeline.inference.runtimes.quantise
from ultralytics.utils import AUTOINSTALL, ONLINE
print(AUTOINSTALL, ONLINE, [name for name in sys.modules if name.startswith("openvino_telemetry")])
"""
    assert output_of(check) == "False False []"


def test_only_the_chosen_command_is_imported():
    check = """
import contextlib, io, sys
from pipeline import cli
for arguments in (["--help"], ["train", "--help"]):
    with contextlib.suppress(SystemExit), contextlib.redirect_stdout(io.StringIO()):
        cli.main(arguments)
    print([name for name in ("numpy", "torch", "pipeline.detect") if name in sys.modules])
"""
    assert output_of(check).splitlines() == ["[]", "['numpy']"]


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_each_command_is_listed_and_explains_itself(name, capsys):
    for arguments, expected in (([], f"    {name} "), ([name], f"usage: rockfall {name}")):
        with pytest.raises(SystemExit, match="0"):
            cli.main([*arguments, "--help"])
        assert expected in capsys.readouterr().out.replace("\n", " ")
