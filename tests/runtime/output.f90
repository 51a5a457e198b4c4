! Prints the same things on the host, through Flang's library, and then in a kernel.
program output
  implicit none
  call show(1)
  print '(a)', '-- device'
  flush (6)
  !$omp target
  call show(1)
  !$omp end target
contains
  subroutine show(one)
    !$omp declare target
    integer, intent(in) :: one
    integer :: i, many(40)
    real(8) :: x, zero
    real :: y
    many = [(i**3 * one, i = 1, 40)]
    zero = one - 1
    print *
    print *, 'text', '100%', one, -huge(1_8) - one, int(one, 1), one > 0, 'end'
    print *, many
    print *, one, repeat('long ', 30)
    print *, [1.5, 0.1, 0.01, 123456.0, 999999.0, 1000.0, 1234567.0, 1e-40, huge(y)] * one, real(zero), -zero
    print *, [0.1d0, 1d0 / 3, 1d15, 1d14, 1d-300, huge(x), tiny(x) * epsilon(x)] * one
    print *, one / zero, -one / zero, zero / zero, cmplx(one, -0.25)
    x = 1
    do i = 1, 24
      x = -x * 3.7d0 / (1 + mod(i * i, 11))
      y = real(x)
      print *, x, y
      print '(f12.4,f0.2,f6.0,1x,es12.3,e12.3,e14.5e3,d11.3,1x,g0)', x, x, y, x, y, x, x, i
    end do
    print '(3f5.2,f4.3,f3.2,es9.1,e9.1)', 0.125 * one, 0.375, 9.999, 0.5, -0.5, zero, zero
    print '(es12.3,e12.3,f6.1,f3.1)', 1d-200 * one, 1d200, one / zero, zero / zero
    print '(a,i0,i4,i6.4,i2,l3,a3,a7,"it""s")', 'n=', -one, one, -12, 123, .true., 'abcdef', 'abc'
    print '("row",2(1x,i3),/,a,2x)', many(1:2), 'next'
    print '(a,3(i5,:,","))', 'wrapped', many(1:7)
    print '(*(i0,:,", "))', many(1:5)
    write (*, '(a)', advance='no') 'no '
    write (*, '(a,2f6.2)') 'break', cmplx(one, 2)
  end subroutine
end program
