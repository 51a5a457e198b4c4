"""Random race-free OpenMP programs, compared with a sequential evaluator. See docs/testing.md."""
