// Each kernel runs as 2 teams of 64 threads. A comment after code gives a finding's words, on each line that
// the finding must name; kernels without one are valid.
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#define OUT is_device_ptr(out)
#define ME omp_get_thread_num()
#define TEAM omp_get_team_num()
#define OWN (out + 512 * (1 + TEAM))

void barrier_orders_a_team(int *out) {
#pragma omp target parallel OUT
  {
    OWN[ME] = 1;
#pragma omp barrier
    OWN[64 + ME] = OWN[63 - ME];
  }
}

void missing_barrier(int *out) {
#pragma omp target parallel OUT
  {
    OWN[ME] = 1;                 // data race on 'out'
    OWN[64 + ME] = OWN[63 - ME]; // data race on 'out'
  }
}

void last_thread_writes_what_all_read(int *out) {
#pragma omp target parallel OUT
  {
    OWN[ME] = *out; // data race on 'out'
    if (ME == 63 && TEAM == 1)
      *out = 1; // data race on 'out'
  }
}

void all_read_again_what_was_freed(int *out) {
#pragma omp target parallel OUT
  {
    int *volatile *slot = (int *volatile *)OWN;
    if (ME == 0)
      *(*slot = malloc(4)) = 1;
    for (int round = 0; round < 2; round++) {
#pragma omp barrier
      OWN[2 + ME] = **slot; // after it was freed
#pragma omp barrier
      if (ME == 0 && round == 0)
        free(*slot);
    }
  }
}

void barrier_does_not_order_teams(int *out) {
#pragma omp target parallel OUT
  {
    if (TEAM == 0 && ME == 3) out[0] = 1; // no barrier spans teams
#pragma omp barrier
    if (TEAM == 1) OWN[ME] = out[0]; // no barrier spans teams
  }
}

void one_of_many_readers_writes(int *out) {
#pragma omp target parallel OUT
  {
    OWN[1 + ME] = OWN[0];    // data race
    if (ME == 63) OWN[0] = 1; // data race
  }
}

void neighbouring_bytes(int *out) {
#pragma omp target parallel OUT
  {
    if (ME < 8) ((long *)OWN)[ME] = 0;
#pragma omp barrier
    ((char *)OWN)[ME]++;
  }
}

void overlapping_sizes(int *out) {
#pragma omp target parallel OUT
  {
    if (ME == 0) ((long *)OWN)[0] = 0; // data race
    if (ME == 1) ((char *)OWN)[7] = 1; // data race
  }
}

void race_in_shared_memory(int *out) {
#pragma omp target parallel OUT
  {
    static int tile[64];
#pragma omp allocate(tile) allocator(omp_pteam_mem_alloc)
    tile[ME / 2] = ME; // data race on 'tile'
    if (out[0]) out[1] = tile[0];
  }
}

void atomics_do_not_race(int *out) {
#pragma omp target parallel OUT
#pragma omp atomic
  out[0]++;
}

void unordered_start_of_an_atomic_count(int *out) {
#pragma omp target parallel OUT
  {
    if (ME == 0) OWN[0] = 0; // atomically
#pragma omp atomic
    OWN[0]++; // atomically
  }
}

void early_read_of_an_atomic_count(int *out) {
#pragma omp target parallel OUT
  {
#pragma omp atomic seq_cst
    OWN[0]++;                      // atomically
    if (ME == 63) OWN[1] = OWN[0]; // atomically
  }
}

void flag_with_release_and_acquire(int *out) {
#pragma omp target parallel OUT
  {
    int ready = 0;
    if (ME == 40) {
      OWN[1] = 5;
#pragma omp atomic write release
      OWN[0] = 1;
    }
    while (!ready) {
#pragma omp atomic read acquire
      ready = OWN[0];
    }
    OWN[2 + ME] = OWN[1];
  }
}

void flag_with_flushes(int *out) {
#pragma omp target parallel OUT
  {
    int ready = 0;
    if (ME == 40) {
      OWN[1] = 5;
#pragma omp flush
#pragma omp atomic write
      OWN[0] = 1;
    }
    while (!ready) {
#pragma omp atomic read
      ready = OWN[0];
    }
#pragma omp flush
    OWN[2 + ME] = OWN[1];
  }
}

void relaxed_flag_orders_nothing(int *out) {
#pragma omp target parallel OUT
  {
    int ready = 0;
    if (ME == 40) {
      OWN[1] = 5; // data race
#pragma omp atomic write
      OWN[0] = 1;
    }
    while (!ready) {
#pragma omp atomic read
      ready = OWN[0];
    }
    OWN[2 + ME] = OWN[1]; // data race
  }
}

void plain_flag(int *out) {
#pragma omp target parallel OUT
  {
    if (ME == 1) OWN[0] = 1;       // data race
    while (ME == 0 && !OWN[0]) {} // data race
  }
}

void last_team_reads_all(int *out) {
#pragma omp target parallel OUT
  {
    int before = 0;
    OWN[ME] = 1;
#pragma omp barrier
    if (ME == 0) {
#pragma omp atomic capture acq_rel
      before = out[0]++;
      OWN[100] = before;
    }
#pragma omp barrier
    if (OWN[100] == 1) out[1 + ME] = out[512 + ME] + out[1024 + ME];
  }
}

void critical_excludes(int *out) {
#pragma omp target parallel OUT
#pragma omp critical
  OWN[0]++;
}

void critical_does_not_span_teams(int *out) {
#pragma omp target parallel OUT
#pragma omp critical
  out[0]++; // only the threads of one team
}

void last_thread_through_critical_reads_all(int *out) {
#pragma omp target parallel OUT
  {
    int count;
    OWN[ME] = 1;
#pragma omp critical
    count = ++OWN[64];
    for (int i = 0; count == 64 && i < 64; i++) OWN[65] += OWN[i];
  }
}

void lock_in_between_hides_nothing(int *out) {
#pragma omp target teams OUT
  {
    omp_lock_t *lock = (omp_lock_t *)(OWN + 8);
    omp_init_lock(lock);
#pragma omp parallel
    {
      if (ME == 0) OWN[1] = 1; // data race
      omp_set_lock(lock);
      OWN[0]++;
      omp_unset_lock(lock);
      if (ME == 63) OWN[2] = OWN[1]; // data race
    }
  }
}

void lock_as_a_signal(int *out) {
#pragma omp target teams OUT
  {
    omp_lock_t *lock = (omp_lock_t *)(OWN + 8);
    omp_init_lock(lock);
#pragma omp parallel
    {
      if (ME == 9) omp_set_lock(lock);
#pragma omp barrier
      if (ME == 9) OWN[0] = 1;
      else omp_set_lock(lock);
      omp_unset_lock(lock);
      OWN[64 + ME] = OWN[0];
    }
  }
}

void different_critical_names(int *out) {
#pragma omp target parallel OUT
  if (ME == 0) {
#pragma omp critical(one)
    OWN[0]++; // under a lock
  } else if (ME == 32) {
#pragma omp critical(other)
    OWN[0]++; // under a lock
  }
}

void barriers_in_two_branches(int *out) {
#pragma omp target parallel OUT
  if (ME < out[0] + 10) {
#pragma omp barrier // not the whole team
  } else {
#pragma omp barrier // not the whole team
  }
}

void barriers_in_two_branches_of_a_small_team(int *out) {
#pragma omp target teams OUT
  {
    OWN[0] = 2;
#pragma omp parallel num_threads(5)
    if (ME < OWN[0]) {
#pragma omp barrier // not the whole team
    } else {
#pragma omp barrier // not the whole team
    }
  }
}

void past_the_end(int *out) {
#pragma omp target parallel OUT
  if (TEAM == 0) out[2000 + ME] = 1; // out-of-bounds access to 'out'
}

void copy_before_the_start(int *out) {
#pragma omp target OUT
  memcpy(OWN, out - 4, 64 + out[0]); // 16 bytes before
}

void past_a_private_array(int *out) {
#pragma omp target parallel OUT
  {
    int mine[8] = {0};
    mine[ME] = 1; // a private variable: thread
    OWN[ME] = mine[out[0]];
  }
}

void null_pointer(int *out) {
#pragma omp target OUT
  OWN[0] = (*(int **)out)[3]; // null pointer
}

void wild_pointer(int *out) {
#pragma omp target OUT
  *(int *)(0x123456789000 + out[0]) = 1; // wild address
}

void use_after_free(int *out) {
#pragma omp target OUT
  {
    int *memory = malloc(16);
    memory[0] = 1;
    free(memory); // after it was freed
    free(malloc(16));
    OWN[0] = memory[out[0]]; // after it was freed
  }
}

void double_free(int *out) {
#pragma omp target OUT
  {
    int *memory = malloc(16 + out[0]);
    free(memory); // a second time
    free(memory); // a second time
  }
}

void unwritten_heap(int *out) {
#pragma omp target OUT
  {
    int *memory = malloc(32);
    memory[0] = 1;
    memcpy(memory + 4, memory, 16 + out[0]);
    OWN[0] = memory[4];
    OWN[1] = memory[5]; // nothing wrote
    free(memory);
  }
}

void unwritten_shared_memory(int *out) {
#pragma omp target parallel OUT
  {
    static int row[64];
#pragma omp allocate(row) allocator(omp_pteam_mem_alloc)
    if (TEAM == 0) row[ME] = 1;
    OWN[ME] = row[out[0] + ME]; // 'row' that has no value
  }
}
