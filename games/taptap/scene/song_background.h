#pragma once

#include "games/engine/draw/draw_list.h"
#include "games/taptap/content/song_folder.h"

#include <QFuture>

namespace tricade::taptap {

/// A song's own pictures behind its arrows. Each is read on another thread before its time, and only the last
/// few are kept.
class SongBackground {
public:
    /// `brightness` is from 0 to 1. Each of the `shades` is darkened further by its alpha. All of it is made
    /// one opaque picture, which is the cheapest thing to draw without a GPU.
    SongBackground(std::vector<TimedPicture> pictures, double brightness,
                   QList<std::pair<QRectF, int>> shades);

    /// Gives the first picture a moment to arrive.
    void prepare(double seconds);
    /// False if there is no picture to show.
    bool draw(DrawList& list, double seconds);
    /// The one last drawn; null if there was none.
    QImage picture() const;

private:
    struct Loaded {
        QString path;
        std::shared_ptr<QFuture<QImage>> picture;
    };

    std::size_t indexAt(double seconds) const;
    Loaded load(const QString& path);
    void makeArt(const Loaded& loaded);

    std::vector<TimedPicture> m_pictures;
    double m_brightness;
    QList<std::pair<QRectF, int>> m_shades;
    /// The latest last.
    QList<Loaded> m_loaded;
    QHash<QString, Art> m_arts;
    /// By path. An Art lasts for ever, so it holds its picture through this.
    std::shared_ptr<QHash<QString, std::weak_ptr<QFuture<QImage>>>> m_sources;
    std::optional<std::size_t> m_index;
    Loaded m_coming;
    Loaded m_shown;
};

} // namespace tricade::taptap
