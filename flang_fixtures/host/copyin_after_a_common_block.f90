! copyin copies every item that follows a common block, and nothing that it does not name.
module state
  implicit none
  integer :: counter, own
  real, allocatable :: row(:), none(:)
  integer, pointer :: link
  !$omp threadprivate(counter, own, row, none, link)
end module

program p
  use omp_lib, only: omp_get_thread_num, omp_set_dynamic
  use state, renamed => counter
  implicit none
  integer :: u, v, w(3), x
  integer, target :: goal
  character(4) :: word
  logical :: right(0:3)
  common /one/ u
  common /two/ v, w
  common /three/ x, word
  !$omp threadprivate(/one/, /two/, /three/)
  call omp_set_dynamic(.false.)
  !$omp parallel num_threads(4)
  own = omp_get_thread_num()
  x = own
  none = [1.]
  row = [0.]
  !$omp end parallel
  u = 10; v = 20; w = [1, 2, 3]; word = 'four'; renamed = 7; goal = 9; link => goal
  deallocate(none, row)
  allocate(row(2:3), source=5.)
  right = .true.
  !$omp parallel num_threads(4) copyin(/one/, /two/, word, renamed, row, none, link)
  right(omp_get_thread_num()) = u == 10 .and. v == 20 .and. all(w == [1, 2, 3]) .and. word == 'four' &
    .and. renamed == 7 .and. lbound(row, 1) == 2 .and. sum(row) == 10 .and. .not. allocated(none) &
    .and. associated(link, goal) .and. own == omp_get_thread_num() .and. x == own
  !$omp end parallel
  if (.not. all(right)) error stop 1
  !$omp parallel num_threads(4) copyin(/one/)
  right(omp_get_thread_num()) = x == omp_get_thread_num()
  !$omp end parallel
  if (.not. all(right)) error stop 2
  print '(a)', 'ok'
end
