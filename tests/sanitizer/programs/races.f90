! Each case has one race. A comment on one of its two lines gives the case and the variable.
module races
  use omp_lib
  implicit none
  type pair
    real(8) :: both(8)
  end type
  real, allocatable :: heap(:)
contains
  subroutine run(which, dummy, n)
    character(*) :: which
    real :: dummy(:)
    integer :: n, i, count, flag, member
    real(8) :: tmp, a(n), total
    real :: work(n)
    type(pair) :: record, other
    character(20) :: text
    common /state/ member
    a = 1; total = 0; count = 0; flag = 0; member = 0; other%both = 1; dummy = 0
    select case (which)
    case ('scalar')
      !$omp parallel do
      do i = 1, n
        tmp = 2 * i  ! scalar 'tmp'
        a(i) = tmp
      end do
    case ('neighbour')
      !$omp parallel do
      do i = 2, n
        dummy(i) = dummy(i - 1) + 1  ! neighbour 'dummy'
      end do
    case ('common')
      !$omp parallel
      member = omp_get_thread_num()  ! common '/state/'
      !$omp end parallel
    case ('library')
      allocate(heap(n))
      !$omp parallel
      heap = dummy  ! library 'heap'
      !$omp end parallel
    case ('record')
      !$omp parallel
      record = other  ! record 'record'
      !$omp end parallel
      total = record%both(n / 100)
    case ('input')
      text = '7'
      !$omp parallel
      read(text, *) count  ! input 'count'
      !$omp end parallel
    case ('nowait')
      !$omp parallel
      !$omp do
      do i = 1, n
        work(i) = i
      end do
      !$omp end do nowait
      !$omp do
      do i = 1, n
        a(i) = work(n + 1 - i)  ! nowait 'work'
      end do
      !$omp end parallel
    case ('reduction')
      !$omp parallel
      !$omp do reduction(+:total)
      do i = 1, n
        total = total + i
      end do
      !$omp end do nowait
      a(omp_get_thread_num() + 1) = total  ! reduction 'total'
      !$omp end parallel
    case ('locks')
      !$omp parallel
      if (omp_get_thread_num() == 0) then
        !$omp critical (one)
        count = count + 1  ! locks 'count'
        !$omp end critical (one)
      else
        !$omp critical (two)
        count = count + 2
        !$omp end critical (two)
      end if
      !$omp end parallel
    case ('teams')
      !$omp teams num_teams(2)
      count = count + 1  ! teams 'count'
      !$omp end teams
    case ('task')
      !$omp parallel
      if (omp_get_thread_num() /= 0) call await(member)  ! Or it could fall asleep without the task.
      !$omp masked
      !$omp task shared(count, flag)
      count = 1  ! task 'count'
      !$omp atomic write
      flag = 1
      !$omp end task
      !$omp atomic write
      member = 1
      call await(flag)
      a(1) = count
      !$omp end masked
      !$omp end parallel
    case ('orphan')
      !$omp parallel
      call without_openmp
      !$omp end parallel
    end select
    dummy(1) = real(total + a(1) + count)
  end subroutine

  ! Relaxed atomics order nothing else.
  subroutine await(flag)
    integer :: flag, seen
    do
      !$omp atomic read
      seen = flag
      if (seen /= 0) exit
    end do
  end subroutine
end module

program main
  use races
  character(20) :: which
  real :: array(600)
  call get_command_argument(1, which)
  call run(which, array(1::2), 300)
end
