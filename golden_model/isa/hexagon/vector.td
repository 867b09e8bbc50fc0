// Arithmetic lane by lane. A whole word or pair is the case of one lane.

class Lanewise<string syntax, string picture, Lanes lanes, code body>
    : Arithmetic<"vector", syntax, picture, body> {
  let Where = !con(lanes.Shape, Sat);
}

class Add<string syntax, string picture, Lanes lanes> : Lanewise<syntax, picture, lanes, [{
  for (int i : lanes_of(Rd, Bits)) {
    const Int sum = Rs.lane(i, Bits, Signed) + Rt.lane(i, Bits, Signed);
    Rd.lane(i, Bits) = sat_if(Sat, sum, Bits, Signed);
  }
}]>;

def A2_addsat : Add<"{Rd}=add({Rs},{Rt}):sat", "11110110 010sssss PP0ttttt 000ddddd", W>;
def A2_addp : Add<"{Rdd}=add({Rss},{Rtt})", "11010011 000sssss PP0ttttt 111ddddd", D>;
def A2_addpsat : Add<"{Rdd}=add({Rss},{Rtt}):sat", "11010011 011sssss PP0ttttt 101ddddd", D>;
def A2_svaddh : Add<"{Rd}=vaddh({Rs},{Rt})", "11110110 000sssss PP0ttttt 000ddddd", H>;
def A2_svaddhs : Add<"{Rd}=vaddh({Rs},{Rt}):sat", "11110110 001sssss PP0ttttt 000ddddd", H>;
def A2_svadduhs : Add<"{Rd}=vadduh({Rs},{Rt}):sat", "11110110 011sssss PP0ttttt 000ddddd", UH>;
def A2_vaddub : Add<"{Rdd}=vaddub({Rss},{Rtt})", "11010011 000sssss PP0ttttt 000ddddd", UB>;
def A2_vaddubs : Add<"{Rdd}=vaddub({Rss},{Rtt}):sat", "11010011 000sssss PP0ttttt 001ddddd", UB>;
def A2_vaddh : Add<"{Rdd}=vaddh({Rss},{Rtt})", "11010011 000sssss PP0ttttt 010ddddd", H>;
def A2_vaddhs : Add<"{Rdd}=vaddh({Rss},{Rtt}):sat", "11010011 000sssss PP0ttttt 011ddddd", H>;
def A2_vadduhs : Add<"{Rdd}=vadduh({Rss},{Rtt}):sat", "11010011 000sssss PP0ttttt 100ddddd", UH>;
def A2_vaddw : Add<"{Rdd}=vaddw({Rss},{Rtt})", "11010011 000sssss PP0ttttt 101ddddd", W>;
def A2_vaddws : Add<"{Rdd}=vaddw({Rss},{Rtt}):sat", "11010011 000sssss PP0ttttt 110ddddd", W>;

class Sub<string syntax, string picture, Lanes lanes> : Lanewise<syntax, picture, lanes, [{
  for (int i : lanes_of(Rd, Bits)) {
    const Int difference = Rt.lane(i, Bits, Signed) - Rs.lane(i, Bits, Signed);
    Rd.lane(i, Bits) = sat_if(Sat, difference, Bits, Signed);
  }
}]>;

def A2_subsat : Sub<"{Rd}=sub({Rt},{Rs}):sat", "11110110 110sssss PP0ttttt 000ddddd", W>;
def A2_subp : Sub<"{Rdd}=sub({Rtt},{Rss})", "11010011 001sssss PP0ttttt 111ddddd", D>;
def A2_svsubh : Sub<"{Rd}=vsubh({Rt},{Rs})", "11110110 100sssss PP0ttttt 000ddddd", H>;
def A2_svsubhs : Sub<"{Rd}=vsubh({Rt},{Rs}):sat", "11110110 101sssss PP0ttttt 000ddddd", H>;
def A2_svsubuhs : Sub<"{Rd}=vsubuh({Rt},{Rs}):sat", "11110110 111sssss PP0ttttt 000ddddd", UH>;
def A2_vsubub : Sub<"{Rdd}=vsubub({Rtt},{Rss})", "11010011 001sssss PP0ttttt 000ddddd", UB>;
def A2_vsububs : Sub<"{Rdd}=vsubub({Rtt},{Rss}):sat", "11010011 001sssss PP0ttttt 001ddddd", UB>;
def A2_vsubh : Sub<"{Rdd}=vsubh({Rtt},{Rss})", "11010011 001sssss PP0ttttt 010ddddd", H>;
def A2_vsubhs : Sub<"{Rdd}=vsubh({Rtt},{Rss}):sat", "11010011 001sssss PP0ttttt 011ddddd", H>;
def A2_vsubuhs : Sub<"{Rdd}=vsubuh({Rtt},{Rss}):sat", "11010011 001sssss PP0ttttt 100ddddd", UH>;
def A2_vsubw : Sub<"{Rdd}=vsubw({Rtt},{Rss})", "11010011 001sssss PP0ttttt 101ddddd", W>;
def A2_vsubws : Sub<"{Rdd}=vsubw({Rtt},{Rss}):sat", "11010011 001sssss PP0ttttt 110ddddd", W>;

def A5_vaddhubs : Alu<"{Rd}=vaddhub({Rss},{Rtt}):sat", "11000001 010sssss PP0ttttt 001ddddd",
    [{ for (int i : lanes(4)) Rd.b(i) = sat(Rs.h(i) + Rt.h(i), 8, false); }]>;

// Half of the sum, or in vnavg of the difference.
class Avg<string syntax, string picture, Lanes lanes> : Lanewise<syntax, picture, lanes, [{
  for (int i : lanes_of(Rd, Bits)) {
    const Int twice = Rt.lane(i, Bits, Signed) + (Negative ? -1 : 1) * Rs.lane(i, Bits, Signed);
    const Int half = Convergent ? round_convergent(twice, 1) : round_if(Round, twice, 1);
    Rd.lane(i, Bits) = sat_if(Sat, half, Bits);
  }
}]> {
  let Where = !con(lanes.Shape, Round, Sat, (where Has<syntax, "navg">.Value:$Negative,
                                                   Has<syntax, ":crnd">.Value:$Convergent));
}

def A2_svavgh : Avg<"{Rd}=vavgh({Rs},{Rt})", "11110111 000sssss PP0ttttt 000ddddd", H>;
def A2_svavghs : Avg<"{Rd}=vavgh({Rs},{Rt}):rnd", "11110111 001sssss PP0ttttt 000ddddd", H>;
def A2_svnavgh : Avg<"{Rd}=vnavgh({Rt},{Rs})", "11110111 011sssss PP0ttttt 000ddddd", H>;
def A2_vavgub : Avg<"{Rdd}=vavgub({Rss},{Rtt})", "11010011 010sssss PP0ttttt 000ddddd", UB>;
def A2_vavgubr : Avg<"{Rdd}=vavgub({Rss},{Rtt}):rnd", "11010011 010sssss PP0ttttt 001ddddd", UB>;
def A2_vavgh : Avg<"{Rdd}=vavgh({Rss},{Rtt})", "11010011 010sssss PP0ttttt 010ddddd", H>;
def A2_vavghr : Avg<"{Rdd}=vavgh({Rss},{Rtt}):rnd", "11010011 010sssss PP0ttttt 011ddddd", H>;
def A2_vavghcr : Avg<"{Rdd}=vavgh({Rss},{Rtt}):crnd", "11010011 010sssss PP0ttttt 100ddddd", H>;
def A2_vavguh : Avg<"{Rdd}=vavguh({Rss},{Rtt})", "11010011 010sssss PP0ttttt 101ddddd", UH>;
def A2_vavguhr : Avg<"{Rdd}=vavguh({Rss},{Rtt}):rnd", "11010011 010sssss PP0ttttt 110ddddd", UH>;
def A2_vavgw : Avg<"{Rdd}=vavgw({Rss},{Rtt})", "11010011 011sssss PP0ttttt 000ddddd", W>;
def A2_vavgwr : Avg<"{Rdd}=vavgw({Rss},{Rtt}):rnd", "11010011 011sssss PP0ttttt 001ddddd", W>;
def A2_vavgwcr : Avg<"{Rdd}=vavgw({Rss},{Rtt}):crnd", "11010011 011sssss PP0ttttt 010ddddd", W>;
def A2_vavguw : Avg<"{Rdd}=vavguw({Rss},{Rtt})", "11010011 011sssss PP0ttttt 011ddddd", UW>;
def A2_vavguwr : Avg<"{Rdd}=vavguw({Rss},{Rtt}):rnd", "11010011 011sssss PP0ttttt 100ddddd", UW>;
def A2_vnavgh : Avg<"{Rdd}=vnavgh({Rtt},{Rss})", "11010011 100sssss PP0ttttt 000ddddd", H>;
def A2_vnavghr : Avg<"{Rdd}=vnavgh({Rtt},{Rss}):rnd:sat", "11010011 100sssss PP0ttttt 001ddddd", H>;
def A2_vnavghcr : Avg<"{Rdd}=vnavgh({Rtt},{Rss}):crnd:sat",
    "11010011 100sssss PP0ttttt 010ddddd", H>;
def A2_vnavgw : Avg<"{Rdd}=vnavgw({Rtt},{Rss})", "11010011 100sssss PP0ttttt 011ddddd", W>;
def A2_vnavgwr : Avg<"{Rdd}=vnavgw({Rtt},{Rss}):rnd:sat", "11010011 100sssss PP0ttttt 100ddddd", W>;
def A2_vnavgwcr : Avg<"{Rdd}=vnavgw({Rtt},{Rss}):crnd:sat",
    "11010011 100sssss PP0ttttt 110ddddd", W>;

//--- Magnitudes --------------------------------------------------------------------------------

class Abs<string syntax, string picture, Lanes lanes> : Lanewise<syntax, picture, lanes, [{
  for (int i : lanes_of(Rd, Bits))
    Rd.lane(i, Bits) = sat_if(Sat, abs(Rs.lane(i, Bits, Signed)), Bits);
}]>;

def A2_abs : Abs<"{Rd}=abs({Rs})", "10001100 100sssss PP000000 100ddddd", W>;
def A2_abssat : Abs<"{Rd}=abs({Rs}):sat", "10001100 100sssss PP000000 101ddddd", W>;
def A2_absp : Abs<"{Rdd}=abs({Rss})", "10000000 100sssss PP000000 110ddddd", D>;
def A2_vabsh : Abs<"{Rdd}=vabsh({Rss})", "10000000 010sssss PP000000 100ddddd", H>;
def A2_vabshsat : Abs<"{Rdd}=vabsh({Rss}):sat", "10000000 010sssss PP000000 101ddddd", H>;
def A2_vabsw : Abs<"{Rdd}=vabsw({Rss})", "10000000 010sssss PP000000 110ddddd", W>;
def A2_vabswsat : Abs<"{Rdd}=vabsw({Rss}):sat", "10000000 010sssss PP000000 111ddddd", W>;

class Distance<string syntax, string picture, Lanes lanes> : Lanewise<syntax, picture, lanes, [{
  for (int i : lanes_of(Rd, Bits))
    Rd.lane(i, Bits) = abs(Rt.lane(i, Bits, Signed) - Rs.lane(i, Bits, Signed));
}]>;

def M6_vabsdiffb : Distance<"{Rdd}=vabsdiffb({Rtt},{Rss})",
    "11101000 111sssss PP0ttttt 000ddddd", B>;
def M6_vabsdiffub : Distance<"{Rdd}=vabsdiffub({Rtt},{Rss})",
    "11101000 101sssss PP0ttttt 000ddddd", UB>;
def M2_vabsdiffh : Distance<"{Rdd}=vabsdiffh({Rtt},{Rss})",
    "11101000 011sssss PP0ttttt 000ddddd", H>;
def M2_vabsdiffw : Distance<"{Rdd}=vabsdiffw({Rtt},{Rss})",
    "11101000 001sssss PP0ttttt 000ddddd", W>;

def S2_vcnegh : Alu<"{Rdd}=vcnegh({Rss},{Rt})", "11000011 110sssss PP0ttttt 010ddddd", [{
  for (int i : lanes(4)) Rd.h(i) = select(Rt[i], sat(-Rs.h(i), 16), Rs.h(i));
}], ["kWritesFlags"]>;

//--- Minimum and maximum -----------------------------------------------------------------------

// How a new value must compare with the old one to replace it.
class Wanted<string syntax> { dag Order = (where !if(Has<syntax, "max">.Value, 1, -1):$Wanted); }

class Extreme<string syntax, string picture, Lanes lanes> : Lanewise<syntax, picture, lanes, [{
  for (int i : lanes_of(Rd, Bits)) {
    const Int s = Rs.lane(i, Bits, Signed), t = Rt.lane(i, Bits, Signed);
    Rd.lane(i, Bits) = pick(compare(s, t) == Wanted, s, t);
  }
}]> {
  let Where = !con(lanes.Shape, Wanted<syntax>.Order);
}

def A2_min : Extreme<"{Rd}=min({Rt},{Rs})", "11010101 101sssss PP0ttttt 000ddddd", W>;
def A2_minu : Extreme<"{Rd}=minu({Rt},{Rs})", "11010101 101sssss PP0ttttt 100ddddd", UW>;
def A2_minp : Extreme<"{Rdd}=min({Rtt},{Rss})", "11010011 101sssss PP0ttttt 110ddddd", D>;
def A2_minup : Extreme<"{Rdd}=minu({Rtt},{Rss})", "11010011 101sssss PP0ttttt 111ddddd", UD>;
def A2_vminb : Extreme<"{Rdd}=vminb({Rtt},{Rss})", "11010011 110sssss PP0ttttt 111ddddd", B>;
def A2_vminub : Extreme<"{Rdd}=vminub({Rtt},{Rss})", "11010011 101sssss PP0ttttt 000ddddd", UB>;
def A2_vminh : Extreme<"{Rdd}=vminh({Rtt},{Rss})", "11010011 101sssss PP0ttttt 001ddddd", H>;
def A2_vminuh : Extreme<"{Rdd}=vminuh({Rtt},{Rss})", "11010011 101sssss PP0ttttt 010ddddd", UH>;
def A2_vminw : Extreme<"{Rdd}=vminw({Rtt},{Rss})", "11010011 101sssss PP0ttttt 011ddddd", W>;
def A2_vminuw : Extreme<"{Rdd}=vminuw({Rtt},{Rss})", "11010011 101sssss PP0ttttt 100ddddd", UW>;
def A2_max : Extreme<"{Rd}=max({Rs},{Rt})", "11010101 110sssss PP0ttttt 000ddddd", W>;
def A2_maxu : Extreme<"{Rd}=maxu({Rs},{Rt})", "11010101 110sssss PP0ttttt 100ddddd", UW>;
def A2_maxp : Extreme<"{Rdd}=max({Rss},{Rtt})", "11010011 110sssss PP0ttttt 100ddddd", D>;
def A2_maxup : Extreme<"{Rdd}=maxu({Rss},{Rtt})", "11010011 110sssss PP0ttttt 101ddddd", UD>;
def A2_vmaxb : Extreme<"{Rdd}=vmaxb({Rtt},{Rss})", "11010011 110sssss PP0ttttt 110ddddd", B>;
def A2_vmaxub : Extreme<"{Rdd}=vmaxub({Rtt},{Rss})", "11010011 110sssss PP0ttttt 000ddddd", UB>;
def A2_vmaxh : Extreme<"{Rdd}=vmaxh({Rtt},{Rss})", "11010011 110sssss PP0ttttt 001ddddd", H>;
def A2_vmaxuh : Extreme<"{Rdd}=vmaxuh({Rtt},{Rss})", "11010011 110sssss PP0ttttt 010ddddd", UH>;
def A2_vmaxw : Extreme<"{Rdd}=vmaxw({Rtt},{Rss})", "11010011 110sssss PP0ttttt 011ddddd", W>;
def A2_vmaxuw : Extreme<"{Rdd}=vmaxuw({Rtt},{Rss})", "11010011 101sssss PP0ttttt 101ddddd", UW>;

def A6_vminub_RdP : Alu<"{Rdd},{Pe}=vminub({Rtt},{Rss})", "11101010 111sssss PP0ttttt 0eeddddd", [{
  for (int i : lanes(8)) {
    const Int s_is_less = compare(Rs.ub(i), Rt.ub(i)) < 0;
    Rd.b(i) = pick(s_is_less, Rs.ub(i), Rt.ub(i));
    Pe[i] = s_is_less;
  }
}], ["kLatePredicate"]>;

// Add, compare and select: a step of a Viterbi decoder.
def A5_ACS : Alu<"{Rxx},{Pe}=vacsh({Rss},{Rtt})", "11101010 101sssss PP0ttttt 0eeddddd", [{
  for (int i : lanes(4)) {
    const Int one = Rd.h(i) + Rt.h(i), other = Rs.h(i) - Rt.h(i);
    Rd.h(i) = sat(max(one, other), 16);
    Pe.lane(i, 2) = truth(compare(one, other) > 0);
  }
}], ["kLatePredicate", "kWritesFlags"]>;

//--- Reductions --------------------------------------------------------------------------------

// Rxx holds the extreme so far, and its address. Ru is the address of Rss.
foreach max = 0...1 in foreach lanes = [H, UH, W, UW] in {
  defvar op = !if(max, "vrmax", "vrmin") # !tolower(!cast<string>(lanes));
  def "A4_" # op : Lanewise<"{Rxx}=" # op # "({Rss},{Ru})",
      "11001011 001sssss PP" # Digit<!xor(lanes.Signed, 1)>.Text # "ddddd"
      # Digit<!xor(max, 1)>.Text # !if(!eq(lanes.Bits, 16), "01", "10") # "uuuuu", lanes, [{
    Int best = Rd.lane(0, Bits, Signed), address = Rd.w(1);
    for (int i : lanes_of(Rs, Bits)) {
      guard (compare(Rs.lane(i, Bits, Signed), best) == Wanted) {
        best = Rs.lane(i, Bits, Signed);
        address = Ru | (i * Bits / 8);
      }
    }
    Rd = combine(address, best);
  }]> {
    let Where = !con(lanes.Shape, Wanted<op>.Order);
  }
}

// Each word is over four lanes: the sum of both operands, or in vrsad of their distances.
class Reduce<string syntax, string picture, Lanes lanes> : Lanewise<syntax, picture, lanes, [{
  for (int word : lanes_of(Rd, 32)) {
    Int total = 0;
    for (int i = 4 * word; i < 4 * word + 4; ++i) {
      const Int s = Rs.lane(i, Bits, Signed), t = Rt.lane(i, Bits, Signed);
      total += Distances ? abs(s - t) : s + t;
    }
    Rd.w(word) = accumulate(Sum, Rd.w(word), total);
  }
}]> {
  let Where = !con(lanes.Shape, Sum, (where Has<syntax, "vrsad">.Value:$Distances));
}

def A2_vraddub : Reduce<"{Rdd}=vraddub({Rss},{Rtt})", "11101000 010sssss PP0ttttt 001ddddd", UB>;
def A2_vraddub_acc : Reduce<"{Rxx}+=vraddub({Rss},{Rtt})",
    "11101010 010sssss PP0ttttt 001ddddd", UB>;
def A2_vrsadub : Reduce<"{Rdd}=vrsadub({Rss},{Rtt})", "11101000 010sssss PP0ttttt 010ddddd", UB>;
def A2_vrsadub_acc : Reduce<"{Rxx}+=vrsadub({Rss},{Rtt})",
    "11101010 010sssss PP0ttttt 010ddddd", UB>;
def M2_vraddh : Reduce<"{Rd}=vraddh({Rss},{Rtt})", "11101001 001sssss PP0ttttt 111ddddd", H>;
def M2_vradduh : Reduce<"{Rd}=vradduh({Rss},{Rtt})", "11101001 000sssss PP0ttttt 001ddddd", UH>;

def S2_vrcnegh : Alu<"{Rxx}+=vrcnegh({Rss},{Rt})", "11001011 001sssss PP1ttttt 111ddddd", [{
  Int total = Rd;
  for (int i : lanes(4)) total += select(Rt[i], -Rs.h(i), Rs.h(i));
  Rd = total;
}]>;
