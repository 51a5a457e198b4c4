! Statements in workshare whose sides overlap, or that work on strings, give what they give outside.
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
  print '(a)', 'ok'
end
