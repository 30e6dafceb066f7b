#pragma once

#include "games/core/file_error.h"
#include "games/core/system.h"

#include <QDir>
#include <QTest>

#include <functional>
#include <memory>

namespace tricade::test {

/// How long a test waits for something that must happen. Only a failure takes this long.
constexpr int patienceMillis = 30'000;

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;
bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// A path in the source tree.
QString sourcePath(const QString& relative);

/// A path among the sample files by other people, which are not part of the project.
QString samplePath(const QString& relative = {});

/// The message of the FileError that `action` throws; empty if it throws none. Its paths have forward
/// slashes.
QString errorOf(const std::function<void()>& action);

} // namespace tricade::test

/// Ends a file x_test.cpp, before its `#include "x_test.moc"`.
#define TRICADE_TEST_SUITE(Suite)                                                                            \
    static const bool registered##Suite =                                                                    \
        ::tricade::test::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });

// Qt Test gives up after five seconds, which makes each wait a test of the machine's speed.
#undef QTRY_VERIFY
#undef QTRY_VERIFY2
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, ::tricade::test::patienceMillis)
#define QTRY_VERIFY2(condition, message)                                                                     \
    QTRY_VERIFY2_WITH_TIMEOUT(condition, message, ::tricade::test::patienceMillis)
#define QTRY_COMPARE(actual, expected)                                                                       \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, ::tricade::test::patienceMillis)

#define SKIP_WITHOUT_SAMPLES()                                                                               \
    if (!QFile::exists(::tricade::test::samplePath()))                                                       \
    QSKIP("The sample files are absent; TRICADE_SAMPLES names their folder.")

#define SKIP_ON_WINDOWS(why)                                                                                 \
    if (::tricade::thisSystem == ::tricade::System::Windows)                                                 \
    QSKIP(why)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString wholeText = QDir::fromNativeSeparators(QString() + (text));                            \
        QVERIFY2(wholeText.contains(QDir::fromNativeSeparators(QString() + (part))),                         \
                 qPrintable('"' + wholeText + "\" lacks \"" + (part) + '"'));                                \
    } while (false)
