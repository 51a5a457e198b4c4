! checks that an allocator's alignment holds for the elements of any private array, on every construct.
program allocator_aligns_every_private_copy
  use omp_lib
  use iso_c_binding
  implicit none
  real(8), target :: large(10000), other(7)
  character(40) :: text
  integer(omp_allocator_handle_kind) :: h
  h = omp_init_allocator(omp_default_mem_space, 1, [omp_alloctrait(omp_atk_alignment, 4096)])
  large = 1
  other = 2
  text = 'a'
  !$omp parallel num_threads(2) private(large) allocate(h: large)
  call check(c_loc(large), 1)
  !$omp end parallel
  call of_run_time_size(other, text, 7)
  !$omp teams num_teams(2) firstprivate(other) allocate(h: other)
  call check(c_loc(other), 2)
  if (any(other /= 2)) error stop 3
  !$omp end teams
  print '(a)', 'ok'
contains
  subroutine of_run_time_size(v, s, n)
    integer :: n
    real(8), target :: v(:), automatic(n), fixed(3), scalar
    character(*), target :: s
    fixed = 3
    scalar = 4
    !$omp parallel num_threads(2) firstprivate(v, s) allocate(h: v, s)
    call check(c_loc(v(1)), 4)
    call check(c_loc(s), 5)
    if (any(v /= 2) .or. s /= 'a') error stop 6
    !$omp end parallel
    !$omp parallel num_threads(2)
    !$omp task firstprivate(v, fixed) allocate(h: v, fixed)
    call check(c_loc(v(1)), 7)
    call check(c_loc(fixed), 8)
    if (any(v /= 2) .or. any(fixed /= 3)) error stop 9
    !$omp end task
    !$omp single private(automatic) firstprivate(fixed, scalar) allocate(h: automatic, fixed, scalar)
    call check(c_loc(automatic), 10)
    call check(c_loc(fixed), 11)
    call check(c_loc(scalar), 12)
    if (any(fixed /= 3) .or. scalar /= 4) error stop 13
    !$omp end single
    !$omp sections firstprivate(fixed) lastprivate(scalar) allocate(h: fixed, scalar)
    call check(c_loc(fixed), 14)
    call check(c_loc(scalar), 15)
    scalar = sum(fixed)
    !$omp end sections
    !$omp end parallel
    if (scalar /= 9) error stop 16
  end subroutine
  subroutine check(address, code)
    type(c_ptr) :: address
    integer :: code
    if (mod(transfer(address, 0_c_intptr_t), 4096_c_intptr_t) /= 0) error stop code
  end subroutine
end program
