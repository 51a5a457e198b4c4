! checks that private copies, and the descriptors of dummy arguments, last as long as the tasks that share them.
module spawning
  implicit none
  type :: base
    integer :: v = 0
  end type
contains
  subroutine spawn(x, k)
    class(base), target :: x
    integer, value :: k
    !$omp task shared(x) firstprivate(k)
    call pass_on(x, k)
    !$omp end task
  end subroutine
  subroutine pass_on(x, k)
    class(base) :: x
    integer :: k
    call set(x, k)
  end subroutine
  subroutine set(x, k)
    class(base) :: x
    integer :: k
    x%v = k
  end subroutine
  subroutine measure_later(x, n)
    integer, target :: x(..), n
    !$omp task shared(x, n)
    n = size(x) + rank(x)
    !$omp end task
  end subroutine
  subroutine copy_later(to, from)
    integer, target :: to, from
    !$omp task shared(to, from)
    to = from
    !$omp end task
  end subroutine
end module

program tasks_share_private_copies
  use spawning
  implicit none
  type(base), target :: a(8)
  integer, target :: scale, got(64)
  integer, allocatable, target :: table(:)
  integer :: i
  scale = 3
  table = [(3, i = 1, 64)]
  got = 0
  !$omp parallel do firstprivate(scale) num_threads(2)
  do i = 1, 64
    !$omp task shared(scale, got) firstprivate(i)
    got(i) = scale
    !$omp end task
  end do
  call check(1)
  !$omp parallel do firstprivate(scale) num_threads(2)
  do i = 1, 64
    call copy_later(got(i), scale)
  end do
  call check(2)
  !$omp parallel do firstprivate(table) num_threads(2)
  do i = 1, 64
    !$omp task shared(table, got) firstprivate(i)
    got(i) = table(i)
    !$omp end task
  end do
  call check(3)
  !$omp parallel do firstprivate(table) num_threads(2)
  do i = 1, 64
    call copy_later(got(i), table(i))
  end do
  call check(4)
  !$omp parallel firstprivate(scale) num_threads(2)
  !$omp masked
  do i = 1, 64
    !$omp task shared(scale, got) firstprivate(i)
    got(i) = scale
    !$omp end task
  end do
  !$omp end masked
  !$omp end parallel
  call check(5)

  !$omp parallel num_threads(2)
  !$omp masked
  do i = 1, 8
    call spawn(a(i), i)
    call measure_later(table(:i), got(i))
  end do
  !$omp end masked
  !$omp end parallel
  if (any(a%v /= [(i, i = 1, 8)])) error stop 6
  if (any(got(:8) /= [(i + 1, i = 1, 8)])) error stop 7
  print '(a)', 'ok'
contains
  subroutine check(code)
    integer :: code
    if (any(got /= 3)) error stop code
    got = 0
  end subroutine
end program
