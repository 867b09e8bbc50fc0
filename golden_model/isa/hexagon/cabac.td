// XTYPE: one decision of H.264's arithmetic decoder, with the tables of that standard.

def : Library<[{
  // The range of the less probable symbol: four for each state, by two bits of the whole range.
  constexpr std::uint8_t kLessProbableRange[] = {
    128, 176, 208, 240,  128, 167, 197, 227,  128, 158, 187, 216,  123, 150, 178, 205,
    116, 142, 169, 195,  111, 135, 160, 185,  105, 128, 152, 175,  100, 122, 144, 166,
     95, 116, 137, 158,   90, 110, 130, 150,   85, 104, 123, 142,   81,  99, 117, 135,
     77,  94, 111, 128,   73,  89, 105, 122,   69,  85, 100, 116,   66,  80,  95, 110,
     62,  76,  90, 104,   59,  72,  86,  99,   56,  69,  81,  94,   53,  65,  77,  89,
     51,  62,  73,  85,   48,  59,  69,  80,   46,  56,  66,  76,   43,  53,  63,  72,
     41,  50,  59,  69,   39,  48,  56,  65,   37,  45,  54,  62,   35,  43,  51,  59,
     33,  41,  48,  56,   32,  39,  46,  53,   30,  37,  43,  50,   29,  35,  41,  48,
     27,  33,  39,  45,   26,  31,  37,  43,   24,  30,  35,  41,   23,  28,  33,  39,
     22,  27,  32,  37,   21,  26,  30,  35,   20,  24,  29,  33,   19,  23,  27,  31,
     18,  22,  26,  30,   17,  21,  25,  28,   16,  20,  23,  27,   15,  19,  22,  25,
     14,  18,  21,  24,   14,  17,  20,  23,   13,  16,  19,  22,   12,  15,  18,  21,
     12,  14,  17,  20,   11,  14,  16,  19,   11,  13,  15,  18,   10,  12,  15,  17,
     10,  12,  14,  16,    9,  11,  13,  15,    9,  11,  12,  14,    8,  10,  12,  14,
      8,   9,  11,  13,    7,   9,  11,  12,    7,   9,  10,  12,    7,   8,  10,  11,
      6,   8,   9,  11,    6,   7,   9,  10,    6,   7,   8,   9,    2,   2,   2,   2};

  constexpr std::uint8_t kStateAfterLessProbable[] = {
     0,  0,  1,  2,  2,  4,  4,  5,  6,  7,  8,  9,  9, 11, 11, 12,
    13, 13, 15, 15, 16, 16, 18, 18, 19, 19, 21, 21, 22, 22, 23, 24,
    24, 25, 26, 26, 27, 27, 28, 29, 29, 30, 30, 30, 31, 32, 32, 33,
    33, 33, 34, 34, 35, 35, 35, 36, 36, 36, 37, 37, 37, 38, 38, 63};
}]>;

// Rss holds the range and the offset. Rtt holds their shift, the state and the probable symbol.
def S2_cabacdecbin : Xtype<"bit", "{Rdd}=decbin({Rss},{Rtt})",
    "11000001 110sssss PP0ttttt 110ddddd", [{
  const Int state = Rt.w(1) & 63, probable = Rt.w(1)[8];
  const Int range = zext(Rs.w(0) << (Rt & 31), 32), offset = zext(Rs.w(1) << (Rt & 31), 32);
  const Int less = look_up(kLessProbableRange, 4 * state + extract(range, 29, 2)) << 23;
  const Int more = zext((range & ~ones(23)) - less, 32);
  const Int is_probable = compare(offset, more) < 0;
  guard (is_probable) {
    Rd = combine(offset, more | (probable << 8) | (state + holds(state < 62)));
    p[0] = probable;
  }
  guard (!is_probable) {
    const Int next_probable = probable ^ holds(state == 0);
    Rd = combine(offset - more,
                 less | (next_probable << 8) | look_up(kStateAfterLessProbable, state));
    p[0] = !probable;
  }
}], ["kWritesP0", "kLatePredicate"]>;
