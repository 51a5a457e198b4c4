! Leaves a region running. If `fails`, the region stops the program.
subroutine launch(fails)
  use omp_lib
  logical :: fails
  real(8) :: start
  !$omp target nowait private(start)
  start = omp_get_wtime()
  do while (omp_get_wtime() - start < 0.05d0)
  end do
  if (fails) error stop 4
  print '(a)', 'ok'
  !$omp end target
end
