#include "core/base/files.h"
#include "tests/core/checks/checked.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace chicane {

class CheckTest : public QObject {
    Q_OBJECT

    /// The exit status and the output.
    std::pair<int, QByteArray> check(const Document& document, const QStringList& options = {}) const
    {
        if (!writeFile(m_folder.filePath("stage.chicane"), bytesOf(document)))
            return {-1, {}};
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(QCoreApplication::applicationDirPath() + "/chicane",
                      QStringList{"check", "stage.chicane"} + options);
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput()};
    }

    QTemporaryDir m_folder;

private slots:
    void aSamplePasses()
    {
        QCOMPARE(check(sampleProject("coast")), std::pair(0, QByteArray("Errors: 0. Warnings: 0. Waived: 0.\n")));
    }

    void aBlockedStageFailsAndNamesThePlace()
    {
        const auto [status, text] = check(blockedStage(), {"--junit", "report.xml"});
        QCOMPARE(status, 1);
        VERIFY_CONTAINS(text, "error: \"Stage 1\" at 200 m (E 0, N 200): The road is blocked");
        const QByteArray report = contentsOf(m_folder.filePath("report.xml"));
        VERIFY_CONTAINS(report, "tests=\"12\" failures=\"1\"");
        VERIFY_CONTAINS(report, "at 200 m");

        const QJsonArray problems =
            QJsonDocument::fromJson(check(blockedStage(), {"--json"}).second)["problems"].toArray();
        QCOMPARE(problems.size(), 3);
        QCOMPARE(problems[0]["rule"], "blocked-road");
        QCOMPARE(problems[0]["severity"], "error");
        QCOMPARE(problems[0]["position"], QJsonArray({0, 200}));
        QCOMPARE(problems[0]["distance"], 200);
        QCOMPARE(problems[1]["severity"], "warning");

        const Document waived = withWaivers(blockedStage(), {problems[0]["key"].toString()}, true);
        QCOMPARE(check(waived).first, 0);
        QCOMPARE(check(waived, {"--strict"}).first, 1);
    }

    void manyWarningsAreCutShort()
    {
        Document document = roadThrough({{0, 0}, {0, 400}});
        for (int i = 1; i <= 15; ++i)
            addCone(document, 20 * i, 2);
        VERIFY_CONTAINS(check(document).second, "and 5 more [object-on-road]");
        QCOMPARE(check(document, {"--all"}).second.count("warning: "), 15);
    }

    void aReportNeverReplacesTheProject()
    {
        QCOMPARE(check(blockedStage(), {"--junit", "./stage.chicane"}).first, 2);
        QCOMPARE(contentsOf(m_folder.filePath("stage.chicane")), bytesOf(blockedStage()));
    }
};

CHICANE_SUITE(CheckTest)

} // namespace chicane

#include "check_test.moc"
