// The vocabulary of the serial link. docs/fpga.md describes it, and sim/board/ is the other end.
package assay_link_pkg;

  localparam logic [7:0] Version = 8'd1;

  // On the wire, a frame is a header, a payload and a checksum between two flags.
  localparam logic [7:0] Flag = 8'h7e;
  localparam logic [7:0] Escape = 8'h7d;  // The next byte has its EscapedBit flipped.
  localparam logic [7:0] EscapedBit = 8'h20;

  typedef logic [5:0] sequence_t;

  typedef enum logic [1:0] {
    FrameRequest = 2'd0,
    FrameReplay  = 2'd1,  // Send the replies again, from this sequence number.
    FrameOpen    = 2'd2,  // Forget every request, and expect number 0.
    FrameReply   = 2'd3
  } frame_e;

  typedef struct packed {
    frame_e    kind;
    sequence_t number;
  } header_t;

  // Each request and each reply has a slot of RAM, chosen by the low bits of its number.
  localparam int unsigned SlotBytes = 512;
  typedef logic [$clog2(SlotBytes)-1:0] offset_t;

  typedef struct packed {
    logic [1:0] slot;
    offset_t    offset;
  } place_t;

  typedef struct packed {
    logic       is_end;  // The reply is over, and this is no part of it.
    logic [7:0] data;
  } reply_byte_t;

  // A command is a target in the upper half of a byte, and a debug operation in the lower.
  typedef enum logic [2:0] {
    TargetEnd      = 3'd0,
    TargetCore     = 3'd1,
    TargetMemory   = 3'd2,
    TargetTags     = 3'd3,
    TargetIdentity = 3'd4,
    TargetReset    = 3'd5,
    TargetRecords  = 3'd6
  } target_e;

  typedef enum logic [7:0] {
    RecordStatus = 8'd0,
    RecordWrite  = 8'd1,
    RecordStore  = 8'd2,
    RecordCommit = 8'd4
  } record_e;

  localparam int unsigned PageBytes = 64;

  typedef struct packed {
    logic damaged;    // A frame has failed its checksum since the host opened the link.
    logic running;
    logic open;
    logic heartbeat;
  } leds_t;

  // CRC-16 with the polynomial 0x1021. It is sent inverted, high byte first.
  localparam logic [15:0] CrcSeed = 16'hffff;
  localparam logic [15:0] CrcResidue = 16'h1d0f;

  function automatic logic [15:0] crc_step(logic [15:0] crc, logic [7:0] data);
    logic [15:0] next = crc ^ {data, 8'h00};
    for (int i = 0; i < 8; i++) next = {next[14:0], 1'b0} ^ (next[15] ? 16'h1021 : 16'h0000);
    return next;
  endfunction

endpackage
