//! The terminal that Windows opens for a program that is started with a double click.
#![allow(unsafe_code, reason = "calls to Windows")]

use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Closes it if it was opened for this program alone, and says whether it was.
pub fn close_if_ours() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list has the length that is given, and the other call takes nothing.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 }
}

/// Shows an error to someone who has no terminal, and waits until they have read it.
pub fn show_error(message: &str) {
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
    let (message, title) = (wide(message), wide("Kyotai"));
    // SAFETY: both strings end with a zero and outlive the call, and the box needs no owner.
    unsafe { MessageBoxW(null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}
