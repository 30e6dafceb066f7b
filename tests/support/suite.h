#pragma once

#include "games/core/file_error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace tricade::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;
bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// A path in the source tree.
QString sourcePath(const QString& relative);

/// A path among the sample files by other people, which are not part of the project.
QString samplePath(const QString& relative = {});

/// The message of the FileError that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

} // namespace tricade::test

/// Ends a file x_test.cpp, before its `#include "x_test.moc"`.
#define TRICADE_TEST_SUITE(Suite)                                                                            \
    static const bool registered##Suite =                                                                    \
        ::tricade::test::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });

#define SKIP_WITHOUT_SAMPLES()                                                                               \
    if (!QFile::exists(::tricade::test::samplePath()))                                                       \
    QSKIP("The sample files are absent; TRICADE_SAMPLES names their folder.")

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& wholeText = (text);                                                                   \
        QVERIFY2(wholeText.contains(part), qPrintable('"' + wholeText + "\" lacks \"" + (part) + '"'));      \
    } while (false)
