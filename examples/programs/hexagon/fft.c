// A complex FFT in Q15 on Hexagon's intrinsics, which finds two tones and is checked against a
// plain Fourier sum. runtime.h says how to build it.
#include <hexagon_protos.h>

#include "runtime.h"

enum { kOrder = 6, kPoints = 1 << kOrder, kTolerance = 8 };

// The real part is the low halfword, and the imaginary part is the high one.
typedef int32_t Complex;

static Complex roots[kPoints], samples[kPoints], spectrum[kPoints];

static Complex complex_of(int real, int imaginary) { return Q6_R_combine_RlRl(imaginary, real); }
static int real_part(Complex z) { return (int16_t)z; }
static int imaginary_part(Complex z) { return z >> 16; }

// roots[k] is exp(2 pi i k / kPoints). The rotation keeps 31 bits, so that errors do not add up.
static void make_roots(void) {
  const int32_t cosine = 0x7f62368f, sine = 0x0c8bd35e;
  int32_t x = INT32_MAX, y = 0;
  for (int k = 0; k < kPoints; ++k) {
    roots[k] = complex_of(Q6_R_round_RI_sat(x, 16), Q6_R_round_RI_sat(y, 16));
    const int32_t next_x = Q6_R_mpynac_RR_s1_sat(Q6_R_mpy_RR_s1_sat(x, cosine), y, sine);
    y = Q6_R_mpyacc_RR_s1_sat(Q6_R_mpy_RR_s1_sat(y, cosine), x, sine);
    x = next_x;
  }
}

// Every stage halves its results, so the spectrum is divided by kPoints.
static void transform(const Complex* in, Complex* out) {
  for (int i = 0; i < kPoints; ++i) out[(uint32_t)Q6_R_brev_R(i) >> (32 - kOrder)] = in[i];
  for (int half = 1, stride = kPoints / 2; half < kPoints; half *= 2, stride >>= 1) {
    for (Complex* group = out; group < out + kPoints; group += 2 * half) {
      for (int k = 0; k < half; ++k) {
        const Complex turned = Q6_R_cmpy_RR_conj_s1_rnd_sat(group[half + k], roots[k * stride]);
        group[half + k] = Q6_R_vnavgh_RR(group[k], turned);
        group[k] = Q6_R_vavgh_RR_rnd(group[k], turned);
      }
    }
  }
}

// Two samples at a time, with 64-bit sums.
static Complex fourier_sum(const Complex* in, uint32_t bin) {
  int64_t real = 0, imaginary = 0;
  for (uint32_t i = 0; i < kPoints; i += 2) {
    const int64_t pair = Q6_P_combine_RR(in[i + 1], in[i]);
    const int64_t turns =
        Q6_P_vconj_P_sat(Q6_P_combine_RR(roots[(i + 1) * bin % kPoints], roots[i * bin % kPoints]));
    real = Q6_P_vrcmpyracc_PP(real, pair, turns);
    imaginary = Q6_P_vrcmpyiacc_PP(imaginary, pair, turns);
  }
  return complex_of(real >> (15 + kOrder), imaginary >> (15 + kOrder));
}

static int distance(Complex a, Complex b) {
  const Complex difference = Q6_R_vsubh_RR_sat(a, b);
  return Q6_R_abs_R(real_part(difference)) + Q6_R_abs_R(imaginary_part(difference));
}

int main(void) {
  make_roots();
  uint32_t noise = 1;
  for (uint32_t i = 0; i < kPoints; ++i) {
    noise = noise * 1664525 + 1013904223;
    const Complex loud = Q6_R_cmpy_RR_s1_rnd_sat(roots[5 * i % kPoints], complex_of(16000, 0));
    const Complex soft = Q6_R_cmpy_RR_s1_rnd_sat(roots[41 * i % kPoints], complex_of(-3000, 4000));
    samples[i] = Q6_R_vaddh_RR_sat(Q6_R_vaddh_RR_sat(loud, soft), noise >> 4 & 0x00ff00ff);
  }
  transform(samples, spectrum);

  uint32_t hash = 0;
  for (int bin = 0; bin < kPoints; ++bin) {
    const Complex z = spectrum[bin];
    hash = 31 * hash + z;
    const bool is_tone = distance(z, 0) > 1000;
    check(is_tone == (bin == 5 || bin == 41), "the two tones stand out");
    if (is_tone || bin % 16 == 0) {
      check(distance(z, fourier_sum(samples, bin)) <= kTolerance, "the FFT is the Fourier sum");
      print("bin ");
      print_int(bin);
      print(": ");
      print_int(real_part(z));
      print(" ");
      print_int(imaginary_part(z));
      print("\n");
    }
  }
  print("hash ");
  print_hex(hash);
  print("\n");
  return 0;
}
