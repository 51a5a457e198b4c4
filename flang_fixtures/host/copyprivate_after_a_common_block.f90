! copyprivate broadcasts every item that follows a common block, and nothing that it does not name.
program p
  use omp_lib, only: omp_get_thread_num
  implicit none
  integer :: u, v, w(0:2), own, k, row(2), wrong
  real, allocatable :: list(:)
  common /one/ u
  common /two/ v, w
  !$omp threadprivate(/one/, /two/)
  wrong = 0
  !$omp parallel num_threads(4) private(own, k, row, list) reduction(+: wrong)
  own = omp_get_thread_num()
  !$omp single
  u = 1; v = 2; w = [3, 4, 5]; k = 6; row = [7, 8]; list = [9., 10.]
  !$omp end single copyprivate(/one/, /two/, k, row, list)
  if (u /= 1 .or. v /= 2 .or. any(w /= [3, 4, 5]) .or. k /= 6 .or. any(row /= [7, 8])) wrong = 1
  if (.not. allocated(list)) error stop 1
  if (sum(list) /= 19 .or. own /= omp_get_thread_num()) wrong = 1
  !$omp end parallel
  if (wrong /= 0) error stop 2
  print '(a)', 'ok'
end
