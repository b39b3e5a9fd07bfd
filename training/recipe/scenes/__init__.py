"""Renders random pictures of sliding toys, each with its labels."""
