#pragma once

#include <QIcon>
#include <QList>
#include <QString>

class QWidget;

namespace tricade {

/// A list of things to say about a project's files, from which one can go to the file.
struct FileReport {
    struct Row {
        QString file;
        QString title;
        QString text;
        QIcon icon;
    };

    QString windowTitle;
    QString heading;
    QList<Row> rows;
    /// Of a button that goes on regardless; empty for none.
    QString goOnLabel;
};

struct ReportAnswer {
    bool goesOn = false;
    /// Empty if none was chosen.
    QString fileToOpen;
};

ReportAnswer showReport(QWidget* parent, const FileReport& report);

} // namespace tricade
