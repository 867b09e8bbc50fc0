// The benchmark's program for MIPS and Hexagon: ROUNDS times, it makes a block of noise, filters it
// on the DSP instructions, and sorts a few of the outputs. It includes the family's runtime.h.
#include RUNTIME

enum { kTaps = 16, kOutputs = 64, kInputs = kOutputs + kTaps - 1, kSorted = 16 };

static const int16_t kCoefficients[kTaps] = {
    -114, -159, -139, 291, 1450, 3284, 5246, 6525, 6525, 5246, 3284, 1450, 291, -139, -159, -114,
};

static int16_t input[kInputs], output[kOutputs];

static int16_t filter(const int16_t* window) {
  int64_t sum = 0;
  for (int i = 0; i < kTaps; i += 2) {
#if defined __mips_dsp
    typedef int16_t Pair __attribute__((vector_size(4)));
    sum = __builtin_mips_dpaq_s_w_ph(sum, (Pair){window[i], window[i + 1]},
                                     (Pair){kCoefficients[i], kCoefficients[i + 1]});
#else
    sum += 2 * (window[i] * kCoefficients[i] + window[i + 1] * kCoefficients[i + 1]);
#endif
  }
  const int32_t rounded = (int32_t)((sum + 0x8000) >> 16);
  return rounded > INT16_MAX ? INT16_MAX : rounded < INT16_MIN ? INT16_MIN : (int16_t)rounded;
}

static void sort(int16_t* values, int count) {
  for (int end = 1; end < count; ++end) {
    const int16_t value = values[end];
    int place = end;
    for (; place > 0 && values[place - 1] > value; --place) values[place] = values[place - 1];
    values[place] = value;
  }
}

int main(void) {
  uint32_t noise = 1;
  int32_t medians = 0;
  for (int round = 0; round < ROUNDS; ++round) {
    for (int i = 0; i < kInputs; ++i) {
      noise = noise * 1664525 + 1013904223;
      input[i] = (int16_t)(noise >> 16);
    }
    for (int i = 0; i < kOutputs; ++i) output[i] = filter(&input[i]);
    sort(output, kSorted);
    medians ^= output[kSorted / 2];
  }
  return medians > INT16_MAX;  // Never, but the compiler cannot tell.
}
