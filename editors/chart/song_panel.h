#pragma once

#include "editors/chart/transport.h"
#include "editors/common/inspector.h"

namespace tricade::taptap {

/// The song's details, its timing at the cursor, and the current chart's details.
class SongPanel : public Inspector {
    Q_OBJECT
public:
    SongPanel(ChartCursor& cursor, const Transport& transport);

    /// Asks for an audio file, and makes it the song's music.
    void chooseMusic();
    /// Throws FileError if the file cannot be played.
    void setMusic(const QString& path);

private:
    void rebuild();
    void addSongFields();
    void addTimingFields();
    void addChartFields();
    template <class Value>
    Binding<Value> songField(const QString& label, Value SongDetails::*member);
    template <class Value>
    Binding<Value> chartField(const QString& label, Value Chart::*member);
    void editTiming(const QString& label, const std::function<void(TimingData&)>& change);

    ChartCursor& m_cursor;
    SongDocument& m_document;
};

} // namespace tricade::taptap
