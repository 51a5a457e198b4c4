! Built with -fopenmp-simd, and so linked without libomp.
integer, external :: omp_get_num_threads
integer :: a(9), i
!$omp simd
do i = 1, 9
  a(i) = i
end do
if (sum(a) == 45 .and. omp_get_num_threads() == 7) print '(a)', 'ok'
end
