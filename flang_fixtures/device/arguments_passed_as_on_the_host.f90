! Device code follows the host's conventions for complex, character and value arguments and results.
module m
  use iso_c_binding
  implicit none
  type, bind(c) :: small
    real(c_float) :: a, b, c
  end type
  type, bind(c) :: large
    real(c_double) :: a(5)
  end type
contains
  complex function mixed(z, text, w, letter)
    !$omp declare target
    complex, value :: z
    character(*), intent(in) :: text
    complex(8), value :: w
    character, value :: letter
    mixed = exp(z) * sqrt(w) / z + z**len(text) + abs(z) + index(text, letter)
  end function
  complex(8) function many(a, b, c, d, e)
    !$omp declare target
    complex(8), value :: a, b, c, d, e
    many = a + b * c + d**e
  end function
  type(small) function turned(s, l) bind(c)
    !$omp declare target
    type(small), value :: s
    type(large), value :: l
    turned = small(s%c, s%a, s%b + real(l%a(5)))
  end function
  type(large) function spread_out(x) bind(c)
    !$omp declare target
    real(c_double), value :: x
    spread_out%a = x
  end function
  function twice(text)
    !$omp declare target
    character(*), intent(in) :: text
    character(2 * len(text)) :: twice
    twice = text // text
  end function
end module

program p
  use m
  implicit none
  complex :: z
  complex(8) :: w
  type(small) :: s
  logical :: same
  z = (1, 2); w = (0.5d0, 1); s = small(1, 2, 3)
  !$omp target map(z, w, s, same)
  z = mixed(z, 'abc', w, 'b')
  w = many(w, 2 * w, w, w + 1, w)
  s = turned(s, spread_out(10d0))
  same = twice('ab') == 'abab'
  !$omp end target
  if (abs(z - mixed((1., 2.), 'abc', (0.5d0, 1d0), 'b')) > 1e-4) error stop 1
  if (abs(w - many((.5d0, 1d0), (1d0, 2d0), (.5d0, 1d0), (1.5d0, 1d0), (.5d0, 1d0))) > 1d-12) error stop 2
  if (s%a /= 3 .or. s%b /= 1 .or. s%c /= 12 .or. .not. same) error stop 3
  print '(a)', 'ok'
end
