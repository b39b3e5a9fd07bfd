"""Splits the renderers' seeds three ways. A seed alone decides a scene or a numeral's crop."""

TRAINING = range(0, 10**9)
TEST = range(10**9, 2 * 10**9)
"""The pictures that the Rust tests read come from these."""
VALIDATION = range(2 * 10**9, 3 * 10**9)
