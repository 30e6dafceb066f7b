#pragma once

#include <QStringList>

namespace tricade {

/// Before there is an application object. Making one just for this would cost Qt Quick its screen reader
/// support, which the object's destructor removes.
QStringList argumentsOf(int argc, char** argv);

enum class Stream { Output, Error };

/// In UTF-8 and with a line feed, on every system.
void writeLine(Stream stream, const QString& line);

/// Ends the process without its libraries' teardown. That of Qt Multimedia sometimes crashes.
[[noreturn]] void exitAtOnce(int code);

} // namespace tricade
