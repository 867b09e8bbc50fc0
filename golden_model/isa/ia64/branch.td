// Branches, calls and returns, and the branches that close a loop.

def Whether : Completer<2, [".sptk", ".spnt", ".dptk", ".dpnt"]>;
def Prefetch : Completer<1, [".few", ".many"]>;
def Deallocate : Completer<1, ["", ".clr"]>;

def Near : Displacement<21>;
def Far : Displacement<60>;

// Bits 36:12 of a branch whose target is a displacement of this type.
class Displaced<Operand type, int top = !sub(type.Bits, 1)> {
  dag Fields = (encoding (slice type, top, top):$target, Deallocate:$dh, Whether:$wh,
                         (slice type, 19, 0):$target, Prefetch:$ph);
}
defvar FarSlot = (encoding (slice Far, 58, 20):$target, (blank 2));

def : Library<[{
  void call(const Reg& link, Int target) {
    link = ip() + 16;
    enter_frame();
    jump(target & -16);
  }

  // A pipelined loop runs on while it has iterations to start, and then until ec has drained it.
  [[gnu::noinline]] Int next_stage(Int starts_iteration, Int p63) {
    const Int rotates = holds(starts_iteration || ec != 0);
    guard (rotates) rotate(p63);
    guard (!rotates) set_predicate(63, 0);
    guard (rotates && !starts_iteration) ec = ec - 1;
    return starts_iteration || ec > 1;
  }

  Int count_down() {
    const Int counts = lc != 0;
    guard (counts) lc = lc - 1;
    return counts;
  }
}]>;

//--- Branches and calls ------------------------------------------------------------------------

multiclass Direct<string stem, bits<3> unit, bits<3> major, Operand type, dag long> {
  def : Predicated<stem # ".cond", "branch", stem # ".cond{wh}{ph}{dh} {target}", unit,
                   !con((encoding major, 0b0), Displaced<type>.Fields, (encoding (blank 3), 0b000)),
                   [{ when (qp) jump(ip() + target); }], long>;
  def : Predicated<stem # ".call", "frame", stem # ".call{wh}{ph}{dh} {b1} = {target}", unit,
                   !con((encoding major, 0b1), Displaced<type>.Fields,
                        (encoding (blank 3), BrOut:$b1)),
                   [{ when (qp) call(b1, ip() + target); }], long>;
}
defm : Direct<"br",  B, 0b010, Near, NoLongSlot>;
defm : Direct<"brl", X, 0b110, Far, FarSlot>;

class Indirect<string name, string unit, string mnemonic, bits<6> x6, bits<3> btype, code body>
    : Predicated<name, unit, mnemonic # "{wh}{ph}{dh} {b2}", B,
                 (encoding 0b0000, (blank 1), Deallocate:$dh, Whether:$wh, x6, (blank 11), Br:$b2,
                           Prefetch:$ph, (blank 3), btype), body>;

def : Indirect<"br.cond/ind", "branch", "br.cond", 0x20, 0, [{ when (qp) jump(b2 & -16); }]>;

def : Indirect<"br.ret", "frame", "br.ret", 0x21, 4, [{
  when (qp) {
    leave_frame();
    jump(b2 & -16);
  }
}]>;

def : Predicated<"br.call/ind", "frame", "br.call{wh}{ph}{dh} {b1} = {b2}", B,
                 (encoding 0b0001, (blank 1), Deallocate:$dh, Whether:$wh, 0b1, (blank 16), Br:$b2,
                           Prefetch:$ph, (blank 3), BrOut:$b1), [{
  when (qp) call(b1, b2);
}]>;

//--- Loops -------------------------------------------------------------------------------------

class LoopFields<bits<3> btype> {
  dag Fields = !con((encoding 0b0100), Displaced<Near>.Fields, (encoding (blank 3), btype));
}

class Counted<string mnemonic, bits<3> btype, code body>
    : Unpredicated<mnemonic, "loop", mnemonic # "{wh}{ph}{dh} {target}", B,
                   LoopFields<btype>.Fields, body>;

// The qualifying predicate is the loop's condition.
class While<string mnemonic, bits<3> btype, code body>
    : Predicated<mnemonic, "loop", mnemonic # "{wh}{ph}{dh} {target}", B,
                 LoopFields<btype>.Fields, body>;

def : Counted<"br.cloop", 5, [{ when (count_down()) jump(ip() + target); }]>;

def : Counted<"br.ctop", 7, [{
  const Int counts = holds(count_down());
  when (next_stage(counts, counts)) jump(ip() + target);
}]>;
def : Counted<"br.cexit", 6, [{
  const Int counts = holds(count_down());
  when (!next_stage(counts, counts)) jump(ip() + target);
}]>;

def : While<"br.wtop",  3, [{ when (next_stage(holds(qp), 0)) jump(ip() + target); }]>;
def : While<"br.wexit", 2, [{ when (!next_stage(holds(qp), 0)) jump(ip() + target); }]>;
