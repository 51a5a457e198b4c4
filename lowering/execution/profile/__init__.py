"""`omp-run --profile`. The program's process writes a trace, and `omp-run` makes the profile of it."""
