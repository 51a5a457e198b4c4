! checks that what a target region sets reaches neither the host's task nor the next region.
program target_settings_stay_in_region
  use omp_lib
  implicit none
  call check()
  !$omp parallel num_threads(1)
  call check()
  !$omp end parallel
  print '(a)', 'ok'
contains
  subroutine check()
    integer :: before, after, chunk
    integer(omp_sched_kind) :: kind
    call omp_set_num_threads(2)
    call omp_set_schedule(omp_sched_guided, 9)
    !$omp target map(from: before)
    before = omp_get_max_threads()
    call omp_set_num_threads(before + 3)
    call omp_set_schedule(omp_sched_dynamic, 4)
    !$omp end target
    !$omp target map(from: after)
    after = omp_get_max_threads()
    !$omp end target
    if (after /= before) error stop 'the setting outlived its region'
    call omp_get_schedule(kind, chunk)
    if (omp_get_max_threads() /= 2 .or. kind /= omp_sched_guided .or. chunk /= 9) error stop 'leaked to the host'
  end subroutine
end program
