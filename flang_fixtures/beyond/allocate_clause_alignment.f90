! checks that private scalars and arrays really come from the allocator that the clause names.
program allocate_clause_alignment
  use omp_lib
  implicit none
  integer(omp_allocator_handle_kind) :: paged
  type(omp_alloctrait) :: traits(1)
  integer :: seed, row(8), wrong
  traits(1) = omp_alloctrait(omp_atk_alignment, 4096)
  paged = omp_init_allocator(omp_const_mem_space, 1, traits)
  seed = 3
  row = 2
  wrong = 0
  !$omp parallel firstprivate(seed, row) allocate(paged: seed, row) reduction(+:wrong)
  if (mod(loc(seed), 4096_8) /= 0 .or. mod(loc(row), 4096_8) /= 0) wrong = wrong + 1
  if (seed /= 3 .or. any(row /= 2)) wrong = wrong + 1
  !$omp end parallel
  call omp_destroy_allocator(paged)
  if (wrong /= 0) error stop 1
  print '(a)', 'ok'
end program
