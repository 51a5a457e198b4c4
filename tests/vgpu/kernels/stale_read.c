// A value is read, and then its source is overwritten, before a parallel region uses the old value.
void stale_read(int *out) {
#pragma omp target teams is_device_ptr(out)
  {
    int old = out[100];
    out[100] = old + 1;
#pragma omp parallel for firstprivate(old)
    for (int i = 0; i < 32; i++) out[i] = old;
  }
}
