! Kernels call internal procedures, which see the device's copies of their host's variables.
module m
  implicit none
contains
  subroutine run(a, n)
    integer :: n, i, count, table(0:2)
    real :: a(n), shift
    real, allocatable :: weights(:)
    character(2) :: word
    count = 0; shift = 1; table = [5, 6, 7]; weights = [2., 3.]; word = 'ab'
    call note
    !$omp target teams distribute parallel do
    do i = 1, n
      a(i) = square(real(i))
    end do
    if (count /= 1 .or. any(a /= [1, 4, 9, 16])) error stop 1
    !$omp target map(to: shift, table, weights, word) map(a)
    call scale
    !$omp end target
    if (any(a /= [1, 4, 9, 16] * 3 + 8)) error stop 2
    call from_sibling
  contains
    subroutine note
      count = count + 1
    end subroutine
    real function square(x)
      !$omp declare target
      real, intent(in) :: x
      square = x * x
    end function
    real function offset()
      offset = shift + table(0) + index(word, 'b')
    end function
    subroutine scale
      a = a * weights(2) + offset()
    end subroutine
    subroutine from_sibling
      real :: got
      !$omp target map(from: got) map(to: shift, table, word)
      got = square(offset())
      !$omp end target
      if (got /= 64) error stop 3
    end subroutine
  end subroutine
end module

program p
  use m
  real :: a(4)
  call run(a, 4)
  print '(a)', 'ok'
end
