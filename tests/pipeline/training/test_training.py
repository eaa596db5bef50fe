import argparse
import json
import shlex
from dataclasses import asdict, replace

import cv2
import numpy as np
import pytest
import torch

from models.card import SHIPPED, Card, fingerprint, read_card
from models.checkpoint import Model
from models.search_plan import SearchPlan
from pipeline import cli
from pipeline import pretrain as pretrain_command
from pipeline.errors import InputError
from pipeline.evaluate import evaluate
from pipeline.evaluation.metrics import HIT, Matches
from pipeline.inference.runtimes.converted import converted_networks
from pipeline.morphology import morphology
from pipeline.paper.morphology import Extraction
from pipeline.paper.plan import RUNS
from pipeline.train import train
from pipeline.training import loop
from pipeline.training.gradients import Loss
from pipeline.training.pretraining import Recipe, pretrain
from pipeline.training.validation import lowest_safe_threshold
from tests.support import ROOT, planted, slope, snakemake, write_raster


@pytest.fixture(scope="module")
def rmam(tmp_path_factory):
    """A folder in RMaM-2020's layout."""
    root, seeds = tmp_path_factory.mktemp("RMaM-2020"), iter(range(100, 200))
    for body, tag, name, driver in (
        ("moon", "m", "im{}.tif", "GTiff"),
        ("mars", "ma", "newer0({}).jp2", "JP2OpenJPEG"),
    ):
        for split, count in (("train", 4), ("test", 1)):
            rows = ["neg1.tif,,,,,"] * (split == "train")
            write_raster(
                root / body / f"{split}_images/neg1.tif",
                np.random.default_rng(0).integers(90, 110, (130, 110), np.uint8),
                None,
            )
            for number in range(count):
                seed = next(seed for seed in seeds if len(planted(seed, 256).geometry))
                write_raster(
                    root / body / f"{split}_images" / name.format(number).upper(),
                    slope(seed, 256),
                    None,
                    driver=driver,
                )
                rows += [
                    f"{name.format(number)},{a:.0f},{b:.0f},{c:.0f},{d:.0f},rockfall"
                    for a, b, c, d in planted(seed, 256).geometry[:, :4]
                ]
            (root / body / f"{split}_labels").mkdir()
            (root / body / f"{split}_labels/{split}_labels_{tag}.csv").write_text("\n".join(rows))
            (root / body / f"{split}_labels/{split}_classes_{tag}.csv").write_text("rockfall,0")
    return root


def test_rmam_goes_through_train_and_evaluate_reproducibly(rmam, tmp_path):
    reports = [train(rmam, tmp_path / name, steps=2, seed=3, device="cpu") for name in "ab"]
    first, second, shipped = (
        Model.load(path).state_dict()
        for path in (*tmp_path.glob("*/fine-tuned.safetensors"), SHIPPED)
    )
    torch.testing.assert_close(first, second, atol=0, rtol=0)
    for stage in ("scanner", "detector"):
        assert any(not first[name].equal(shipped[name]) for name in first if name.startswith(stage))
    better = tmp_path / "a/fine-tuned.safetensors" if reports[0]["improved"] else SHIPPED
    assert (tmp_path / "a/model.safetensors").read_bytes() == better.read_bytes()
    assert (tmp_path / "a/curves.png").exists()
    assert "the scanner took 2 and the detector 2" in reports[0]["verdict"]
    assert "detector: step 2 of 2" in (tmp_path / "a/training.log").read_text()
    assert reports[0]["validation_is_mapped"]
    assert read_card(tmp_path / "a/fine-tuned.safetensors").search.gate_threshold is None
    for checkpoint in tmp_path.glob("a/*.safetensors"):
        assert converted_networks(checkpoint).parent == tmp_path / "a/converted"
    scores = evaluate(rmam, model=tmp_path / "a", figures=tmp_path / "figures")
    assert scores["images"] == 2
    assert scores["ap50"] > 0.5
    assert scores["intervals"]["ap50"][0] <= scores["ap50"] <= scores["intervals"]["ap50"][1]
    assert (tmp_path / "figures/overlays.png").exists()


def test_a_training_with_no_time_for_a_step_fails_and_writes_no_model(rmam, tmp_path):
    with pytest.raises(InputError, match="before the scanner took one step"):
        train(rmam / "moon", tmp_path, steps=2, minutes=1e-5)
    assert not list(tmp_path.rglob("*.safetensors"))


def test_a_finished_model_is_copied_aside_before_another_training(rmam, tmp_path):
    (tmp_path / "model.safetensors").write_bytes(b"weeks of work")
    with pytest.raises(InputError):
        train(rmam / "moon", tmp_path, steps=2, minutes=1e-5)
    (copy,) = tmp_path.glob("earlier-*/*")
    assert copy.read_bytes() == b"weeks of work"


def test_a_threshold_is_safe_while_other_terrain_keeps_its_precision():
    def matches(correct):
        return Matches(np.linspace(0.9, 0.1, 9), np.tile(np.array(correct, bool), (HIT + 1, 1)), 9)

    before = matches([1, 1, 1, 1, 0, 0, 0, 0, 0])
    assert lowest_safe_threshold(before, 0.55, before) == pytest.approx(0.6)
    noisier = matches([1, 1, 0, 1, 0, 1, 0, 0, 0])
    assert lowest_safe_threshold(before, 0.55, noisier) == pytest.approx(0.8)


def test_a_recipe_goes_on_from_a_model_on_real_terrain(tmp_path):
    (tmp_path / "terrain").mkdir()
    cv2.imwrite(str(tmp_path / "terrain/plain.png"), slope(side=300))
    recipe = Recipe(scanner_steps=0, detector_steps=1, gate_steps=0, batch=2, tiles=4)
    new = Model.load(pretrain(tmp_path / "out", recipe, tmp_path / "terrain", start=SHIPPED))
    shipped = Model.load(SHIPPED)
    for kept in ("scanner", "gate"):
        torch.testing.assert_close(*(getattr(model, kept).state_dict() for model in (new, shipped)))
    assert new.card.provenance["backgrounds"] == ["plain.png"]
    assert new.card.provenance["started_from"] == fingerprint(SHIPPED)


def test_the_shipped_weights_are_the_makefiles_recipe():
    command = (ROOT / "Makefile").read_text().replace("\\\n", "").partition("rockfall pretrain")[2]
    parser = argparse.ArgumentParser()
    pretrain_command.add_arguments(parser)
    options = vars(parser.parse_args(shlex.split(command.splitlines()[0])))
    recipe = Recipe(**{name: options[name] for name in options.keys() & asdict(Recipe())})
    card = read_card(SHIPPED)
    assert card.provenance["recipe"] == asdict(recipe)
    search = SearchPlan(gate_threshold=recipe.gate_threshold)
    assert replace(card, provenance={}) == Card(search=search, threshold=recipe.threshold)


def test_settings_travel_in_the_checkpoint_and_run_on_the_cpu_runtime(rmam, tmp_path):
    train(
        rmam / "moon", tmp_path, steps=1, crop_by="diameter", enhance=True, architecture="repc3-s"
    )
    tuned = tmp_path / "fine-tuned.safetensors"
    card = read_card(tuned)
    assert (card.architecture.name, card.preprocessing.crop_by, card.preprocessing.enhance) == (
        "repc3-s",
        "diameter",
        True,
    )
    assert evaluate(rmam / "moon", model=tuned, device="cpu")["labels"] > 0


def test_a_shortened_reproduction_writes_both_tables(rmam, tmp_path):
    snakemake(tmp_path, "reproduce", "-j1", labels=rmam, reproduce_steps=1, reproduce_batch=2)
    out = tmp_path / "results/reproduce"
    rows = [
        line.split(" | ")
        for line in (out / "tables.md").read_text().splitlines()
        if " | test | " in line
    ]
    assert {row[0].removeprefix("| ") for row in rows} == {*RUNS, "Blind centred box"}
    assert all(row[7] for row in rows if "Blind" not in row[0])
    assert len(list(out.glob("*.png"))) == 4
    assert json.loads((out / "runs/KANC3-R18.json").read_text())["steps"] == {"KANC3-R18": 1}


def test_pretraining_starts_from_nothing(tmp_path):
    assert (
        cli.main(
            [
                "pretrain",
                "-o",
                str(tmp_path),
                "--batch",
                "1",
                "--scanner-steps",
                "2",
                "--detector-steps",
                "2",
                "--gate-steps",
                "2",
            ]
        )
        == 0
    )
    assert read_card(tmp_path / "model.safetensors").provenance["steps"] == {
        "scanner": 2,
        "detector": 2,
        "gate": 2,
    }


def fitted(state_file, die_at=None):
    torch.manual_seed(0)
    network, calls = (
        torch.nn.Conv2d(2, 2, 3).to(memory_format=torch.channels_last),
        iter(range(100)),
    )

    def loss():
        if next(calls) == die_at:
            raise KeyboardInterrupt
        return (network(torch.randn(4, 2, 5, 5)) - 1).square().mean()

    progress = loop.fit(
        network,
        lambda _: [Loss(loss)],
        loop.Schedule(20, 4, 0.05, steps_per_round=5),
        1,
        state_file,
    )
    return network.weight, progress.losses, next(calls)


def test_a_killed_training_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "SAVE_EVERY_S", 0)
    weights, losses, _ = fitted(tmp_path / "straight")
    with pytest.raises(KeyboardInterrupt):
        fitted(tmp_path / "killed", die_at=12)
    resumed, resumed_losses, steps_run = fitted(tmp_path / "killed")
    assert resumed.equal(weights)
    assert (resumed_losses, steps_run) == (losses, 10)
    assert losses[-1] < losses[0]


def test_morphology_finds_a_plain_boulder_and_trace(tmp_path):
    grey = np.full((160, 160), 150, np.uint8)
    grey[76:84, 76:84], grey[10:70, 30:33], grey[10:70, 33:36] = 30, 120, 180
    found = Extraction.of(grey)
    assert found.boulder[80, 80]
    assert found.trace[15:65, 26:40].any(axis=1).mean() > 0.8
    assert not found.boulder[120:].any()
    assert morphology(
        write_raster(tmp_path / "a.tif", slope()), tmp_path / "six.png", [0, 0, 200, 200]
    ).keys() == {"boulder", "trace"}
    assert (tmp_path / "six.png").exists()
