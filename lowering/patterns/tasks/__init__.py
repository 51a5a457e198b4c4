"""Explicit tasks, the constructs that wait for them, and reductions across them."""
