// A check that works on both sides. A program prints only "ok" when all of them hold.
#include <stdio.h>
#define EXPECT(condition) ((condition) ? 0 : printf("line %d: %s\n", __LINE__, #condition))
