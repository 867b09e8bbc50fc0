// The dot product of (1, 2, ... 100) and (100, 99, ... 1), in a software-pipelined loop.

        .auto                                   // The assembler places the stops.
        .include "runtime.inc"

        .equ    LENGTH, 100
        .equ    STAGES, 4

        .bss
        .align  8
x:      .skip   8 * LENGTH
y:      .skip   8 * LENGTH

        .text
        .globl  _start
        .proc   _start
_start:
        alloc   r14 = ar.pfs, 0, 1, 2, 0

        // x counts up from its start, and y from its end.
        movl    r2 = x
        movl    r3 = y + 8 * (LENGTH - 1)
        mov     f6 = f1
        mov     ar.lc = LENGTH - 1
.Lfill:
        stfd    [r2] = f6, 8
        stfd    [r3] = f6, -8
        fadd.d  f6 = f6, f1
        br.cloop.sptk .Lfill

        // Each turn renames f32 to f33, p16 to p17, and so on. So a pair that is loaded under p16
        // is multiplied three turns later under p19, and the loop needs no prologue or epilogue.
        movl    r2 = x
        movl    r3 = y
        mov     f8 = f0
        mov     ar.lc = LENGTH - 1
        mov     ar.ec = STAGES
        mov     pr.rot = 1 << 16
        .explicit
        ;;
.Lkernel:
{ .mmf
(p16)   ldfd    f32 = [r2], 8
(p16)   ldfd    f36 = [r3], 8
(p19)   fma.d   f8 = f35, f39, f8
}
{ .mib
        br.ctop.sptk .Lkernel
        ;;
}
        .auto

        fcvt.fx f8 = f8
        getf.sig loc0 = f8
        print   "dot product = "
        print_number loc0
        print   "\n"
        mov     r14 = LENGTH * (LENGTH + 1) * (LENGTH + 2) / 6
        exit_unless_equal loc0, r14
        .endp   _start
