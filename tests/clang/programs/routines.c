// The C library and OpenMP's routines in kernels, calls through pointers, and libomptarget's own routines.
// It reads an old copy on purpose.
#include "expect.h"
#include <ctype.h>
#include <limits.h>
#include <omp.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *llvm_omp_target_alloc_device(size_t, int);
void llvm_omp_target_free_device(void *, int);

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void library(void) {
  char text[] = "one two,one", number[] = " -0x1Fz 99999999999999999999";
#pragma omp target map(to : text, number)
  {
    char own[24], *end;
    EXPECT(strlen(text) == 11 && strnlen(text, 4) == 4 && !memcmp(text, text + 8, 3) && memcmp(text, "\xff", 1) < 0);
    EXPECT(strcmp(text, "one") > 0 && !strncmp(text, "onx", 2) && !strcmp(text + 8, "one"));
    EXPECT(strchr(text, 'e') == text + 2 && strrchr(text, 'e') == text + 10 && !memchr(text, ',', 7));
    EXPECT(strstr(text + 1, "one") == text + 8 && !strstr(text, "ones") && strpbrk(text, ",w") == text + 5);
    EXPECT(strspn(text, "eno") == 3 && strcspn(text, ",") == 7);
    EXPECT(!strcmp(strncat(strcat(strcpy(own, text + 8), text + 7), text, 2), "one,oneon"));
    EXPECT(!memcmp(strncpy(own, text + 9, 4), "ne\0\0o", 5));
    EXPECT(isalpha(text[0]) && (isspace)(text[3]) && ispunct(text[7]) && !isdigit(text[0]) && !isupper(text[0]));
    EXPECT(toupper(text[0]) == 'O' && (tolower)(number[5]) == 'f' && toupper(text[7]) == ',');
    EXPECT(strtol(number, &end, 0) == -31 && *end == 'z' && strtol(end + 1, 0, 10) == LONG_MAX);
    EXPECT(atoi(number + 4) == 1 && strtoul(number + 9, 0, 10) == 9999999999999999999ul && labs(-text[3]) == 32);

    int *items = calloc(4, sizeof(int)), key = 7;
    items[1] = 9, items[2] = 7;
    items = realloc(items, 6 * sizeof(int));
    items[4] = -1, items[5] = 8;
    qsort(items, 6, sizeof(int), ascending);
    EXPECT(items[0] == -1 && items[2] == 0 && items[5] == 9);
    EXPECT(bsearch(&key, items, 6, sizeof(int), ascending) == items + 3);
    char *copy = strdup(text), *aligned = aligned_alloc(1024, 1024);
    EXPECT(!strcmp(copy, text) && (uintptr_t)aligned % 1024 == 0);
    free(items), free(copy), free(aligned);
  }
}

static void allocators(void) {
#pragma omp target
  {
    omp_alloctrait_t traits[] = {{omp_atk_alignment, 4096}};
    omp_allocator_handle_t pages = omp_init_allocator(omp_default_mem_space, 1, traits);
    void *named = omp_alloc(8, pages);
    omp_set_default_allocator(pages);
    void *by_default = omp_alloc(8, omp_null_allocator);
    EXPECT((uintptr_t)named % 4096 == 0 && (uintptr_t)by_default % 4096 == 0);
    omp_free(named, pages), omp_free(by_default, pages);
    omp_destroy_allocator(pages);
  }
  int seed = 3, pair[2];
#pragma omp target firstprivate(seed) uses_allocators(omp_const_mem_alloc, omp_large_cap_mem_alloc) \
    allocate(omp_const_mem_alloc : seed)
#pragma omp parallel num_threads(2) private(pair) allocate(omp_large_cap_mem_alloc : pair)
  {
    pair[1] = seed + omp_get_thread_num();
#pragma omp barrier
    EXPECT(pair[1] == 3 + omp_get_thread_num());
  }
}

static int teams_by_default(void) {
  int made = -1;
#pragma omp target teams map(from : made)
  if (omp_get_team_num() == 0) made = omp_get_num_teams();
  return made;
}

static void max_teams(void) {
  int bound = -1;
#pragma omp target map(from : bound)
  bound = omp_get_max_teams();
  EXPECT(bound == 0 && teams_by_default() > 0);
#pragma omp target map(from : bound)
  {
    omp_set_num_teams(3);
    bound = omp_get_max_teams();
  }
  EXPECT(bound == 3 && teams_by_default() == 3);
}

static void pointer_just_past_mapped_storage(void) {
  int row[8] = {0}, *rest = row + 4;
  uintptr_t seen = 0;
#pragma omp target map(row[0 : 4]) map(from : seen)
  row[0] = 1, seen = (uintptr_t)rest;
  EXPECT(seen == (uintptr_t)rest);
}

#pragma omp begin declare target indirect
int twice(int x) { return 2 * x + omp_is_initial_device(); }
int negated(int x) { return -x + omp_is_initial_device(); }
#pragma omp end declare target

static void indirect_functions(void) {
  int (*one)(int) = twice, (*table[2])(int) = {negated, twice}, results[2];
#pragma omp target parallel for map(to : table) map(from : results)
  for (int i = 0; i < 2; i++) results[i] = table[i](one(5));
  EXPECT(results[0] == -10 && results[1] == 20);
}

static void strided_updates(int count) {
  struct {
    long before[3];
    int fixed[8];
  } record = {0};
  int plain[8] = {0}, grid[4][6] = {0};
#pragma omp target data map(to : record, plain, grid)
  {
#pragma omp target
    for (int i = 0; i < 24; i++) record.fixed[i % 8] = plain[i % 8] = grid[i / 6][i % 6] = 1;
#pragma omp target update from(record.fixed[1 : 3 : 2])
#pragma omp target update from(plain[1 : count : 2], grid[0 : 2 : 2][1 : count : 2])
#pragma omp target update from(grid[0 : count - 1 : 3][0 : 1], plain[0 : count - 3 : 2])
  }
  for (int i = 0; i < 8; i++) EXPECT(record.fixed[i] == (i % 2 && i < 7) && plain[i] == record.fixed[i]);
  for (int i = 0; i < 24; i++) EXPECT(grid[i / 6][i % 6] == ((i / 6 % 2 == 0 && i % 2) || i % 18 == 0));
}

static void extensions(void) {
  int *memory = llvm_omp_target_alloc_device(sizeof(int), 0), value = 0;
#pragma omp target is_device_ptr(memory)
  *memory = 6;
  omp_target_memcpy(&value, memory, sizeof(int), 0, 0, omp_get_initial_device(), 0);
  llvm_omp_target_free_device(memory, 0);
  EXPECT(value == 6);
  for (int device = 0; device <= omp_get_num_devices(); device++)
    EXPECT(omp_get_device_from_uid(omp_get_uid_from_device(device)) == device);
}

int main(void) {
  library();
  allocators();
  max_teams();
  pointer_just_past_mapped_storage();
  indirect_functions();
  strided_updates(3);
  extensions();
#pragma omp target
  fprintf(stdout, "%c", 'o'), putchar('k'), puts("");
}
