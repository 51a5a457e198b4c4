! Runs two kernels, says where they ran, and then ends in the way that its argument names.
program endings
  use ieee_exceptions
  use iso_c_binding
  use omp_lib
  implicit none
  interface
    subroutine raise(number) bind(c)
      import :: c_int
      integer(c_int), value :: number
    end subroutine
  end interface
  character(20) :: how
  integer :: a(1000), i
  logical :: on_host
  type(c_ptr) :: memory

  ! libomp's own start-up raises the inexact flag; any that `stop` reports after this came from omp-run.
  i = omp_get_max_threads()
  call ieee_set_flag(ieee_inexact, .false.)
  !$omp target map(from: on_host)
  on_host = omp_is_initial_device()
  !$omp end target
  !$omp target teams distribute parallel do num_teams(3) thread_limit(64) map(from: a)
  do i = 1, 1000
    a(i) = i
  end do
  print '(a, 1x, i0, 1x, i0)', trim(merge('host  ', 'device', on_host)), omp_get_num_devices(), sum(a)

  call get_command_argument(1, how)
  select case (how)
  case ('stop')
    stop 7
  case ('error-stop')
    error stop 9
  case ('signal')
    flush (6)
    call raise(15)
  case ('wait')
    flush (6)
    call sleep(60)
  case ('absent')
    !$omp target update to(present: a)
  case ('absent-in-task')
    !$omp target update to(present: a) nowait
    !$omp taskwait
  case ('grow')
    !$omp target enter data map(to: a(1:10))
    !$omp target enter data map(to: a(5:20))
  case ('free-twice')
    memory = omp_target_alloc(8_c_size_t, 0)
    call omp_target_free(memory, 0)
    call omp_target_free(memory, 0)
  case ('race')
    !$omp target parallel do map(tofrom: a)
    do i = 1, 100
      a(1) = a(1) + i
    end do
    stop 7
  case ('threads')
    !$omp parallel num_threads(2)
    !$omp target
    i = 1
    !$omp end target
    !$omp end parallel
  end select
end program
