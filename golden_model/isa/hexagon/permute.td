// XTYPE: moving lanes about, and changing their width.

class Permute<string syntax, string picture, code body> : Xtype<"permute", syntax, picture, body>;

class OnLanes<string syntax, string picture, code body, dag constants>
    : Permute<syntax, picture, body> {
  let Where = constants;
}

def A2_swiz : Permute<"{Rd}=swiz({Rs})", "10001100 100sssss PP000000 111ddddd",
    [{ for (int i : lanes(4)) Rd.b(i) = Rs.b(3 - i); }]>;

class Splat<string syntax, string picture, Lanes lanes> : OnLanes<syntax, picture, [{
  for (int i : lanes_of(Rd, Bits)) Rd.lane(i, Bits) = Rs.lane(0, Bits);
}], lanes.Shape>;

def S2_vsplatrb : Splat<"{Rd}=vsplatb({Rs})", "10001100 010sssss PP000000 111ddddd", B>;
def S6_vsplatrbp : Splat<"{Rdd}=vsplatb({Rs})", "10000100 010sssss PP000000 100ddddd", B>;
def S2_vsplatrh : Splat<"{Rdd}=vsplath({Rs})", "10000100 010sssss PP000000 010ddddd", H>;

class Widen<string syntax, string picture, Lanes lanes> : OnLanes<syntax, picture, [{
  for (int i : lanes_of(Rs, Bits)) Rd.lane(i, 2 * Bits) = Rs.lane(i, Bits, Signed);
}], lanes.Shape>;

def S2_vsxtbh : Widen<"{Rdd}=vsxtbh({Rs})", "10000100 000sssss PP000000 000ddddd", B>;
def S2_vzxtbh : Widen<"{Rdd}=vzxtbh({Rs})", "10000100 000sssss PP000000 010ddddd", UB>;
def S2_vsxthw : Widen<"{Rdd}=vsxthw({Rs})", "10000100 000sssss PP000000 100ddddd", H>;
def S2_vzxthw : Widen<"{Rdd}=vzxthw({Rs})", "10000100 000sssss PP000000 110ddddd", UH>;

//--- Windows of 8 bytes ------------------------------------------------------------------------

def : Library<[{
  Int align_bytes(Int high, Int low, Int bytes) {
    return (zext(low, 64) >> (8 * bytes)) | (high << (64 - 8 * bytes));
  }
  Int splice_bytes(Int low, Int high, Int bytes) {
    return (low & ones(8 * bytes)) | (high << (8 * bytes));
  }
}]>;

def S2_valignib : Permute<"{Rdd}=valignb({Rtt},{Rss},#{u3})", "11000000 000sssss PP0ttttt iiiddddd",
    [{ Rd = align_bytes(Rt, Rs, imm); }]>;
def S2_valignrb : Permute<"{Rdd}=valignb({Rtt},{Rss},{Pu})", "11000010 000sssss PP0ttttt 0uuddddd",
    [{ Rd = align_bytes(Rt, Rs, Pu & 7); }]>;
def S2_vspliceib : Permute<"{Rdd}=vspliceb({Rss},{Rtt},#{u3})",
    "11000000 100sssss PP0ttttt iiiddddd", [{ Rd = splice_bytes(Rs, Rt, imm); }]>;
def S2_vsplicerb : Permute<"{Rdd}=vspliceb({Rss},{Rtt},{Pu})",
    "11000010 100sssss PP0ttttt 0uuddddd", [{ Rd = splice_bytes(Rs, Rt, Pu & 7); }]>;

//--- The even or the odd lanes -----------------------------------------------------------------

// The operand that is written first goes to the odd places.
class Shuffle<string syntax, string picture, int width, int odd> : OnLanes<syntax, picture, [{
  for (int i : lanes_of(Rd, 2 * Bits)) {
    Rd.lane(2 * i, Bits) = (Odd ? Rs : Rt).lane(2 * i + Odd, Bits);
    Rd.lane(2 * i + 1, Bits) = (Odd ? Rt : Rs).lane(2 * i + Odd, Bits);
  }
}], (where width:$Bits, odd:$Odd)>;

def S2_shuffeb : Shuffle<"{Rdd}=shuffeb({Rss},{Rtt})", "11000001 000sssss PP0ttttt 010ddddd", 8, 0>;
def S2_shuffob : Shuffle<"{Rdd}=shuffob({Rtt},{Rss})", "11000001 000sssss PP0ttttt 100ddddd", 8, 1>;
def S2_shuffeh : Shuffle<"{Rdd}=shuffeh({Rss},{Rtt})",
    "11000001 000sssss PP0ttttt 110ddddd", 16, 0>;
def S2_shuffoh : Shuffle<"{Rdd}=shuffoh({Rtt},{Rss})",
    "11000001 100sssss PP0ttttt 000ddddd", 16, 1>;

class Truncate<string syntax, string picture, int width, int odd> : OnLanes<syntax, picture, [{
  for (int i : lanes(32 / Bits)) {
    Rd.w(0).lane(i, Bits) = Rt.lane(2 * i + Odd, Bits);
    Rd.w(1).lane(i, Bits) = Rs.lane(2 * i + Odd, Bits);
  }
}], (where width:$Bits, odd:$Odd)>;

def S6_vtrunehb_ppp : Truncate<"{Rdd}=vtrunehb({Rss},{Rtt})",
    "11000001 100sssss PP0ttttt 011ddddd", 8, 0>;
def S6_vtrunohb_ppp : Truncate<"{Rdd}=vtrunohb({Rss},{Rtt})",
    "11000001 100sssss PP0ttttt 101ddddd", 8, 1>;
def S2_vtrunewh : Truncate<"{Rdd}=vtrunewh({Rss},{Rtt})",
    "11000001 100sssss PP0ttttt 010ddddd", 16, 0>;
def S2_vtrunowh : Truncate<"{Rdd}=vtrunowh({Rss},{Rtt})",
    "11000001 100sssss PP0ttttt 100ddddd", 16, 1>;

def S2_vtrunehb : Permute<"{Rd}=vtrunehb({Rss})", "10001000 100sssss PP000000 010ddddd",
    [{ for (int i : lanes(4)) Rd.b(i) = Rs.b(2 * i); }]>;
def S2_vtrunohb : Permute<"{Rd}=vtrunohb({Rss})", "10001000 100sssss PP000000 000ddddd",
    [{ for (int i : lanes(4)) Rd.b(i) = Rs.b(2 * i + 1); }]>;
def S2_vrndpackwh : Permute<"{Rd}=vrndwh({Rss})", "10001000 100sssss PP000000 100ddddd",
    [{ for (int i : lanes(2)) Rd.h(i) = round_shift(Rs.w(i), 16); }]>;
def S2_vrndpackwhs : Permute<"{Rd}=vrndwh({Rss}):sat", "10001000 100sssss PP000000 110ddddd",
    [{ for (int i : lanes(2)) Rd.h(i) = sat(round_shift(Rs.w(i), 16), 16); }]>;

//--- Saturation --------------------------------------------------------------------------------

// Saturates each lane of `from` bits to the range of `to`, and leaves it in place.
class Saturate<string syntax, string picture, int from, Lanes to> : OnLanes<syntax, picture, [{
  for (int i : lanes_of(Rs, From)) Rd.lane(i, From) = sat(Rs.lane(i, From, true), Bits, Signed);
}], !con(to.Shape, (where from:$From))>;

def A2_satb : Saturate<"{Rd}=satb({Rs})", "10001100 110sssss PP000000 111ddddd", 32, B>;
def A2_satub : Saturate<"{Rd}=satub({Rs})", "10001100 110sssss PP000000 110ddddd", 32, UB>;
def A2_sath : Saturate<"{Rd}=sath({Rs})", "10001100 110sssss PP000000 100ddddd", 32, H>;
def A2_satuh : Saturate<"{Rd}=satuh({Rs})", "10001100 110sssss PP000000 101ddddd", 32, UH>;
def S2_vsathb_nopack : Saturate<"{Rdd}=vsathb({Rss})",
    "10000000 000sssss PP000000 111ddddd", 16, B>;
def S2_vsathub_nopack : Saturate<"{Rdd}=vsathub({Rss})",
    "10000000 000sssss PP000000 100ddddd", 16, UB>;
def S2_vsatwh_nopack : Saturate<"{Rdd}=vsatwh({Rss})",
    "10000000 000sssss PP000000 110ddddd", 32, H>;
def S2_vsatwuh_nopack : Saturate<"{Rdd}=vsatwuh({Rss})",
    "10000000 000sssss PP000000 101ddddd", 32, UH>;

// Saturates each lane to half its width, and packs them at the bottom of Rd.
class Pack<string syntax, string picture, Lanes to> : OnLanes<syntax, picture, [{
  Rd = 0;
  for (int i : lanes_of(Rs, 2 * Bits))
    Rd.lane(i, Bits) = sat(Rs.lane(i, 2 * Bits, true), Bits, Signed);
}], to.Shape>;

def A2_sat : Pack<"{Rd}=sat({Rss})", "10001000 110sssss PP000000 000ddddd", W>;
def S2_svsathb : Pack<"{Rd}=vsathb({Rs})", "10001100 100sssss PP000000 000ddddd", B>;
def S2_svsathub : Pack<"{Rd}=vsathub({Rs})", "10001100 100sssss PP000000 010ddddd", UB>;
def S2_vsathb : Pack<"{Rd}=vsathb({Rss})", "10001000 000sssss PP000000 110ddddd", B>;
def S2_vsathub : Pack<"{Rd}=vsathub({Rss})", "10001000 000sssss PP000000 000ddddd", UB>;
def S2_vsatwh : Pack<"{Rd}=vsatwh({Rss})", "10001000 000sssss PP000000 010ddddd", H>;
def S2_vsatwuh : Pack<"{Rd}=vsatwuh({Rss})", "10001000 000sssss PP000000 100ddddd", UH>;
