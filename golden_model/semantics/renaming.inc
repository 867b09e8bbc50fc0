// Renaming, for an Isa with a Stack. These act in order and before every write of the instruction,
// so its reads use the old names and its writes the new ones.

// `count` adjacent registers move up by `by` names, and wrap around.
inline void rotate_registers(const Reg& first, Int count, Int by) {
  record_renaming(Renaming::Kind::kRotate, count, first.slot(), by);
}

// The first registers of the frame leave it for the backing store, or come back from there.
inline void push_registers(Int count) { record_renaming(Renaming::Kind::kPush, count, 0, 0); }
inline void pop_registers(Int count) { record_renaming(Renaming::Kind::kPop, count, 0, 0); }

// Registers that this adds are unspecified. The body writes the Size of the stack itself.
inline void resize_frame(Int size) { record_renaming(Renaming::Kind::kResize, size, 0, 0); }

// Spills every dirty register.
inline void flush_registers() { record_renaming(Renaming::Kind::kFlush, 0, 0, 0); }
