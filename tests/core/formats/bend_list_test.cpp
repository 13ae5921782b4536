#include "core/formats/project_file.h"
#include "core/formats/stage_tables.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace chicane {

class BendListTest : public QObject {
    Q_OBJECT

    static QByteArray throughAProject(const QByteArray& list)
    {
        const Result<Document> document =
            readBendList(list).and_then([](const Document& read) { return readProject(bytesOf(read), QDir::root()); });
        return document ? writeBendList(*document, firstPath(*document)) : document.error().message.toUtf8();
    }

private slots:
    static void hairpinsLoopsAnglesAndTouchingBendsComeBack()
    {
        const QByteArray list =
            "start,end,turn\n0,80,45\n80,160,-45\n160,260,180\n260,360,-180\n360,420,-210\n500,800,360\n"
            "820,820,-150\n820,900.25,0.01\n900.25,1000,0\n";
        QCOMPARE(throughAProject(list), list);
    }

    static void anyListComesBack()
    {
        QVERIFY(rc::check([] {
            QByteArray list = "start,end,turn\n";
            int centimetres = 0;
            for (int row = *rc::gen::inRange(1, 30); row > 0; --row) {
                const int start = centimetres + (*rc::gen::arbitrary<bool>() ? 0 : *rc::gen::inRange(1, 50'000));
                centimetres = start + *rc::gen::inRange(1, 60'000);
                const int turn = *rc::gen::resize(100, rc::gen::inRange(1, 50'000)) * *rc::gen::element(-1, 1);
                list += QString("%1,%2,%3\n")
                            .arg(start / 100.0, 0, 'g', 9)
                            .arg(centimetres / 100.0, 0, 'g', 9)
                            .arg(turn / 100.0)
                            .toLatin1();
            }
            RC_ASSERT(throughAProject(list).toStdString() == list.toStdString());
        }));
    }

    static void aLoopOfSharpAnglesIsWrittenAsAListThatOpens()
    {
        const Document square = roadThrough({{0, 0}, {0, 100}, {100, 100}, {100, 0}, {0, 0}}, {CurveKind::Eased, 0});
        QCOMPARE(throughAProject(writeBendList(square, firstPath(square))),
                 "start,end,turn\n100,100,90\n200,200,90\n300,300,90\n300,400,0\n");
    }

    static void importingTwiceGivesTheSameBytes()
    {
        QCOMPARE(bytesOf(fromBendRows("5,90,200")), bytesOf(fromBendRows("5,90,200")));
    }

    static void listsAsPeopleSaveThemReadTheSame_data()
    {
        QTest::addColumn<QByteArray>("list");
        const QString clean = "start,end,turn\n20,120.5,30\n1200,1300,-45.25\n";
        QTest::newRow("byte order mark and CRLF") << "\xef\xbb\xbf" + QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("UTF-16") << "\xff\xfe" +
                                       QByteArray(reinterpret_cast<const char*>(clean.utf16()), clean.size() * 2);
        QTest::newRow("semicolons") << QByteArray("sep=;\nStart;End;Turn\n20;120,5;30\n1.200;1.300,0;-45,25");
        QTest::newRow("tabs and a title") << QByteArray(
            "Coast, draft 2\n\nturn\tnote\tstart\tend\n30\tfast\t20\t120.5\n\t\t\t\n-45.25\t\t1200\t1300\n");
        QTest::newRow("quotes") << QByteArray(
            "\"start\",\"end\",\"turn\",\"note\"\n\"20\",120.5,+30,\"a \"\"b\"\",\nc\"\n\"1,200\", 1300 ,-45.25,\n");
        QTest::newRow("units") << QByteArray(
            "Start (m),End (m),Turn (°)\n20 m,120.5m,30°\n# uphill\n1.2e3,1300,−45.25\n");
        QTest::newRow("out of order") << QByteArray("start,end,turn\n1200,1300,-45.25\n20,120.5,30\n");
    }

    static void listsAsPeopleSaveThemReadTheSame()
    {
        QFETCH(QByteArray, list);
        QCOMPARE(throughAProject(list), "start,end,turn\n20,120.5,30\n1200,1300,-45.25\n");
    }

    static void aBadListNamesTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& rows, const char* message) {
            QTest::newRow(name) << "start,end,turn\n" + rows << message;
        };
        row("overlap", "0,100,30\n90,200,10", "line 3: this row starts at 90 and overlaps line 2");
        row("backwards", "100,50,30", "line 2: the end, 50, comes before the start");
        row("negative", "-5,50,30", "line 2: the start, -5, is below 0");
        row("word", "0,100,left", "line 2: turn: \"left\" is not a number");
        row("not finite", "0,inf,30", "line 2: end: \"inf\" is not a number");
        row("spreadsheet error", "0,100,30\n#REF!,200,10", "line 3: start: \"#REF!\" is not a number");
        row("cut off", "0,100,30\n120,2", "line 3: \"turn\" has no value");
        row("unquoted decimal comma", "0,100,30,5", "line 2: there are 4 values");
        row("too far", "0,1e12,30", "past the limit");
        row("too many turns", "0,100,1e9", "past the limit");
        row("angle at the start", "0,0,30\n0,10,0", "line 2: a bend of no length needs some road");
        row("no rows", "", "no rows");
        QTest::newRow("ambiguous") << QByteArray("start;end;turn\n0;1.250;30") << "\"1.250\" could be 1.25 or 1250";
        QTest::newRow("radians") << QByteArray("start,end,turn (rad)\n0,100,1") << "no header row";
    }

    static void aBadListNamesTheLineAndTheCause()
    {
        QFETCH(QByteArray, list);
        QFETCH(QString, message);
        VERIFY_CONTAINS(throughAProject(list), message);
    }

    static void samplesCoverEveryMetreAndTheEnd()
    {
        const QByteArrayList rows = writeSamples(firstPath(fromBendRows("0,100,-360\n100,100.5,0")))->split('\n');
        QCOMPARE(rows.size(), 104);
        QCOMPARE(rows[0], "distance,x,y,height,heading,curvature,width");
        QCOMPARE(rows[1], "0,0,0,0,0,0,7.8");
        QVERIFY(rows[51].startsWith("50,") && rows[51].endsWith(",0,-180,-0.09424778,7.8"));
        QVERIFY(rows[102].startsWith("100.5,") && rows[102].endsWith(",0,-360,0,7.8"));
    }
};

CHICANE_SUITE(BendListTest)

} // namespace chicane

#include "bend_list_test.moc"
