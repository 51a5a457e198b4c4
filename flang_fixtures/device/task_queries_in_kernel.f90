! A task that runs at once is still an explicit task, and a final one makes its descendants final.
program p
  use omp_lib
  implicit none
  logical :: final(5, 4), wanted
  integer :: i
  wanted = .true.
  !$omp target parallel do map(from: final) num_threads(4)
  do i = 1, 4
    !$omp task final(wanted .and. i > 2)
    final(1, i) = omp_in_final()
    !$omp task
    final(2, i) = asks()
    !$omp end task
    !$omp taskwait
    final(3, i) = omp_in_final()
    !$omp end task
    !$omp task
    final(4, i) = omp_in_final()
    !$omp end task
    !$omp taskwait
    final(5, i) = omp_in_final()
  end do
  if (any(final(:3, :2)) .or. .not. all(final(:3, 3:)) .or. any(final(4:, :))) error stop 1
  !$omp target map(from: final)
  final(5, 1) = omp_in_final()
  !$omp taskloop shared(final) final(wanted) num_tasks(2)
  do i = 1, 4
    final(1, i) = asks()
  end do
  final(5, 2) = omp_in_final()
  !$omp end target
  if (.not. all(final(1, :)) .or. any(final(5, :2))) error stop 2
  print '(a)', 'ok'
contains
  logical function asks()
    !$omp declare target
    asks = omp_in_final()
  end function
end program
