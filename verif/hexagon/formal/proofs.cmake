# The core without HVX stands for the family.
assay_add_proofs(hexagon-scalar MAIN FRAMING hexagon_framing
  CONFIG hexagon_instructions ASSERTIONS_CONFIG hexagon_assertions
  SOURCES ../../formal/multiplier_contract.sv xtype_contracts.sv hexagon_configs.sv
  BINDS hexagon_forwarding.sv hexagon_lemmas.sv
  UNITS ../../formal/multiplier_properties.sv)
