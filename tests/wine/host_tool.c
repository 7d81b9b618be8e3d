/* Runs the host's program of the same name, such as glslangValidator for glslangValidator.exe.
 *
 * Wine can start a program of the host, but a test could not wait for it or read its output.
 * Paths in the arguments must be relative.
 */

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static FARPROC from_wine(const char *library, const char *name) {
    return GetProcAddress(GetModuleHandleA(library), name);
}

int main(int count, char **arguments) {
    char *(*host_path)(const WCHAR *) = (void *)from_wine("kernel32.dll", "wine_get_unix_file_name");
    int (*spawn)(char **, int wait) = (void *)from_wine("ntdll.dll", "__wine_unix_spawnvp");

    char tool[_MAX_FNAME];
    _splitpath(arguments[0], NULL, NULL, tool, NULL);
    WCHAR folder[MAX_PATH], log[MAX_PATH];
    GetTempPathW(MAX_PATH, folder);
    GetTempFileNameW(folder, L"log", 0, log);

    char *shell[] = {"/bin/sh", "-c", "exec \"$@\" >\"$0\" 2>&1", host_path(log), tool};
    char **words = calloc(ARRAYSIZE(shell) + count, sizeof *words);
    memcpy(words, shell, sizeof shell);
    memcpy(words + ARRAYSIZE(shell), arguments + 1, (count - 1) * sizeof *words);
    int status = spawn(words, TRUE);

    _setmode(_fileno(stdout), _O_BINARY);
    FILE *said = _wfopen(log, L"rb");
    for (int byte; (byte = getc(said)) != EOF;) {
        putchar(byte);
    }
    fclose(said);
    DeleteFileW(log);
    return status;
}
