#include "core/base/files.h"
#include "core/formats/conflict_markers.h"
#include "core/formats/formats.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace chicane {

/// The built program as the merge driver of a real repository, set up as docs/saving.md says.
class GitMergeTest : public QObject {
    Q_OBJECT

    static QByteArray project(const QByteArray& nodes)
    {
        return R"({"format":"chicane","version":1,"roadTypes":[)"
               R"({"id":"t","name":"Lane","texture":"../../art/lane.png","width":7.8},)"
               R"({"id":"u","name":"Road","texture":"/shared/road.png","width":7.8}],"nodes":[)" +
               nodes + "]}";
    }

    int run(const QString& program, const QString& arguments)
    {
        QProcessEnvironment environment;
        environment.insert("PATH", QCoreApplication::applicationDirPath() + QDir::listSeparator() + qgetenv("PATH"));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        for (const char* kept : {"ASAN_OPTIONS", "TSAN_OPTIONS"})
            environment.insert(kept, qEnvironmentVariable(kept));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, QProcess::splitCommand(arguments));
        process.waitForFinished(120'000);
        m_said = process.readAll();
        return process.error() == QProcess::UnknownError ? process.exitCode() : -1;
    }

    int git(const QString& arguments)
    {
        return run("git", "-c user.name=Test -c user.email=test@localhost " + arguments);
    }
    QString path() const { return m_folder->filePath("stages/a.chicane"); }

    bool commit(const QByteArray& nodes)
    {
        return (nodes.isEmpty() || writeFile(path(), project(nodes))) && git("add -A") == 0 &&
               git("commit -m edit") == 0;
    }

    /// With no nodes the base has no project.
    int mergeBranches(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs)
    {
        const bool made = commit(base) && git("checkout -b other") == 0 && commit(theirs) &&
                          git("checkout main") == 0 && QDir(m_folder->path()).mkpath("stages") && commit(ours);
        return made ? git("merge --no-edit other") : -1;
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_said;

private slots:
    void init()
    {
        QVERIFY(QDir(m_folder.emplace().path()).mkdir("stages"));
        QCOMPARE(git("init -b main"), 0);
        QCOMPARE(git(R"(config merge.chicane.driver "chicane merge %O %A %B")"), 0);
        QVERIFY(writeFile(m_folder->filePath(".gitattributes"), "*.chicane merge=chicane\n"));
    }

    void editsAndAdditionsMergeAndPathsStayAsWritten()
    {
        QCOMPARE(mergeBranches(R"({"id":"a","x":0,"y":0})",
                               R"({"id":"a","x":0,"y":0,"height":2},{"id":"b","x":1,"y":1})",
                               R"({"id":"a","x":5,"y":0},{"id":"c","x":2,"y":2})"),
                 0);
        QCOMPARE(loadDocument(path()).value().all<Node>().size(), 3);
        for (const char* part :
             {R"({"id":"a","x":5,"y":0,"height":2})", R"("../../art/lane.png")", R"("/shared/road.png")"})
            VERIFY_CONTAINS(contentsOf(path()), part);
    }

    void aFileThatBothBranchesAddMerges()
    {
        QCOMPARE(mergeBranches({}, R"({"id":"b","x":1,"y":1})", R"({"id":"c","x":2,"y":2})"), 0);
        QCOMPARE(loadDocument(path()).value().all<Node>().size(), 2);
    }

    void aClashStopsTheMergeAndKeepsBothSides()
    {
        QCOMPARE(mergeBranches(R"({"id":"a","x":0,"y":0})", R"({"id":"a","x":3,"y":0})", R"({"id":"a","x":5,"y":1})"),
                 1);
        VERIFY_CONTAINS(m_said, R"(nodes "a": "x" is 3 in ours, but 5 in theirs)");
        VERIFY_CONTAINS(contentsOf(path()), "<<<<<<< ours\n{\"id\":\"a\",\"x\":3,\"y\":1}\n=======\n"
                                            "{\"id\":\"a\",\"x\":5,\"y\":1}\n>>>>>>> theirs\n");
        VERIFY_CONTAINS(loadDocument(path()).error().message, "line 18, column 1: a merge conflict");
        QVERIFY(writeFile(path(), sidesOfConflicts(contentsOf(path())).value().theirs) && loadDocument(path()));
        QCOMPARE(git("commit -a --no-edit"), 0);
    }

    void anUnreadableSideIsNamedAndNothingIsWritten()
    {
        const QByteArray ours = project(R"({"id":"a","x":0,"y":0})");
        QVERIFY(writeFile(path(), ours));
        QVERIFY(writeFile(m_folder->filePath("b"),
                          project("{\"id\":\"a\",\"x\":0,\"y\":0},\n{\"id\":\"a\",\"x\":1,\"y\":0}")));
        QCOMPARE(run(QCoreApplication::applicationDirPath() + "/chicane", "merge stages/a.chicane stages/a.chicane b"),
                 2);
        VERIFY_CONTAINS(m_said, R"(b (THEIRS): line 2: the id "a" is used twice)");
        QCOMPARE(contentsOf(path()), ours);
    }
};

CHICANE_SUITE(GitMergeTest)

} // namespace chicane

#include "git_merge_test.moc"
