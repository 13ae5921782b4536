#include "core/base/archive.h"
#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/sage_samples.h"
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

    static void anArchiveIsReadAsAFolder()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("Mods.big"));
        const QString archive = folder.filePath("Mods.big/Größe.BIG");
        QVERIFY(writeFile(archive, bigArchive({{"Art\\Textures\\Road.dds", "first"},
                                               {"empty", ""},
                                               {"art/textures/road.dds", "second"},
                                               {"..\\outside", "no"}})));

        QCOMPARE(readFile(archive + "/art/TEXTURES/road.dds").value(), "first");
        QCOMPARE(readFile(archive + "/empty").value(), "");
        QVERIFY(readFile(archive)->startsWith("BIGF"));
        QCOMPARE(fileOnDisk(archive + "/Art/Textures/Road.dds"), archive);
        QVERIFY(fileExists(archive) && fileExists(archive + "/empty"));
        QVERIFY(!fileExists(archive + "/Art") && !fileExists(archive + "/../outside") && !fileExists(folder.path()));
        VERIFY_CONTAINS(readFile(archive + "/other").error().message, "other: no such file in the archive");
    }

    static void anArchiveCutOffAnywhereIsRefused()
    {
        const QTemporaryDir folder;
        const QString archive = folder.filePath("cut.big");
        const QByteArray whole = bigArchive({{"a", "first"}, {"b", "second"}});
        for (qsizetype size = 0; size < whole.size(); ++size) {
            QVERIFY(writeFile(archive, whole.first(size)));
            VERIFY_CONTAINS(readFile(archive + "/b").error().message, size < 4 ? "not a BIG archive" : "cut off");
        }
    }

    static void aRealArchiveIsRead()
    {
        QFile archive(corpusFile("sage/archives/test.big"));
        if (!archive.exists())
            QSKIP("The corpus is not there.");
        QVERIFY(archive.open(QIODevice::ReadOnly));
        const auto entries = readArchiveIndex(archive);
        VERIFY_OK(entries);
        QCOMPARE(entries->size(), 2U);
        const QByteArray last = readFile(archive.fileName() + '/' + entries->back().path).value();
        QCOMPARE(last, contentsOf(archive.fileName()).right(entries->back().size));
    }
};

CHICANE_SUITE(FilesTest)

} // namespace chicane

#include "files_test.moc"
