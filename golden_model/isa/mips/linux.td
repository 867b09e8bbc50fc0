// How Linux starts a MIPS program and serves its system calls, for the o32 and n64 ABIs.

class MipsLinux<int first> : SystemCalls {
  let Number = R2;
  let Result = R2;
  let Failed = R7;
  let ThreadPointer = UserLocal;
  let FirstNumber = first;
  let NoSuchCall = 89;
  let MapAnonymous = 0x800;
  let StatBytes = 104;
  let StatMode = 24;
  let StatBlockSize = 88;
}

def LinuxO32 : MipsLinux<4000> {
  let Arguments = [R4, R5, R6, R7];
  let StackArguments = 16;
  let Read = 3;
  let Write = 4;
  let Exit = [1, 246];
  let Others = (calls
    145:$readv, 146:$writev, 6:$close, 41:$dup, [63, 327]:$dup2, [55, 220]:$fcntl, 54:$ioctl,
    [19, 140]:$lseek, [118, 152]:$fsync, 215:$fstat, 293:$fstatat, 366:$statx, 203:$getcwd,
    [5, 8, 10, 12, 33, 38, 39, 40, 85, 106, 107, 213, 214, 288, 289, 294, 295, 298, 300, 439]:$path,

    45:$brk, [90, 210]:$mmap, 91:$munmap, 167:$mremap, 218:$madvise, 125:$mprotect, 147:$cacheflush,

    283:$set_thread_area, 252:$set_tid_address, 309:$set_robust_list, 367:$rseq, [238, 422]:$futex,
    162:$sched_yield, 240:$sched_getaffinity, [20, 222]:$getpid, 64:$getppid,
    [24, 47, 49, 50]:$getuid, 194:$rt_sigaction, 195:$rt_sigprocmask, [37, 236]:$kill, 266:$tgkill,
    76:$getrlimit, 338:$prlimit64, 353:$getrandom, 122:$uname, 116:$sysinfo,

    263:$clock_gettime, 403:$clock_gettime64, 264:$clock_getres, 406:$clock_getres64,
    265:$clock_nanosleep, 407:$clock_nanosleep64, 166:$nanosleep, 78:$gettimeofday, 13:$time,
    43:$times, 77:$getrusage);
}

def LinuxN64 : MipsLinux<5000> {
  let Arguments = [R4, R5, R6, R7, R8, R9];
  let Read = 0;
  let Write = 1;
  let Exit = [58, 205];
  let Others = (calls
    18:$readv, 19:$writev, 3:$close, 31:$dup, [32, 286]:$dup2, 70:$fcntl, 15:$ioctl, 8:$lseek,
    [72, 73]:$fsync, 5:$fstat, 252:$fstatat, 326:$statx, 77:$getcwd,
    [2, 4, 6, 20, 78, 80, 81, 82, 83, 85, 87, 247, 248, 253, 254, 257, 259, 439]:$path,

    12:$brk, 9:$mmap, 11:$munmap, 24:$mremap, 27:$madvise, 10:$mprotect, 197:$cacheflush,

    242:$set_thread_area, 212:$set_tid_address, 268:$set_robust_list, 327:$rseq, 194:$futex,
    23:$sched_yield, 196:$sched_getaffinity, [38, 178]:$getpid, 108:$getppid,
    [100, 102, 105, 106]:$getuid, 13:$rt_sigaction, 14:$rt_sigprocmask, [60, 192]:$kill,
    225:$tgkill, 95:$getrlimit, 297:$prlimit64, 313:$getrandom, 61:$uname, 97:$sysinfo,

    222:$clock_gettime, 223:$clock_getres, 224:$clock_nanosleep, 34:$nanosleep, 94:$gettimeofday,
    98:$times, 96:$getrusage);
}

// The segment PT_MIPS_ABIFLAGS has the ISA level in byte 2 and the floating-point ABI in byte 7.
class AbiFlagsByte<int offset, list<int> values> : ElfTest<0x70000003, offset, 0xff, values>;
defvar FloatAbi = 7;
defvar FpDouble = 1;  // In o32, a double takes a pair of registers.
defvar FpSingle = 2;
defvar FpXx = 5;  // For either value of FR.
defvar Fp64 = 6;
defvar Fp64A = 7;

def LegacyNans : ElfWarning<
    [ElfFlags</*EF_MIPS_NAN2008=*/0x400, 0>,
     AbiFlagsByte<FloatAbi, [FpDouble, FpSingle, FpXx, Fp64, Fp64A]>],
    "it is marked for legacy NaNs, but runs with those of IEEE 754-2008">;

// As in Linux, an o32 file starts with FR=0 if it needs that, or is too old to say.
def PairedRegisters : ElfSetting<[AbiFlagsByte<FloatAbi, [FpDouble]>], FR, 0>;
def NoAbiFlags : ElfSetting<[AbiFlagsByte<2, [0]>, ElfFlags</*EF_MIPS_FP64=*/0x200, 0>], FR, 0>;
