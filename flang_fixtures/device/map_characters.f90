! checks that characters are mapped with their whole length, however that is given.
program map_characters
  implicit none
  character(5) :: word, table(3, 2)
  character(:), allocatable :: line, lines(:)
  character(kind=4, len=3) :: wide

  word = 'abcde'; table = '.....'; line = 'hello world'; wide = 4_'abc'
  allocate(character(4) :: lines(4)); lines = 'xxxx'
  !$omp target map(tofrom: word, line, wide) map(from: table(2:3, 2), lines(2:3))
  word(5:5) = 'E'; line(11:11) = 'D'; wide(3:3) = 4_'C'
  table(2, 2) = 'first'; table(3, 2) = 'other'
  lines(2)(1:4) = 'two2'; lines(3)(1:4) = 'thr3'
  !$omp end target
  if (word /= 'abcdE' .or. line /= 'hello worlD' .or. wide /= 4_'abC') error stop 1
  if (table(2, 2) /= 'first' .or. table(3, 2) /= 'other' .or. count(table == '.....') /= 4) error stop 2
  if (any(lines /= ['xxxx', 'two2', 'thr3', 'xxxx'])) error stop 3
  call assumed_length(word, lines, table)
  if (word /= 'abcd!' .or. lines(4) /= 'xxx!' .or. table(3, 1) /= '....!') error stop 4
  print '(a)', 'ok'
contains
  subroutine assumed_length(one, shaped, explicit)
    character(*) :: one, shaped(:), explicit(3)
    !$omp target map(tofrom: one, shaped)
    one(5:5) = '!'; shaped(4)(4:4) = '!'
    !$omp end target
    !$omp target map(tofrom: explicit)
    explicit(3)(5:5) = '!'
    !$omp end target
  end subroutine
end program
