# Prints a greeting, and exits with 0 if all of it was written.

        .set    noreorder
        .equ    SYS_EXIT, 4001
        .equ    SYS_WRITE, 4004

        .data
greeting:
        .ascii  "Hello from MIPS\n"
greeting_end:

        .text
        .globl  __start
__start:
        li      $a0, 1                  # Standard output.
        la      $a1, greeting
        la      $a2, greeting_end
        subu    $a2, $a2, $a1
        li      $v0, SYS_WRITE
        syscall

        xor     $a0, $v0, $a2           # Zero if the count is right,
        or      $a0, $a0, $a3           # and the error flag is clear.
        sltu    $a0, $zero, $a0
        li      $v0, SYS_EXIT
        syscall
