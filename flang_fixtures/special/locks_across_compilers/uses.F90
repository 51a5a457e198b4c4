! Built once by each compiler, with other names for the macros in capitals.
subroutine MAKE(lock)
  use omp_lib
  integer(omp_lock_kind) :: lock
  call omp_init_lock(lock)
end subroutine

subroutine TAKE(lock, tries)
  use omp_lib
  integer(omp_lock_kind) :: lock
  logical :: tries
  if (tries) then
    if (omp_test_lock(lock)) return
  end if
  call omp_set_lock(lock)
end subroutine

subroutine GIVE(lock)
  use omp_lib
  integer(omp_lock_kind) :: lock
  call omp_unset_lock(lock)
end subroutine

subroutine COUNT(first, second, is_first)
  integer :: first, second
  logical :: is_first
  if (is_first) then
    !$omp critical
    call slowly_add(first)
    !$omp end critical
  else
    !$omp critical (named)
    call slowly_add(second)
    !$omp end critical (named)
  end if
end subroutine
