// Turns a word into the controls of the lanes, or into those of a memory access.
package hexagon_hvx_decode_pkg;
  import hexagon_opcode_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
  import hexagon_hvx_alu_table_pkg::*;
  import hexagon_hvx_move_table_pkg::*;
  import hexagon_hvx_multiply_table_pkg::*;

  localparam access_t Legal = '{legal: 1'b1, default: '0};
  localparam access_t Load = '{legal: 1'b1, loads: 1'b1, default: '0};
  localparam access_t Store = '{legal: 1'b1, stores: 1'b1, default: '0};
  localparam access_t Gather = '{legal: 1'b1, loads: 1'b1, indexed: 1'b1, default: '0};
  localparam access_t Scatter = '{legal: 1'b1, stores: 1'b1, indexed: 1'b1, default: '0};
  localparam access_t Unaligned = '{unaligned: 1'b1, default: '0};
  localparam access_t If = '{conditional: 1'b1, default: '0};
  localparam access_t Masked = '{masked: 1'b1, default: '0};
  localparam access_t Current = '{forwards: 1'b1, default: '0};
  localparam access_t Temporary = '{forwards: 1'b1, temporary: 1'b1, default: '0};
  localparam access_t NewValue = '{new_value: 1'b1, default: '0};
  localparam access_t Words = '{words: 1'b1, default: '0};
  localparam access_t OffsetPair = '{offset_pair: 1'b1, default: '0};
  localparam access_t Adds = '{adds: 1'b1, default: '0};

  // Bits 31:24 of the three addressing modes.
  localparam logic [7:0] AtOffset = 8'h28;
  localparam logic [7:0] AddConstant = 8'h29;
  localparam logic [7:0] AddModifier = 8'h2b;

  function automatic controls_t decode_controls(word_t word);
    /*verilator no_inline_task*/
    return sum_row(word) | measure_row(word) | compare_row(word) | logic_row(word) |
        multiply_row(word) | shift_row(word) | permute_row(word);
  endfunction

  // Every kind of vmem has every addressing mode. Bit 22 is the hint :nt.
  function automatic access_t contiguous_access(word_t word);
    access_t access;
    logic unused_base = ^word[20:14];
    logic addressed = word[31:24] == AtOffset || word[31:24] == AddConstant && !word[13] ||
        word[31:24] == AddModifier && word[10:8] == '0;
    casez ({word[23:21], word[7:0]})
      11'b0?0_000_?????: access = Load;
      11'b0?0_001_?????: access = Load | Current;
      11'b0?0_010_?????: access = Load | Temporary;
      11'b000_111_?????: access = Load | Unaligned;
      11'b1?0_01?_?????: access = If | Load;
      11'b1?0_10?_?????: access = If | Load | Current;
      11'b1?0_11?_?????: access = If | Load | Temporary;
      11'b1?0_00?_?????: access = Store | Masked;
      11'b0?1_000_?????: access = Store;
      11'b0?1_001_00???: access = Store | NewValue;
      11'b001_111_?????: access = Store | Unaligned;
      11'b001_001_01000: access = Legal;  // :scatter_release
      11'b1?1_00?_?????: access = If | Store;
      11'b101_11?_?????: access = If | Store | Unaligned;
      11'b101_010_00???, 11'b101_011_01???, 11'b111_010_10???, 11'b111_011_11???:
      access = If | Store | NewValue;
      default: access = '0;
    endcase
    // Bits 12:11 name a predicate.
    return addressed && (word[23] || word[12:11] == '0) ? access : '0;
  endfunction

  function automatic access_t decode_access(word_t word);
    casez (word)
      OP_V6_VGATHERMW:       return Gather | Words;
      OP_V6_VGATHERMH:       return Gather;
      OP_V6_VGATHERMHW:      return Gather | OffsetPair;
      OP_V6_VGATHERMWQ:      return Gather | Masked | Words;
      OP_V6_VGATHERMHQ:      return Gather | Masked;
      OP_V6_VGATHERMHWQ:     return Gather | Masked | OffsetPair;
      OP_V6_VSCATTERMW:      return Scatter | Words;
      OP_V6_VSCATTERMH:      return Scatter;
      OP_V6_VSCATTERMHW:     return Scatter | OffsetPair;
      OP_V6_VSCATTERMWQ:     return Scatter | Masked | Words;
      OP_V6_VSCATTERMHQ:     return Scatter | Masked;
      OP_V6_VSCATTERMHWQ:    return Scatter | Masked | OffsetPair;
      OP_V6_VSCATTERMW_ADD:  return Scatter | Adds | Words;
      OP_V6_VSCATTERMH_ADD:  return Scatter | Adds;
      OP_V6_VSCATTERMHW_ADD: return Scatter | Adds | OffsetPair;
      default:               return contiguous_access(word);
    endcase
  endfunction

  // With three register sources, the scalar is one of r0-r7, and Vv stands above it.
  function automatic logic has_short_scalar(logic [7:0] major);
    return major inside {8'h18, 8'h1b};
  endfunction

endpackage
