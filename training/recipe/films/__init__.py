"""Renders films of toys being played, with pieces of real height. Training never sees them."""
