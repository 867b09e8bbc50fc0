foreach(core mips32 mips64)
  assay_add_proofs(${core} CONFIG ${core}_instructions ASSERTIONS_CONFIG ${core}_assertions
    SOURCES ../../formal/multiplier_contract.sv float_unit_contract.sv execute_contracts.sv
            ${core}_configs.sv
    BINDS mips_forwarding.sv mips_cop_forwarding.sv mips_lemmas.sv mips_cop_lemmas.sv
    UNITS ../../formal/multiplier_properties.sv)
endforeach()

assay_add_proofs(mips32-small CONFIG mips_core_with_contract
  SOURCES ../../formal/multiplier_contract.sv small_config.sv
  BINDS mips_forwarding.sv mips_lemmas.sv
  UNITS ../../formal/multiplier_properties.sv)
