! Writes the same things on the host, through Flang's library, and then in a kernel.
program formats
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
    character(30), parameter :: edits(*) = [character(30) :: 'g12.4', 'g14.5e3', 'g0', 'g0.3', 'g9.1', &
      'en14.3', 'en12.0', '1pe12.3', '3pe12.3', '-2pe12.4', '2pf14.2', '-1pf9.2', '1pg12.4', 'sp,es11.2', &
      'dc,f9.2', 'ru,es9.1', 'rd,e10.2', 'rz,f9.0', 'rc,f9.2', 'e10.2e1', 'es0.2', 'e0.3e2', 'f0.0', &
      'ex24.3', 'ex0.0', 'z17']
    character(32) :: edit(size(edits))
    character(12) :: line, lines(3)
    character(60) :: message
    real(8) :: x(14)
    integer :: i, j, status
    x = [0d0, 0.125d0, -0.125d0, 0.09999d0, 1d0, -2.5d0, 999.9996d0, 9999.6d0, 12345.678d0, -1d-7, 3d21, &
      1d-120, 0.95d0, 1 / (one - 1d0)] * one
    do i = 1, size(edits)
      edit(i) = '(' // edits(i) // ')'
      write (*, '(a)', advance='no') trim(edits(i))
      do j = 1, size(x)
        write (*, edit(i), advance='no') x(j)
        write (*, '("|")', advance='no')
      end do
      print *
    end do
    print '(g0,1x,g0,1x,g12.4,z9,ex12.2)', 0.1 * one, 1e7, 1.5, 1.0, 0.3
    print '(b10,b0,1x,o6.4,z4,z2.0,z1,z10,g5.2,g3.1,g6.1)', 5 * one, 0, 9, int(-1, 1), 0, 255, -2, 7, .true., 'ab'
    print '(sp,i4,i2.0,ss,i4,s,i3,bn,bz,i3)', one, 0, 2, 3, 4
    print '(a,t3,a,tl2,a,tr9,i2,t1,a,2x,a,t30)', 'abcdefgh', 'XY', '-', one, '<', '>'
    print '(5hhello,i2,$)', one
    print [character(4) :: '(i3,', '"x",', 'i2)'], one, 2
    write (*, *, delim='quote') 'say "a"', 'b', one
    write (*, *, decimal='comma', sign='plus') 1.5 * one, cmplx(one, 2), one
    write (*, '(f6.1)', round='up') 0.11 * one
    flush (6)

    write (line, '(i4)') 42 * one
    print '("[",a,"]")', line
    write (line, *) one, 2.5
    print '("[",a,"]")', line
    lines = 'old'
    write (lines(3:1:-2), '(i3,/,t5,a)') one, 'two'
    print '("[",a,"]")', lines
    write (lines, *) 1234567 * one, 7654321, 'text goes on'
    print '("[",a,"]")', lines
    write (line, '(i20)', iostat=status) one
    print *, status > 0
    message = ''
    write (line, '(i2)', iostat=status, iomsg=message) one, 2
    print *, status /= 0, message /= ''
    write (line, '(i2)', iostat=status) one
    print *, status
  end subroutine
end program
