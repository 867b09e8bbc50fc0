// Moves the whole state between the registers and the variables of judge_stub.c.

.set CONTROL, 128  // In StubHeader.

.macro each_pair move
  .irp n, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30
    \move \n
  .endr
.endm

.macro each_control move
  .irp n, 0, 1, 2, 3, 4, 6, 7, 8, 10, 11, 12, 13, 16, 17
    \move \n
  .endr
.endm

.macro each_vector move
  .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \move \n
  .endr
.endm

.macro load_pair n
  .word 0x91c0c000 | (\n / 2) << 5 | \n  // Rdd = memd(r0 + #4 * n)
.endm
.macro save_pair n
  .word 0xa1c0c000 | \n << 8 | \n / 2  // memd(r0 + #4 * n) = Rtt
.endm
.macro load_control n
  r1 = memw(r0 + #(CONTROL + 4 * \n))
  c\n = r1
.endm
.macro save_control n
  r1 = c\n
  memw(r0 + #(CONTROL + 4 * \n)) = r1
.endm
.macro load_vector n
  v\n = vmem(r0++#1)
.endm
.macro save_vector n
  vmem(r0++#1) = v\n
.endm

.text
.globl _start, enter_case, leave_first, leave_second, load_vectors, save_vectors

_start:
  r29 = ##(stack + 4096)
  jump start

// r0 points to the StubVectors.
load_vectors:
  r1 = add(r0, #32 * 128)
  r2 = #-1
  .irp n, 0, 1, 2, 3
    v0 = vmem(r1++#1)
    q\n = vand(v0, r2)
  .endr
  each_vector load_vector
  jumpr r31

save_vectors:
  each_vector save_vector
  r2 = ##0x01010101
  .irp n, 0, 1, 2, 3
    v0 = vand(q\n, r2)
    vmem(r0++#1) = v0
  .endr
  jumpr r31

enter_case:
  // QEMU keeps what an earlier case wrote to c5 and the counters.
  r0 = #0
  .irp n, 5, 14, 15, 18, 19, 30, 31
    .word 0x6220c000 | \n  // Cd = r0
  .endr
  r0 = ##header
  each_control load_control
  each_pair load_pair
  r1:0 = memd(r0 + #0)
  jump ##springboard

// QEMU adds gp to an absolute address, unless the access is conditional.
.macro leave exit
  { if (p0) memw(##header) = r0; if (!p0) memw(##header) = r0 }
  r0 = ##header
  memw(r0 + #4) = r1
  each_pair save_pair
  r2 = #\exit
.endm

leave_first:
  leave 0
  jump save
leave_second:
  leave 1
save:
  each_control save_control
  r0 = #0
  .irp name, usr, gp, framelimit, framekey
    \name = r0
  .endr
  r0 = r2
  r29 = ##(stack + 4096)
  jump finish_case

.bss
.p2align 3
stack:
  .space 4096
