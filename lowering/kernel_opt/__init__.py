"""The device-kernel optimizer. `analyses` only read IR, and `transforms` only write it."""
