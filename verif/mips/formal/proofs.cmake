assay_add_proofs(mips32 CONFIG mips_core_with_contract SOURCES multiplier_contract.sv
                 BINDS mips_forwarding.sv mips_lemmas.sv UNITS multiplier_properties.sv)
