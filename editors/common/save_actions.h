#pragma once

#include "editors/common/store/document_store.h"

namespace tricade {

class Workspace;

/// Saving from the window: the questions that the store needs asked, and the dialogs and errors around it.
/// What gives a bool is false if the user cancels, or after showing why it failed.
class SaveActions : public QObject, public DocumentStore::Prompter {
    Q_OBJECT
public:
    explicit SaveActions(Workspace& workspace) : m_workspace(workspace) {}

    /// Editing goes on while it is written.
    bool startSave(const Document& document);
    // These wait until it is written.
    bool save(const Document& document);
    bool saveAs(const Document& document, const QString& path);
    void chooseWhereToSave(const Document& document);
    /// Offers to save the unsaved changes that closing its tab would drop.
    bool offerToSave(const Document& document);
    void showFailure(const FileError& error);

    bool canPrompt() const override;
    bool mayOverwrite(const Document& document) override;
    bool mayReload(const Document& document) override;
    bool mayLose(const QString& path, const QStringList& losses) override;
    bool mayTrustGuess(const Document& document) override;
    void whileSaving(const std::function<void(WorkProgress&)>& work) override;

private:
    bool attempt(const std::function<bool()>& start);

    Workspace& m_workspace;
};

} // namespace tricade
