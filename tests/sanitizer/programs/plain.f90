! It is compiled without OpenMP, into a shared library.
subroutine without_openmp
  integer, save :: calls = 0
  calls = calls + 1  ! orphan 'calls'
end subroutine
