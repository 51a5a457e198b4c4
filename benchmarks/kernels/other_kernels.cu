// The CUDA twins of other_kernels.f90, with a thread for each iteration. They are only compiled.
#define KERNEL extern "C" __global__ void
typedef double *__restrict__ Array;
struct Particle { double place[3], speed[3]; };

__device__ int first_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

KERNEL rescale(Array a, int first, int last, double factor) {
  int i = first + first_index();
  if (i <= last) a[i - 1] *= factor;
}

KERNEL gather(Array a, Array table, int *__restrict__ picks, int count) {
  int i = first_index();
  if (i < count) a[i] = table[picks[i] - 1];
}

KERNEL push(Particle *particles, int count, double dt) {
  int i = first_index();
  if (i < count)
    for (int k = 0; k < 3; k++) particles[i].place[k] += dt * particles[i].speed[k];
}

KERNEL turn(Array a, Array b, unsigned nx, unsigned ny) {
  unsigned index = first_index(), j = index / nx, i = index % nx;
  if (j < ny) a[j * nx + i] = b[i * ny + j];
}

KERNEL upwind(Array flux, Array level, unsigned nx, unsigned ny) {
  unsigned index = first_index(), j = index / (nx - 1);
  int at = j * nx + index % (nx - 1) + 1;
  if (j < ny) flux[at] = level[at] - level[at - 1];
}

KERNEL halo(Array a, Array b, unsigned nx, unsigned ny, unsigned nz) {
  unsigned index = first_index(), row = index / nx, k = row / ny;
  int edge = nx + 4, at = (k * (ny + 4) + row % ny + 2) * edge + index % nx + 2;
  if (k < nz) a[index] = b[at - 2] + b[at + 2] + b[at - 2 * edge] + b[at + 2 * edge];
}

KERNEL multiply(Array c, Array a, Array b, int m) {
  unsigned index = first_index();
  int j = index / m, i = index % m;
  if (j >= m) return;
  double total = 0;
  for (int k = 0; k < m; k++) total += a[k * m + i] * b[j * m + k];
  c[index] = total;
}

KERNEL residual(double *result, Array a, Array b, int count) {
  __shared__ double of_warp[8];
  double total = 0;
  for (int i = first_index(); i < count; i += gridDim.x * blockDim.x) total += (a[i] - b[i]) * (a[i] - b[i]);
  for (int distance = 16; distance; distance /= 2) total += __shfl_down_sync(~0u, total, distance);
  if (threadIdx.x % 32 == 0) of_warp[threadIdx.x / 32] = total;
  __syncthreads();
  if (threadIdx.x) return;
  for (int warp = 1; warp < 8; warp++) total += of_warp[warp];
  atomicAdd(result, total);
}
