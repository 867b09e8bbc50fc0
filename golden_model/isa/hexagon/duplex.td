// The 13-bit halves of a duplex. Each is a short form of a whole instruction.

// `group` is as part.hpp numbers it.
class SubInstruction<string unit, string group, string syntax, string picture, code body,
                     list<string> traits>
    : Op<unit, syntax, "00000000 00000" # group # "000" # picture, body,
         ["kHalf", "kSlot0"] # traits> {
  let PatternBits = 13;
}

class A<string syntax, string picture, code body, list<string> traits = []>
    : SubInstruction<"alu32", "011", syntax, picture, body, ["kSlot1"] # traits>;
class L<string group, string syntax, string picture, code body, list<string> traits = []>
    : SubInstruction<"load", group, syntax, picture, body, ["kLoad", "kSlot1"] # traits>;
class S<string group, string syntax, string picture, code body>
    : SubInstruction<"store", group, syntax, picture, body, ["kStore", "kSlot1"]>;

defvar L1 = "001";
defvar L2 = "010";
defvar S1 = "100";
defvar S2 = "101";

// A condition on p0, with its two bits.
class OnP0<Condition c> {
  string If = "if (" # !if(c.Negated, "!p0", "p0") # !if(c.New, ".new) ", ") ");
  dag Holds = (where !subst("field", "0", c.Bind):$condition);
}

//--- Arithmetic --------------------------------------------------------------------------------

def SA1_addi  : A<"{Rx16}=add({Rx16},#{s7x})", "00 iiiiiii dddd",  [{ Rd = Rd + imm; }]>;
def SA1_seti  : A<"{Rd16}=#{u6x}",             "010 iiiiii dddd",  [{ Rd = imm; }]>;
def SA1_addsp : A<"{Rd16}=add(r29,#{u6_2})",   "011 iiiiii dddd",  [{ Rd = sp + imm; }]>;
def SA1_tfr   : A<"{Rd16}={Rs16}",             "10000 ssss dddd",  [{ Rd = Rs; }]>;
def SA1_inc   : A<"{Rd16}=add({Rs16},#1)",     "10001 ssss dddd",  [{ Rd = Rs + 1; }]>;
def SA1_and1  : A<"{Rd16}=and({Rs16},#1)",     "10010 ssss dddd",  [{ Rd = Rs & 1; }]>;
def SA1_dec   : A<"{Rd16}=add({Rs16},#-1)",    "10011 ssss dddd",  [{ Rd = Rs - 1; }]>;
def SA1_sxth  : A<"{Rd16}=sxth({Rs16})",       "10100 ssss dddd",  [{ Rd = Rs.h(0); }]>;
def SA1_sxtb  : A<"{Rd16}=sxtb({Rs16})",       "10101 ssss dddd",  [{ Rd = Rs.b(0); }]>;
def SA1_zxth  : A<"{Rd16}=zxth({Rs16})",       "10110 ssss dddd",  [{ Rd = Rs.uh(0); }]>;
def SA1_zxtb  : A<"{Rd16}=and({Rs16},#255)",   "10111 ssss dddd",  [{ Rd = Rs.ub(0); }]>;
def SA1_addrx : A<"{Rx16}=add({Rx16},{Rs16})", "11000 ssss dddd",  [{ Rd = Rd + Rs; }]>;
def SA1_setin1 : A<"{Rd16}=#-1",               "11010 0000 dddd",  [{ Rd = -1; }]>;
def SA1_cmpeqi : A<"p0=cmp.eq({Rs16},#{u2})",  "11001 ssss 00ii",
    [{ p[0] = truth(holds(Rs == imm)); }], ["kWritesP0"]>;

foreach c = Conditions in let Where = OnP0<c>.Holds in
  def "SA1_clr" # c.Suffix : A<OnP0<c>.If # "{Rd16}=#0",
      "11010 01" # Digit<!xor(c.New, 1)>.Text # c.Negated # "dddd",
      [{ when (condition) Rd = 0; }], c.Traits>;

foreach high = 0...3 in let Where = (where high:$High) in
  def "SA1_combine" # high # "i" : A<"{Rdd8}=combine(#" # high # ",#{u2})",
      "11100 0ii" # TwoBits<high>.Text # "ddd", [{ Rd = combine(High, imm); }]>;
def SA1_combinezr : A<"{Rdd8}=combine(#0,{Rs16})", "11101 ssss 0ddd", [{ Rd = combine(0, Rs); }]>;
def SA1_combinerz : A<"{Rdd8}=combine({Rs16},#0)", "11101 ssss 1ddd", [{ Rd = combine(Rs, 0); }]>;

//--- Loads and returns -------------------------------------------------------------------------

def SL1_loadri_io : L<L1, "{Rd16}=memw({Rs16}+#{u4_2})", "0 iiii ssss dddd",
    [{ Rd = load_aligned(Rs + imm, 4); }]>;
def SL1_loadrub_io : L<L1, "{Rd16}=memub({Rs16}+#{u4})", "1 iiii ssss dddd",
    [{ Rd = load_aligned(Rs + imm, 1); }]>;
def SL2_loadrh_io : L<L2, "{Rd16}=memh({Rs16}+#{u3_1})", "00 iii ssss dddd",
    [{ Rd = sext(load_aligned(Rs + imm, 2), 16); }]>;
def SL2_loadruh_io : L<L2, "{Rd16}=memuh({Rs16}+#{u3_1})", "01 iii ssss dddd",
    [{ Rd = load_aligned(Rs + imm, 2); }]>;
def SL2_loadrb_io : L<L2, "{Rd16}=memb({Rs16}+#{u3})", "10 iii ssss dddd",
    [{ Rd = sext(load_aligned(Rs + imm, 1), 8); }]>;
def SL2_loadri_sp : L<L2, "{Rd16}=memw(r29+#{u5_2})", "1110 iiiii dddd",
    [{ Rd = load_aligned(sp + imm, 4); }]>;
def SL2_loadrd_sp : L<L2, "{Rdd8}=memd(r29+#{u5_3})", "11110 iiiii ddd",
    [{ Rd = load_aligned(sp + imm, 8); }]>;

defvar ReleasesFrame = ["kWritesSp", "kWritesFp", "kWritesLr"];

def SL2_deallocframe : L<L2, "deallocframe", "1111100 000000",
    [{ release_frame(frame_pointer.resized(64), frame_pointer); }], ReleasesFrame>;

multiclass Return<string text, string opcode, code body, list<string> traits> {
  def "" : SubInstruction<"jump", L2, !subst("?", "", text), opcode # "000000", body,
                          ["kJump"] # traits>;
  foreach c = Conditions in let Where = OnP0<c>.Holds in
    def "_" # c.Suffix : SubInstruction<"jump", L2,
        OnP0<c>.If # !subst("?", !if(c.New, ":nt", ""), text),
        opcode # "0001" # c.New # c.Negated, When<body>.Body, ["kJump"] # traits # c.Traits>;
}

// ? marks the place of the hint that goes with .new.
defm SL2_return : Return<"dealloc_return?", "1111101",
    [{ go_to(release_frame(frame_pointer.resized(64), frame_pointer)); }], Returns # ReleasesFrame>;
defm SL2_jumpr31 : Return<"jumpr? r31", "1111111", [{ go_to(lr); }], []>;

//--- Stores ------------------------------------------------------------------------------------

def SS1_storew_io : S<S1, "memw({Rs16}+#{u4_2})={Rt16}", "0 iiii ssss tttt",
    [{ store_aligned(Rs + imm, 4, Rt); }]>;
def SS1_storeb_io : S<S1, "memb({Rs16}+#{u4})={Rt16}", "1 iiii ssss tttt",
    [{ store_aligned(Rs + imm, 1, Rt); }]>;
def SS2_storeh_io : S<S2, "memh({Rs16}+#{u3_1})={Rt16}", "00 iii ssss tttt",
    [{ store_aligned(Rs + imm, 2, Rt); }]>;
def SS2_storew_sp : S<S2, "memw(r29+#{u5_2})={Rt16}", "0100 iiiii tttt",
    [{ store_aligned(sp + imm, 4, Rt); }]>;
def SS2_stored_sp : S<S2, "memd(r29+#{s6_3})={Rtt8}", "0101 iiiiii ttt",
    [{ store_aligned(sp + imm, 8, Rt); }]>;

foreach value = 0...1 in let Where = (where value:$Value) in {
  def "SS2_storewi" # value : S<S2, "memw({Rs16}+#{u4_2})=#" # value, "1000" # value # "ssss iiii",
      [{ store_aligned(Rs + imm, 4, Value); }]>;
  def "SS2_storebi" # value : S<S2, "memb({Rs16}+#{u4})=#" # value, "1001" # value # "ssss iiii",
      [{ store_aligned(Rs + imm, 1, Value); }]>;
}

def SS2_allocframe : SubInstruction<"store", S2, "allocframe(#{u5_3})", "1110 iiiii 0000",
    [{ allocate_frame(sp, imm); }], ["kStore", "kWritesSp", "kWritesFp"]>;
