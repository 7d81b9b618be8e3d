/* Makes Wine behave as Windows does for an ordinary user.
 *
 * It is built as bcryptprimitives.dll, which every Rust program imports and Wine 8 lacks. Wine
 * calls each process elevated, so the Khronos loader would ignore its variables. With this
 * library a process is elevated only if VKSAN_TESTS_ELEVATED is set.
 */

#include <string.h>
#include <windows.h>
#include <ntsecapi.h>
#include <winternl.h>

NTSTATUS NTAPI NtQueryInformationToken(HANDLE, TOKEN_INFORMATION_CLASS, void *, ULONG, ULONG *);

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, count);
}

static BOOL WINAPI of_a_user(HANDLE token, TOKEN_INFORMATION_CLASS class, void *answer, DWORD room,
                             DWORD *size) {
    NTSTATUS status = NtQueryInformationToken(token, class, answer, room, size);
    if (status != 0) {
        SetLastError(RtlNtStatusToDosError(status));
        return FALSE;
    }
    if (class == TokenIntegrityLevel) {
        TOKEN_MANDATORY_LABEL *level = answer;
        *GetSidSubAuthority(level->Label.Sid, 0) = SECURITY_MANDATORY_MEDIUM_RID;
    }
    return TRUE;
}

BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *reserved) {
    if (reason != DLL_PROCESS_ATTACH || GetEnvironmentVariableA("VKSAN_TESTS_ELEVATED", NULL, 0)) {
        return TRUE;
    }
    /* jmp [rip], and the address. */
    BYTE jump[14] = {0xff, 0x25};
    void *to = of_a_user;
    memcpy(jump + 6, &to, sizeof to);
    void *from = GetProcAddress(GetModuleHandleA("kernelbase.dll"), "GetTokenInformation");
    DWORD protection;
    if (!VirtualProtect(from, sizeof jump, PAGE_EXECUTE_READWRITE, &protection)) {
        return FALSE;
    }
    memcpy(from, jump, sizeof jump);
    return VirtualProtect(from, sizeof jump, protection, &protection);
}
