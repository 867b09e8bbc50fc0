// The probes that the generator puts before each body. The native build never calls them.

inline void cover_instruction(Site site = Site::current()) {
  probe({"instruction", outcomes::kRuns}, "", 0, site);
}

inline void cover_corners(std::string_view operand, Int value, int bits,
                          Site site = Site::current()) {
  const Int v = zext(value, bits);
  const Int top = Int(1) << (bits - 1);
  const Int corner =
      pick(v == 0, 0,
           pick(v == 1, 1, pick(v == ones(bits), 2, pick(v == top, 3, pick(v == top - 1, 4, 5)))));
  probe({"operand value", outcomes::kCorners}, operand, corner, site);
}

// `starts` holds the first field value of each form, rising.
inline void cover_form(std::string_view operand, Int field, std::span<const std::string_view> forms,
                       std::span<const int> starts, Site site = Site::current()) {
  Int form = 0;
  for (const int start : starts.subspan(1)) form += field >= start;
  probe({"operand form", forms}, operand, form, site);
}

inline void cover_alias(std::string_view operands, Int same, Site site = Site::current()) {
  probe({"aliasing", outcomes::kAlias}, operands, same, site);
}
