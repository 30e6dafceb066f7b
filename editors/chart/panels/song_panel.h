#pragma once

#include "editors/chart/song_document.h"
#include "games/engine/menu/inspector.h"

namespace tricade {
class UserSettings;
} // namespace tricade

namespace tricade::taptap {

/// The song's details.
class SongPanel : public Inspector {
    Q_OBJECT
public:
    SongPanel(SongDocument& document, UserSettings& settings);

    /// Empty if the user cancels. Throws FileError.
    QString askForMusic();
    /// Asks for an audio file, and makes it the song's music. Throws FileError.
    void chooseMusic();
    /// Throws FileError if the file cannot be played.
    void setMusic(const QString& path);

signals:
    void previewRequested();

private:
    template <class Value>
    Binding<Value> field(const QString& label, Value SongDetails::*member);
    QWidget* addText(const QString& label, QString SongDetails::*member);
    void addPicture(const QString& label, QString SongDetails::*member);
    /// With the picture itself below the field.
    void addShownPicture(const QString& label, QString SongDetails::*member);
    void addFile(const QString& label, const QString& icon, QString SongDetails::*member,
                 const std::function<QString()>& ask);

    SongDocument& m_document;
    UserSettings& m_settings;
};

/// For a field that sets a song's or a chart's DISPLAYBPM.
QString shownTempoHelp();

} // namespace tricade::taptap
