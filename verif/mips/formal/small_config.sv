// In the proofs of the small core, only the multiplier array gives way to its contract.

config mips_core_with_contract;
  design mips_core;
  cell assay_multiplier use multiplier_contract;
endconfig
