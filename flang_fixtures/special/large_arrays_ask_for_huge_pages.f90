! Prints how many of the process's mappings have asked for huge pages, after each allocation.
program large_arrays_ask_for_huge_pages
  implicit none
  real(8), allocatable :: small(:), plain(:), checked(:, :)
  integer :: status
  allocate(small(100000))
  call report(small)
  allocate(plain(1000000))
  call report(plain)
  allocate(checked(1000, -500:500), stat=status)
  call report(checked)
contains
  subroutine report(array)
    real(8), volatile :: array(*)
    character(256) :: line
    integer :: unit, count
    array(1) = 1
    count = 0
    open(newunit=unit, file='/proc/self/smaps', action='read')
    do
      read(unit, '(a)', iostat=status) line
      if (status /= 0) exit
      if (index(line, 'VmFlags:') == 1 .and. index(line, ' hg') > 0) count = count + 1
    end do
    close(unit)
    print '(i0)', count
  end subroutine
end program
