! checks that a target region on a part of a matrix leaves the rest alone, which the host writes meanwhile.
program map_leaves_gaps_alone
  use omp_lib
  implicit none
  integer, parameter :: rounds = 30
  integer :: a(2, 100), done, seen, count, lost
  a = 0; done = 0; lost = 0
  !$omp parallel num_threads(2) private(seen, count)
  if (omp_get_thread_num() == 0) then
    do count = 1, rounds
      call bump(a(1, :))
      call bump(a(1, :8))
      !$omp target map(a(1:1, 1:8))
      a(1, 4) = a(1, 4) + 1
      !$omp end target
    end do
    !$omp atomic write
    done = 1
  else
    count = 0
    do
      !$omp atomic read
      seen = done
      if (seen == 1) exit
      count = count + 1
      !$omp atomic capture
      a(2, 4) = a(2, 4) + 1
      seen = a(2, 4)
      !$omp end atomic
      if (seen /= count) lost = lost + 1
      count = seen
    end do
  end if
  !$omp end parallel
  if (any(a(1, 9:) /= rounds) .or. a(1, 8) /= 2*rounds .or. a(1, 4) /= 3*rounds) error stop 1
  if (lost /= 0) error stop 2
  print '(a)', 'ok'
contains
  subroutine bump(x)
    integer :: x(:), i
    !$omp target
    do i = 1, size(x)
      x(i) = x(i) + 1
    end do
    !$omp end target
  end subroutine
end program
