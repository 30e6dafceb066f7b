#pragma once

#include "editors/common/editor.h"
#include "games/engine/menu/inspector.h"

namespace tricade {

enum class MediaKind { Picture, Sound, Music };

/// The project that the document is in, or will be saved into. Throws FileError.
Project projectOf(const Document& document, const EditorContext& context);

/// Asks for a file, and checks that it can be used. Empty if the user cancels. Throws FileError.
QString askForMedia(QWidget* parent, UserSettings& settings, MediaKind kind, const QString& title);

/// A button that shows the file's name, or `usual` while there is none, beside one that removes it. `choose`
/// gives an empty path if the user cancels.
void addFileField(Inspector& inspector, const QString& label, const QString& icon,
                  const Inspector::Binding<QString>& binding, const QString& usual,
                  const std::function<QString()>& choose, const std::function<void()>& listen = {});

/// Chooses pictures and sound for one editor. A file from elsewhere is copied into the project, so that the
/// project holds all that it needs.
class MediaChooser {
public:
    MediaChooser(Editor& editor, const EditorContext& context) : m_editor(&editor), m_context(&context) {}

    /// Empty if the user cancels, or after showing why the file cannot be used.
    QString choose(MediaKind kind, const QString& title) const;
    /// As addFileField().
    void addField(Inspector& inspector, const QString& label, MediaKind kind,
                  const Inspector::Binding<QString>& binding, const QString& usual) const;

private:
    Editor* m_editor;
    const EditorContext* m_context;
};

} // namespace tricade
