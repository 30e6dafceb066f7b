#pragma once

#include "editors/chart/chart_cursor.h"
#include "games/engine/menu/inspector.h"

namespace tricade::taptap {

/// The song's details and the current chart's details.
class SongPanel : public Inspector {
    Q_OBJECT
public:
    explicit SongPanel(ChartCursor& cursor);

    /// Empty if the user cancels.
    QString askForMusic();
    /// Asks for an audio file, and makes it the song's music.
    void chooseMusic();
    void chooseBanner();
    /// Throws FileError if the file cannot be played.
    void setMusic(const QString& path);

private:
    void rebuild();
    void addSongFields();
    void addFile(const QString& label, QString SongDetails::*member, const std::function<void()>& choose);
    void addChartFields();
    template <class Value>
    Binding<Value> songField(const QString& label, Value SongDetails::*member);
    template <class Value>
    Binding<Value> chartField(const QString& label, Value Chart::*member);

    ChartCursor& m_cursor;
    SongDocument& m_document;
};

} // namespace tricade::taptap
