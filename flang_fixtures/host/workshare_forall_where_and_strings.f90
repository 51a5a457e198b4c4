! Statements in workshare whose sides overlap, or that need temporaries, give what they give outside.
program p
  implicit none
  integer :: a(2, 2, 5), b(4, 4), i, j, r
  character(3) :: s(4)
  do r = 1, 200
    a = reshape([(i, i = 1, 20)], shape(a))
    b = reshape([(i, i = 1, 16)], shape(b))
    !$omp parallel num_threads(4)
    !$omp workshare
    forall (i = 1:2)
      forall (j = 1:5)
        a(:, i, j) = a(:, i, j) + 1
      end forall
    end forall
    !$omp end workshare nowait
    !$omp workshare
    forall (i = 1:4)
      where (b(i, :) > 9) b(i, :) = -b(i, :)
    end forall
    !$omp end workshare
    !$omp workshare
    s = 'ab' // achar(97 + mod(r, 2))
    !$omp end workshare
    !$omp workshare
    b = b(4:1:-1, :) + 1
    !$omp end workshare
    !$omp end parallel
    if (any(reshape(a, [20]) /= [(i + 1, i = 1, 20)])) error stop 1
    if (any(reshape(b(4:1:-1, :), [16]) /= [(merge(-i, i, i > 9) + 1, i = 1, 16)])) error stop 2
    if (any(s /= 'ab' // achar(97 + mod(r, 2)))) error stop 3
  end do
  do r = 1, 50
    call intrinsics(r)
  end do
  print '(a)', 'ok'
contains
  elemental integer function plus(x, y)
    integer, intent(in) :: x, y
    plus = x + y
  end function

  subroutine intrinsics(k)
    integer :: k, m(4, 4), n(4, 4), product(4, 4), sums(4), total
    integer, allocatable :: grown(:)
    m = reshape([(i + k, i = 1, 16)], shape(m))
    !$omp parallel num_threads(4)
    !$omp workshare
    n = transpose(m) + 1
    product = matmul(m, n) + 1
    !$omp end workshare
    !$omp workshare
    sums = plus(m(:, 1), k + 1)
    !$omp end workshare
    !$omp workshare
    grown = sums * 2
    total = sum(m * n) + maxval(abs(n - 1)) + count(grown > 0)
    grown = grown(4:1:-1) + total
    !$omp end workshare
    !$omp end parallel
    if (any(product /= matmul(m, transpose(m) + 1) + 1) .or. any(sums /= m(:, 1) + k + 1)) error stop 4
    if (total /= sum(m * n) + 20 + k .or. any(grown /= 2 * sums(4:1:-1) + total)) error stop 5
  end subroutine
end
