#pragma once

#include "games/core/encoding.h"

#include <QWidget>

#include <functional>

class QComboBox;

namespace tricade {

class Document;
class DocumentStore;

/// A list of encodings, above some of the text as the chosen one reads it.
class EncodingChooser : public QWidget {
    Q_OBJECT
public:
    /// Of the lines that `read` gives, the first few with letters beyond ASCII are shown. It may throw
    /// FileError.
    EncodingChooser(const Encoding& guess, std::function<QStringList(const Encoding&)> read);

    Encoding chosen() const;

private:
    QComboBox* m_choices;
};

/// Asks what encoding the document's file is in, and reads it so. Throws FileError.
void askForEncoding(QWidget* parent, DocumentStore& store, const Document& document);

} // namespace tricade
