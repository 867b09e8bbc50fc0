# Finds the length of a vector with MSA and the FPU, and traps unless it is 13. It runs as it is
# with --isa mips32 or --isa mips64.

        .data
        .balign 16
vector: .float  3, 4, 12, 0

        .text
        lui     $a0, %hi(vector)
        ori     $a0, $a0, %lo(vector)
        ld.w    $w0, 0($a0)
        fmul.w  $w0, $w0, $w0
        shf.w   $w1, $w0, 0b01001110    # Swap the halves,
        fadd.w  $w0, $w0, $w1
        shf.w   $w1, $w0, 0b10110001    # and then the neighbours.
        fadd.w  $w0, $w0, $w1

        sqrt.s  $f0, $f0                # $f0 is the low end of $w0.
        cvt.w.s $f0, $f0
        mfc1    $v0, $f0
        tnei    $v0, 13
