! All of a component that is an array of strings is mapped, whatever its lower bounds.
program p
  type t
    character(3) :: c(-2:1), grid(0:1, 3:4)
  end type
  type(t), pointer :: v
  allocate(v)
  v%c = 'abc'
  v%grid = 'def'
  !$omp target map(tofrom: v%c, v%grid)
  v%c(0) = 'xyz'
  v%grid(1, 4) = v%c(1)
  !$omp end target
  if (all(v%c == ['abc', 'abc', 'xyz', 'abc']) .and. all([v%grid] == ['def', 'def', 'def', 'abc'])) print '(a)', 'ok'
end program
