// Decodes classes 3, 4, 9 and 10: loads, stores, memops, frames, locks and cache operations.
// Combinational. The result means nothing if it has the cause `illegal`.
module hexagon_decode_memory
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input  logic      enable_i,
    input  word_t     word_i,
    input  extender_t extender_i,
    output decoded_t  decoded_o
);

  address_mode_t mode;

  hexagon_decode_addressing u_addressing (
      .enable_i,
      .word_i,
      .extended_i(extender_i.valid),
      .mode_o    (mode)
  );

  // What an ordinary access moves.

  typedef struct packed {
    logic       legal;
    access_t    access;
    logic       high_half;
    gpr_use_t   d;
    gpr_use_t   x;
    logic       x_is_new;
    logic       extends_constant;  // And so not its offset.
    word_t      constant;
  } payload_t;

  function automatic payload_t load();
    logic [3:0] kind = {word_i[31:28] != 4'd9 || word_i[24], word_i[23:21]};
    payload_t payload = '0;
    payload.legal = 1'b1;
    payload.access.loads = 1'b1;
    payload.d = single(word_i[4:0]);
    casez (kind)
      4'b0??1: begin  // membh and memubh
        payload.access.shape = ShapeUnpacked;
        payload.access.size = kind[2] ? SizeWord : SizeHalf;
        payload.access.is_signed = kind[2] == kind[1];
        payload.d.pair = kind[2];
      end
      4'b0010, 4'b0100: begin
        payload.access.shape = ShapeFifo;
        payload.access.size = kind[1] ? SizeHalf : SizeByte;
        payload.d.pair = 1'b1;
        payload.x = payload.d;
      end
      4'b10??, 4'b11?0: begin
        payload.access.size = size_e'(kind[2:1]);
        payload.access.is_signed = !kind[0];
        payload.d.pair = payload.access.size == SizeDouble;
      end
      default: payload.legal = 1'b0;
    endcase
    return payload;
  endfunction

  function automatic payload_t store();
    gpr_t source = word_i[31:28] == 4'd3 ? word_i[4:0] : word_i[12:8];
    payload_t payload = '0;
    payload.legal = 1'b1;
    payload.access.stores = 1'b1;
    payload.access.size = size_e'(word_i[23:22]);
    payload.x = single(source);
    case (word_i[23:21])
      3'b011: payload.high_half = 1'b1;
      3'b101: begin
        payload.x_is_new = 1'b1;
        payload.access.size = size_e'(source[4:3]);
        payload.legal = payload.access.size != SizeDouble;
      end
      3'b110: payload.x.pair = 1'b1;
      3'b001, 3'b111: payload.legal = 1'b0;
      default: ;
    endcase
    return payload;
  endfunction

  function automatic payload_t store_constant();
    word_t field = word_i[26] ? 32'(signed'({word_i[13], word_i[6:0]})) :
        32'(signed'({word_i[13], word_i[4:0]}));
    payload_t payload = '0;
    payload.extends_constant = 1'b1;
    payload.access.stores = 1'b1;
    payload.access.size = size_e'(word_i[22:21]);
    payload.legal = payload.access.size != SizeDouble;
    payload.constant = immediate(extender_i, field, 2'd0);
    return payload;
  endfunction

  function automatic payload_t memop();
    payload_t payload = '0;
    payload.access.loads = 1'b1;
    payload.access.stores = 1'b1;
    payload.access.size = size_e'(word_i[22:21]);
    payload.access.memop = memop_e'(word_i[6:5]);
    payload.legal = payload.access.size != SizeDouble;
    if (!word_i[24]) payload.x = single(word_i[4:0]);
    case (payload.access.memop)
      MemopAnd: payload.constant = ~(32'd1 << word_i[4:0]);  // clrbit
      MemopOr:  payload.constant = 32'd1 << word_i[4:0];  // setbit
      default:  payload.constant = 32'(word_i[4:0]);
    endcase
    return payload;
  endfunction

  function automatic decoded_t ordinary();
    decoded_t decoded = for_unit(UnitMemory);
    payload_t payload;
    extender_t for_offset = extender_i;

    case (word_i[31:24]) inside
      8'b0011_100?, 8'b0011_110?: payload = store_constant();
      8'b0011_111?: payload = memop();
      8'b0011_01??, 8'b0011_1011, 8'b0100_???0, 8'b1010_????: payload = store();
      default: payload = load();
    endcase
    if (payload.extends_constant) for_offset.valid = 1'b0;

    decoded.causes.illegal = !mode.legal || !payload.legal;
    if (extender_i.valid && !mode.extendable) decoded.causes.illegal = 1'b1;
    decoded.registers = '{
        s: mode.s,
        t: mode.t,
        x: payload.x,
        d: payload.d,
        condition: mode.condition,
        default: '0
    };
    decoded.update = mode.update;
    decoded.x_is_new = payload.x_is_new;
    decoded.memory = '{mode.addressing, payload.access, payload.high_half, 1'b0};
    decoded.offset = immediate(for_offset, mode.field, mode.scaled ? payload.access.size : 2'd0);
    decoded.constant = payload.constant;
    return decoded;
  endfunction

  // The rest. None has an offset to extend.

  function automatic decoded_t access_at_s(size_e size);
    decoded_t decoded = for_unit(UnitMemory);
    decoded.registers.s = single(word_i[20:16]);
    decoded.memory.addressing.address = AddressS;
    decoded.memory.access.size = size;
    return decoded;
  endfunction

  function automatic decoded_t allocframe();
    decoded_t decoded = access_at_s(SizeDouble);
    decoded.registers.x = pair(FramePointer);
    decoded.registers.d = single(FramePointer);
    decoded.update = decoded.registers.s;
    decoded.memory.addressing.address = AddressBelowS;
    decoded.memory.access.stores = 1'b1;
    decoded.memory.access.shape = ShapeFrame;
    decoded.offset = {~29'(word_i[10:0]), 3'b0};  // Minus the size, minus 8.
    return decoded;
  endfunction

  function automatic decoded_t deallocframe();
    decoded_t decoded = access_at_s(SizeDouble);
    decoded.registers.d = pair(word_i[4:0]);
    decoded.registers.condition = '{word_i[12:11] != '0, word_i[13], word_i[11], word_i[9:8]};
    decoded.update = single(StackPointer);
    decoded.memory.access.loads = 1'b1;
    decoded.memory.access.shape = ShapeFrame;
    decoded.memory.access.returns = word_i[26];
    decoded.offset = 32'd8;
    return decoded;
  endfunction

  function automatic decoded_t load_locked();
    decoded_t decoded = access_at_s(word_i[12] ? SizeDouble : SizeWord);
    decoded.registers.d = '{used: 1'b1, pair: word_i[12], number: word_i[4:0]};
    decoded.memory.access.loads = 1'b1;
    decoded.memory.locked = 1'b1;
    return decoded;
  endfunction

  function automatic decoded_t store_locked();
    decoded_t decoded = access_at_s(word_i[22] ? SizeDouble : SizeWord);
    decoded.registers.x = '{used: 1'b1, pair: word_i[22], number: word_i[12:8]};
    decoded.registers.writes_predicate = 1'b1;
    decoded.registers.predicate_dest = word_i[1:0];
    decoded.memory.access.stores = 1'b1;
    decoded.memory.locked = 1'b1;
    return decoded;
  endfunction

  function automatic decoded_t clear_line();
    decoded_t decoded = access_at_s(SizeDouble);
    decoded.memory.access.stores = 1'b1;
    decoded.memory.access.clears_line = 1'b1;
    return decoded;
  endfunction

  function automatic decoded_t special();
    case (word_i) inside
      32'b1010_0000_100_?????_??_000???_???_?????: return allocframe();
      32'b1001_0000_000_?????_??_000000_000_?????,
      32'b1001_0110_000_?????_??_000000_000_?????,
      32'b1001_0110_000_?????_??_?010??_000_?????,
      32'b1001_0110_000_?????_??_?1?0??_000_?????:
      return deallocframe();
      32'b1001_0010_000_?????_??_0?0000_000_?????: return load_locked();
      32'b1010_0000_1?1_?????_??_0?????_000_000??: return store_locked();
      32'b1010_0000_110_?????_??_000000_000_00000: return clear_line();
      32'b1001_0100_000_?????_??_000???_???_?????,  // dcfetch
      32'b1010_0000_00?_?????_??_000000_000_00000,  // dccleana, dcinva
      32'b1010_0000_010_?????_??_000000_000_00000,  // dccleaninva
      32'b1010_0110_000_?????_??_0?????_000_00000,  // l2fetch
      32'b1010_0110_100_?????_??_0????0_000_00000,
      32'b1010_1000_0?0_00000_??_000000_000_00000:  // barrier, syncht
      return '0;
      default: return illegal();
    endcase
  endfunction

  always_comb begin
    decoded_o = '0;
    if (enable_i) begin
      if (word_i[31:21] inside {11'b1001_???0_000, 11'b1010_???0_???}) begin
        decoded_o = special();
        if (extender_i.valid) decoded_o.causes.illegal = 1'b1;
      end else begin
        decoded_o = ordinary();
      end
    end
  end

endmodule
