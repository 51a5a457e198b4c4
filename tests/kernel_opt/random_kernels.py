"""Random C kernels whose sequential code mixes private, team-wide and mapped memory with parallel regions.

Every kernel is free of races and does not depend on the number of threads, so it has one right result.
"""

import random

WORDS = 64
"""A kernel takes one array, of which each team has this many `unsigned`."""
TEAMS = 2

_PRELUDE = """
#include <omp.h>
typedef unsigned word;
struct box { word *base; word size; };
#pragma omp declare target
static word mix(word a, word b) { return a * 31 + (b ^ a >> 3); }
static void bump(word *p, word by) { *p += by; }
static word *pick(word *a, word *b, word which) { return which & 1 ? a : b; }
static word open_box(struct box *box) { return box->base[0] + box->size; }
static word exclusively(word *m, word by) {
  static omp_lock_t lock;
  omp_set_lock(&lock);
  word seen = m[5] += by;
  omp_unset_lock(&lock);
  return seen;
}
word spread(word *m, word *seed) {
  word scale = *seed | 1;
  m[0] += 1;
  #pragma omp parallel for
  for (int i = 8; i < 16; i++) m[i] += scale * i;
  *seed += m[9];
  return scale + m[0];
}
static void recurse(word *m, word depth) {
  word own = m[1] += depth;
  if (depth) recurse(m, depth - 1);
  #pragma omp parallel for
  for (int i = 16; i < 20; i++) m[i] = m[i] * 3 + own;
}
#pragma omp end declare target
"""


def program(seed, count):
    """Kernel `n` is in the function `k<n>`."""
    return _PRELUDE + "".join(_Kernel(random.Random(f"{seed}.{n}")).text(n) for n in range(count))


class _Kernel:
    def __init__(self, chance):
        self.chance = chance
        self.loops = 0
        # Each kernel uses few kinds of statement, or every variable would end up shared.
        kinds = [getattr(self, name) for name in dir(self) if name.startswith("_do_")]
        self.kinds = [self._do_assign, self._do_region, *chance.sample(kinds, chance.randint(2, 6))]

    def text(self, number):
        return f"""
void k{number}(word *all) {{
  #pragma omp target teams num_teams({TEAMS}) thread_limit(64) is_device_ptr(all)
  {{ word *m = all + omp_get_team_num() * {WORDS};
    word a = 1, b = 2, c = m[2], row[4] = {{3, 4, 5, 6}}, *p = &a;
    {self.block(3, self.chance.randint(3, 8))}
    m[63] = {self.value()}; }}
}}
"""

    def block(self, depth, length=None):
        length = length or self.chance.randint(1, 3)
        kinds = self.kinds + [self._branch, self._loop] * (depth > 0)
        return "\n".join(self.chance.choice(kinds)(depth - 1) for _ in range(length))

    def place(self):
        cell = f"m[{self.chance.randrange(12)}]"
        return self.chance.choice(["a", "b", "c", "a", "b", "*p", "row[b & 3]", "row[1]", cell, cell, cell])

    def value(self):
        forms = ["{}", "{} + {}", "({} ^ 5) * {}", "mix({}, {})", str(self.chance.randrange(9))]
        return "(" + self.chance.choice(forms).format(self.place(), self.place()) + ")"

    def _branch(self, depth):
        otherwise = f" else {{ {self.block(depth)} }}" if self.chance.random() < 0.5 else ""
        return f"if ({self.value()} & 1 || {self.value()} % 3 == 0) {{ {self.block(depth)} }}{otherwise}"

    def _loop(self, depth):
        self.loops += 1
        i, leave = f"i{self.loops}", self.chance.choice(["", "break;", "continue;"])
        body = f"{self.block(depth)} if ({self.value()} % 5 == 0) {{ {leave} }} {self.block(0, 1)}"
        if self.chance.random() < 0.3:
            return f"{{ word {i} = 0; do {{ {body} }} while (++{i} < {self.value()} % 3); }}"
        return f"for (word {i} = 0; {i} < {self.value()} % 4; {i}++) {{ {body} }}"

    def _do_assign(self, _):
        return f"{self.place()} += {self.value()};"

    def _do_point(self, _):
        return f"p = pick(&{self.place()}, &{self.place()}, {self.value()});"

    def _do_call(self, _):
        return f"bump(&{self.place()}, {self.value()});"

    def _do_box(self, _):
        box = f"{{&{self.place()}, {self.value()}}}"
        return f"{{ struct box x = {box}, y = x; b += open_box(&y); *y.base += 1; }}"

    def _do_through_number(self, _):
        return f"*(word *)((unsigned long)&{self.place()} ^ 0ul * m[3]) += 7;"

    def _do_atomic(self, _):
        return f"\n#pragma omp atomic capture\n{self.chance.choice('ab')} = m[4]++;"

    def _do_lock(self, _):
        return f"a += exclusively(m, {self.value()});"

    def _do_switch(self, _):
        return f"switch ({self.value()} % 4) {{ case 0: m[6]++; case 1: a++; break; case 2: m[7] += b; }}"

    def _do_forking_call(self, _):
        return f"{{ word got = spread(m, &{self.chance.choice(['a', 'c', 'm[3]'])}); b += got; }}"

    def _do_recursion(self, _):
        return f"recurse(m, {self.value()} % 3);"

    def _do_reduction(self, _):
        return "\n#pragma omp parallel for reduction(+: c)\nfor (int i = 0; i < 40; i++) c += m[20 + i] + b;"

    def _do_single(self, _):
        return f"\n#pragma omp parallel\n#pragma omp single\n{self.place()} += {self.value()};"

    def _do_nested_call(self, _):
        return "\n#pragma omp parallel\n#pragma omp master\n{ word own = a; m[61] += spread(m, &own); }"

    def _do_region(self, _):
        clauses = [
            "",
            "firstprivate(a, b)",
            f"if({self.value()} & 1)",
            f"num_threads(1 + {self.value()} % 40)",
        ]
        loop = f"for (int i = 20; i < 60; i++) m[i] = m[i] * 3 + {self.value()};"
        return f"\n#pragma omp parallel for {self.chance.choice(clauses)}\n{loop}\nm[8] += m[59];"
