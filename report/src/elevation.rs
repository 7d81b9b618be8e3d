//! Whether this process runs as administrator on Windows.
//!
//! The loader then ignores what an ordinary process could have set: its variables that name
//! manifests, and the user's registry.

/// By the loader's own measure, which is the integrity level.
#[cfg(windows)]
pub fn is_elevated() -> bool {
    use windows_sys::Win32::Security::{
        GetSidSubAuthority, GetTokenInformation, TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
    };

    /// What `GetCurrentProcessToken` gives, which only the C headers have.
    const OWN_TOKEN: isize = -4;
    const HIGH: u32 = 0x3000;
    // The label, and after it the id that it points to.
    let mut answer = [TOKEN_MANDATORY_LABEL::default(); 8];
    let (room, mut size) = (size_of_val(&answer) as u32, 0);
    let into = answer.as_mut_ptr();
    // SAFETY: the answer has that room, and the id of a level has one sub-authority.
    unsafe {
        GetTokenInformation(OWN_TOKEN as _, TokenIntegrityLevel, into.cast(), room, &mut size) != 0
            && *GetSidSubAuthority((*into).Label.Sid, 0) >= HIGH
    }
}

/// Elsewhere the loader distrusts only a set-user-id program, which vksan is not.
#[cfg(not(windows))]
pub fn is_elevated() -> bool {
    false
}
