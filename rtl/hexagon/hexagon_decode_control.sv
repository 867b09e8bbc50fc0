// Decodes classes 2, 5 and 6: jumps, calls, traps, loops, control transfers and logic on
// predicates. Combinational. The result means nothing if it has the cause `illegal`.
module hexagon_decode_control
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input  logic      enable_i,
    input  word_t     word_i,
    input  extender_t extender_i,
    output decoded_t  decoded_o
);

  function automatic word_t code_offset(word_t field);
    return immediate(extender_i, field, 2'd2) & ~32'd3;
  endfunction

  function automatic decoded_t jump_by(word_t field, logic links);
    decoded_t decoded = for_unit(UnitJump);
    decoded.offset = code_offset(field);
    if (links) decoded.registers.d = single(LinkRegister);
    return decoded;
  endfunction

  function automatic decoded_t direct_jump();
    return jump_by(32'(signed'({word_i[24:16], word_i[13:1]})), word_i[25]);
  endfunction

  function automatic decoded_t conditional_jump();
    logic signed [14:0] field = {word_i[23:22], word_i[20:16], word_i[13], word_i[7:1]};
    decoded_t decoded = jump_by(32'(field), word_i[24]);
    decoded.registers.condition = '{1'b1, word_i[21], word_i[11], word_i[9:8]};
    return decoded;
  endfunction

  function automatic decoded_t register_jump();
    decoded_t decoded = for_unit(UnitJump);
    decoded.registers.s = single(word_i[20:16]);
    if (!word_i[25]) decoded.registers.d = single(LinkRegister);
    decoded.registers.condition = '{word_i[24], word_i[21], word_i[11], word_i[9:8]};
    return decoded;
  endfunction

  // Bits 23:22 choose among != 0, >= 0, == 0 and <= 0.
  function automatic decoded_t jump_on_sign();
    decoded_t decoded = jump_by(32'(signed'({word_i[21], word_i[13], word_i[11:1]})), 1'b0);
    decoded.registers.x = single(word_i[20:16]);
    decoded.jump.test = !word_i[22] ? TestEqual : word_i[23] ? TestGreater : TestLess;
    decoded.jump.negated = word_i[23:22] != 2'b10;
    return decoded;
  endfunction

  function automatic decoded_t new_value_jump();
    decoded_t decoded = jump_by(32'(signed'({word_i[21:20], word_i[7:1]})), 1'b0);
    decoded.registers.x = single(word_i[20:16]);
    decoded.x_is_new = 1'b1;
    if (!word_i[26]) decoded.registers.t = single(word_i[12:8]);
    decoded.constant = word_i[25] ? '1 : 32'(word_i[12:8]);
    decoded.jump.negated = word_i[22];
    decoded.jump.is_unsigned = word_i[26:23] inside {4'b?010, 4'b0100};
    case (word_i[26:23]) inside
      4'b?000, 4'b1100: decoded.jump.test = TestEqual;
      4'b0011, 4'b0100: decoded.jump.test = TestLess;
      4'b1011:          decoded.jump.test = TestBit0;
      default:          decoded.jump.test = TestGreater;
    endcase
    return decoded;
  endfunction

  // Bits 23:21 are 0 for loop0, 1 for loop1, and 4 + N for spNloop0.
  function automatic decoded_t loop();
    decoded_t decoded = for_unit(UnitLoop);
    decoded.offset = code_offset(32'(signed'({word_i[12:8], word_i[4:3]})));
    decoded.constant = 32'({word_i[20:16], word_i[7:5], word_i[1:0]});
    if (!word_i[27]) decoded.registers.x = single(word_i[20:16]);
    decoded.control = pair(word_i[23:21] == 3'd1 ? 5'd2 : 5'd0);
    decoded.lpcfg = word_i[22:21];
    decoded.registers.writes_predicate = word_i[23];
    decoded.registers.predicate_dest = 2'd3;
    return decoded;
  endfunction

  function automatic decoded_t add_pc();
    decoded_t decoded = for_unit(UnitAddPc);
    decoded.registers.d = single(word_i[4:0]);
    decoded.offset = immediate(extender_i, 32'(word_i[12:7]), 2'd0);
    return decoded;
  endfunction

  function automatic decoded_t control_transfer();
    logic to_control = !word_i[27];
    logic is_pair = to_control ? word_i[24] : !word_i[25];
    gpr_use_t source = '{used: 1'b1, pair: is_pair, number: word_i[20:16]};
    gpr_use_t dest = '{used: 1'b1, pair: is_pair, number: word_i[4:0]};
    decoded_t decoded = for_unit(to_control ? UnitToControl : UnitFromControl);
    decoded.control = to_control ? dest : source;
    if (to_control) decoded.registers.x = source;
    else decoded.registers.d = dest;
    decoded.causes.illegal = decoded.control.number inside {[20 : 29]};
    return decoded;
  endfunction

  // The forms of two operands are an inner gate alone, with s in the place of u.
  function automatic decoded_t predicate_logic();
    decoded_t decoded = for_unit(UnitPredicate);
    predicate_controls_t controls = '{
        operation: LogicGates,
        s: word_i[17:16],
        t: word_i[9:8],
        u: word_i[17:16],
        default: '0
    };
    if (word_i[13]) begin
      controls.operation = LogicCorner;
      controls.inverts_result = word_i[20];
    end else if (word_i[20]) begin
      controls.u = word_i[7:6];
      controls.has_outer = 1'b1;
      {controls.inverts_u, controls.outer_or, controls.inner_or} = word_i[23:21];
    end else begin
      case (word_i[23:21])
        3'b000: ;
        3'b001: controls.inner_or = 1'b1;
        3'b010: controls.operation = LogicXor;
        3'b011: controls.inverts_u = 1'b1;
        3'b100: controls.operation = LogicAny;
        3'b101: controls.operation = LogicAll;
        3'b110: {controls.t, controls.inverts_result} = {controls.s, 1'b1};  // not
        3'b111: {controls.inner_or, controls.inverts_u} = 2'b11;
      endcase
    end
    decoded.predicate = controls;
    decoded.registers.writes_predicate = 1'b1;
    decoded.registers.predicate_dest = word_i[1:0];
    return decoded;
  endfunction

  function automatic decoded_t trap0();
    decoded_t decoded = '0;
    decoded.causes.syscall = {word_i[12:8], word_i[4:2]} == 8'd1;
    decoded.causes.trap = !decoded.causes.syscall;
    return decoded;
  endfunction

  function automatic decoded_t breakpoint();
    decoded_t decoded = '0;
    decoded.causes.breakpoint = 1'b1;
    return decoded;
  endfunction

  function automatic decoded_t class_2(logic [27:0] w);
    casez (w)
      28'b000??_???_0???_??_?_?????_???????_0,
      28'b00100_???_0???_??_?_?????_???????_0,
      28'b0100?_???_0???_??_?_?????_???????_0,
      28'b01010_???_0???_??_?_?????_???????_0,
      28'b01011_???_0???_??_?_00000_???????_0,
      28'b0110?_???_0???_??_?_00000_???????_0:
      return new_value_jump();
      default: return illegal();
    endcase
  endfunction

  function automatic decoded_t class_5(logic [27:0] w);
    casez (w)
      28'b10??_???_?????_??_??????_???????0: return direct_jump();
      28'b1100_???_?????_??_???0??_???????0, 28'b1101_???_?????_??_?000??_???????0:
      return conditional_jump();
      28'b0000_101_?????_??_000000_00000000,
      28'b0001_00?_?????_??_0000??_00000000,
      28'b0010_100_?????_??_000000_00000000,
      28'b0011_01?_?????_??_0??0??_00000000:
      return register_jump();
      28'b0100_000_00000_??_0?????_000???00: return trap0();
      28'b0010_101_?????_??_000000_00000000,  // hintjr
      28'b0100_010_000??_??_0?????_000???00,  // pause
      28'b0110_110_?????_??_000000_00000000,  // icinva
      28'b0111_110_00000_??_000000_00000010:  // isync
      return '0;
      default: return illegal();
    endcase
  endfunction

  function automatic decoded_t class_6(logic [27:0] w);
    casez (w)
      28'b0000_???_?????_??_0?????_000??000, 28'b1001_???_?????_??_0?????_?????0??:
      return w[23:21] inside {[2 : 4]} ? illegal() : loop();
      28'b0001_???_?????_??_??????_???????0: return jump_on_sign();
      28'b001?_001_?????_??_000000_000?????, 28'b10?0_000_?????_??_000000_000?????:
      return control_transfer();
      28'b1010_010_01001_??_0?????_?00?????: return add_pc();
      28'b1011_0??_000??_??_0000??_000000??,
      28'b1011_111_000??_??_0000??_000000??,
      28'b1011_10?_000??_??_000000_000000??,
      28'b1011_110_000??_??_000000_000000??,
      28'b1011_???_100??_??_0000??_??0000??,
      28'b1011_000_?00??_??_1000??_100100??:
      return predicate_logic();
      28'b1100_001_00000_??_000000_00000000: return breakpoint();
      default: return illegal();
    endcase
  endfunction

  // New-value jumps, direct jumps and calls, loops and add(pc).
  function automatic logic is_extendable();
    return word_i[31:21] inside {
      11'b0010_????_???, 11'b0101_1???_???, 11'b0110_0000_???, 11'b0110_1001_???, 11'b0110_1010_010
    };
  endfunction

  always_comb begin
    decoded_o = '0;
    if (enable_i) begin
      case (word_i[31:28])
        4'd2:    decoded_o = class_2(word_i[27:0]);
        4'd5:    decoded_o = class_5(word_i[27:0]);
        default: decoded_o = class_6(word_i[27:0]);
      endcase
      if (extender_i.valid && !is_extendable()) decoded_o.causes.illegal = 1'b1;
    end
  end

endmodule
