#include "core/base/files.h"
#include "core/edit/joining.h"
#include "core/play/replay_file.h"
#include "core/play/reports.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace chicane {

class PinsTest : public QObject {
    Q_OBJECT

    static Vec2 whereIn(const Document& document, const Anchor& anchor)
    {
        const Network network(document);
        const std::optional<RoadHit> hit = anchor.findIn(network);
        return hit ? network.shape(hit->road)->line.poseAt(hit->at.distance).position : Vec2{-999, -999};
    }

private slots:
    /// Never change these two files: every later release must open them.
    static void aPinAndItsReplayOfVersionOneOpen()
    {
        const PinFolder folder(sourcePath("tests/core/play"));
        QStringList problems;
        const QList<Pin> pins = folder.load(problems);
        QCOMPARE(problems, QStringList());
        const Pin& pin = pins.at(0);
        QVERIFY(pin.note == u"A tree on the road" && pin.severity == Pin::Severity::Blocker && pin.fixed);
        QVERIFY(pin.view.size == QSize(640, 360) && pin.view.projection == DriveProjection::True);
        QCOMPARE(pin.anchor.offsetFrom({}), -6);

        const Result<Replay> replay = loadReplay(folder.replayPath(pin));
        VERIFY_OK(replay);
        QCOMPARE(replay->ticks(), 132);
        QCOMPARE(replay->stageName(), "Renamed");
        QVERIFY(std::get<Replay::Hold>(replay->events.front()).input == (Input{100, 0, -25}));
        COMPARE_NEAR(norm(whereIn(replay->versions.front(), pin.anchor) - Vec2{0, 107.26}), 0, 1e-6);
    }

    static void anAnchorOffTheRoadKeepsItsSide()
    {
        const Document document = roadThrough({{0, 0}, {0, 300}});
        const Anchor anchor = Anchor::on(document, firstPath(document), 200, -12);
        for (const Document& later : {document, reverseRoads(document, {nth<Road>(document, 0)})}) {
            const Network network(later);
            const RoadHit hit = anchor.findIn(network).value();
            const Pose centre = network.shape(hit.road)->line.poseAt(hit.at.distance);
            COMPARE_NEAR(norm(centre.toPlan({anchor.offsetFrom(centre), 0}) - Vec2{-12, 200}), 0, 0.01);
        }
    }

    static void aPinStaysOnItsRoadThroughEdits()
    {
        Document document = roadThrough({{0, 0}, {0, 100}, {0, 500}});
        const RoadId road = nth<Road>(document, 1);
        const Anchor anchor = Anchor::on(document, firstPath(document), 200);
        for (const double split : {50.0, 150.0})
            COMPARE_NEAR(norm(whereIn(splitRoad(document, road, split).document, anchor) - Vec2{0, 200}), 0, 0.01);
        COMPARE_NEAR(norm(whereIn(reverseRoads(document, {road}), anchor) - Vec2{0, 200}), 0, 0.01);
        for (const qsizetype index : {0, 1, 2})
            document.change(nth<Node>(document, index), [](Node& node) { node.position.x += 300; });
        COMPARE_NEAR(norm(whereIn(document, anchor) - Vec2{300, 200}), 0, 0.01);
        COMPARE_NEAR(norm(whereIn(splitRoad(document, road, 50).document, anchor) - Vec2{300, 200}), 0, 0.01);
        QVERIFY(!anchor.findIn(Network(Document())));
    }

    static void notesStayTextAndOneBadFileHidesNoOther()
    {
        const QTemporaryDir temporary;
        const PinFolder folder = PinFolder::beside(temporary.filePath("a.b.chicane"));
        const Document document = fromBendRows("0,300,0");
        const Recording recording(document, firstStage(document), {}, 100);
        Pin pin = Pin::at(recording.run().drive(), {{40, 30}});
        pin.note = QString::fromUtf8("=cmd|\"x\", %1 <script>é\nnext");
        pin.severity = Pin::Severity::Blocker;
        QImage picture(40, 30, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(folder.add(pin, picture, recording.replay()));
        QVERIFY(writeFile(temporary.filePath("a.b.pins/bad.pin"), "{\n<<<<<<< ours"));

        QStringList problems;
        const QList<Pin> pins = folder.load(problems);
        VERIFY_CONTAINS(problems.join(' '), "bad.pin: line 2, column 1: a merge conflict");
        QVERIFY(pins.size() == 1 && pins[0].note == pin.note && pins[0].severity == pin.severity);
        VERIFY_CONTAINS(pinTable(pins), QString::fromUtf8(",\"'=cmd|\"\"x\"\", %1 <script>é\nnext\"\r\n"));
        const QString page = pinPage("<b>", pins, folder);
        VERIFY_CONTAINS(page, QString::fromUtf8("<p>=cmd|&quot;x&quot;, %1 &lt;script&gt;é\nnext</p><img"));
        QVERIFY(!page.contains("<b>") && page.contains("data:image/png;base64,iVBOR"));
    }
};

CHICANE_SUITE(PinsTest)

} // namespace chicane

#include "pins_test.moc"
