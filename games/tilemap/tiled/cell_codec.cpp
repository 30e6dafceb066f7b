#include "games/tilemap/tiled/cell_codec.h"

#include "games/core/tr.h"

#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <memory>
#include <vector>

namespace tricade::tilemap::tiled {
namespace {

using Fault = std::optional<QString>;

constexpr qsizetype bytesPerCell = sizeof(Gid);

qint64 cellCount(QRect area) {
    return qint64(area.width()) * area.height();
}

QString wrongCount(qint64 found, QRect area) {
    const QString wanted = QString("%1 × %2 = %3").arg(area.width()).arg(area.height()).arg(cellCount(area));
    return found > cellCount(area) ? Tr::tr("has more cells than its size of %1").arg(wanted)
                                   : Tr::tr("has %1 cells where its size needs %2").arg(found).arg(wanted);
}

const char* pastSpace(const char* at, const char* end) {
    while (at != end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
        ++at;
    return at;
}

/// Reads up to seven digits and their comma in one word, since a loop over digits mispredicts on every cell.
/// Null for anything else.
const char* readShortCell(const char* at, const char* end, Gid& gid) {
    if (end - at < 8)
        return nullptr;
    quint64 digits = qFromLittleEndian<quint64>(at) ^ 0x3030303030303030U;
    const int length = std::countr_zero(((digits + 0x7676767676767676U) | digits) & 0x8080808080808080U) / 8;
    if (length == 0 || length == 8 || at[length] != ',')
        return nullptr;
    digits <<= 8 * (8 - length);
    digits = (digits * 10 + (digits >> 8U)) & 0x00FF00FF00FF00FFU;
    digits = (digits * 100 + (digits >> 16U)) & 0x0000FFFF0000FFFFU;
    gid = static_cast<Gid>(digits * 10000 + (digits >> 32U));
    return at + length + 1;
}

Fault decodeCsv(QByteArrayView text, QRect area, CellGrid& grid) {
    std::vector<Gid> row(area.width());
    const char* end = text.data() + text.size();
    const char* at = pastSpace(text.data(), end);
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            if (at == end)
                return wrongCount(qint64(y) * area.width() + x, area);
            if (const char* beyond = readShortCell(at, end, row[x])) {
                at = pastSpace(beyond, end);
                continue;
            }
            const auto [next, error] = std::from_chars(at, end, row[x]);
            at = pastSpace(next, end);
            const bool hasComma = at != end && *at == ',';
            // Tiled ends each row with a comma, but files made by hand or by script often do not.
            if (error != std::errc() || (at == next && at != end && !hasComma))
                return Tr::tr("cell (%1, %2) is not a tile number").arg(area.x() + x).arg(area.y() + y);
            if (hasComma)
                at = pastSpace(at + 1, end);
        }
        grid.writeRow({area.x(), area.y() + y}, row);
    }
    return at == end ? Fault() : wrongCount(cellCount(area) + 1, area);
}

/// Stops at `size` bytes; a result one byte longer stands for any excess.
std::optional<QByteArray> unpack(const QByteArray& packed, CellEncoding encoding, qsizetype size) {
    QByteArray bytes(size + 1, Qt::Uninitialized);
    std::size_t produced = 0;
    if (encoding == CellEncoding::Zstd) {
        produced = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
        if (ZSTD_isError(produced))
            return ZSTD_getErrorCode(produced) == ZSTD_error_dstSize_tooSmall ? std::optional(bytes)
                                                                              : std::nullopt;
    } else {
        const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        // Tiled takes either wrapping under either name.
        const auto inflate =
            packed.startsWith("\x1F\x8B") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
        const auto result =
            inflate(inflater.get(), packed.data(), packed.size(), bytes.data(), size, &produced);
        if (result != LIBDEFLATE_SUCCESS)
            return result == LIBDEFLATE_INSUFFICIENT_SPACE ? std::optional(bytes) : std::nullopt;
    }
    bytes.truncate(static_cast<qsizetype>(produced));
    return bytes;
}

Fault decodeBase64(QByteArray text, CellEncoding encoding, QRect area, CellGrid& grid) {
    const qsizetype size = cellCount(area) * bytesPerCell;
    QByteArray bytes = QByteArray::fromBase64Encoding(std::move(text)).decoded;
    if (encoding != CellEncoding::Base64) {
        auto unpacked = unpack(bytes, encoding, size);
        if (!unpacked)
            return Tr::tr("its compressed cells are damaged");
        bytes = std::move(*unpacked);
    }
    if (bytes.size() != size)
        return wrongCount(bytes.size() > size ? cellCount(area) + 1 : bytes.size() / bytesPerCell, area);
    std::vector<Gid> row(area.width());
    for (int y = 0; y < area.height(); ++y) {
        qFromLittleEndian<Gid>(bytes.constData() + bytesPerCell * y * area.width(), area.width(), row.data());
        grid.writeRow({area.x(), area.y() + y}, row);
    }
    return {};
}

struct SpelledCell {
    std::array<char, 7> text{};
    std::uint8_t length = 0;
};

/// The commonest cells with their commas, to be copied without counting digits.
const std::vector<SpelledCell>& spelledCells() {
    static const auto table = [] {
        std::vector<SpelledCell> cells(10'000);
        for (Gid gid = 0; SpelledCell & cell : cells) {
            char* comma = std::to_chars(cell.text.data(), cell.text.data() + cell.text.size() - 1, gid++).ptr;
            *comma = ',';
            cell.length = static_cast<std::uint8_t>(comma + 1 - cell.text.data());
        }
        return cells;
    }();
    return table;
}

QByteArray encodeCsv(const CellGrid& grid, QRect area) {
    constexpr int longestCell = 11;
    std::vector<Gid> row(area.width());
    std::vector<char> line(row.size() * longestCell + 1);
    const std::span spelled(spelledCells());
    QByteArray text;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        grid.readRow({area.x(), y}, row);
        char* at = line.data();
        for (const Gid gid : row) {
            if (gid < spelled.size()) {
                std::memcpy(at, &spelled[gid], sizeof(SpelledCell));
                at += spelled[gid].length;
                continue;
            }
            at = std::to_chars(at, at + longestCell, gid).ptr;
            *at++ = ',';
        }
        *at++ = '\n';
        text.append(line.data(), at - line.data());
    }
    text.chop(2);
    return text;
}

QByteArray pack(const QByteArray& bytes, CellEncoding encoding, int level) {
    QByteArray packed;
    std::size_t size = 0;
    if (encoding == CellEncoding::Zstd) {
        packed.resize(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())));
        size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(),
                             level < 1 ? ZSTD_CLEVEL_DEFAULT : std::min(level, ZSTD_maxCLevel()));
    } else {
        constexpr int defaultLevel = 4;
        const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
            libdeflate_alloc_compressor(level < 0 ? defaultLevel : std::min(level, 9)),
            libdeflate_free_compressor);
        packed.resize(static_cast<qsizetype>(libdeflate_gzip_compress_bound(deflater.get(), bytes.size())));
        const auto deflate =
            encoding == CellEncoding::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
        size = deflate(deflater.get(), bytes.data(), bytes.size(), packed.data(), packed.size());
    }
    packed.truncate(static_cast<qsizetype>(size));
    return packed;
}

QByteArray littleEndianCells(const CellGrid& grid, QRect area) {
    QByteArray bytes(cellCount(area) * bytesPerCell, Qt::Uninitialized);
    std::vector<Gid> row(area.width());
    for (int y = 0; y < area.height(); ++y) {
        grid.readRow({area.x(), area.y() + y}, row);
        qToLittleEndian<Gid>(row.data(), area.width(), bytes.data() + bytesPerCell * y * area.width());
    }
    return bytes;
}

bool isPlainText(CellEncoding encoding) {
    return encoding == CellEncoding::Csv || encoding == CellEncoding::Xml;
}

} // namespace

std::optional<QString> decodeCells(QByteArray text, CellEncoding encoding, QRect area, CellGrid& grid) {
    return isPlainText(encoding) ? decodeCsv(text, area, grid)
                                 : decodeBase64(std::move(text), encoding, area, grid);
}

QByteArray encodeCells(const CellGrid& grid, QRect area, CellEncoding encoding, int level) {
    if (isPlainText(encoding))
        return encodeCsv(grid, area);
    QByteArray bytes = littleEndianCells(grid, area);
    if (encoding != CellEncoding::Base64)
        bytes = pack(bytes, encoding, level);
    return bytes.toBase64();
}

} // namespace tricade::tilemap::tiled
