#include "tests/core/formats/games/exported.h"

#include <QImage>
#include <QXmlStreamReader>

namespace chicane {

class MinimapTest : public QObject {
    Q_OBJECT

    /// By the rule that the manual gives.
    static QRgb pixelAt(const QImage& map, Vec2 point)
    {
        const double scale = map.text("pixels-per-metre").toDouble();
        return map.pixel(int((point.x - map.text("west").toDouble()) * scale),
                         int((map.text("north").toDouble() - point.y) * scale));
    }

private slots:
    static void thePictureSaysWhereTheStageIsOnIt()
    {
        const Document document = fromBendRows("100,300,90\n400,500,150\n500,900,0");
        const QImage map = QImage::fromData(exportedAs("minimap-png", document).bytes);
        const StagePath path = firstPath(document);
        for (int distance = 30; distance < 880; distance += 10)
            QCOMPARE(pixelAt(map, path.sample(distance).pose.position), 0xffffffff);
        QCOMPARE(pixelAt(map, {0, 0}), 0xffffb02e);
        QCOMPARE(qAlpha(pixelAt(map, {30, 50})), 0);
    }

    static void aNetworkWithoutARouteShowsItsRoads()
    {
        Document document = roadThrough({{0, 0}, {100, 0}});
        document.change(firstStage(document), [](Stage& stage) { stage.route.clear(); });
        QCOMPARE(qAlpha(pixelAt(QImage::fromData(exportedAs("minimap-png", document).bytes), {50, 0})), 255);
    }

    static void namesAndCreditsStayText()
    {
        Document document = withCredit(fromBendRows("0,100,20"), "© A & <b>B</b>");
        document.change(firstStage(document), [](Stage& stage) { stage.name = "</title><script>\x01"; });
        QXmlStreamReader svg(exportedAs("minimap-svg", document).bytes);
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters && !svg.isWhitespace())
                texts.append(svg.text().toString());
        }
        QCOMPARE(svg.error(), QXmlStreamReader::NoError);
        QCOMPARE(texts.join(""), "</title><script>© A & <b>B</b>");
    }
};

CHICANE_SUITE(MinimapTest)

} // namespace chicane

#include "minimap_test.moc"
