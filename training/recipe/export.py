"""Writes the network as ONNX, with normalisation folded in and 8-bit weights."""

import copy
import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from .network import Convolution

LARGEST_BYTE = 127


def quantize(kernel: Tensor) -> tuple[Tensor, Tensor]:
    """Returns 8-bit integers, and the scale of each output channel."""
    scales = kernel.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-8) / LARGEST_BYTE
    return (kernel / scales).round().to(torch.int8), scales


def folded(layer: Convolution) -> nn.Conv2d:
    kernel, norm = layer.kernel(), layer.norm
    assert norm.running_mean is not None and norm.running_var is not None
    plain = nn.Conv2d(kernel.shape[1], len(kernel), layer.side, layer.stride, layer.padding)
    plain.weight, plain.bias = nn.utils.fuse_conv_bn_weights(
        nn.Parameter(kernel.contiguous()),
        None,
        norm.running_mean,
        norm.running_var,
        norm.eps,
        norm.weight,
        norm.bias,
    )
    return plain


@torch.no_grad()
def as_shipped(trained: nn.Module) -> nn.Module:
    """Returns a network that computes just what the exported one does."""
    network = copy.deepcopy(trained).eval()
    for parent in list(network.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, Convolution):
                setattr(parent, name, folded(child))
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d):
            integers, scales = quantize(layer.weight)
            layer.weight.copy_(integers * scales)
    return network


def export(shipped: nn.Module, view: int, outputs: list[str], path: Path) -> None:
    traced = io.BytesIO()
    torch.onnx.export(
        shipped,
        (torch.zeros(1, 3, view, view),),
        traced,  # type: ignore[arg-type]
        input_names=["view"],
        output_names=outputs,
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load_from_string(traced.getvalue())
    graph = model.graph
    kernels = {node.input[1] for node in graph.node if node.op_type == "Conv"}
    for stored in [each for each in graph.initializer if each.name in kernels]:
        integers, scales = quantize(torch.from_numpy(numpy_helper.to_array(stored).copy()))
        parts = {f"{stored.name}.bytes": integers, f"{stored.name}.scales": scales.flatten()}
        graph.initializer.extend(
            numpy_helper.from_array(np.asarray(part), name) for name, part in parts.items()
        )
        graph.node.insert(
            0, helper.make_node("DequantizeLinear", list(parts), [stored.name], axis=0)
        )
        graph.initializer.remove(stored)
    onnx.checker.check_model(model)
    onnx.save(model, path)
