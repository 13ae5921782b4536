#include "core/formats/project_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace chicane {

class ProjectFileTest : public QObject {
    Q_OBJECT

    static QByteArray small()
    {
        return R"({
"format":"chicane",
"version":1,
"roadTypes":[{"id":"t","name":"Lane","texture":"art/lane.png","width":7.8}],
"nodes":[
{"id":"a","x":0,"y":0},
{"id":"b","x":0,"y":100}
],
"roads":[{"id":"r","from":"a","to":"b","type":"t"}]
})";
    }

    static QByteArray savedAgain(const QByteArray& bytes)
    {
        const Result<Document> document = readProject(bytes, QDir::root());
        return document ? bytesOf(*document) : document.error().message.toUtf8();
    }

private slots:
    static void openingAndSavingASampleChangesNoByte()
    {
        const QFileInfoList samples = QDir(":/assets/samples").entryInfoList();
        QVERIFY(!samples.isEmpty());
        for (const QFileInfo& sample : samples)
            QCOMPARE(savedAgain(contentsOf(sample.filePath())), contentsOf(sample.filePath()));
    }

    static void anyNumberAndNameSurvivesExactly()
    {
        QVERIFY(rc::check([](std::int64_t bits, const std::string& latin1) {
            Document document = roadThrough({{double(bits) * 0x1p-43, std::ldexp(1, int(bits % 1000) - 1000)}, {0, 1}});
            document.change(firstStage(document), [&](Stage& stage) {
                stage.name = QString::fromLatin1(latin1.data(), qsizetype(latin1.size())) + "\"\n路🚗";
            });
            RC_ASSERT(readProject(bytesOf(document), QDir::root()).value().sameRecordsAs(document));
        }));
    }

    static void movingANodeChangesOneLine()
    {
        Document document = sampleProject("coast");
        const QByteArrayList before = bytesOf(document).split('\n');
        document.change(nth<Node>(document, 2), [](Node& node) { node.position.x = 0.1 + 0.2; });
        QByteArrayList changed = bytesOf(document).split('\n');
        changed.removeIf([&](const QByteArray& line) { return before.contains(line); });
        QCOMPARE(changed.size(), 1);
        VERIFY_CONTAINS(changed.front(), "\"x\":0.30000000000000004,");
    }

    static void imagePathsStayRelativeAndFollowTheFile()
    {
        const Document document = readProject(small(), QDir("/game/stages")).value();
        VERIFY_CONTAINS(writeProject(document, QDir("/game/stages")), "\"art/lane.png\"");
        VERIFY_CONTAINS(writeProject(document, QDir("/game/other")), "\"../stages/art/lane.png\"");
    }

    static void windowsLineEndsAndAByteOrderMarkReadTheSame()
    {
        QCOMPARE(savedAgain("\xef\xbb\xbf" + small().replace("\n", "\r\n")), savedAgain(small()));
    }

    static void aFileCutOffAnywhereSaysSo()
    {
        const QByteArray whole = savedAgain(small().replace("Lane", "Città"));
        for (qsizetype size = 1; size < whole.size() - 1; ++size)
            VERIFY_CONTAINS(savedAgain(whole.first(size)), "cut off");
    }

    static void aBadFileNamesTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& from, const QByteArray& to, const char* message) {
            QTest::newRow(name) << from << to << message;
        };
        row("newer", R"("version":1)", R"("version":2)", "newer version of Chicane");
        row("other JSON", R"("chicane")", R"("tiled")", "not a Chicane project");
        row("missing field", R"("x":0,"y":100)", R"("y":100)", R"(line 7: "x" is missing)");
        row("wrong kind", R"("y":100)", R"("y":"far")", R"(line 7: "y" must be a number)");
        row("unknown field", R"("y":100)", R"("y":100,"hieght":3)", R"(line 7: "hieght" is not a field here)");
        row("repeated field", R"("y":100)", R"("y":100,"y":3)", R"(line 7: "y" is given twice)");
        row("unknown name", R"("y":100)", R"("y":100,"corner":"round")",
            R"(line 7: "corner" must be one of "eased", "arc")");
        row("past a limit", R"("width":7.8)", R"("width":-1)", R"(line 4: "width" is -1, but must be from 0.1 to 500)");
        row("repeated id", R"("id":"b")", R"("id":"a")", R"(line 7: the id "a" is used twice)");
        row("dangling", R"("to":"b")", R"("to":"c")", R"(line 9: "to" names "c", which does not exist)");
        row("conflict", R"({"id":"b")", "<<<<<<< HEAD\n{\"id\":\"b\"", "line 7, column 1: a merge conflict");
        row("comma", "0},\n", "0}\n", "line 7, column 1: not valid JSON");
        row("Latin-1", "Lane", "Citt\xe0", "line 4, column 36: the text is not UTF-8");
        row("deep", "100", QByteArray(100'000, '['), "nest more than 32 deep");
    }

    static void aBadFileNamesTheLineAndTheCause()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        VERIFY_CONTAINS(savedAgain(small().replace(from, to)), message);
    }
};

CHICANE_SUITE(ProjectFileTest)

} // namespace chicane

#include "project_file_test.moc"
