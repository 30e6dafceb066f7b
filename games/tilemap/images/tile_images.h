#pragma once

#include "games/tilemap/map.h"

#include <QHash>
#include <QImage>

namespace tricade::tilemap {

/// The pixels behind a map's images, each read once. It needs no display.
class TileImages {
public:
    /// Premultiplied, with its colour key applied; null if it cannot be read.
    QImage picture(const Image& image);
    /// A placeholder stands in for a tile that has no picture.
    QImage tile(const Tileset& tileset, int id, QSize placeholderSize);
    /// Flipped as the gid says.
    QImage tile(const Map& map, Gid gid);

    /// Forgets everything, after files have changed.
    void clear();
    /// Changes with each clear(), for those who keep pictures made from these.
    int generation() const { return m_generation; }

private:
    /// Looking one up neither allocates nor reads an embedded picture's bytes, so a frame may do it.
    struct Key {
        QString path;
        QByteArray embedded;
        std::optional<Argb> colourKey;

        bool operator==(const Key& other) const {
            return path == other.path && colourKey == other.colourKey &&
                   (embedded.isSharedWith(other.embedded) || embedded == other.embedded);
        }
        friend size_t qHash(const Key& key, size_t seed = 0) {
            return qHashMulti(seed, key.path, key.embedded.size());
        }
    };

    QHash<Key, QImage> m_pictures;
    int m_generation = 0;
};

QImage tinted(QImage image, std::optional<Argb> tint);

} // namespace tricade::tilemap
