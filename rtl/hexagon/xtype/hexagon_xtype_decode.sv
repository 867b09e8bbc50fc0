// Decodes a word of the class ALU32 or XTYPE. Combinational, and blind to the parse bits.
//
// The top byte chooses a table, and the table a row. The row then says where the word keeps its
// registers and immediates. For an illegal word, only `legal_o` has a meaning.
module hexagon_xtype_decode
  import hexagon_pkg::*;
  import hexagon_xtype_pkg::*;
  import hexagon_xtype_row_pkg::*;
(
    input logic      enable_i,  // While low, the outputs are 0.
    input word_t     word_i,
    input extender_t extender_i,

    output logic       legal_o,
    output logic       extendable_o,
    output registers_t registers_o,
    output controls_t  controls_o
);

  row_t row;

  always_comb begin
    casez (enable_i ? word_i[31:24] : '0)
      8'b0111_????, 8'b1011_????: row = hexagon_xtype_alu32_table_pkg::immediate_class(word_i);
      8'b1111_????:               row = hexagon_xtype_alu32_table_pkg::register_class(word_i);

      8'b1000_00??: row = hexagon_xtype_shift_table_pkg::unary_pairs(word_i);
      8'b1000_01??: row = hexagon_xtype_shift_table_pkg::unary_widening(word_i);
      8'b1000_10??: row = hexagon_xtype_shift_table_pkg::unary_narrowing(word_i);
      8'b1000_11??: row = hexagon_xtype_shift_table_pkg::unary_words(word_i);
      8'b1100_00??: row = hexagon_xtype_shift_table_pkg::binary_pairs(word_i);
      8'b1100_01??: row = hexagon_xtype_shift_table_pkg::binary_words(word_i);
      8'b1100_1???: row = hexagon_xtype_shift_table_pkg::binary_accumulating(word_i);

      8'b1101_0011: row = hexagon_xtype_alu64_table_pkg::lane_arithmetic(word_i);
      8'b1101_1???: row = hexagon_xtype_alu64_table_pkg::with_immediates(word_i);
      8'b1101_000?, 8'b1101_0010, 8'b1101_01??:
      row = hexagon_xtype_alu64_table_pkg::compares_and_halves(word_i);

      8'b1110_00??: row = hexagon_xtype_multiply_table_pkg::low_products(word_i);
      8'b1110_?1?0: row = hexagon_xtype_multiply_table_pkg::halfword_product(word_i);
      8'b1110_01?1: row = hexagon_xtype_multiply_table_pkg::widening_products(word_i);
      8'b1110_10?0: row = hexagon_xtype_multiply_table_pkg::on_pairs(word_i);
      8'b1110_10?1: row = hexagon_xtype_multiply_table_pkg::narrowing_products(word_i);
      8'b1110_1101: row = hexagon_xtype_multiply_table_pkg::word_products(word_i);
      8'b1110_1111: row = hexagon_xtype_multiply_table_pkg::word_accumulations(word_i);

      default: row = Illegal;
    endcase
  end

  // Immediates

  // {Imm2, Imm}
  /* verilator lint_off UNUSEDSIGNAL */
  function automatic pair_t immediates(word_t w);
    /* verilator lint_on UNUSEDSIGNAL */
    word_t low = '0, high = '0;
    case (row.immediate)
      ImmS16Ext:         low = 32'(signed'({w[27:21], w[13:5]}));
      ImmTransferExt:    low = 32'(signed'({w[23:22], w[20:16], w[13:5]}));
      ImmS12Ext:         low = 32'(signed'({w[19:16], w[12:5]}));
      ImmS10Ext:         low = 32'(signed'({w[21], w[13:5]}));
      ImmU9Ext:          low = 32'(w[13:5]);
      ImmS8Ext, ImmS8:   low = 32'(signed'(w[12:5]));
      ImmU8Ext, ImmU8:   low = 32'(w[12:5]);
      ImmU16:            low = 32'({w[23:22], w[13:0]});
      ImmMuxExt:         {high, low} = {32'(signed'({w[22:16], w[13]})), 32'(signed'(w[12:5]))};
      ImmCombineHighExt: {high, low} = {32'(signed'(w[12:5])), 32'(signed'({w[22:16], w[13]}))};
      ImmCombineLowExt:  {high, low} = {32'(signed'(w[12:5])), 32'({w[20:16], w[13]})};
      ImmS6Ext:          low = 32'(signed'({w[22:21], w[13], w[7:5]}));
      ImmU6Ext:          {high, low} = {32'({w[23], w[4:0]}), 32'({w[22:21], w[13], w[7:5]})};
      ImmU6Words:        low = 32'({w[22:21], w[13], w[7:5], 2'b00});
      ImmShiftExt:       {high, low} = {32'(w[12:8]), 32'({w[23:21], w[13], w[7:5], w[3]})};
      ImmCount:          low = 32'(w[13:8]);
      ImmS6:             low = 32'(signed'(w[13:8]));
      ImmU3:             low = 32'(w[7:5]);
      ImmU2:             low = 32'({w[13], w[5]});
      ImmShifted:        low = 32'(signed'({w[20:16], w[5]}));
      ImmField32:        {high, low} = {32'(w[12:8]), 32'({w[22:21], w[7:5]})};
      ImmField64:        {high, low} = {32'(w[13:8]), 32'({w[23:21], w[7:5]})};
      ImmTableIndex:     {high, low} = {32'({w[21], w[7:5]}), 32'(signed'(w[13:8]))};
      ImmHalfOfHalf:     low = 32'h0000_8000;
      ImmHalfOfWord:     low = 32'h8000_0000;
      // Four bits of exponent, which counts from 2^-6, and six of fraction.
      ImmSingle:         low = {w[22], 8'd121 + 8'({w[21], w[13:11]}), w[10:5], 17'b0};
      ImmDouble:         high = {w[22], 11'd1017 + 11'({w[21], w[13:11]}), w[10:5], 14'b0};
      default:           ;
    endcase
    // An extender on any other format makes the packet illegal.
    if (extender_i.valid) begin
      if (row.immediate == ImmCombineHighExt) high[31:6] = extender_i.upper;
      else low[31:6] = extender_i.upper;
    end
    return {high, low};
  endfunction

  function automatic logic is_extendable();
    return row.immediate inside {
      ImmS16Ext, ImmTransferExt, ImmS12Ext, ImmS10Ext, ImmU9Ext, ImmS8Ext, ImmU8Ext, ImmMuxExt,
      ImmCombineHighExt, ImmCombineLowExt, ImmS6Ext, ImmU6Ext, ImmShiftExt
    };
  endfunction

  // Registers

  function automatic logic [1:0] predicate_number();
    case (row.predicate)
      PuAt8, IfAt8:       predicate_number = word_i[9:8];
      PuAt16, PuAt16And8: predicate_number = word_i[17:16];
      PuAt21, IfAt21:     predicate_number = word_i[22:21];
      PuAt23:             predicate_number = word_i[24:23];
      default:            predicate_number = word_i[6:5];
    endcase
  endfunction

  // Whether an operand is in this range of `operand_e`.
  function automatic logic names(operand_e from, operand_e to);
    return row.operation.first inside {[from : to]} || row.operation.second inside {[from : to]} ||
        row.operation.base inside {[from : to]};
  endfunction

  function automatic registers_t registers();
    registers.s = '{used: names(Rs, RssHigh), pair: names(Rss, RssHigh), number: word_i[20:16]};
    registers.t = '{used: names(Rt, RttHigh), pair: names(Rtt, RttHigh), number: word_i[12:8]};
    registers.x = '{used: names(Rx, Rxx), pair: names(Rxx, Rxx), number: word_i[4:0]};
    registers.d = '{
        used: row.dest != NoRd,
        pair: row.dest inside {Rdd, RddAtT},
        number: row.dest == RdAtS ? word_i[20:16] :
            row.dest inside {RdAtT, RddAtT} ? word_i[12:8] : word_i[4:0]
    };
    registers.condition = '{
        used: row.predicate inside {IfAt5, IfAt8, IfAt21},
        negated: row.predicate == IfAt5 ? word_i[7] :
            row.predicate == IfAt8 ? word_i[11] : word_i[23],
        dot_new: row.predicate == IfAt8 ? word_i[10] : word_i[13],
        predicate: predicate_number()
    };
    registers.writes_predicate = row.operation.test != TestNone;
    registers.predicate_dest = row.operation.unit == UnitCabac ? 2'd0 :
        row.dest == NoRd ? word_i[1:0] : word_i[6:5];
  endfunction

  function automatic logic is_odd_pair(gpr_use_t register);
    return register.used && register.pair && (register.number & 5'd1) != '0;
  endfunction

  always_comb begin
    {legal_o, extendable_o} = '0;
    registers_o = '0;
    controls_o = '0;
    if (enable_i) begin
      registers_o = registers();
      extendable_o = is_extendable();
      legal_o = row.operation.unit != UnitNone && !is_odd_pair(registers_o.s) &&
          !is_odd_pair(registers_o.t) && !is_odd_pair(registers_o.x) && !is_odd_pair(registers_o.d);
      controls_o = '{
          operation: row.operation,
          immediates: immediates(word_i),
          even_predicate: registers_o.condition.predicate,
          odd_predicate: row.predicate == PuAt16And8 ? word_i[9:8] : registers_o.condition.predicate
      };
    end
  end

endmodule
