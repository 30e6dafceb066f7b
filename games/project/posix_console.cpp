#include "games/project/console.h"

#include <cstdio>
#include <cstdlib>

namespace tricade {

QStringList argumentsOf(int argc, char** argv) {
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    return arguments;
}

void writeLine(Stream stream, const QString& line) {
    const QByteArray bytes = line.toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, bytes.size(), stream == Stream::Output ? stdout : stderr);
}

void exitAtOnce(int code) {
    std::fflush(nullptr);
    std::_Exit(code);
}

} // namespace tricade
