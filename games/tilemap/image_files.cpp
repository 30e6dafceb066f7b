#include "games/tilemap/image_files.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/images/image_file.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHash>
#include <QImageReader>
#include <QtEndian>

#include <mutex>

namespace tricade::tilemap {
namespace {

constexpr int longestMeasuredSide = 1 << 20;

/// Null if there are no bytes to read.
std::unique_ptr<QIODevice> openImage(const Image& image) {
    try {
        if (isFile(image.path))
            return openFile(image.path);
    } catch (const FileError&) {
        return nullptr;
    }
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(image.embedded);
    return !image.embedded.isEmpty() && buffer->open(QIODevice::ReadOnly) ? std::move(buffer) : nullptr;
}

/// Nearly every image is a PNG, which states its size at a fixed place. This spares loading Qt's plugins.
std::optional<QSize> sizeOfPng(QIODevice& device) {
    constexpr int headerSize = 24;
    const QByteArray header = device.peek(headerSize);
    if (header.size() < headerSize || !header.startsWith("\x89PNG"))
        return std::nullopt;
    const auto side = [&](int offset) {
        return int(std::min<quint32>(qFromBigEndian<quint32>(header.data() + offset), longestMeasuredSide));
    };
    return QSize(side(16), side(20));
}

/// A drawing may have text in it, and Qt aborts if a program without a GUI asks for a font.
bool needsMissingFonts(const QImageReader& reader) {
    return !qobject_cast<QGuiApplication*>(QCoreApplication::instance()) &&
           (reader.format().startsWith("svg") || reader.format() == "pdf");
}

QImage decodeWith(QImageReader& reader) {
    return needsMissingFonts(reader) ? QImage() : readWithinLimits(reader);
}

} // namespace

std::optional<QSize> measure(const Image& image) {
    const auto device = openImage(image);
    if (!device)
        return std::nullopt;
    if (const auto size = sizeOfPng(*device))
        return size;
    QImageReader reader(device.get());
    if (needsMissingFonts(reader))
        return std::nullopt;
    QSize size = reader.size();
    // A few formats tell their size only by being read.
    if (!reader.supportsOption(QImageIOHandler::Size) && reader.canRead())
        size = decodeWith(reader).size();
    if (size.isEmpty())
        return std::nullopt;
    return size.boundedTo({longestMeasuredSide, longestMeasuredSide});
}

QImage decode(const Image& image) {
    const auto device = openImage(image);
    QImageReader reader(device.get());
    return device ? decodeWith(reader) : QImage();
}

bool canBeDecoded(const Image& image) {
    constexpr qsizetype mostRemembered = 100'000;
    static std::mutex mutex;
    static QHash<QString, bool> known;
    const QString key = isFile(image.path) ? fileStamp(image.path) : contentHash(image.embedded);
    const std::scoped_lock lock(mutex);
    if (known.size() > mostRemembered)
        known.clear();
    if (!known.contains(key)) {
        const auto device = openImage(image);
        QImageReader reader(device.get());
        known.insert(key, device && (needsMissingFonts(reader) || !decodeWith(reader).isNull()));
    }
    return known.value(key);
}

} // namespace tricade::tilemap
