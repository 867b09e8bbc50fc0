// A Q15 low-pass filter on the DSP extension, two taps at a time, checked against plain C.
#include "runtime.h"

typedef int16_t Q15Pair __attribute__((vector_size(4)));

enum { kTaps = 16, kOutputs = 64, kInputs = kOutputs + kTaps - 1 };

// The gain is 1, but the filter rings, so the edges of a loud square wave saturate.
static const int16_t kCoefficients[kTaps] = {
    -114, -159, -139, 291, 1450, 3284, 5246, 6525, 6525, 5246, 3284, 1450, 291, -139, -159, -114,
};

static int16_t filter_dsp(const int16_t* window) {
  int64_t sum = 0;
  for (int i = 0; i < kTaps; i += 2) {
    Q15Pair samples = {window[i], window[i + 1]};
    Q15Pair taps = {kCoefficients[i], kCoefficients[i + 1]};
    sum = __builtin_mips_dpaq_s_w_ph(sum, samples, taps);  // Adds two Q31 products.
  }
  return (int16_t)__builtin_mips_extr_s_h(sum + 0x8000, 16);  // Shifts and saturates.
}

static int16_t filter_plain(const int16_t* window) {
  int64_t sum = 0;
  for (int i = 0; i < kTaps; ++i) sum += window[i] * kCoefficients[i];
  int64_t rounded = (sum + 0x4000) >> 15;
  return rounded > INT16_MAX ? INT16_MAX : rounded < INT16_MIN ? INT16_MIN : (int16_t)rounded;
}

int main(void) {
  int16_t input[kInputs];
  uint32_t noise = 1;
  for (int i = 0; i < kInputs; ++i) {
    noise = noise * 1664525 + 1013904223;
    input[i] = (int16_t)((i & 16 ? -32500 : 32500) + ((int32_t)noise >> 23));
  }

  int saturated = 0;
  for (int i = 0; i < kOutputs; ++i) {
    int16_t output = filter_dsp(&input[i]);
    check(output == filter_plain(&input[i]), "the DSP filter agrees with plain C");
    saturated += output == INT16_MAX || output == INT16_MIN;
    print_int(output);
    print("\n");
  }
  check(saturated > 0, "some outputs saturate");
  print_int(saturated);
  print(" outputs saturated\n");
  return 0;
}
