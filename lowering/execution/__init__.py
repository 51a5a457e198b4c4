"""Running lowered programs."""
