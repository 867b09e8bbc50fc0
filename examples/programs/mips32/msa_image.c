// Brightens, blurs and measures a row of pixels with the intrinsics of msa.h, and checks each step
// against scalar code. It is built as msa_loops.c is.
#include <msa.h>

#include "runtime.h"

enum { kPixels = 64, kLanes = 16, kLight = 70 };

uint8_t pixels[kPixels + 1], blurred[kPixels];
float magnitudes[kPixels / 4];

static uint8_t brighter(int i) { return pixels[i] > 255 - kLight ? 255 : pixels[i] + kLight; }

// Returns the sum of the squares of the results.
static uint32_t brighten_and_blur(void) {
  const v16u8 light = (v16u8)__msa_fill_b(kLight);
  v4u32 sums = {0};
  for (int i = 0; i < kPixels; i += kLanes) {
    const v16u8 left = __msa_adds_u_b((v16u8)__msa_ld_b(&pixels[i], 0), light);
    const v16u8 right = __msa_adds_u_b((v16u8)__msa_ld_b(&pixels[i], 1), light);  // Misaligned.
    const v16i8 mean = (v16i8)__msa_aver_u_b(left, right);
    __msa_st_b(mean, &blurred[i], 0);

    const v8u16 low = (v8u16)__msa_ilvr_b((v16i8){0}, mean);
    const v8u16 high = (v8u16)__msa_ilvl_b((v16i8){0}, mean);
    const v4u32 squares = __msa_dpadd_u_w(__msa_dotp_u_w(low, low), high, high);
    __msa_st_w((v4i32)__msa_fsqrt_w(__msa_ffint_u_w(squares)), &magnitudes[i / 4], 0);
    sums += squares;
  }
  const v4i32 halves = (v4i32)__msa_hadd_u_d(sums, sums);
  return __msa_copy_s_w(halves, 0) + __msa_copy_s_w(halves, 2);
}

// Through half precision and back, which keeps 11 bits.
static v4f32 roughly(v4f32 values) { return __msa_fexupr_w(__msa_fexdo_h(values, values)); }

int main(void) {
  for (int i = 0; i <= kPixels; ++i) pixels[i] = i * i * 7 + i;
  const uint32_t energy = brighten_and_blur();

  uint32_t expected = 0;
  for (int i = 0; i < kPixels; ++i) {
    check(blurred[i] == (brighter(i) + brighter(i + 1) + 1) / 2, "a pixel is the mean of two");
    expected += blurred[i] * blurred[i];
  }
  check(energy == expected, "the squares add up");
  print("energy ");
  print_int(energy);
  print("\nmagnitudes in Q15");

  for (int i = 0; i < kPixels / 4; i += 4) {
    const v4f32 exact = (v4f32)__msa_ld_w(&magnitudes[i], 0);
    const v4f32 error = __msa_fmsub_w(exact, roughly(exact), (v4f32){1, 1, 1, 1});
    const v4i32 is_close = __msa_fclt_w(__msa_fmul_w(error, error), (v4f32){1, 1, 1, 1});
    check(__msa_test_bnz_w((v4u32)is_close), "half precision is close");

    const v4f32 fractions = __msa_fexp2_w(exact, __msa_ldi_w(-9));
    const v8i16 fixed = __msa_ftq_h(fractions, fractions);
    for (int lane = 0; lane < 4; ++lane) {
      print(" ");
      print_int(fixed[lane]);
    }
  }
  print("\n");
  return 0;
}
