"""Checks the labels, and makes a tiny run of the whole recipe."""

import hashlib
import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import pytest
import torch

from recipe import samples, seeds
from recipe.config import BOARDS
from recipe.export import as_shipped, export
from recipe.films.__main__ import BENCHMARK, shoot
from recipe.films.script import legal_moves, pieces_of
from recipe.network import Network
from recipe.numerals import config as numerals
from recipe.numerals import tile, typefaces
from recipe.outputs import PLACE_CHANNELS, ROLES
from recipe.report import ExportedNetwork
from recipe.samples import make_sample
from recipe.scenes.boards import Board, Rect, Toy
from recipe.scenes.scene import FIRST_KNOWN_MAKER, render
from recipe.train import TrainingConfig, describe, train, validate
from recipe.window import MAP, VIEW

CONFIGS: list[TrainingConfig[Any]] = [BOARDS, numerals.NUMERALS]
SHIPPED = Path(__file__).parents[2] / "crates" / "photo" / "network"


def report_on(weights: Path) -> dict[str, Any]:
    report: dict[str, Any] = json.loads(weights.with_suffix(".training.json").read_text())
    assert report["weights_sha256"] == hashlib.sha256(weights.read_bytes()).hexdigest()
    return report


def test_a_scene_depends_on_its_number_alone() -> None:
    first = render(7).jpeg.tobytes()
    assert render(8).jpeg.tobytes() != first
    assert render(7).jpeg.tobytes() == first


def test_every_sample_is_well_formed() -> None:
    rng = np.random.default_rng(0)
    toys: set[Toy] = set()
    roles: set[int] = set()
    hands = between_cells = 0
    for number in range(FIRST_KNOWN_MAKER - 100, FIRST_KNOWN_MAKER + 100):
        scene = render(number)
        sample = make_sample(scene, rng)
        assert sample.view.shape == (VIEW, VIEW, 3)
        assert all(np.isfinite(field).all() for field in sample)
        assert len(scene.paints) == len(scene.board.pieces)
        assert not np.all([sample.exit, sample.exit_weight, sample.role_weight], axis=0).any()
        toys.add(scene.board.toy)
        roles.update(sample.role[sample.role_weight.nonzero()].tolist())
        hands += sample.hand.max() == 1
        between_cells += bool(scene.board.shifts)
        assert not sample.target_weight[sample.hand == 1].any()
    assert 5 < hands < 50 and 5 < between_cells < 50
    assert toys == set(Toy)
    assert roles == set(range(len(ROLES)))


def test_a_films_script_keeps_cars_in_their_lanes_and_the_target_from_the_exit() -> None:
    board = Board(Toy.CARS, 6, 6, gate=Rect(2, 6, 1, 1))
    moves = legal_moves(pieces_of(".A..../.A..../.XX.../....../....../......"), board)
    assert moves == [("X", "L"), ("X", "R"), ("X", "RR")]


def test_a_film_records_its_frames_and_where_each_move_ends(tmp_path: Path) -> None:
    film = BENCHMARK[0]
    shoot(film, 1, 2, ["O:R"], tmp_path)
    truth = json.loads((tmp_path / f"{film.name}.json").read_text())
    assert [event["rects"]["O"] for event in truth["events"]] == [[0, 2, 1, 3], [0, 3, 1, 3]]
    assert sum(truth["bytes"]) == (tmp_path / f"{film.name}.mjpeg").stat().st_size
    assert len(truth["corners"]) == truth["events"][-1]["end"] == len(truth["bytes"])


def test_every_numeral_is_rendered_and_every_typeface_has_digits() -> None:
    assert {tile.render(number)[1] for number in range(1000)} == set(range(tile.CLASSES))
    assert len(typefaces.families()) > 80
    for files in typefaces.families():
        assert typefaces.digit_mask(files[0], "8").max() > 128


def test_the_exported_network_computes_what_the_trained_one_does(tmp_path: Path) -> None:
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


@pytest.mark.parametrize("config", CONFIGS, ids=lambda config: config.name)
def test_training_and_validation_render_different_seeds(
    config: TrainingConfig[Any], monkeypatch: pytest.MonkeyPatch
) -> None:
    drawn: list[int] = []

    def note_seeds(module: object, name: str, rendered: object) -> None:
        def stand_in(seed: int) -> object:
            drawn.append(seed)
            return rendered

        monkeypatch.setattr(module, name, stand_in)

    note_seeds(samples, "render", render(0))
    note_seeds(samples, "recent_scene", render(0))
    note_seeds(numerals, "render", tile.render(0))

    config.validation_set()
    held_out = set(drawn)
    assert len(held_out) == config.validation_batches * config.batch_size
    drawn.clear()
    for step in (0, config.steps - 1):
        config.training_batch(step, config.batch_size)
    assert len(drawn) == 2 * config.batch_size
    assert max(drawn) < seeds.TEST.start < seeds.TEST.stop <= min(held_out)


def test_the_command_trains_resumes_validates_and_exports(tmp_path: Path) -> None:
    def run(steps: int) -> str:
        options = [f"--steps={steps}", "--validation-batches=1", "--scenes=2"]
        command = [sys.executable, "-m", "recipe", str(tmp_path), str(tmp_path), *options]
        return subprocess.check_output(command, text=True, timeout=900)

    assert "step 3 of 3" in run(3)
    printed = run(6)
    look = json.loads((tmp_path / "look.json").read_text())
    assert len(look["every_seventh_of_places"]) == len(range(0, PLACE_CHANNELS * MAP * MAP, 7))
    for config in CONFIGS:
        weights = tmp_path / f"{config.name}.onnx"
        onnx.checker.check_model(weights)
        report, checkpoint = report_on(weights), torch.load(weights.with_suffix(".pt"))
        settings = replace(config, steps=6, validation_batches=1).settings()
        assert report["settings"] == checkpoint["settings"] == settings
        assert (settings["steps"], settings["learning_rate"]) == (6, config.learning_rate)

        during, final = checkpoint["validation"], report["validation"]
        assert re.search(f"{config.name}: step 6 of 6.*{describe(during)}", printed)
        assert f"{weights.name}: {describe(final)}" in printed
        assert final["loss"] == pytest.approx(during["loss"], rel=0.02)

    # While the learning rate warms up, it does not depend on the length of the run. The resumed
    # run was also validated halfway, which must leave no trace in the weights.
    tiny = replace(BOARDS, steps=6, validation_batches=1)
    validation_set = tiny.validation_set()
    resumed = train(tiny, tmp_path / "network.pt", validation_set).state_dict()
    unbroken = train(tiny, tmp_path / "unbroken.pt", validation_set).state_dict()
    torch.testing.assert_close(resumed, unbroken)

    with pytest.raises(SystemExit, match="other learning_rate, steps"):
        train(replace(tiny, learning_rate=1, steps=5), tmp_path / "network.pt", validation_set)


@pytest.mark.parametrize("config", CONFIGS, ids=lambda config: config.name)
def test_the_shipped_weights_score_what_their_report_says(config: TrainingConfig[Any]) -> None:
    weights = SHIPPED / f"{config.name}.onnx"
    recorded = report_on(weights)["validation"]
    measured = validate(config, ExportedNetwork(weights), config.validation_set())
    assert measured["accuracy"] == pytest.approx(recorded["accuracy"], abs=0.01)
    assert measured["loss"] == pytest.approx(recorded["loss"], rel=0.1)
