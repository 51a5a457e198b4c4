! Atomic updates of one complex number exclude each other, whichever compiler built them.
program p
  use omp_lib
  complex :: z
  integer :: i
  z = 0
  !$omp parallel num_threads(2) private(i)
  do i = 1, 400000
    if (omp_get_thread_num() == 0) then; call add_a(z); else; call add_b(z); end if
  end do
  !$omp end parallel
  if (real(z) == 800000) then; print '(a)', 'ok'; else; print *, z; end if
end
