assay_add_proofs(ia64 FRAMING ia64_framing SOURCES ia64_frame_pkg.sv
  BINDS ia64_lemmas.sv ia64_forwarding.sv ia64_frames.sv
  UNITS renaming_properties.sv placement_properties.sv)
