! checks that cancelled loops and sections end, many times over, and leave later constructs alone.
program cancel_loops_and_sections
  use omp_lib
  implicit none
  integer :: round, i, ran, after, total
  integer, allocatable :: own(:)
  allocate(own(4))
  after = 0
  total = 0
  ran = 0
  !$omp parallel private(round)
  do round = 1, 20
    !$omp do schedule(dynamic) private(own)
    do i = 1, 50
      own = i
      !$omp cancel do if(own(2) == 1)
      !$omp cancellation point do
      if (i == 1) then
        !$omp atomic
        ran = ran + 1
      end if
    end do
    !$omp do reduction(+:after)
    do i = 1, 10
      !$omp cancel do if(i < 0)
      after = after + 1
    end do
    !$omp sections
    !$omp section
    !$omp cancel sections
    !$omp atomic
    ran = ran + 1
    !$omp section
    !$omp cancellation point sections
    !$omp end sections
  end do
  !$omp end parallel
  if (ran /= merge(0, 40, omp_get_cancellation()) .or. after /= 200) error stop 1
  do round = 1, 100
    !$omp parallel private(i)
    do i = 1, 3
      !$omp barrier
      !$omp cancel parallel if(i == mod(round, 5) .and. omp_get_thread_num() == omp_get_num_threads() - 1)
      !$omp single
      !$omp end single copyprivate(i)
      !$omp cancellation point parallel
    end do
    !$omp end parallel
    !$omp parallel if(round > 50)
    !$omp cancel parallel if(round < 0)
    !$omp barrier
    !$omp master
    total = total + 1
    !$omp end master
    !$omp end parallel
    !$omp parallel if(round > 50)
    !$omp cancel parallel
    !$omp end parallel
  end do
  if (total /= 100) error stop 2
  print '(a)', 'ok'
end program
