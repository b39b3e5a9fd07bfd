"""Splits the renderers' seeds by their use. A seed alone decides a scene, a crop or a film."""

TRAINING = range(0, 10**9)
TEST = range(10**9, 2 * 10**9)
"""The pictures that the Rust tests read come from these."""
VALIDATION = range(2 * 10**9, 3 * 10**9)
FILMS = range(3 * 10**9, 4 * 10**9)
