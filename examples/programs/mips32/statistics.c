// Describes the numbers among its arguments, or else on standard input, or else in a sample of its
// own. It is ordinary C with glibc, for mips32 or mips64:
//
//   mipsel-linux-gnu-gcc -O2 -static statistics.c -lm -o statistics
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  double* values;
  size_t count, capacity;
} Sample;

static void add(Sample* sample, double value) {
  if (sample->count == sample->capacity) {
    sample->capacity = 2 * sample->capacity + 4;
    sample->values = realloc(sample->values, sample->capacity * sizeof(double));
    assert(sample->values != NULL);
  }
  sample->values[sample->count++] = value;
}

// By the Box-Muller transform, around 10.
static double normal(void) {
  const double radius = sqrt(-2 * log(1 - drand48()));
  return 10 + radius * cos(2 * M_PI * drand48());
}

static int by_value(const void* left, const void* right) {
  const double a = *(const double*)left, b = *(const double*)right;
  return (a > b) - (a < b);
}

int main(int argc, char** argv) {
  Sample sample = {0};
  for (int i = 1; i < argc; ++i) add(&sample, strtod(argv[i], NULL));
  for (double value; argc <= 1 && scanf("%lf", &value) == 1;) add(&sample, value);
  if (sample.count == 0) {
    while (sample.count < 40) add(&sample, normal());
  }

  const size_t count = sample.count;
  double* const values = sample.values;
  qsort(values, count, sizeof(double), by_value);
  double mean = 0, squares = 0, logarithms = 0;
  for (size_t i = 0; i < count; ++i) mean += values[i] / count;
  for (size_t i = 0; i < count; ++i) {
    assert(i == 0 || values[i - 1] <= values[i]);
    squares += pow(values[i] - mean, 2);
    logarithms += log(fabs(values[i]));
  }

  printf("%zu numbers from %g to %g\n", count, values[0], values[count - 1]);
  printf("median         %.6f\n", (values[(count - 1) / 2] + values[count / 2]) / 2);
  printf("mean           %.17g\n", mean);
  printf("geometric mean %a\n", exp(logarithms / count));
  printf("deviation      %e\n", sqrt(squares / count));
  free(values);
  return 0;
}
