# The core without HVX.
set(core hexagon)
if(TARGET assay_core_hexagon-scalar)
  set(core hexagon-scalar)
endif()

assay_add_proofs(${core} MAIN FRAMING hexagon_framing
  CONFIG hexagon_instructions ASSERTIONS_CONFIG hexagon_assertions
  SOURCES ../../formal/multiplier_contract.sv xtype_contracts.sv hexagon_configs.sv
  BINDS hexagon_forwarding.sv hexagon_lemmas.sv
  UNITS ../../formal/multiplier_properties.sv)
