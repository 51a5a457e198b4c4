! checks reductions that no atomic instruction does, with teams of whole warps, of part of one, and of one thread.
module extremes
  implicit none
  type extreme
    real(8) :: value
    integer :: place
    integer(1) :: mark
  end type
  !$omp declare reduction(higher : extreme : omp_out = higher_of(omp_out, omp_in)) &
  !$omp initializer(omp_priv = extreme(-1d0, 0, 0_1))
  !$omp declare reduction(modular : integer : omp_out = times(omp_out, omp_in)) initializer(omp_priv = 1)
contains
  type(extreme) function higher_of(a, b)
    !$omp declare target
    type(extreme), intent(in) :: a, b
    higher_of = a
    if (b%value > a%value) higher_of = b
  end function

  integer function times(a, b)
    !$omp declare target
    integer, intent(in) :: a, b
    times = mod(a * b, 1009)
  end function

  subroutine check(threads)
    integer, value :: threads
    type(extreme) :: top
    complex(8) :: turn, turns(3)
    integer(16) :: huge_sum
    integer :: i, product, products(2), expected
    top = extreme(0d0, 0, 0_1); turn = 1; turns = 1; huge_sum = 0; product = 1; products = 1
    !$omp target teams distribute parallel do num_teams(3) num_threads(threads) reduction(higher:top) &
    !$omp reduction(*:turn, turns) reduction(+:huge_sum) reduction(modular:product, products)
    do i = 1, 701
      top = higher_of(top, extreme(mod(i * 37, 701), i, int(mod(i, 100), 1)))
      turn = turn * (0, 1)
      turns(mod(i, 3) + 1) = turns(mod(i, 3) + 1) * (0, 1)
      huge_sum = huge_sum + 2_16**70 + i
      product = times(product, i)
      products(mod(i, 2) + 1) = times(products(mod(i, 2) + 1), i)
    end do
    expected = 1
    do i = 1, 701
      expected = times(expected, i)
    end do
    if (top%value /= 700 .or. mod(top%place * 37, 701) /= 700 .or. top%mark /= mod(top%place, 100)) error stop 1
    if (turn /= (0, 1) .or. any(turns /= [(0, 1), (-1, 0), (-1, 0)])) error stop 2
    if (huge_sum /= 701 * 2_16**70 + 701 * 351) error stop 3
    if (product /= expected .or. times(products(1), products(2)) /= expected) error stop 4
  end subroutine
end module

program reductions_combine_in_warps
  use extremes
  call check(96)
  call check(41)
  call check(1)
  print '(a)', 'ok'
end program
