// What the examples share: output, and an exit status that says whether the result was right.

        .equ    SYS_EXIT, 1025
        .equ    SYS_WRITE, 1027
        .equ    SYSCALL, 0x100000

// Prints a string. It uses out0 and out1.
        .macro  print text
        .data
1:      .ascii  "\text"
2:      .text
        movl    out0 = 1b
        mov     out1 = 2b - 1b
        br.call.sptk rp = write
        .endm

// Prints a register in decimal. It uses out0.
        .macro  print_number register
        mov     out0 = \register
        br.call.sptk rp = write_number
        .endm

// Exits with 0 if the two registers are equal, or else with 1.
        .macro  exit_unless_equal a, b
        cmp.eq  p6, p7 = \a, \b
        mov     r15 = SYS_EXIT
(p6)    mov     out0 = 0
(p7)    mov     out0 = 1
        break   SYSCALL
        .endm

        .text

// write(address, bytes)
        .proc   write
write:
        alloc   r14 = ar.pfs, 2, 0, 3, 0
        mov     out0 = 1                        // Standard output.
        mov     out1 = in0
        mov     out2 = in1
        mov     r15 = SYS_WRITE
        break   SYSCALL
        br.ret.sptk rp
        .endp   write

// write_number(unsigned value)
        .proc   write_number
write_number:
        alloc   loc0 = ar.pfs, 1, 2, 2, 0
        mov     loc1 = rp
        adds    out0 = 16, sp                   // The digits grow down from the caller's scratch
        adds    sp = -32, sp                    // area, into a frame of our own.
        mov     out1 = 0
        movl    r14 = 0xcccccccccccccccd        // 2^67 / 10, rounded up.
        setf.sig f6 = r14
.Ldigit:
        setf.sig f7 = in0
        xmpy.hu f7 = f7, f6
        getf.sig r14 = f7
        shr.u   r14 = r14, 3                    // value / 10
        shladd  r15 = r14, 2, r14
        shl     r15 = r15, 1
        sub     r15 = in0, r15                  // value % 10
        adds    r15 = 0x30, r15
        adds    out0 = -1, out0
        adds    out1 = 1, out1
        st1     [out0] = r15
        mov     in0 = r14
        cmp.ne  p6, p0 = 0, r14
(p6)    br.cond.sptk .Ldigit

        br.call.sptk rp = write
        adds    sp = 32, sp
        mov     ar.pfs = loc0
        mov     rp = loc1
        br.ret.sptk rp
        .endp   write_number
