// IA-64 has no divide instruction. frcpa gives 8 good bits of a reciprocal, and fused multiply-adds
// refine it: here to an exact integer quotient, and to a correctly rounded double.

        .auto                                   // The assembler places the stops.
        .include "runtime.inc"

        .equ    DIVIDEND, 12345678901234567890
        .equ    DIVISOR, 998244353

        .text

// Returns the quotient of two unsigned integers in r8, and the remainder in r9. Status field 1 has
// the widest range and precision, and its flags do not matter.
        .proc   divide_integers
divide_integers:
        alloc   r14 = ar.pfs, 2, 0, 0, 0
        setf.sig f14 = in0
        sub     r14 = r0, in1
        setf.sig f9 = in1
        setf.sig f15 = r14
        fcvt.xuf.s1 f8 = f14                    // a
        fcvt.xuf.s1 f9 = f9                     // b
        frcpa.s1 f10, p6 = f8, f9               // y, about 1 / b
(p6)    fmpy.s1 f12 = f8, f10                   // q = a y
(p6)    fnma.s1 f11 = f9, f10, f1               // e = 1 - b y
(p6)    fma.s1  f12 = f12, f11, f12             // q += q e
(p6)    fma.s1  f10 = f10, f11, f10             // y += y e
(p6)    fmpy.s1 f11 = f11, f11                  // e *= e
(p6)    fma.s1  f12 = f12, f11, f12
(p6)    fma.s1  f10 = f10, f11, f10
(p6)    fnma.s1 f11 = f9, f12, f8               // r = a - b q
(p6)    fma.s1  f10 = f11, f10, f12             // q + r y
        fcvt.fxu.trunc.s1 f10 = f10
        xma.l   f11 = f10, f15, f14
        getf.sig r8 = f10
        getf.sig r9 = f11
        br.ret.sptk rp
        .endp   divide_integers

// f8 = f8 / f9. Only the last step rounds to a double, and sets the program's flags.
        .proc   divide_doubles
divide_doubles:
        frcpa.s0 f10, p6 = f8, f9               // With a special operand, this is the quotient.
        .rept   3
(p6)    fnma.s1 f11 = f9, f10, f1
(p6)    fma.s1  f10 = f10, f11, f10
        .endr
(p6)    fmpy.d.s1 f12 = f8, f10
(p6)    fnma.s1 f11 = f9, f12, f8
(p6)    fma.d.s0 f10 = f11, f10, f12
        mov     f8 = f10
        br.ret.sptk rp
        .endp   divide_doubles

        .globl  _start
        .proc   _start
_start:
        alloc   r14 = ar.pfs, 0, 5, 2, 0
        movl    loc0 = DIVIDEND
        movl    loc1 = DIVISOR
        mov     out0 = loc0
        mov     out1 = loc1
        br.call.sptk rp = divide_integers
        mov     loc2 = r8
        mov     loc3 = r9
        print_number loc0
        print   " / "
        print_number loc1
        print   " = "
        print_number loc2
        print   " remainder "
        print_number loc3

        mov     r14 = 355
        mov     r15 = 113
        setf.sig f8 = r14
        setf.sig f9 = r15
        fcvt.xf f8 = f8
        fcvt.xf f9 = f9
        br.call.sptk rp = divide_doubles
        getf.d  loc4 = f8

        // The first 15 digits of the fraction.
        fcvt.fxu.trunc f9 = f8
        getf.sig loc0 = f9
        fsub    f8 = f8, f9
        movl    r14 = 1000000000000000
        setf.sig f9 = r14
        fmpy    f8 = f8, f9
        fcvt.fxu.trunc f8 = f8
        getf.sig loc1 = f8
        print   "\n355 / 113 = "
        print_number loc0
        print   "."
        print_number loc1
        print   "\n"

        movl    r14 = 12367391675
        movl    r15 = 0x400921fb78121fb8        // The double nearest to 355 / 113.
        xor     r14 = r14, loc2
        xor     r15 = r15, loc4
        or      r14 = r14, r15
        exit_unless_equal r14, r0
        .endp   _start
