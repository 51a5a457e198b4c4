! checks what LLVM is told about private and threadprivate copies, lower bounds, and the parts of complex numbers.
module state
  implicit none
  integer, target :: kept(8)
  integer, pointer :: kept_view(:)
  integer, allocatable :: table(:, :)
  integer(8), allocatable :: far(:, :)
  !$omp threadprivate(kept, kept_view)
contains
  subroutine point(view, array)
    integer, pointer :: view(:)
    integer, target :: array(:)
    view => array
  end subroutine

  subroutine shift(z, n, from, to)
    integer, intent(in) :: n, from, to
    complex(8) :: z(n, *)
    integer :: i
    do i = 1, n
      z(i, to) = z(i, from) * (0, 1)
      z(i, to)%re = z(i, to)%re + z(i, to)%im
    end do
  end subroutine
end module

program copies_reached_through_pointers
  use state
  implicit none
  integer, target :: own(8)
  integer, pointer :: view(:), other(:)
  integer :: i, m, n
  integer(8) :: k
  complex(8) :: z(40, 2)
  n = 8 + command_argument_count()
  !$omp parallel private(own, view, other, i)
  call point(view, own)
  call point(other, own)
  call point(kept_view, kept)
  own(1) = 1
  kept(1) = 1
  do i = 2, n
    view(i) = own(i - 1) + 1
    own(i) = other(i) * 2
    kept_view(i) = kept(i - 1) + 1
    kept(i) = kept(i) * 2
  end do
  if (own(8) /= 382 .or. kept_view(8) /= 382) error stop 1
  !$omp end parallel

  allocate(table(-2:2, n), far(huge(k) - 4:huge(k) - 1, n))
  !$omp parallel do private(m, k)
  do i = 1, n
    table(-2, i) = i
    do m = -1, 2
      table(m, i) = table(m - 1, i) + 10
    end do
    do k = huge(k) - 4, huge(k) - 1
      far(k, i) = i
    end do
  end do
  if (any(table(2, :) /= [(40 + i, i = 1, n)]) .or. sum(far) /= 144) error stop 2

  z = (1, 2)
  call shift(z, 5 * n, 1, n / 4)
  call shift(z, 5 * n, n / 4, 2)
  if (any(z(:, 1) /= (1, 2)) .or. any(z(:, 2) /= (-2, -1))) error stop 3
  print '(a)', 'ok'
end program
