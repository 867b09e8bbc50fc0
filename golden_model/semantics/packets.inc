// What passes between the instructions of a packet. The symbolic build sees one instruction alone,
// and takes the state and the memory to hold what the others pass to it.

// The value that the packet leaves in a view of up to 32 bits, wherever its writers stand.
inline Int newest(const Reg& view) {
  if (view.width() > 32) misuse("newest takes a view of more than 32 bits");
  return newest_bits(view.slot(), view.lsb(), view.width());
}

// Every instruction of the packet reads this value in a view of whole words. It is not written.
inline void forward(const Reg& view, Int value) {
  if (view.width() % 32 != 0 || view.width() > 128) misuse("forward takes 1 to 4 whole words");
  for (int word = 0; 32 * word < view.width(); ++word) {
    forward_word(view.slot() + word, extract(value, 32 * word, 32));
  }
}
