// Which parts give way to their contracts, in the proofs of instructions and of assertions.

config mips32_instructions;
  design mips32_core;
  cell assay_multiplier use multiplier_contract;
  cell assay_float_unit use float_unit_contract;
endconfig

config mips32_assertions;
  design mips32_core;
  cell assay_multiplier use multiplier_contract;
  cell mips_float_execute use float_execute_contract;
  cell mips_msa_execute use msa_execute_contract;
endconfig
