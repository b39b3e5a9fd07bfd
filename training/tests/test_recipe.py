"""Checks the labels, and makes a tiny run of the whole recipe."""

import json
import subprocess
import sys

import numpy as np
import onnx
import onnxruntime
import torch

from recipe.config import BOARDS
from recipe.export import as_shipped, export
from recipe.network import Network
from recipe.numerals import tile, typefaces
from recipe.outputs import PLACE_CHANNELS, ROLES
from recipe.samples import make_sample
from recipe.scenes.boards import Toy
from recipe.scenes.scene import FIRST_KNOWN_MAKER, render
from recipe.train import train
from recipe.window import MAP, VIEW


def test_a_scene_depends_on_its_number_alone():
    first = render(7).jpeg.tobytes()
    assert render(8).jpeg.tobytes() != first
    assert render(7).jpeg.tobytes() == first


def test_every_sample_is_well_formed():
    rng = np.random.default_rng(0)
    toys, roles = set(), set()
    for number in range(FIRST_KNOWN_MAKER - 100, FIRST_KNOWN_MAKER + 100):
        scene = render(number)
        sample = make_sample(scene, rng)
        assert sample.view.shape == (VIEW, VIEW, 3)
        assert all(np.isfinite(field).all() for field in sample)
        assert len(scene.paints) == len(scene.board.pieces)
        assert not (sample.exit * sample.exit_weight * sample.role_weight).any()
        toys.add(scene.board.toy)
        roles.update(sample.role[sample.role_weight > 0].tolist())
    assert toys == set(Toy)
    assert roles == set(range(len(ROLES)))


def test_every_numeral_is_rendered_and_every_typeface_has_digits():
    assert {tile.render(number)[1] for number in range(1000)} == set(range(tile.CLASSES))
    assert len(typefaces.families()) > 80
    for files in typefaces.families():
        assert typefaces.digit_mask(files[0], "8").max() > 128


def test_the_exported_network_computes_what_the_trained_one_does(tmp_path):
    torch.manual_seed(0)
    network, views = Network(), torch.randn(4, 3, VIEW, VIEW)
    with torch.no_grad():
        for _ in range(30):
            network(views)  # This gives normalisation something to fold in.
        expected, _ = network.eval()(views[:1])
    export(as_shipped(network), VIEW, BOARDS.outputs, tmp_path / "network.onnx")

    session = onnxruntime.InferenceSession(tmp_path / "network.onnx")
    places, _ = session.run(None, {"view": views[:1].numpy()})
    assert np.abs(places - expected.numpy()).mean() < 0.05 * expected.std().item()
    assert (tmp_path / "network.onnx").stat().st_size < 800_000


def test_the_command_trains_resumes_and_exports(tmp_path):
    def run(steps):
        command = [sys.executable, "-m", "recipe", tmp_path, tmp_path, f"--steps={steps}"]
        return subprocess.check_output(command, text=True, timeout=900)

    assert "step 3 of 3" in run(3)
    assert "step 6 of 6" in run(6)
    look = json.loads((tmp_path / "look.json").read_text())
    assert len(look["every_seventh_of_places"]) == len(range(0, PLACE_CHANNELS * MAP * MAP, 7))
    for name in ("network", "numerals"):
        onnx.checker.check_model(tmp_path / f"{name}.onnx")

    # While the learning rate warms up, it does not depend on the length of the run.
    resumed = train(BOARDS, tmp_path / "network.pt", 6).state_dict()
    unbroken = train(BOARDS, tmp_path / "unbroken.pt", 6).state_dict()
    torch.testing.assert_close(resumed, unbroken)
