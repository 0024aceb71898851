//! Landlock says which files a program may open, and seccomp which system calls it may make.

use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs, io, thread};

use ::rlimit::Resource;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, path_beneath_rules,
};
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, Le, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::rights::Rights;

/// The memory that a process may write to, its threads' stacks included, and the size of a file.
const LIMITS: [(Resource, u64); 3] = [
    (Resource::DATA, 2 << 30),
    (Resource::FSIZE, 256 << 20),
    (Resource::CORE, 0),
];

/// How many processes and threads a script may add to those that the machine has.
const SPARE_TASKS: u64 = 1000;

/// The kernel counts all of a user's threads against this, wherever they run, unless that is root.
/// It is worked out once, or each new process could add as many again.
static MOST_TASKS: LazyLock<Option<u64>> = LazyLock::new(|| {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let (_running, rest) = load.split_once('/')?;
    let tasks: u64 = rest.split(' ').next()?.parse().ok()?;
    Some(tasks + SPARE_TASKS)
});

/// Calls that reach no further than the process itself, its open files, and what Landlock lets it.
/// Not among them: sockets, signals to others, process groups, and a file's mode, owner and times.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2,
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_prctl,
    SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_getcpu,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
    SYS_timerfd_create, SYS_timerfd_settime,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getgroups, SYS_getrusage, SYS_times, SYS_uname, SYS_sysinfo, SYS_getrandom,
    SYS_execve, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
];

/// Older forms of those, which ARM does not have.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_time,
    SYS_getpgrp, SYS_getrlimit, SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

/// Whether this kernel has both. Each is tried, since a container may have switched it off.
pub(crate) fn is_available() -> bool {
    static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
        // A filter holds only for the thread that takes it.
        let try_filter = || filter(false).is_ok_and(|bpf| seccompiler::apply_filter(&bpf).is_ok());
        ruleset(&Rights::default()).is_ok() && thread::spawn(try_filter).join().unwrap_or(false)
    });
    *IS_AVAILABLE
}

/// Holds `command` to these rights, from before its first instruction.
#[allow(unsafe_code)]
pub(crate) fn restrict(command: &mut Command, rights: &Rights) -> io::Result<()> {
    let mut ruleset = Some(ruleset(rights).map_err(io::Error::other)?);
    let filter = filter(rights.starts_processes).map_err(io::Error::other)?;
    let tasks = rights.starts_processes.then(|| *MOST_TASKS).flatten();
    let tasks = tasks.map(|most| (Resource::NPROC, most));
    let enter = move || {
        for (resource, most) in LIMITS.into_iter().chain(tasks) {
            let most = most.min(resource.get_soft()?);
            resource.set(most, most)?;
        }
        // SAFETY: The call takes no pointer. It keeps from the program what the marker's shell left open.
        unsafe { syscall(SYS_close_range, 3, c_uint::MAX, CLOSE_RANGE_CLOEXEC) };
        let ruleset = ruleset.take().ok_or(io::ErrorKind::InvalidInput)?;
        if ruleset.restrict_self().is_err() || seccompiler::apply_filter(&filter).is_err() {
            return Err(io::Error::last_os_error());
        }
        Ok(())
    };
    // SAFETY: Between fork and exec, `enter` only makes system calls: it takes no lock and allocates nothing.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

fn ruleset(rights: &Rights) -> Result<RulesetCreated, RulesetError> {
    let (read, all) = (AccessFs::from_read(ABI::V5), AccessFs::from_all(ABI::V5));
    let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(all)?
        .create()?
        .add_rules(path_beneath_rules(&rights.readable, read))?
        .add_rules(path_beneath_rules(&rights.writable, all & !devices))?
        .add_rules(path_beneath_rules(["/dev/null"], all))
}

/// Any other call fails as if the kernel did not have it, so that libraries fall back on older ones.
fn filter(starts_processes: bool) -> Result<BpfProgram, BackendError> {
    let mut calls: BTreeMap<_, Vec<SeccompRule>> = BTreeMap::new();
    calls.extend(HARMLESS.iter().chain(OLDER).map(|&call| (call, Vec::new())));
    let mut allow_if = |call, argument, test: SeccompCmpOp, value: c_int| {
        // A pointer is null only if all of it is, but the kernel reads half of a flag's register.
        let width = if call == SYS_prlimit64 {
            SeccompCmpArgLen::Qword
        } else {
            SeccompCmpArgLen::Dword
        };
        let condition = SeccompCondition::new(argument, width, test, value as u64)?;
        let rule = SeccompRule::new(vec![condition])?;
        calls.entry(call).or_default().push(rule);
        Ok::<_, BackendError>(())
    };
    let has = |bits: c_int| MaskedEq(bits as u64);
    // Before Linux 6.2, Landlock lets a file be emptied by opening it to read.
    #[cfg(target_arch = "x86_64")]
    let opens = [(SYS_openat, 2), (SYS_open, 1)];
    #[cfg(not(target_arch = "x86_64"))]
    let opens = [(SYS_openat, 2)];
    for (call, flags) in opens {
        allow_if(call, flags, has(O_TRUNC), 0)?;
        allow_if(call, flags, has(O_WRONLY | O_RDWR), O_WRONLY)?;
        allow_if(call, flags, has(O_WRONLY | O_RDWR), O_RDWR)?;
    }
    // Other commands of these two can have signals sent to another process.
    allow_if(SYS_fcntl, 1, Le, F_SETFL)?;
    allow_if(SYS_fcntl, 1, Eq, F_DUPFD_CLOEXEC)?;
    for request in [TCGETS, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX] {
        allow_if(SYS_ioctl, 1, Eq, request as c_int)?;
    }
    allow_if(SYS_prlimit64, 2, Eq, 0)?;
    // Such a pair is a pipe: it can reach no one else. JDK 8 makes one before it reads a file.
    allow_if(SYS_socketpair, 1, has(0xf), SOCK_STREAM)?;
    allow_if(SYS_clone, 0, has(CLONE_THREAD), CLONE_THREAD)?;
    if starts_processes {
        allow_if(SYS_clone, 0, has(CLONE_PARENT | CLONE_NEWUSER), 0)?;
        #[cfg(target_arch = "x86_64")]
        calls.extend([SYS_fork, SYS_vfork].map(|call| (call, Vec::new())));
    }
    let refusal = SeccompAction::Errno(ENOSYS as u32);
    let architecture = env::consts::ARCH.try_into()?;
    SeccompFilter::new(calls, refusal, SeccompAction::Allow, architecture)?.try_into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_can_start_only_so_many_processes() {
        let Some(most) = MOST_TASKS.filter(|_| is_available()) else {
            return eprintln!("skipped: this kernel confines nothing");
        };
        let scratch = tempfile::tempdir().unwrap();
        let mut shell = Command::new("sh");
        restrict(&mut shell, &Rights::to_run(&["sh".into()], scratch.path())).unwrap();
        // The second is how dash spells it.
        let printed = shell
            .args(["-c", "ulimit -u || ulimit -p"])
            .output()
            .unwrap();
        let limit: u64 = str::from_utf8(&printed.stdout)
            .unwrap()
            .trim()
            .parse()
            .unwrap();
        assert!(limit <= most, "{limit}");
    }
}
