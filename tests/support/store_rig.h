#pragma once

#include "editors/common/store/document_store.h"

#include <QTemporaryDir>

namespace tricade::test {

/// A document store with no window, over an empty project and profile. It gives every question one answer.
struct StoreRig : DocumentStore::Prompter {
    explicit StoreRig(const std::vector<FileTypePointer>& given = {}, DocumentStore::Loader load = {})
        : types(given), store({types, profile.path(), [this] { return project(); }, std::move(load), *this}) {
    }

    Project project() const { return Project::openOrCreate(folder.path(), "Tests"); }

    bool canPrompt() const override { return true; }
    bool mayOverwrite(const Document& /*document*/) override { return asked("overwrite"); }
    bool mayReload(const Document& /*document*/) override { return asked("reload"); }
    bool mayTrustGuess(const Document& /*document*/) override { return asked("guess"); }
    bool mayLose(const QString& /*path*/, const QStringList& /*losses*/) override { return asked("lose"); }
    void whileSaving(const std::function<void(WorkProgress&)>& work) override {
        WorkProgress progress;
        work(progress);
    }

    bool asked(const QString& question) {
        questions << question;
        return answer;
    }

    bool answer = false;
    QStringList questions;
    QTemporaryDir folder;
    QTemporaryDir profile;
    FileTypes types;
    DocumentStore store;
};

} // namespace tricade::test
