// Adds 1 to 1,000 by a recursion 1,000 calls deep. Each call keeps three registers, and a core has
// 96, so most of them go to the backing store and come back.

        .auto                                   // The assembler places the stops.
        .include "runtime.inc"

        .equ    DEPTH, 1000

        .text

// Returns 1 + 2 + ... + n in r8.
        .proc   sum
sum:
        alloc   loc0 = ar.pfs, 1, 2, 1, 0
        mov     loc1 = rp
        mov     r8 = 0
        adds    out0 = -1, in0
        cmp.ne  p6, p0 = 0, out0
(p6)    br.call.sptk rp = sum
        add     r8 = r8, in0
        mov     ar.pfs = loc0
        mov     rp = loc1
        br.ret.sptk rp
        .endp   sum

        .globl  _start
        .proc   _start
_start:
        alloc   r14 = ar.pfs, 0, 1, 2, 0
        mov     out0 = DEPTH
        br.call.sptk rp = sum
        mov     loc0 = r8
        print   "1 + 2 + ... + 1000 = "
        print_number loc0
        print   "\n"
        mov     r14 = DEPTH * (DEPTH + 1) / 2
        exit_unless_equal loc0, r14
        .endp   _start
