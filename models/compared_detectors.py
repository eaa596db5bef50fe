"""The detectors that the paper compares, behind one interface. Boxes are corners in 0..1."""

import torch
from torch import Tensor, nn
from torchvision.ops import box_convert

from models import layout
from models.card import Architecture
from models.contrast import LocalContrast
from models.detector import Detector
from models.losses import decoder_loss
from models.ultralytics_parts import DetectionModel, get_cfg, non_max_suppression

MOST_BOXES = 100
FAINTEST_SCORE = 0.001


class RtDetr(nn.Module):
    """RT-DETR as in the paper: the decoder alone is trained and asked, without the dense head."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.detector = Detector(Architecture.named(name))

    def loss(self, pixels: Tensor, boxes: Tensor, present: Tensor) -> Tensor:
        """The training loss for (batch, slots, 4) boxes, of which those `present` are real."""
        cells = pixels.shape[-1] // layout.CELL_PX
        known = present.new_ones(len(pixels), cells, cells)
        return decoder_loss(
            self.detector.decoder, self.detector.encode(pixels)[1], boxes, present, known
        )

    def forward(self, pixels: Tensor) -> list[Tensor]:
        """Return rows of box and score for each image."""
        boxes, scores = self.detector.query(self.detector.encode(pixels)[1], pixels.shape[-1])
        rows = torch.cat([boxes / pixels.shape[-1], scores[..., None]], dim=-1)
        return [image[image[:, 4].topk(MOST_BOXES).indices] for image in rows]

    def receptive_field(self, pixels: Tensor) -> Tensor:
        """How strongly each input pixel moves the centre of the backbone's last map."""
        image = self.detector.contrast(pixels).requires_grad_()
        last = self.detector.backbone.features(image)[-1]
        (gradient,) = torch.autograd.grad(
            last[..., last.shape[2] // 2, last.shape[3] // 2].sum(), image
        )
        return gradient.abs().mean(dim=(0, 1))


class Yolo(nn.Module):
    """One of ultralytics' YOLO networks, on one channel and for one class."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.contrast = LocalContrast()
        self.network = DetectionModel(f"{name}.yaml", ch=1, nc=1, verbose=False)
        self.network.args = get_cfg()  # type: ignore[assignment]

    def loss(self, pixels: Tensor, boxes: Tensor, present: Tensor) -> Tensor:
        """The training loss for (batch, slots, 4) boxes, of which those `present` are real."""
        image = present.nonzero()[:, 0].float()
        batch = {
            "img": self.contrast(pixels),
            "batch_idx": image,
            "cls": torch.zeros_like(image)[:, None],
            "bboxes": box_convert(boxes[present], "xyxy", "cxcywh"),
        }
        return self.network.loss(batch)[0].sum() / len(pixels)

    def forward(self, pixels: Tensor) -> list[Tensor]:
        """Return rows of box and score for each image."""
        raw = self.network(self.contrast(pixels))
        found = non_max_suppression(raw, FAINTEST_SCORE, 0.7, max_det=MOST_BOXES, max_time_img=60)
        return [torch.cat([rows[:, :4] / pixels.shape[-1], rows[:, 4:5]], dim=1) for rows in found]


ComparedDetector = RtDetr | Yolo


def compared_detector(name: str) -> ComparedDetector:
    """An untrained detector for a name such as `yolo11n` or `kanc3-r18`."""
    return Yolo(name) if name.startswith("yolo") else RtDetr(name)
