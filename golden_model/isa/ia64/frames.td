// The frame of stacked registers, and the three regions that rotate.

def : Library<[{
  constexpr int kFirstRotatingPredicate = 16;
  constexpr int kRotatingPredicates = 48;
  constexpr Int kStaticPredicates = ones(kFirstRotatingPredicate);
  constexpr int kRotatingFloats = 96;

  // The fields of cfm, or of its copy in ar.pfs.
  struct Marker {
    explicit Marker(Int bits)
        : size(zext(bits, 7)), locals(extract(bits, 7, 7)), rotating(8 * extract(bits, 14, 4)),
          rrb_gr(extract(bits, 18, 7)), rrb_fr(extract(bits, 25, 7)),
          rrb_pr(extract(bits, 32, 6)) {}

    Int bits() const {
      return size | (locals << 7) | ((rotating >> 3) << 14) | (rrb_gr << 18) | (rrb_fr << 25) |
             (rrb_pr << 32);
    }
    Int has_legal_sizes() const { return size <= kStacked && locals <= size && rotating <= size; }
    Int is_frame() const {
      return has_legal_sizes() && (rrb_gr == 0 || rrb_gr < rotating) && rrb_fr < kRotatingFloats &&
             rrb_pr < kRotatingPredicates;
    }

    Int size, locals, rotating, rrb_gr, rrb_fr, rrb_pr;
  };

  [[gnu::noinline]] Marker current_frame() {
    const Marker frame(cfm);
    forbid(!frame.is_frame(), "a cfm that is no frame");
    return frame;
  }

  // Register n of a region is the physical register n + rrb. So a region turns up by as much as its
  // base goes down, and returns to its physical order when it turns up by the base itself.
  void turn_generals(const Marker& frame, Int by) {
    rotate_registers(gr_from_1[kStatic - 1], min(frame.rotating, kStacked), by);
  }
  void turn_floats(Int by) { rotate_registers(fr_from_2[kStatic - 2], kRotatingFloats, by); }

  // All 64, with the rotating ones moved up. `by` is above -48 and below 48.
  Int turned(Int all, Int by) {
    const Int up = zext(pick(by < 0, by + kRotatingPredicates, by), 6);
    const Int region = extract(all, kFirstRotatingPredicate, kRotatingPredicates);
    const Int moved = (region << up) | (region >> zext(kRotatingPredicates - up, 6));
    return merge(kStaticPredicates, all, zext(moved << kFirstRotatingPredicate, 64));
  }
  void turn_predicates(Int all, Int by) { pr.assign(turned(all, by), ~kStaticPredicates); }

  // One stage of a software pipeline: p63 takes a value, and then all three regions rotate.
  [[gnu::noinline]] void rotate(Int p63) {
    Marker frame = current_frame();
    const auto lower = [](Int base, Int size) { return pick(base == 0, max(size, 1), base) - 1; };
    turn_generals(frame, 1);
    turn_floats(1);
    turn_predicates(merge(Int(1) << 63, p63 << 63, pr), 1);
    frame.rrb_gr = lower(frame.rrb_gr, frame.rotating);
    frame.rrb_fr = lower(frame.rrb_fr, kRotatingFloats);
    frame.rrb_pr = lower(frame.rrb_pr, kRotatingPredicates);
    cfm = frame.bits();
  }

  void undo_rotation(const Marker& frame) {
    when (frame.rrb_gr != 0) turn_generals(frame, frame.rrb_gr);
    when (frame.rrb_fr != 0) turn_floats(frame.rrb_fr);
    when (frame.rrb_pr != 0) turn_predicates(pr, frame.rrb_pr);
  }

  Int is_collection(Int address) { return extract(address, 3, 6) == 63; }
  void require_backing_store() { forbid(is_collection(bsp), "an ar.bsp at a NaT collection"); }

  // The caller's outputs become the whole frame.
  [[gnu::noinline]] void enter_frame() {
    const Marker caller = current_frame();
    require_backing_store();
    undo_rotation(caller);
    when (caller.locals != 0) push_registers(caller.locals);
    cfm = zext(caller.size - caller.locals, 7);
    pfs = (kPrivilegeLevel << 62) | (ec << 52) | cfm;
  }

  [[gnu::noinline]] void leave_frame() {
    const Marker callee = current_frame();
    const Marker caller(pfs);
    forbid(!caller.is_frame(), "an ar.pfs that holds no frame");
    require_backing_store();
    when (callee.rrb_gr != 0) turn_generals(callee, callee.rrb_gr);
    when (caller.locals != 0) pop_registers(caller.locals);
    resize_frame(caller.size);
    when (caller.rrb_gr != 0) turn_generals(caller, -caller.rrb_gr);
    when (caller.rrb_fr != callee.rrb_fr) turn_floats(callee.rrb_fr - caller.rrb_fr);
    when (caller.rrb_pr != callee.rrb_pr) turn_predicates(pr, callee.rrb_pr - caller.rrb_pr);
    cfm = caller.bits();
    ec = extract(pfs, 52, 6);
  }
}]>;

// It is checked against the new frame.
def AllocTarget : GeneralOperand<"General{field}">;

def : Unpredicated<"alloc", "frame",
                   "alloc {r1} = ar.pfs, 0, {locals}, {size - locals}, {8 * groups}", M,
                   (encoding 0b0001, (blank 1), 0b110, (blank 2), U4:$groups, U7:$locals, U7:$size,
                             AllocTarget:$r1), [{
  const Marker old = current_frame();
  Marker frame = old;
  frame.size = size;
  frame.locals = locals;
  frame.rotating = 8 * groups;
  when (!frame.has_legal_sizes()) trap(Trap::kIllegal);
  when (r1.number == 0 || r1.number >= kStatic + size) trap(Trap::kIllegal);
  when (frame.rotating != old.rotating && (old.rrb_gr | old.rrb_fr | old.rrb_pr)) {
    trap(Trap::kIllegal);
  }
  compare(size, old.size);
  resize_frame(size);
  cfm = frame.bits();
  r1.set(pfs);
}]>;

def : Unpredicated<"flushrs", "frame", "flushrs", M,
                   (encoding 0b0000, (blank 1), 0b000, 0b001100, (blank 21)), [{
  require_backing_store();
  flush_registers();
}]>;

def : Unpredicated<"clrrrb", "frame", "clrrrb", B,
                   (encoding 0b0000, (blank 4), 0b000100, (blank 21)), [{
  undo_rotation(current_frame());
  cfm = zext(cfm, 18);
}]>;

def : Unpredicated<"clrrrb.pr", "frame", "clrrrb.pr", B,
                   (encoding 0b0000, (blank 4), 0b000101, (blank 21)), [{
  const Marker frame = current_frame();
  when (frame.rrb_pr != 0) turn_predicates(pr, frame.rrb_pr);
  cfm = zext(cfm, 32);
}]>;
