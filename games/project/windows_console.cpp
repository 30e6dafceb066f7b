#include "games/project/console.h"

#include <qt_windows.h>

#include <cstdio>
#include <cstdlib>
#include <shellapi.h>

namespace tricade {

QStringList argumentsOf(int argc, char** /*argv*/) {
    // argv has been through the local code page.
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromWCharArray(wide[index]);
    LocalFree(wide);
    return arguments;
}

void writeLine(Stream stream, const QString& line) {
    const DWORD which = stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
    // The programs open no console, so what is not redirected goes to the one that started them, if any.
    if (GetFileType(GetStdHandle(which)) == FILE_TYPE_UNKNOWN)
        AttachConsole(ATTACH_PARENT_PROCESS);
    const QString text = line + '\n';
    DWORD written = 0;
    // A console takes UTF-16, whatever its code page. For a pipe or a file this call fails.
    if (!WriteConsoleW(GetStdHandle(which), text.utf16(), static_cast<DWORD>(text.size()), &written,
                       nullptr)) {
        const QByteArray bytes = text.toUtf8();
        WriteFile(GetStdHandle(which), bytes.constData(), static_cast<DWORD>(bytes.size()), &written,
                  nullptr);
    }
}

void exitAtOnce(int code) {
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), code);
    std::abort();
}

} // namespace tricade
