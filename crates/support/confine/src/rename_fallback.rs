//! A `rename` that works under Landlock ABI 1 (Linux 5.13 to 5.18).
//!
//! That ABI denies every rename between directories with `EXDEV`, and rustc writes each library by
//! one. The tools preload a shared library into rustc that exports this function as `rename`.

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::{fs, io};

/// `rename(2)`, which on `EXDEV` copies the file and removes the original, as `mv` does.
///
/// # Safety
///
/// `source` and `destination` must point to NUL-terminated strings.
pub unsafe fn rename_or_copy(source: *const c_char, destination: *const c_char) -> c_int {
    // SAFETY: the caller guarantees both pointers.
    let result = unsafe { libc::renameat(libc::AT_FDCWD, source, libc::AT_FDCWD, destination) };
    if result == 0 || io::Error::last_os_error().raw_os_error() != Some(libc::EXDEV) {
        return result;
    }
    // SAFETY: as above.
    let [source, destination] = [source, destination]
        .map(|path| OsStr::from_bytes(unsafe { CStr::from_ptr(path) }.to_bytes()));
    let Err(error) = fs::copy(source, destination).and_then(|_| fs::remove_file(source)) else {
        return 0;
    };
    // SAFETY: the location of this thread's `errno` is always valid.
    unsafe { *libc::__errno_location() = error.raw_os_error().unwrap_or(libc::EXDEV) };
    -1
}
