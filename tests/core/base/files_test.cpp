#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

namespace chicane {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    static void aWriteThatRunsOutOfRoomLeavesTheOldFile_data()
    {
        QTest::addColumn<int>("bytes");
        QTest::newRow("smaller than a buffer") << 200;
        QTest::newRow("large") << 1'000'000;
    }

    static void aWriteThatRunsOutOfRoomLeavesTheOldFile()
    {
        QFETCH(int, bytes);
        const QTemporaryDir folder;
        const QString path = folder.filePath("stage.chicane");
        QVERIFY(writeFile(path, "old"));

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const Status status = writeFile(path, QByteArray(bytes, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(!status);
        VERIFY_CONTAINS(status.error().message, "stage.chicane: cannot be written");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"stage.chicane"});
    }

    static void anOversizedFileIsRefusedUnread()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.chicane"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(largestFileBytes + 1));
        VERIFY_CONTAINS(readFile(file.fileName()).error().message, "larger than the limit");
    }
};

CHICANE_SUITE(FilesTest)

} // namespace chicane

#include "files_test.moc"
