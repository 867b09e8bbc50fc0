// HVX: shifts, counts of bits, and the instructions that narrow two vectors into one.

let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] << (Rt & (Vu.lane_bits() - 1)); }] in {
  defm : VShiftAcc<"vaslh", 0x19800000, 0x19a020a0, "Vd.h = vasl(Vu.h,Rt)">;
  defm : VShiftAcc<"vaslw", 0x196000e0, 0x19602040, "Vd.w = vasl(Vu.w,Rt)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] >> (Rt & (Vu.lane_bits() - 1)); }] in {
  defm : VShiftAcc<"vasrh", 0x196000c0, 0x198020e0, "Vd.h = vasr(Vu.h,Rt)">;
  defm : VShiftAcc<"vasrw", 0x196000a0, 0x196020a0, "Vd.w = vasr(Vu.w,Rt)">;
  def : VShift<"vlsrb",     0x19800060, "Vd.ub = vlsr(Vu.ub,Rt)">;
  def : VShift<"vlsrh",     0x19800040, "Vd.uh = vlsr(Vu.uh,Rt)">;
  def : VShift<"vlsrw",     0x19800020, "Vd.uw = vlsr(Vu.uw,Rt)">;
}

def : Library<[{
  // A lane gives a signed amount, in one bit more than it takes to number its own bits.
  Int lane_amount(const HvxOperand& vector, int i) {
    return sext(vector[i], vector.lane_bits() == 16 ? 5 : 6);
  }
}]>;

let Body = [{ for (int i : each(Vd)) Vd[i] = shift_left(Vu[i], lane_amount(Vv, i)); }] in {
  def : VShift<"vaslhv", 0x1fa000a0, "Vd.h = vasl(Vu.h,Vv.h)">;
  def : VShift<"vaslwv", 0x1fa00080, "Vd.w = vasl(Vu.w,Vv.w)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = shift_left(Vu[i], -lane_amount(Vv, i)); }] in {
  def : VShift<"vasrhv", 0x1fa00060, "Vd.h = vasr(Vu.h,Vv.h)">;
  def : VShift<"vasrwv", 0x1fa00000, "Vd.w = vasr(Vu.w,Vv.w)">;
}

let Body = [{
  for (int i : each(Vd)) Vd[i] = shift_left(zext(Vu[i], Vu.lane_bits()), -lane_amount(Vv, i));
}] in {
  def : VShift<"vlsrhv", 0x1fa00040, "Vd.h = vlsr(Vu.h,Vv.h)">;
  def : VShift<"vlsrwv", 0x1fa00020, "Vd.w = vlsr(Vu.w,Vv.w)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = ((Vu[i] << 32) | Vu[i]) >> (Vv[i] & 31); }] in
  def : VShift<"vrotr", 0x1a8020e0, "Vd.uw = vrotr(Vu.uw,Vv.uw)">;

// Shifts a doubleword, whose high word is from Vu, to the right. Wherever its low word lands, the
// result has bits from two copies of the old low word.
let Body = [{
  for (int i : each(Vu)) {
    const Int left = -sext(Vv[i], 7), old = zext(Vd.low()[i], 32);
    const Int fill = ((old << 32) | old) & shift_left(ones(32), left);
    const Int result = fill | (((Vu[i] << 32) << min(max(left, 0), 32)) >> max(-left, 0));
    Vd.low()[i] = result;
    Vd.high()[i] = result >> 32;
  }
}] in
  def : VPermute2<"vasr_into", 0x1aa020e0, "Vxx.w = vasrinto(Vu.w,Vv.w)">;

//--- Counts ------------------------------------------------------------------------------------

def : Library<[{
  // The sign and the copies of it that follow.
  Int sign_bits_of(const HvxOperand& vector, int i) {
    const Int value = vector[i];
    return leading_zeros(pick(holds(value < 0), ~value, value), vector.lane_bits() - 1) + 1;
  }
}]>;

let Body = [{ for (int i : each(Vd)) Vd[i] = leading_zeros(Vu[i], Vu.lane_bits()); }] in {
  def : VShift<"vcl0h", 0x1e0200e0, "Vd.uh = vcl0(Vu.uh)">;
  def : VShift<"vcl0w", 0x1e0200a0, "Vd.uw = vcl0(Vu.uw)">;
}
let Body = [{ for (int i : each(Vd)) Vd[i] = sign_bits_of(Vu, i) - 1; }] in {
  def : VShift<"vnormamth", 0x1e0300a0, "Vd.h = vnormamt(Vu.h)">;
  def : VShift<"vnormamtw", 0x1e030080, "Vd.w = vnormamt(Vu.w)">;
}
let Body = [{ for (int i : each(Vd)) Vd[i] = sign_bits_of(Vu, i) + Vv[i]; }] in {
  def : VShift<"vaddclbh", 0x1f002000, "Vd.h = vadd(vclb(Vu.h),Vv.h)">;
  def : VShift<"vaddclbw", 0x1f002020, "Vd.w = vadd(vclb(Vu.w),Vv.w)">;
}
let Body = [{ for (int i : each(Vd)) Vd[i] = popcount(Vu[i], 16); }] in
  def : VShift<"vpopcounth", 0x1e0200c0, "Vd.h = vpopcount(Vu.h)">;

//--- Narrowing: Vv gives the even lanes, and Vu the odd ----------------------------------------

let Body = [{
  const Int amount = Rt & (Vd.lane_bits() - 1);
  for (int i : each(Vd)) {
    const Int value = joined(Vu, Vv).woven(i);
    Vd[i] = Round ? round_shift(value, amount) : value >> amount;
  }
}] in {
  def : VShift<"vasrwh",         0x1b000040, "Vd.h = vasr(Vu.w,Vv.w,Rt8)">;
  def : VShift<"vasrwhsat",      0x1b000060, "Vd.h = vasr(Vu.w,Vv.w,Rt8):sat">;
  def : VShift<"vasrwhrndsat",   0x1b000080, "Vd.h = vasr(Vu.w,Vv.w,Rt8):rnd:sat">;
  def : VShift<"vasrwuhsat",     0x1b0000a0, "Vd.uh = vasr(Vu.w,Vv.w,Rt8):sat">;
  def : VShift<"vasrwuhrndsat",  0x18000040, "Vd.uh = vasr(Vu.w,Vv.w,Rt8):rnd:sat">;
  def : VShift<"vasruwuhsat",    0x18002080, "Vd.uh = vasr(Vu.uw,Vv.uw,Rt8):sat">;
  def : VShift<"vasruwuhrndsat", 0x18000020, "Vd.uh = vasr(Vu.uw,Vv.uw,Rt8):rnd:sat">;
  def : VShift<"vasrhbsat",      0x18000000, "Vd.b = vasr(Vu.h,Vv.h,Rt8):sat">;
  def : VShift<"vasrhbrndsat",   0x1b002000, "Vd.b = vasr(Vu.h,Vv.h,Rt8):rnd:sat">;
  def : VShift<"vasrhubsat",     0x1b0000c0, "Vd.ub = vasr(Vu.h,Vv.h,Rt8):sat">;
  def : VShift<"vasrhubrndsat",  0x1b0000e0, "Vd.ub = vasr(Vu.h,Vv.h,Rt8):rnd:sat">;
  def : VShift<"vasruhubsat",    0x180020a0, "Vd.ub = vasr(Vu.uh,Vv.uh,Rt8):sat">;
  def : VShift<"vasruhubrndsat", 0x180000e0, "Vd.ub = vasr(Vu.uh,Vv.uh,Rt8):rnd:sat">;
}

let Body = [{
  for (int i : each(Vd)) Vd[i] = round_shift(joined(Vu, Vv).woven(i), Vd.lane_bits());
}] in {
  def : VShift<"vroundwh",   0x1f600080, "Vd.h = vround(Vu.w,Vv.w):sat">;
  def : VShift<"vroundwuh",  0x1f6000a0, "Vd.uh = vround(Vu.w,Vv.w):sat">;
  def : VShift<"vrounduwuh", 0x1fe00080, "Vd.uh = vround(Vu.uw,Vv.uw):sat">;
  def : VShift<"vroundhb",   0x1f6000c0, "Vd.b = vround(Vu.h,Vv.h):sat">;
  def : VShift<"vroundhub",  0x1f6000e0, "Vd.ub = vround(Vu.h,Vv.h):sat">;
  def : VShift<"vrounduhub", 0x1fe00060, "Vd.ub = vround(Vu.uh,Vv.uh):sat">;
}

let Body = [{ for (int i : each(Vd)) Vd[i].saturate(joined(Vu, Vv).woven(i)); }] in {
  def : VAlu<"vsatwh",   0x1f600060, "Vd.h = vsat(Vu.w,Vv.w)">;
  def : VAlu<"vsatuwuh", 0x1f2000c0, "Vd.uh = vsat(Vu.uw,Vv.uw)">;
  def : VAlu<"vsathub",  0x1f600040, "Vd.ub = vsat(Vu.h,Vv.h)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i].saturate((Vu[i] << 32) | zext(Vv[i], 32)); }] in
  def : VAlu<"vsatdw", 0x1d8020e0, "Vd.w = vsatdw(Vu.w,Vv.w)">;
