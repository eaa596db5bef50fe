import numpy as np
import pytest
import torch
from numpy.polynomial import legendre
from scipy import ndimage

from models import layout
from models.card import SHIPPED, Architecture, Card, CheckpointError, Preprocessing, read_card
from models.checkpoint import Model
from models.contrast import LocalContrast
from models.detector import Detector
from models.enhance import WaveletRetinex
from models.folding import fold_by_columns
from models.gate import Gate
from models.kan import KALN, KANC3, legendre_basis
from models.losses import Targets, dense_loss
from models.scanner import Scanner
from models.search_plan import Round, SearchPlan, View


@pytest.fixture(autouse=True)
def _seed():
    torch.manual_seed(0)


@pytest.mark.parametrize("kind", [Scanner, Gate])
def test_folding_by_columns_changes_no_answer(kind):
    network, pixels = kind().eval(), torch.randn(2, 1, 64, 96)
    before = network(pixels)
    fold_by_columns(network)
    assert not isinstance(network.fold, torch.nn.PixelUnshuffle)
    torch.testing.assert_close(network(pixels), before, atol=1e-4, rtol=0)


def test_the_smallest_detector_starts_by_answering_as_its_scanner():
    scanner, detector = Model.load(SHIPPED).scanner, Detector(Architecture.named("kanc3-n")).eval()
    detector.start_from(scanner)
    pixels = torch.randn(2, 1, 128, 128)
    torch.testing.assert_close(detector.head(detector.encode(pixels)[0]), scanner(pixels))
    assert any(isinstance(module, KANC3) for module in detector.modules())


def test_legendre_basis_is_numpys():
    x = torch.linspace(-1, 1, 21, dtype=torch.float64)
    np.testing.assert_allclose(
        torch.stack(legendre_basis(x, 5), 1), legendre.legvander(x.numpy(), 5), atol=1e-12
    )


@pytest.mark.parametrize(("kernel", "groups"), [(3, 1), (1, 2)])
def test_kaln_ignores_batch_mates_and_survives_flat_input(kernel, groups):
    layer, x = KALN(8, kernel, groups=groups), torch.randn(1, 8, 6, 6)
    together = layer(torch.cat([x, 100 * torch.randn_like(x), torch.zeros_like(x)]))
    torch.testing.assert_close(together[:1], layer(x), atol=1e-5, rtol=1e-4)
    assert together.isfinite().all()


@pytest.mark.parametrize(
    ("name", "millions", "blocks"), [("kanc3-r18", 27, 4), ("repc3-r18", 20, 0)]
)
def test_full_size_detectors_have_the_papers_size(name, millions, blocks):
    detector = Detector(Architecture.named(name))
    assert sum(p.numel() for p in detector.parameters()) / 1e6 == pytest.approx(millions, abs=1)
    assert sum(isinstance(module, KANC3) for module in detector.modules()) == blocks


@pytest.mark.parametrize("layer", [LocalContrast(), LocalContrast(8, True), WaveletRetinex()])
def test_preprocessing_ignores_gain_and_offset(layer):
    pixels = torch.rand(1, 1, 96, 64)
    pixels[..., :20, :30] = torch.nan
    torch.testing.assert_close(
        layer(pixels * 0.057 + 0.055), layer(pixels * 1023), atol=0.01, rtol=0, equal_nan=True
    )


def test_contrast_is_what_released_checkpoints_were_trained_on():
    pixels = np.random.default_rng(0).random((96, 64)) + np.linspace(0, 3, 64)

    def local_mean(values, sigma_px):
        pooled = values.reshape(12, 8, 8, 8).mean(axis=(1, 3))
        total, weight = (
            ndimage.gaussian_filter(x, sigma_px / 8, mode="constant", truncate=2)
            for x in (pooled, np.ones_like(pooled))
        )
        blocks = ndimage.zoom(total / weight, 2, order=1, mode="nearest", grid_mode=True)
        return np.kron(blocks, np.ones((4, 4)))

    detail = pixels - local_mean(pixels, 16)
    expected = 5 * np.tanh(detail / (5 * local_mean(abs(detail), 24)))
    found = LocalContrast()(torch.tensor(pixels).float()[None, None])[0, 0]
    np.testing.assert_allclose(found, expected, atol=1e-3)


def test_flat_ground_and_nodata_have_no_contrast():
    for value in (0.0, 137.3, torch.nan):
        assert LocalContrast()(torch.full((1, 1, 64, 64), value)).abs().max() < 0.5


def test_a_crop_does_not_depend_on_its_batch_mates():
    detector, crops = Model.load(SHIPPED).detector, torch.rand(3, 1, 128, 128)
    with torch.no_grad():
        alone, together = (
            detector(crops[:1]),
            detector(crops * torch.tensor([1.0, 900, 0]).view(3, 1, 1, 1))[:1],
        )
    torch.testing.assert_close(
        *(rows[..., layout.SCORE].sort().values for rows in (alone, together)), atol=1e-4, rtol=0
    )


def test_checkpoint_carries_its_card_and_weights(tmp_path):
    card = Card(
        Architecture("s", "repc3"),
        Preprocessing(crop_by="diameter", enhance=True),
        SearchPlan(levels=2, gate_threshold=0.1, rounds=(Round((View(0.5, True),), 0.1),)),
        0.3,
        {"by": "test"},
    )
    model, path = Model(card), tmp_path / "model.safetensors"
    path.write_bytes(model.to_bytes())
    loaded = Model.load(path)
    assert loaded.card == card
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), atol=2e-3, rtol=1e-3)


def test_shipped_weights_are_small_and_never_saw_the_false_alarm_check():
    assert sum(path.stat().st_size for path in SHIPPED.parent.rglob("*")) <= 30e6
    names = read_card(SHIPPED).provenance["backgrounds"]
    assert not [
        name
        for name in names
        if name.startswith(("ESP_025", "M175", "M18"))
        or (name.startswith("M12") and "mosaic" in name)
    ]


def test_a_pickle_is_no_checkpoint(tmp_path):
    torch.save({"a": 1}, tmp_path / "model.pt")
    with pytest.raises(CheckpointError, match="not a rockfall model"):
        read_card(tmp_path / "model.pt")


def gradient_for_one_box(measured, known):
    cells = torch.zeros(1, layout.CHANNELS, 24, 24, requires_grad=True)
    geometry = torch.tensor([[[20.0, 20, 70, 70, 40, 40, 9, 1, 0]]])
    flags = (torch.tensor([[True]]), torch.tensor([measured]), torch.tensor([True]))
    dense_loss(
        cells, Targets(geometry, *flags, torch.full((1, 24, 24), known), torch.zeros(1, 3, 24, 24))
    ).backward()
    return cells.grad[0].abs()


def test_boxes_alone_leave_boulder_heading_and_track_outputs_alone():
    spared = [1, 2, layout.LOG_DIAMETER, 4, 5, layout.TRACK_LOGIT]
    assert gradient_for_one_box(measured=False, known=True)[spared].sum() == 0
    assert gradient_for_one_box(measured=True, known=True)[spared].sum() > 0


def test_unlabelled_ground_is_no_negative():
    assert (
        gradient_for_one_box(measured=False, known=False)[layout.BOULDER_LOGIT, 12:, 12:].sum() == 0
    )
    assert (
        gradient_for_one_box(measured=False, known=True)[layout.BOULDER_LOGIT, 12:, 12:].min() > 0
    )
