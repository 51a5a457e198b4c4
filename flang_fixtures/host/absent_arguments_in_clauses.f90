! An absent optional argument in a data-sharing clause is ignored, and stays absent in the construct.
module m
  implicit none
contains
  logical function given(k, row)
    integer, optional :: k, row(:)
    given = present(k) .or. present(row)
  end function

  subroutine work(has, k, total, fixed, row, text, list)
    logical :: has
    integer, optional :: k, total, fixed(3), row(2:)
    character(*), optional :: text
    integer, allocatable, optional :: list(:)
    integer :: i, wrong
    wrong = 0
    !$omp parallel do firstprivate(k, row, text, list) lastprivate(row) reduction(+: total, fixed, wrong)
    do i = 1, 4
      if (any([present(k), present(total), present(fixed), present(row), present(text), present(list)] .neqv. has)) &
        wrong = wrong + 1
      if (given(k, row) .neqv. has) wrong = wrong + 1
      if (present(k)) then
        total = total + k + len(text) + list(1)
        fixed(2) = fixed(2) + row(2)
        row(3) = i
      end if
    end do
    !$omp parallel private(total) num_threads(2)
    !$omp single firstprivate(k, row, fixed)
    if ((present(k) .neqv. has) .or. (present(total) .neqv. has)) wrong = 1
    !$omp end single
    !$omp end parallel
    !$omp task shared(wrong, has)
    if (present(k) .or. present(row)) wrong = wrong + k - 3 + row(2) - 7
    !$omp end task
    !$omp taskwait
    if (wrong /= 0) error stop 1
  end subroutine
end module

program p
  use m
  implicit none
  integer :: total, fixed(3), row(2)
  integer, allocatable :: list(:)
  total = 0; fixed = 1; row = [7, 0]; list = [1]
  call work(.false.)
  call work(.true., 3, total, fixed, row, 'ab', list)
  if (total /= 24 .or. any(fixed /= [1, 29, 1]) .or. any(row /= [7, 4])) error stop 2
  print '(a)', 'ok'
end
