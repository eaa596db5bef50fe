import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch

from models.card import SHIPPED, CheckpointError
from models.checkpoint import Model
from pipeline import extras
from pipeline.convert import convert
from pipeline.errors import InputError
from pipeline.inference.runtimes import devices
from pipeline.inference.runtimes.converted import converted_networks
from pipeline.inference.runtimes.loading import load_engine


@pytest.fixture
def choose_beside_a_gpu(monkeypatch):
    monkeypatch.setattr(devices.shutil, "which", lambda name: f"/usr/bin/{name}")
    return devices.choose_device.__wrapped__


@pytest.fixture
def light_install(monkeypatch):
    monkeypatch.setattr(extras, "TRAIN_MODULES", ["not_installed"])


@pytest.fixture
def own_model(tmp_path, monkeypatch):
    """A checkpoint with no converted networks anywhere, as release 0.1.0 wrote them."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    model = Model.load(SHIPPED)
    model.card = replace(model.card, threshold=0.6)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/model.safetensors").write_bytes(model.to_bytes())
    return tmp_path / "mine"


def test_without_torch_auto_takes_the_cpu_and_says_so(choose_beside_a_gpu, light_install, caplog):
    assert choose_beside_a_gpu("auto") == "cpu"
    assert "Using the CPU, because a GPU needs the `train` extra" in caplog.text
    with pytest.raises(InputError, match="`train` extra"):
        choose_beside_a_gpu("cuda")


def test_without_kernels_auto_takes_the_cpu_and_says_so(choose_beside_a_gpu, monkeypatch, caplog):
    def no_kernel(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available\nMany lines of advice")

    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch, "ones", no_kernel)
    assert choose_beside_a_gpu("auto") == "cpu"
    (notice,) = caplog.messages
    assert "no kernel image" in notice
    assert "\n" not in notice
    with pytest.raises(InputError, match="no such GPU"):
        choose_beside_a_gpu("cuda:1")


def test_the_shipped_checkpoint_comes_with_its_own_networks_and_no_others(light_install):
    assert [converted_networks(SHIPPED)] == list(SHIPPED.with_name("converted").iterdir())


def test_a_model_without_converted_networks_names_the_extra(own_model, light_install):
    with pytest.raises(InputError, match="needs the `train` extra"):
        load_engine(own_model, "cpu")


def test_a_converted_model_runs_without_torch_until_it_is_damaged(own_model, request):
    stale = own_model / "converted/0123456789abcdef-1"
    stale.mkdir(parents=True)
    folder = convert(own_model)
    assert not stale.exists()
    request.getfixturevalue("light_install")
    copy = shutil.copytree(own_model, own_model.with_name("copy"))
    assert load_engine(own_model, "cpu").card.threshold == 0.6
    (copy / "converted" / folder.name / "detector.bin").unlink()
    with pytest.raises(CheckpointError, match="incomplete or damaged"):
        load_engine(copy, "cpu").detect(np.ones((1, 128, 128), np.float32))
