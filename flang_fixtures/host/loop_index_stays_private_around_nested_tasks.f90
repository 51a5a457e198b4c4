! The index of a parallel loop stays private when a construct inside a task of the loop names it.
program p
  implicit none
  integer :: v(2), i, k, arrived, seen
  v = 0; arrived = 0
  !$omp parallel do num_threads(2) schedule(static, 1) private(seen)
  do i = 1, 2
    !$omp atomic
    arrived = arrived + 1
    do
      !$omp atomic read
      seen = arrived
      if (seen == 2) exit
    end do
    !$omp task
    !$omp parallel do num_threads(1)
    do k = 1, 1
      v(i) = i
    end do
    !$omp end task
  end do
  if (any(v /= [1, 2])) error stop 1
  print '(a)', 'ok'
end
