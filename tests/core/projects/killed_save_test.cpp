#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#endif

namespace chicane {

/// Kills the built program while it saves over a project. The window writes every file through the same function.
class KilledSaveTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_LINUX
    QString target(const QString& name = "a.chicane") const
    {
        return m_folder.filePath("out/" + name);
    }

    void startSaving(QProcess& process, const QString& path)
    {
        QVERIFY(writeFile(path, m_old));
        process.start(QCoreApplication::applicationDirPath() + "/chicane",
                      {"convert", m_folder.filePath("new.chicane"), path});
        QVERIFY(process.waitForStarted());
    }

    /// The size of the file that the process has open in the target's folder, if it has one.
    std::optional<qint64> written(const QProcess& process) const
    {
        const QDir files(QStringLiteral("/proc/%1/fd").arg(process.processId()));
        for (const QString& number : files.entryList(QDir::Files | QDir::System)) {
            if (QFile::symLinkTarget(files.filePath(number)).startsWith(target({})))
                return QFileInfo(files.filePath(number)).size();
        }
        return {};
    }

    /// Leaves the process for QProcess to collect.
    static bool isIn(const QProcess& process, int states)
    {
        siginfo_t info{};
        return waitid(P_PID, id_t(process.processId()), &info, states | WNOWAIT) != 0 || info.si_pid != 0;
    }

    void waitUntilWriting(const QProcess& process, bool writing) const
    {
        while (written(process).has_value() != writing && !isIn(process, WEXITED | WNOHANG))
            QThread::usleep(200);
    }

    /// The system refuses to write a file past that size. It kills the program, unless that `survives` to be told.
    static void limitFiles(QProcess& process, rlim_t bytes, bool survives)
    {
        process.setChildProcessModifier([=] {
            const rlimit size{bytes, bytes};
            const rlimit noDump{0, 0};
            setrlimit(RLIMIT_FSIZE, &size);
            setrlimit(RLIMIT_CORE, &noDump);
            std::signal(SIGXFSZ, survives ? SIG_IGN : SIG_DFL);
        });
    }

    QTemporaryDir m_folder;
    QByteArray m_old = bytesOf(fromBendRows("0,300,0"));
    QByteArray m_new;

private slots:
    void initTestCase()
    {
        // Long to write and quick to read.
        Document document = fromBendRows("20,120,30");
        document.change(Settings::id, [](Settings& settings) { settings.credit.fill(u'c', 6'000'000); });
        m_new = bytesOf(document);
        QVERIFY(QDir(m_folder.path()).mkdir("out") && writeFile(m_folder.filePath("new.chicane"), m_new));
    }

    /// CHICANE_KILLS is how many.
    void aKillAtAnyMomentLeavesTheOldFileOrTheNew()
    {
        Dice dice(1);
        QMap<QString, int> outcomes;
        // It follows the disk's speed, so that about a fifth of the kills come too late.
        double mostMicroseconds = 4000;
        for (int kills = 0; kills < qEnvironmentVariable("CHICANE_KILLS", "20").toInt();) {
            QProcess process;
            startSaving(process, target());
            waitUntilWriting(process, true);
            QThread::usleep(ulong(mostMicroseconds * std::pow(dice.between(0, 1), 3)));
            ::kill(pid_t(process.processId()), SIGSTOP);
            QVERIFY(isIn(process, WSTOPPED | WEXITED));
            const std::optional<qint64> bytes = written(process);
            process.kill();
            QVERIFY(process.waitForFinished());

            const QByteArray left = contentsOf(target());
            QVERIFY(left == m_old || left == m_new);
            mostMicroseconds *= left == m_old ? 1.2 : 0.5;
            if (process.exitStatus() == QProcess::NormalExit)
                continue;
            ++kills;
            if (bytes)
                ++outcomes[left == m_old ? "old, with the new one open" : "new, and still open"];
            else
                ++outcomes[left == m_old ? "old, with the new one closed" : "new"];
        }
        qInfo() << outcomes;
        QVERIFY(outcomes.contains("old, with the new one open"));
    }

    /// A signal waits for a write to end, so only this can stop one in the middle.
    void aKillAtAnyByteLeavesTheOldFile()
    {
        Dice dice(1);
        for (int kill = 0; kill < qEnvironmentVariable("CHICANE_KILLS", "5").toInt(); ++kill) {
            QProcess process;
            limitFiles(process, rlim_t(dice.between(0.1, 1) * double(m_new.size())), false);
            startSaving(process, target());
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitStatus(), QProcess::CrashExit);
            QCOMPARE(process.exitCode(), SIGXFSZ);
            QCOMPARE(contentsOf(target()), m_old);
        }
    }

    void aFullDiskIsReportedAndLeavesTheOldFile()
    {
        for (const char* name : {"a.chicane", "a.json", "a.glb", "a.geojson"}) {
            QProcess process;
            limitFiles(process, 1'000'000, true);
            startSaving(process, target(name));
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 2);
            VERIFY_CONTAINS(process.readAllStandardError(), target(name) + ": cannot be written");
            QCOMPARE(contentsOf(target(name)), m_old);
        }
    }
#endif
};

CHICANE_SUITE(KilledSaveTest)

} // namespace chicane

#include "killed_save_test.moc"
