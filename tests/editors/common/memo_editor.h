#pragma once

#include "editors/common/editor.h"
#include "games/core/file_error.h"
#include "games/engine/menu/inspector.h"

namespace tricade::test {

/// The smallest document there can be: one line of text.
class MemoDocument : public Document {
public:
    MemoDocument(const QString& path, QString content) : Document(path), text(std::move(content)) {}

    Problems problems() const override {
        return text.isEmpty() ? Problems{{Severity::Error, "The memo is empty."}} : Problems();
    }
    Serializer serializer(const QString& /*path*/) const override {
        return [copy = text] { return copy.toUtf8(); };
    }

    QString text;
};

class MemoEditor : public Editor {
public:
    MemoEditor(std::shared_ptr<MemoDocument> memoDocument, const EditorContext& /*context*/)
        : Editor(std::move(memoDocument)) {
        auto* inspector = new Inspector;
        inspector->addText("Text",
                           {[this] { return memo().text; }, [this](const QString& typed) { write(typed); }});
        connect(&document(), &Document::changed, inspector, &Inspector::refresh);
        setCentralWidget(inspector);
    }

    MemoDocument& memo() const { return static_cast<MemoDocument&>(document()); }

    void write(const QString& text, const QString& mergeKey = {}) {
        document().undoStack().push(new ChangeValue<QString>(
            "Write", memo().text, text, [this](const QString& value) { memo().text = value; }, mergeKey));
    }

    SessionFactory createTest(TestFrom /*from*/) override {
        throw FileError(document().path(), "memos are no game");
    }
};

inline EditorKind memoKind() {
    return {.type = std::make_shared<FileType>(FileType::Description{.id = "memo",
                                                                     .role = FileType::Role::Editable,
                                                                     .noun = "Memo",
                                                                     .plural = "Memos",
                                                                     .icon = "pencil",
                                                                     .extensions = {"json"},
                                                                     .folder = "rules"}),
            .create =
                [](const EditorContext& context) {
                    return std::make_shared<MemoDocument>(context.project().folder("rules") + "/Memo.json",
                                                          "");
                },
            .load =
                [](const EditorContext&, const SourceFile& file) {
                    return std::make_shared<MemoDocument>(file.path(), QString::fromUtf8(file.bytes()));
                },
            .edit = editorOn<MemoEditor, MemoDocument>};
}

} // namespace tricade::test
