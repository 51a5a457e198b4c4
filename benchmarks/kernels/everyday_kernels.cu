// The CUDA twins of everyday_kernels.f90. All take the same parameters, and run in blocks of 256 threads.
#define KERNEL(name)                                                                             \
  extern "C" __global__ void name(double *__restrict__ a, double *__restrict__ b,               \
                                  double *__restrict__ c, int *__restrict__ columns,            \
                                  int *__restrict__ starts, long count, long m, long n)
constexpr int BAND = 7, BINS = 8;

__device__ int first_index() { return blockIdx.x * blockDim.x + threadIdx.x; }
__device__ int grid_threads() { return gridDim.x * blockDim.x; }

// The block's result, in its first thread.
template <typename Combine> __device__ double over_block(double value, Combine combine) {
  __shared__ double of_warp[8];
  for (int distance = 16; distance; distance /= 2) value = combine(value, __shfl_down_sync(~0u, value, distance));
  __syncthreads();
  if (threadIdx.x % 32 == 0) of_warp[threadIdx.x / 32] = value;
  __syncthreads();
  if (threadIdx.x == 0)
    for (int warp = 1; warp < 8; warp++) value = combine(value, of_warp[warp]);
  return value;
}

__device__ double block_sum(double value) {
  return over_block(value, [](double x, double y) { return x + y; });
}

// The same data as the Fortran program's.
KERNEL(fill) {
  int i = first_index(), rows = count / BAND;
  if (i < count) a[i] = b[i] = c[i] = 1;
  if (i <= rows) starts[i] = BAND * i;
  if (i < BAND * rows) columns[i] = (i / BAND + n * (i % BAND)) % rows;
}

KERNEL(axpy) {
  int i = first_index();
  if (i < (int)count) a[i] += 3 * b[i];
}

KERNEL(triad) {
  int i = first_index();
  if (i < (int)count) a[i] = b[i] + 2 * c[i];
}

KERNEL(components) {
  int i = first_index();
  if (i < (int)count) a[i] = 0.5 * b[i] * (c[i] * c[i]);
}

KERNEL(five_points) {
  unsigned k = first_index(), inner = m - 2;
  int edge = m, at = (k / inner + 1) * edge + k % inner + 1;
  if (k / inner < inner) a[at] = 0.25 * (b[at - 1] + b[at + 1] + b[at - edge] + b[at + edge]);
}

KERNEL(seven_points) {
  unsigned index = first_index(), inner = n - 2, row = index / inner, plane = row / inner;
  int edge = n, face = edge * edge, at = (plane + 1) * face + (row % inner + 1) * edge + index % inner + 1;
  if (plane < inner)
    a[at] = b[at - 1] + b[at + 1] + b[at - edge] + b[at + edge] + b[at - face] + b[at + face] - 5 * b[at];
}

KERNEL(sparse) {
  int row = first_index();
  if (row >= (int)count / BAND) return;
  double total = 0;
  for (int k = starts[row]; k < starts[row + 1]; k++) total += c[k] * b[columns[k]];
  a[row] = total;
}

KERNEL(dot) {
  double total = 0;
  for (int i = first_index(); i < (int)count; i += grid_threads()) total += b[i] * c[i];
  total = block_sum(total);
  if (threadIdx.x == 0) atomicAdd(a, total);
}

KERNEL(largest) {
  double top = 0;
  for (int i = first_index(); i < (int)count; i += grid_threads()) top = fmax(top, fabs(b[i]));
  top = over_block(top, [](double x, double y) { return fmax(x, y); });
  // Numbers that are not negative are ordered as their bits are.
  if (threadIdx.x == 0) atomicMax((long long *)a, __double_as_longlong(top));
}

KERNEL(moments) {
  double sums[BINS] = {};
  for (int i = first_index(); i < (int)count; i += grid_threads()) {
    double power = 1;
    for (int k = 0; k < BINS; k++) sums[k] += power *= b[i];
  }
  for (int k = 0; k < BINS; k++) {
    double total = block_sum(sums[k]);
    if (threadIdx.x == 0) atomicAdd(a + k, total);
  }
}

KERNEL(row_sums) {
  double total = 0;
  for (int i = threadIdx.x; i < (int)m; i += blockDim.x) total += b[blockIdx.x * (int)m + i];
  total = block_sum(total);
  if (threadIdx.x == 0) a[blockIdx.x] = total;
}
