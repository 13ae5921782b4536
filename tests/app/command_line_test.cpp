#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace chicane {

/// Runs the built programs, with no display.
class CommandLineTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QByteArray out;
        QString errors;

        QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    };

    Run run(const QString& arguments, const QString& program = "chicane") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(QCoreApplication::applicationDirPath() + '/' + program, QProcess::splitCommand(arguments));
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    const QByteArray m_list = "start,end,turn\n20,120,30\n150,250,-180\n250,400,0\n";
    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        const QByteArray project = bytesOf(sampleProject("coast"));
        QVERIFY(writeFile(pathOf("bends.csv"), m_list) && writeFile(pathOf("coast.chicane"), project) &&
                writeFile(pathOf("notes.txt"), "hello") && writeFile(pathOf("empty.chicane"), "") &&
                writeFile(pathOf("cut.chicane"), project.first(2000)) &&
                writeFile(pathOf("newer.chicane"), QByteArray(project).replace("\"version\":1", "\"version\":99")));
    }

    void infoPrintsTheAgreedJson()
    {
        const Run info = run("info bends.csv --json");
        QCOMPARE(info.status, 0);
        QCOMPARE(info.errors, "");
        QCOMPARE(info.json(), QJsonDocument::fromJson(R"({"nodes":5,"roads":4,"objects":0,"junctions":0,"length":400,
            "roadTypes":[{"name":"Two-lane","width":7.8,"widthInTexture":1}],
            "stages":[{"name":"Stage 1","length":400,"loop":false,"wraps":false,
                       "bends":[{"start":20,"end":120,"turn":30},{"start":150,"end":250,"turn":-180}]}]})")
                                  .object());
        VERIFY_CONTAINS(run("info coast.chicane").out, "closed loop, 11 bends");
    }

    void convertGoesToAProjectAndBack()
    {
        QCOMPARE(run("convert bends.csv città.chicane").status, 0);
        QCOMPARE(run("convert città.chicane again.chicane").status, 0);
        QCOMPARE(contentsOf(pathOf("again.chicane")), contentsOf(pathOf("città.chicane")));
        QCOMPARE(run("convert again.chicane back.csv --stage \"Stage 1\"").status, 0);
        QCOMPARE(contentsOf(pathOf("back.csv")), m_list);
        QCOMPARE(run("convert bends.csv samples.txt --format samples").status, 0);
        QCOMPARE(contentsOf(pathOf("samples.txt")).count('\n'), 402);
    }

    void theExtensionOfTheOutputChoosesItsFormat()
    {
        const QList<std::pair<QString, QByteArray>> marks{
            {"a.JSON", "chicane-baked"}, {"a.glb", "glTF"}, {"a.js", "resetRoad"},
            {"a.svg", "<svg"},           {"a.png", "PNG"},  {"a.ini", "RoadWidth"}};
        for (const auto& [name, mark] : marks) {
            QCOMPARE(run("convert bends.csv " + name).status, 0);
            QVERIFY2(contentsOf(pathOf(name)).contains(mark), qPrintable(name));
        }
        VERIFY_CONTAINS(run("convert bends.csv a.js").errors, "chicane: a.js: The lap starts again");
    }

    void roadTypesGoWithEveryCommand()
    {
        QVERIFY(writeFile(pathOf("wide.ini"), "Road Two-lane\nRoadWidth = 80\nRoadWidthInTexture = 1\nEnd\n"));
        VERIFY_CONTAINS(run("info bends.csv --roads wide.ini --textures .").out, "drawn 20 m wide");
        QCOMPARE(run("convert bends.csv wide.chicane --roads wide.ini").status, 0);
        VERIFY_CONTAINS(contentsOf(pathOf("wide.chicane")), "\"width\":20");
        QCOMPARE(run("render bends.csv -o wide.png --size 90x60 --shading mask --roads wide.ini").status, 0);
        QCOMPARE(run("render bends.csv -o usual.png --size 90x60 --shading mask").status, 0);
        QVERIFY(QImage(pathOf("wide.png")) != QImage(pathOf("usual.png")));
    }

    void renderTakesItsCameraInPixelsOfTheOutput()
    {
        QCOMPARE(run("render bends.csv -o mask.png --shading mask --size 400x300 --at 260 --focal 200 --horizon 100 "
                     "--camera-height 4")
                     .status,
                 0);
        const QImage mask(pathOf("mask.png"));
        QCOMPARE(mask.size(), QSize(400, 300));
        int road = 0;
        for (int x = 0; x < 400; ++x)
            road += mask.pixel(x, 180) == 0xffffffff ? 1 : 0;
        COMPARE_NEAR(road, 7.8 * 80.5 / 4, 1);
        // The stage ends 140 m ahead, which this focal length puts on row 105.7.
        QVERIFY(mask.pixel(200, 106) == 0xffffffff && mask.pixel(200, 105) == 0xff000000);

        QCOMPARE(run("render coast.chicane -o coast.png").status, 0);
        QCOMPARE(QImage(pathOf("coast.png")).size(), QSize(900, 600));
    }

    void aGeneratedTownIsListedAndDrawnInEveryView()
    {
        QCOMPARE(run("generate town -o town.chicane --count 60 --seed 3").status, 0);
        const QJsonObject info = run("info town.chicane --json --pieces").json();
        QCOMPARE(info["roads"].toInt(), 60);
        QCOMPARE(info["crossings"].toArray().size(), info["junctions"].toInt());
        QList<QImage> pictures;
        for (const QString view : {"--view plan", "--view iso", "--projection true", "--projection classic"}) {
            for (const QString shading : {"textured", "wireframe", "mask"}) {
                QCOMPARE(run(QString("render town.chicane -o town.png --size 200x150 --at 140 %1 --shading %2")
                                 .arg(view, shading))
                             .status,
                         0);
                QVERIFY(!pictures.contains(QImage(pathOf("town.png"))));
                pictures.append(QImage(pathOf("town.png")));
            }
        }
    }

    void theBenchmarkPrintsItsMedianAndDumpsItsFrames()
    {
        const Run bench = run("preview bends.csv --size 160x90 --dump frames", "chicane-bench");
        QVERIFY(bench.json()["ms_per_frame"].toDouble() > 0);
        const QJsonObject dump = QJsonDocument::fromJson(contentsOf(pathOf("frames/frames.json"))).object();
        QCOMPARE(dump["width"].toInt(), 160);
        QCOMPARE(dump["frames"].toArray().size(), 200);
        QVERIFY(!QImage(pathOf("frames/" + dump["images"][0].toString())).isNull());
    }

    static void badInputGetsOneLineAndStatusTwo_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& arguments, const QString& message) {
            QTest::newRow(qPrintable(arguments)) << arguments << message;
        };
        for (const QString command : {"info %1", "convert %1 out.csv", "render %1 -o out.png", "%1"}) {
            row(command.arg("missing.chicane"), "missing.chicane: no such file");
            row(command.arg("empty.chicane"), "empty.chicane: the file is empty");
            row(command.arg("cut.chicane"), "the file is cut off");
            row(command.arg("newer.chicane"), "newer.chicane: saved by a newer version");
            row(command.arg("bends.csv --roads gone.ini"), "gone.ini: no such file or folder, for --roads");
            row(command.arg("notes.txt"), "notes.txt: Chicane opens .chicane");
        }
        row("coast.chicane", "no display");
        row("--textures . coast.chicane", "no display");
        row("info bends.csv --scale 0", "--scale");
        row("convert bends.csv out.js --stage Night", "the name of a stage");
        row("info", "usage: chicane info FILE");
        row("info bends.csv --fast", "Unknown option 'fast'");
        row("polish bends.csv", "no such command");
        row("convert bends.csv out.xyz", "out.xyz: its extension names no format");
        row("convert bends.csv out.csv --format best", "must be one of");
        row("convert bends.csv out.csv --stage Night", "the name of a stage (\"Stage 1\")");
        row("convert bends.csv nowhere/out.csv", "nowhere/out.csv: cannot be written");
        row("convert bends.csv bends.csv --format samples", "this is the input");
        row("generate city -o out.chicane", "the choices are: highway, circuit, town");
        row("generate town -o out.chicane --count 3", "from 50 to 1000000");
        row("render bends.csv -o out.jpg", "-o OUT.png");
        row("render bends.csv -o out.png --size 0x5", "--size");
        row("render bends.csv -o out.png --at 5000", "from 0 to 400");
        row("render bends.csv -o out.png --focal nan", "--focal");
    }

    void badInputGetsOneLineAndStatusTwo()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Run refused = run(arguments);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, message);
        QCOMPARE(refused.errors.count('\n'), 1);
        QCOMPARE(refused.out, "");
        QVERIFY(QDir(m_folder.path()).entryList({"out.*"}).isEmpty());
    }
};

CHICANE_SUITE(CommandLineTest)

} // namespace chicane

#include "command_line_test.moc"
