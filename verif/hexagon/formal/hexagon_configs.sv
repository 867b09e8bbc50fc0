// Which parts give way to their contracts, in the proofs of instructions and of assertions.

config hexagon_instructions;
  design hexagon_core;
  cell assay_multiplier use multiplier_contract;
endconfig

config hexagon_assertions;
  design hexagon_core;
  cell hexagon_xtype_decode use xtype_decode_contract;
  cell hexagon_xtype use xtype_contract;
endconfig
