// How Linux serves the system calls of a Hexagon program. The numbers are its generic ones.

def Linux : SystemCalls {
  let Number = R6;
  let Arguments = [R0, R1, R2, R3, R4, R5];
  let Result = R0;
  let StatBytes = 128;
  let StatMode = 16;
  let StatBlockSize = 56;

  let Read = 63;
  let Write = 64;
  let Exit = [93, 94];
  let Others = (calls
    65:$readv, 66:$writev, 57:$close, 23:$dup, 24:$dup2, 25:$fcntl, 29:$ioctl, 62:$lseek,
    [82, 83]:$fsync, 80:$fstat, 79:$fstatat, 291:$statx, 17:$getcwd,
    [34, 35, 38, 48, 49, 56, 78, 276, 439]:$path,

    214:$brk, 222:$mmap, 215:$munmap, 216:$mremap, 233:$madvise, 226:$mprotect,

    96:$set_tid_address, 99:$set_robust_list, 293:$rseq, [98, 422]:$futex, 124:$sched_yield,
    123:$sched_getaffinity, [172, 178]:$getpid, 173:$getppid, [174, 175, 176, 177]:$getuid,
    134:$rt_sigaction, 135:$rt_sigprocmask, [129, 130]:$kill, 131:$tgkill, 163:$getrlimit,
    261:$prlimit64, 278:$getrandom, 160:$uname, 179:$sysinfo,

    113:$clock_gettime, 403:$clock_gettime64, 114:$clock_getres, 406:$clock_getres64,
    115:$clock_nanosleep, 407:$clock_nanosleep64, 101:$nanosleep, 169:$gettimeofday, 153:$times,
    165:$getrusage);
}

// The low bits of e_flags spell the version in hexadecimal.
defvar LaterVersions = [
  ForeignElf<0x3ff, 0x68, "Hexagon V68">,
  ForeignElf<0x3ff, 0x69, "Hexagon V69">,
  ForeignElf<0x3f0, 0x70, "Hexagon V71 or later">
];
