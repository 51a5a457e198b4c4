"""Random race-free Fortran programs, compared with gfortran. See docs/testing.md."""
