! checks a combined construct whose thread_limit is an array element, which Flang evaluates on both sides.
program combined_loop_with_computed_limit
  use omp_lib
  implicit none
  integer :: limits(2), threads(40), round, i
  limits = [1, 2]
  do round = 1, 2
    !$omp target teams distribute parallel do num_threads(8) thread_limit(limits(round)) map(from: threads)
    do i = 1, 40
      threads(i) = omp_get_num_threads()
    end do
    if (any(threads < 1 .or. threads > limits(round))) error stop 1
  end do
  print '(a)', 'ok'
end program
