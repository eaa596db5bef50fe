"""Training losses of the dense head and of RT-DETR's decoder, always in float32."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F
from torchvision.ops import box_convert

from models import layout
from models.head import cell_centres, decode_all, overlap
from models.ultralytics_parts import RTDETRDecoder, RTDETRDetectionLoss

NARROWEST_PEAK_PX = 4.5
PEAK_WIDTH_DIAMETERS = 0.3
REGRESSED_ABOVE = 0.2  # cells this far up a boulder's peak learn its geometry
TRACK_WEIGHT = 0.015
IGNORED_LOGIT = -20.0


@dataclass(frozen=True)
class Targets:
    """The truth about a batch of images, and how much of it is known."""

    geometry: Tensor  # (batch, slots, 9), as in models.layout
    present: Tensor  # (batch, slots)
    measured: Tensor  # (batch,): boulders and tracks are known, not only boxes
    boxed: Tensor  # (batch,): its boxes are of the shape to learn
    known: Tensor  # (batch, rows, columns): cells where no label means no rockfall
    tracks: Tensor  # (batch, 3, rows, columns): track cover, and its axis


def dense_loss(cells: Tensor, targets: Targets) -> Tensor:
    """The dense head's loss per rockfall: for its scores, its geometry and its tracks."""
    cells = cells.float()
    raw, rows = cells.flatten(2).transpose(1, 2), decode_all(cells)
    heat, slot = _peaks(rows.detach(), cell_centres(cells), targets).max(dim=1)
    truth = targets.geometry.gather(1, slot[..., None].expand(-1, -1, layout.GEOMETRY.stop))
    counted = targets.known.flatten(1) | (heat > REGRESSED_ABOVE)
    score = (_quality_focal(raw[..., layout.BOULDER_LOGIT], heat) * counted).sum()

    diameter = truth[..., layout.DIAMETER].clamp(min=1)
    box = 1 - overlap(rows[..., layout.BOX], truth[..., layout.BOX])
    box = box + (rows[..., layout.BOX] - truth[..., layout.BOX]).abs().mean(-1) / (
        50 + 3 * diameter
    )
    boulder = (
        (rows[..., layout.BOULDER] - truth[..., layout.BOULDER]).abs().sum(-1) / (6 + diameter / 2)
        + (raw[..., layout.LOG_DIAMETER] - (diameter / layout.DIAMETER_UNIT_PX).log()).abs()
        + (raw[..., layout.RAW_HEADING] - truth[..., layout.HEADING]).abs().sum(-1) / 2
    )
    weight = heat * (heat > REGRESSED_ABOVE)
    geometry = (
        weight * (0.25 * box * targets.boxed[:, None] + 0.15 * boulder * targets.measured[:, None])
    ).sum()
    rockfalls = targets.present.sum().clamp(min=len(cells) / 4)
    return (score + geometry + TRACK_WEIGHT * _track_loss(cells, targets)) / rockfalls


def _peaks(rows: Tensor, centres: Tensor, targets: Targets) -> Tensor:
    """(batch, slots, cells): a bell of height 1 on each boulder."""
    boxes = targets.geometry[:, :, None, layout.BOX]
    # A box does not say where its boulder lies, so take the cell that explains the box best.
    inside = ((centres > boxes[..., :2]) & (centres < boxes[..., 2:])).all(-1)
    fit = overlap(rows[:, None, :, layout.BOX], boxes) ** 2 * rows[:, None, :, layout.SCORE].sqrt()
    guess = centres[(fit * inside).argmax(-1)]
    boulder = torch.where(
        targets.measured[:, None, None], targets.geometry[..., layout.BOULDER], guess
    )
    width = (PEAK_WIDTH_DIAMETERS * targets.geometry[..., layout.DIAMETER]).clamp(
        min=NARROWEST_PEAK_PX
    )
    squared = (centres - boulder[:, :, None]).square().sum(-1)
    bell = torch.exp((squared.amin(-1, keepdim=True) - squared) / (2 * width[..., None] ** 2))
    return bell * targets.present[..., None]


def _quality_focal(logit: Tensor, target: Tensor) -> Tensor:
    entropy = F.binary_cross_entropy_with_logits(logit, target, reduction="none")
    return entropy * (logit.sigmoid() - target).square()


def _track_loss(cells: Tensor, targets: Targets) -> Tensor:
    cover, axis = targets.tracks[:, 0], targets.tracks[:, 1:]
    found = F.binary_cross_entropy_with_logits(
        cells[:, layout.TRACK_LOGIT], cover, reduction="none"
    )
    aligned = cover * (cells[:, layout.TRACK_AXIS] - axis).square().sum(1) / 2
    return ((found + aligned).sum((1, 2)) * targets.measured).sum()


def decoder_loss(
    decoder: RTDETRDecoder, maps: list[Tensor], boxes: Tensor, present: Tensor, known: Tensor
) -> Tensor:
    """RT-DETR's own loss for corner boxes in 0..1, less the queries on unknown ground."""
    image = present.nonzero()[:, 0]
    batch = {
        "cls": torch.zeros_like(image),
        "bboxes": box_convert(boxes[present].clamp(0, 1), "xyxy", "cxcywh"),
        "batch_idx": image,
        "gt_groups": present.sum(1).tolist(),
    }
    *outputs, denoising = decoder(maps, batch)
    layer_boxes, layer_logits, proposal_boxes, proposal_logits = (x.float() for x in outputs)
    noised_boxes = noised_logits = None
    if denoising:
        noised_boxes, layer_boxes = layer_boxes.split(denoising["dn_num_split"], dim=2)
        noised_logits, layer_logits = layer_logits.split(denoising["dn_num_split"], dim=2)
    boxes = torch.cat([proposal_boxes[None], layer_boxes])
    logits = torch.cat([proposal_logits[None], layer_logits])

    cells = known.shape[-1]
    column, row = (boxes[..., :2].nan_to_num() * cells).long().clamp(0, cells - 1).unbind(-1)
    known = known[torch.arange(len(maps[0]), device=row.device)[:, None], row, column]
    logits = logits.masked_fill(~known[..., None], IGNORED_LOGIT)
    with torch.autocast(boxes.device.type, enabled=False):
        criterion = RTDETRDetectionLoss(nc=1, use_vfl=True)
        parts = criterion((boxes, logits), batch, noised_boxes, noised_logits, denoising)
        return torch.stack(list(parts.values())).sum()
