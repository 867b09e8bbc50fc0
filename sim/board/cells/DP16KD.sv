// The ECP5's block RAM as Yosys uses it for memories of 9, 18 or 36 bits that start empty. Yosys
// has no model of it. Another mode stops the build or the run.
module DP16KD #(
    parameter int DATA_WIDTH_A = 18, DATA_WIDTH_B = 18,
    parameter string WRITEMODE_A = "NORMAL", WRITEMODE_B = "NORMAL",
    parameter string REGMODE_A = "NOREG", REGMODE_B = "NOREG",
    parameter string CLKAMUX = "CLKA", CLKBMUX = "CLKB",
    parameter string CSDECODE_A = "0b000", CSDECODE_B = "0b000",
    parameter string RESETMODE = "SYNC", ASYNC_RESET_RELEASE = "SYNC", GSR = "ENABLED"
) (
    input logic CLKA, CEA, OCEA, WEA, RSTA, CSA2, CSA1, CSA0,
    input logic CLKB, CEB, OCEB, WEB, RSTB, CSB2, CSB1, CSB0,
    input logic ADA13, ADA12, ADA11, ADA10, ADA9, ADA8, ADA7, ADA6, ADA5, ADA4, ADA3, ADA2, ADA1,
        ADA0,
    input logic ADB13, ADB12, ADB11, ADB10, ADB9, ADB8, ADB7, ADB6, ADB5, ADB4, ADB3, ADB2, ADB1,
        ADB0,
    input logic DIA17, DIA16, DIA15, DIA14, DIA13, DIA12, DIA11, DIA10, DIA9, DIA8, DIA7, DIA6,
        DIA5, DIA4, DIA3, DIA2, DIA1, DIA0,
    input logic DIB17, DIB16, DIB15, DIB14, DIB13, DIB12, DIB11, DIB10, DIB9, DIB8, DIB7, DIB6,
        DIB5, DIB4, DIB3, DIB2, DIB1, DIB0,
    output logic DOA17, DOA16, DOA15, DOA14, DOA13, DOA12, DOA11, DOA10, DOA9, DOA8, DOA7, DOA6,
        DOA5, DOA4, DOA3, DOA2, DOA1, DOA0,
    output logic DOB17, DOB16, DOB15, DOB14, DOB13, DOB12, DOB11, DOB10, DOB9, DOB8, DOB7, DOB6,
        DOB5, DOB4, DOB3, DOB2, DOB1, DOB0
);

  // At 36 bits, A only writes and B only reads, and each has the data pins of both.
  localparam bit Wide = DATA_WIDTH_A == 36;
  localparam int BytesA = DATA_WIDTH_A / 9, BytesB = DATA_WIDTH_B / 9;

  if (BytesA == 0 || BytesB == 0 || Wide != (DATA_WIDTH_B == 36) ||
      (!Wide && WRITEMODE_A != "READBEFOREWRITE") || REGMODE_A != "NOREG" || REGMODE_B != "NOREG" ||
      CLKAMUX != "CLKA" || CLKBMUX != "CLKB" || CSDECODE_A != "0b000" || CSDECODE_B != "0b000")
  begin : gen_unknown_mode
    $fatal(1, "this mode of DP16KD has no model");
  end

  logic [8:0] bytes_q[2048];
  logic [13:0] addr_a, addr_b;
  logic [17:0] in_a, in_b, out_a, out_b;
  logic [3:0][8:0] written, read_a_q, read_b_q;

  assign addr_a = {ADA13, ADA12, ADA11, ADA10, ADA9, ADA8, ADA7, ADA6, ADA5, ADA4, ADA3, ADA2, ADA1,
      ADA0};
  assign addr_b = {ADB13, ADB12, ADB11, ADB10, ADB9, ADB8, ADB7, ADB6, ADB5, ADB4, ADB3, ADB2, ADB1,
      ADB0};
  assign in_a = {DIA17, DIA16, DIA15, DIA14, DIA13, DIA12, DIA11, DIA10, DIA9, DIA8, DIA7, DIA6,
      DIA5, DIA4, DIA3, DIA2, DIA1, DIA0};
  assign in_b = {DIB17, DIB16, DIB15, DIB14, DIB13, DIB12, DIB11, DIB10, DIB9, DIB8, DIB7, DIB6,
      DIB5, DIB4, DIB3, DIB2, DIB1, DIB0};
  assign {DOA17, DOA16, DOA15, DOA14, DOA13, DOA12, DOA11, DOA10, DOA9, DOA8, DOA7, DOA6, DOA5,
      DOA4, DOA3, DOA2, DOA1, DOA0} = out_a;
  assign {DOB17, DOB16, DOB15, DOB14, DOB13, DOB12, DOB11, DOB10, DOB9, DOB8, DOB7, DOB6, DOB5,
      DOB4, DOB3, DOB2, DOB1, DOB0} = out_b;

  assign written = {in_b, in_a};
  assign {out_b, out_a} = Wide ? read_b_q : {read_b_q[1:0], read_a_q[1:0]};

  function automatic logic [10:0] place(logic [13:0] addr, int bytes, int index);
    return addr[13:3] & ~11'(bytes - 1) | 11'(index);
  endfunction

  // Above 9 bits, the lowest address pins are byte enables.
  always_ff @(posedge CLKA) begin
    for (int i = 0; i < BytesA; i++) begin
      if (CEA) read_a_q[i] <= bytes_q[place(addr_a, BytesA, i)];
      if (CEA && WEA && (BytesA == 1 || addr_a[i])) bytes_q[place(addr_a, BytesA, i)] <= written[i];
    end
    if (RSTA || RSTB || WEB || {CSA2, CSA1, CSA0, CSB2, CSB1, CSB0} != '0)
      $fatal(1, "the resets, the selects and writes on port B of DP16KD have no model");
  end

  always_ff @(posedge CLKB) begin
    for (int i = 0; i < BytesB; i++) if (CEB) read_b_q[i] <= bytes_q[place(addr_b, BytesB, i)];
  end

endmodule
