"""A view goes into the network, and predictions come out for each place and for the whole."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .outputs import GREY_SCALE, MID_GREY, PLACE_CHANNELS, SUMMARY_CHANNELS
from .window import MAP

FINE, COARSE, HEADS = 64, 96, 3
COARSE_MAP = MAP // 2


class Convolution(nn.Module):
    """Batch normalisation follows. The kernel is kept as a matrix, as Muon needs."""

    def __init__(self, before: int, after: int, side: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.side = side
        self.stride = stride
        self.padding = (side - stride + 1) // 2
        inputs = side * side * before
        self.matrix = nn.Parameter(torch.randn(after, inputs) / math.sqrt(inputs))
        self.norm = nn.BatchNorm2d(after)

    def kernel(self) -> Tensor:
        return self.matrix.view(len(self.matrix), self.side, self.side, -1).permute(0, 3, 1, 2)

    def forward(self, features: Tensor) -> Tensor:
        convolved = F.conv2d(features, self.kernel(), None, self.stride, self.padding)
        normalised: Tensor = self.norm(convolved)
        if normalised.requires_grad:
            # Normalisation's backward pass is several times slower in any other order.
            normalised.register_hook(  # type: ignore[no-untyped-call]
                lambda gradient: gradient.contiguous(memory_format=torch.channels_last)
            )
        return normalised


def downsample(before: int, after: int) -> nn.Module:
    return nn.Sequential(Convolution(before, after, stride=2), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.change = Convolution(width, width)

    def forward(self, features: Tensor) -> Tensor:
        return features + F.relu(self.change(features), inplace=True)


class Attention(nn.Module):
    """Compares each place with all others: which colour is the floor, and which is odd."""

    def __init__(self) -> None:
        super().__init__()
        self.qkv = Convolution(COARSE, 3 * COARSE, side=1)
        self.projection = Convolution(COARSE, COARSE, side=1)
        nn.init.constant_(self.projection.norm.weight, 0.3)

    def forward(self, features: Tensor) -> Tensor:
        qkv = self.qkv(features).permute(0, 2, 3, 1)
        heads = qkv.reshape(-1, COARSE_MAP**2, 3 * HEADS, COARSE // HEADS).transpose(1, 2)
        query, key, value = heads.split_with_sizes([HEADS] * 3, 1)
        attention = (query @ key.transpose(2, 3) * (COARSE // HEADS) ** -0.5).softmax(-1)
        attended = (attention @ value).transpose(1, 2).reshape(-1, COARSE_MAP, COARSE_MAP, COARSE)
        projected: Tensor = self.projection(attended.permute(0, 3, 1, 2))
        return features + projected


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            Convolution(3, 32, side=6, stride=4),
            nn.ReLU(inplace=True),
            Residual(32),
            downsample(32, FINE),
            Residual(FINE),
            Residual(FINE),
        )
        self.down = downsample(FINE, COARSE)
        self.position_embedding = nn.Parameter(torch.randn(1, COARSE, COARSE_MAP, COARSE_MAP) * 0.2)
        self.coarse = nn.Sequential(
            Residual(COARSE),
            Attention(),
            Residual(COARSE),
            Attention(),
            Residual(COARSE),
            Residual(COARSE),
        )
        self.up = nn.Sequential(Convolution(COARSE, FINE, side=1), nn.Upsample(scale_factor=2))
        self.places = nn.Sequential(
            Residual(FINE), Residual(FINE), nn.Conv2d(FINE, PLACE_CHANNELS, 1)
        )
        self.summary = nn.Sequential(
            Convolution(COARSE, COARSE, side=1),
            nn.ReLU(),
            nn.AdaptiveAvgPool2d(1),
            nn.Conv2d(COARSE, SUMMARY_CHANNELS, 1),
        )

    def forward(self, views: Tensor) -> tuple[Tensor, Tensor]:
        fine = self.fine(views)
        coarse = self.coarse(self.down(fine) + self.position_embedding.to(fine.dtype))
        return self.places(fine + self.up(coarse)).float(), self.summary(coarse).float()


def as_input(views: Tensor) -> Tensor:
    """The views come as bytes by row, column and colour."""
    return views.float().sub_(MID_GREY).mul_(1 / GREY_SCALE).permute(0, 3, 1, 2)
