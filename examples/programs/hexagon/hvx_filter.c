// Blurs an image, corrects its tones and finds its edges on HVX intrinsics, and checks the result
// against scalar code. It is built as hvx_loops.c is, and prints the same at either length.
#include <hexagon_types.h>
#include <hvx_hexagon_protos.h>

#include "runtime.h"

enum { kLength = sizeof(HVX_Vector), kWidth = 256, kHeight = 4, kVectors = kWidth / kLength };
enum { kThreshold = 12 };

// A vector of zeros stands at each end of a row.
typedef union {
  HVX_Vector vectors[kVectors + 2];
  uint8_t bytes[kWidth + 2 * kLength];
} Row;

static Row image[kHeight + 2], toned[kHeight], edges[kHeight];

// vlut32 finds its first 32 entries in the even bytes, at either length.
static union {
  HVX_Vector vector;
  uint16_t entries[32];
} tones;

static uint8_t* pixel(Row* row, int x) { return &row->bytes[kLength + x]; }

// The weights are 1, 2, 1 down a column. The pair has the even pixels and then the odd ones.
static HVX_VectorPair columns(const Row* above, int i) {
  const HVX_VectorPair outer = Q6_Wh_vadd_VubVub(above[0].vectors[i], above[2].vectors[i]);
  return Q6_Wh_vmpyacc_WhVubRb(outer, above[1].vectors[i], 0x02020202);
}

static HVX_Vector weigh(HVX_Vector left, HVX_Vector centre, HVX_Vector right) {
  return Q6_Vh_vmpyiacc_VhVhRb(Q6_Vh_vadd_VhVh(left, right), centre, 0x02020202);
}

static void blur_and_tone(const Row* above, Row* out) {
  for (int i = 1; i <= kVectors; ++i) {
    const HVX_VectorPair here = columns(above, i);
    const HVX_Vector even = Q6_V_lo_W(here), odd = Q6_V_hi_W(here);
    const HVX_Vector before = Q6_V_vlalign_VVI(odd, Q6_V_hi_W(columns(above, i - 1)), 2);
    const HVX_Vector after = Q6_V_valign_VVI(Q6_V_lo_W(columns(above, i + 1)), even, 2);
    const HVX_Vector blurred =
        Q6_Vub_vasr_VhVhR_rnd_sat(weigh(even, odd, after), weigh(before, even, odd), 4);
    out->vectors[i] = Q6_Vb_vlut32_VbVbR(Q6_Vub_vlsr_VubR(blurred, 3), tones.vector, 0);
  }
}

// Marks the steps between neighbours, and adds their heights to the words of `sums`.
static HVX_Vector find_edges(Row* in, Row* out, HVX_Vector sums) {
  for (int i = 1; i <= kVectors; ++i) {
    const HVX_Vector next = *(const HVX_UVector*)&in->bytes[i * kLength + 1];
    const HVX_Vector step = Q6_Vub_vabsdiff_VubVub(in->vectors[i], next);
    const HVX_VectorPred is_edge = Q6_Q_vcmp_gt_VubVub(step, Q6_Vb_vsplat_R(kThreshold));
    Q6_vmem_QRIV(is_edge, &out->vectors[i], step);
    sums = Q6_Vuw_vrmpyacc_VuwVubRub(sums, Q6_V_vand_QV(is_edge, step), 0x01010101);
  }
  return sums;
}

static uint32_t sum_of_words(HVX_Vector sums) {
  for (int bytes = 4; bytes < kLength; bytes *= 2) {
    sums = Q6_Vw_vadd_VwVw(sums, Q6_V_vror_VR(sums, bytes));
  }
  return Q6_R_vextract_VR(sums, 0);
}

static int expected_tone(int x, int y) {
  int sum = 0;
  for (int down = 0; down < 3; ++down) {
    const uint8_t* centre = pixel(&image[y + down], x);
    sum += (centre[-1] + 2 * centre[0] + centre[1]) << (down == 1);
  }
  return tones.entries[(sum + 8) >> 4 >> 3];
}

int main(void) {
  for (int i = 0; i < 32; ++i) tones.entries[i] = 255 - (31 - i) * (31 - i) / 4;
  for (int y = 0; y < kHeight + 2; ++y) {
    for (int x = 0; x < kWidth; ++x)
      *pixel(&image[y], x) = ((x + 3 * y) & 16 ? 190 : 30) + x * y % 64;
  }

  HVX_Vector sums = Q6_V_vzero();
  for (int y = 0; y < kHeight; ++y) {
    blur_and_tone(&image[y], &toned[y]);
    sums = find_edges(&toned[y], &edges[y], sums);
  }

  uint32_t total = 0, hash = 0;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      const uint8_t* tone = pixel(&toned[y], x);
      const int step = __builtin_abs(tone[0] - tone[1]), edge = *pixel(&edges[y], x);
      check(*tone == expected_tone(x, y), "a pixel is the tone of its weighted neighbours");
      check(edge == (step > kThreshold ? step : 0), "an edge is a step above the threshold");
      total += edge;
      hash = 31 * hash + *tone;
    }
    char line[66] = {[64] = '\n'};
    for (int x = 0; x < 64; ++x) line[x] = *pixel(&edges[y], x) ? '#' : '.';
    print(line);
  }
  check(sum_of_words(sums) == total, "the edges add up");
  print("edges ");
  print_int(total);
  print(", hash ");
  print_hex(hash);
  print("\n");
  return 0;
}
