"""The second stage: RT-DETR with KANC3 or RepC3 fusion blocks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.models.resnet import BasicBlock, resnet18
from torchvision.ops import box_convert

from models import layout
from models.card import Architecture
from models.contrast import LocalContrast
from models.enhance import WaveletRetinex
from models.head import DenseHead, conv_block, decode_all, overlap
from models.kan import KANC3
from models.scanner import HEAD_WIDTH, Scanner, Trunk
from models.ultralytics_parts import AIFI, Conv, RepC3, RTDETRDecoder


@dataclass(frozen=True)
class Size:
    """The widths and depths of one size of detector."""

    last_stage: int | None  # channels of ResNet's coarsest stage; None takes the scanner's trunk
    width: int
    heads: int
    decoder_layers: int
    queries: int
    denoising_queries: int


SIZES = {
    "r18": Size(512, 256, 8, 3, 300, 100),
    "s": Size(192, 96, 4, 2, 16, 0),
    "n": Size(None, 64, 2, 1, 8, 0),
}


class ResNet(nn.Module):
    """ResNet-18 on one channel. The slim size narrows the last stage, which holds most weights."""

    def __init__(self, last_stage: int) -> None:
        super().__init__()
        resnet = resnet18()
        self.conv1 = nn.Conv2d(1, 64, 7, 2, 3, bias=False)
        self.bn1, self.maxpool = resnet.bn1, resnet.maxpool
        self.layer1, self.layer2, self.layer3 = resnet.layer1, resnet.layer2, resnet.layer3
        self.layer4 = resnet.layer4
        if last_stage != resnet.fc.in_features:
            self.layer4 = nn.Sequential(
                conv_block(256, last_stage, stride=2), BasicBlock(last_stage, last_stage)
            )
        self.channels = (128, 256, last_stage)

    def features(self, x: Tensor) -> list[Tensor]:
        """The feature maps at strides of 8, 16 and 32 px."""
        fine = self.layer2(self.layer1(self.maxpool(F.relu(self.bn1(self.conv1(x))))))
        middle = self.layer3(fine)
        return [fine, middle, self.layer4(middle)]

    def start_from(self, colour_resnet18: dict[str, Tensor]) -> None:
        """Take every layer that fits from a ResNet-18 trained on colour images."""
        grey_stem = colour_resnet18["conv1.weight"].sum(1, keepdim=True)
        load_fitting(self, colour_resnet18 | {"conv1.weight": grey_stem})


def load_fitting(network: nn.Module, weights: dict[str, Tensor]) -> None:
    """Load those of the weights whose name and shape the network has."""
    own = network.state_dict()
    fitting = {k: v for k, v in weights.items() if k in own and own[k].shape == v.shape}
    network.load_state_dict(fitting, strict=False)


class HybridEncoder(nn.Module):
    """RT-DETR's encoder: attention on the coarsest map, then fusion down and up the pyramid."""

    def __init__(
        self, channels: tuple[int, ...], size: Size, fusion: Callable[[int, int], nn.Module]
    ) -> None:
        super().__init__()
        width = size.width
        self.project = nn.ModuleList(Conv(inputs, width, 1, act=False) for inputs in channels)
        self.attend = AIFI(width, 4 * width, size.heads)
        steps = len(channels) - 1
        self.lateral = nn.ModuleList(Conv(width, width, 1) for _ in range(steps))
        self.reduce = nn.ModuleList(Conv(width, width, 3, 2) for _ in range(steps))
        self.fuse = nn.ModuleList(fusion(2 * width, width) for _ in range(2 * steps))

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        """Return the fused feature maps, finest first."""
        *finer, level = (layer(x) for layer, x in zip(self.project, maps, strict=True))
        with level.device:  # AIFI would build its position code on the CPU, and stall a GPU
            level = self.attend(level)
        fusions, coarser = iter(self.fuse), []
        for lateral in self.lateral:
            coarser.append(lateral(level))
            level = next(fusions)(torch.cat([_double(coarser[-1]), finer.pop()], 1))
        fused = [level]
        for reduce in self.reduce:
            fused.append(next(fusions)(torch.cat([reduce(fused[-1]), coarser.pop()], 1)))
        return fused


def _double(x: Tensor) -> Tensor:
    return F.interpolate(x, scale_factor=2.0)


class Detector(nn.Module):
    """The second stage. RT-DETR proposes and scores boxes, and a dense head adds their boulders."""

    def __init__(self, architecture: Architecture, enhance: bool = False) -> None:
        super().__init__()
        size = SIZES[architecture.size]
        fusions: dict[str, Callable[[int, int], nn.Module]] = {
            "kanc3": partial(KANC3, polynomial_kernel=architecture.polynomial_kernel),
            "repc3": partial(RepC3, n=3, e=0.5),
        }
        self.enhance = WaveletRetinex() if enhance else nn.Identity()
        self.contrast = LocalContrast()
        self.backbone = ResNet(size.last_stage) if size.last_stage else Trunk()
        # On the scanner's trunk, fusing the finest map would cost more than all the rest.
        fused = self.backbone.channels[0 if size.last_stage else 1 :]
        self.encoder = HybridEncoder(fused, size, fusions[architecture.fusion])
        self.head = DenseHead(size.width, 64 if size.last_stage else HEAD_WIDTH)
        self.decoder = RTDETRDecoder(
            nc=1,
            ch=(size.width,) * len(fused),
            hd=size.width,
            nq=size.queries,
            nh=size.heads,
            ndl=size.decoder_layers,
            d_ffn=4 * size.width,
            nd=size.denoising_queries,
        )

    def encode(self, pixels: Tensor) -> tuple[Tensor, list[Tensor]]:
        """The features of some crops: the map that the dense head reads, and the decoder's."""
        features = self.backbone.features(self.contrast(self.enhance(pixels)))
        if isinstance(self.backbone, ResNet):
            maps = self.encoder(features)
            return maps[0], maps
        maps = self.encoder(features[1:])
        return features[0] + _double(maps[0]), maps

    def start_from(self, scanner: Scanner) -> None:
        """If it is built on the scanner's trunk, make it answer as this scanner does."""
        if isinstance(self.backbone, Trunk):
            load_fitting(self.backbone, scanner.state_dict())
            load_fitting(self.head, scanner.head.state_dict())
            nn.init.zeros_(self.encoder.get_parameter("fuse.0.cv3.bn.weight"))

    def query(self, maps: list[Tensor], side_px: int) -> tuple[Tensor, Tensor]:
        """RT-DETR's own answer: corner boxes in pixels, and their scores."""
        _, (boxes, logits, *_) = self.decoder(maps)
        corners = box_convert(boxes[-1].float(), "cxcywh", "xyxy")
        return corners * side_px, logits[-1, ..., 0].float().sigmoid()

    def forward(self, crops: Tensor) -> Tensor:
        """Return (batch, queries, ROW_LENGTH) rockfall rows for (batch, 1, side, side) crops."""
        dense, maps = self.encode(crops)
        boxes, scores = self.query(maps, crops.shape[-1])
        cells = decode_all(self.head(dense))
        agreement = overlap(boxes[:, :, None], cells[:, None, :, layout.BOX])
        best = (agreement**2 * cells[:, None, :, layout.SCORE]).argmax(dim=2, keepdim=True)
        boulders = cells.gather(1, best.expand(-1, -1, layout.ROW_LENGTH))
        return torch.cat(
            [
                (boxes + boulders[..., layout.BOX]) / 2,
                boulders[..., layout.BOX.stop : layout.SCORE],
                (scores * boulders[..., layout.SCORE]).sqrt().unsqueeze(-1),
            ],
            dim=-1,
        )
