#include "core/art/atlas_template.h"
#include "core/art/seam_report.h"
#include "core/images/loading.h"
#include "core/model/catalogue.h"
#include "core/paint/atlas_painter.h"
#include "tests/support/fixtures.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace chicane {
namespace {

SeamReport faultsOf(const QImage& atlas, double widthInTexture = 1, const Document& document = {})
{
    RoadType type = document.all<RoadType>().empty() ? RoadType() : *document.all<RoadType>().begin();
    type.widthInTexture = widthInTexture;
    SeamReport report = seamReport(atlas, type, document);
    std::erase_if(report, [](const SeamCheck& check) { return !check.fault; });
    return report;
}

QStringList titlesOf(const SeamReport& report)
{
    QStringList titles;
    for (const SeamCheck& check : report)
        titles.append(check.title);
    return titles;
}

QImage paintedOver(QImage atlas, const std::function<void(QPainter&)>& paint)
{
    QPainter painter(&atlas);
    painter.scale(atlas.width(), atlas.height());
    painter.setPen(Qt::NoPen);
    paint(painter);
    return atlas;
}

QRectF rectOf(const Bounds& box)
{
    return {box.min.x, box.min.y, box.size().x, box.size().y};
}

} // namespace

class SeamReportTest : public QObject {
    Q_OBJECT

    QImage m_clean = paint::paintAtlas({}, 512);

private slots:
    static void theBundledAtlasesAreSoundAndThePaintersOwn()
    {
        QCOMPARE(titlesOf(faultsOf(*loadImage(bundledRoadType("Helipad").texture), 3)), QStringList());
        const auto small = [](const QImage& image) {
            return image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                .scaled(32, 32, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        for (const auto& [name, look] : paint::bundledRoadLooks()) {
            const QImage atlas = *loadImage(Asset::bundled(QString("roads/" + name + ".webp")));
            const QStringList faults = titlesOf(faultsOf(atlas, look.widthInTexture));
            QVERIFY2(faults.isEmpty(), qPrintable(name + ": " + faults.join("; ")));
            QVERIFY2(differingPixels(small(atlas), small(paint::paintAtlas(look, 256)), 16) < 50, qPrintable(name));
        }
    }

    static void whatThePainterMakesIsSound()
    {
        for (const paint::RoadLook& look :
             {paint::RoadLook(),
              {.widthInTexture = 0.85},
              {.widthInTexture = 0.8, .lanes = 3},
              {.widthMetres = 12, .widthInTexture = 0.9, .lanes = 4, .centreLine = paint::LineStyle::Double}})
            QCOMPARE(titlesOf(faultsOf(paint::paintAtlas(look, 512), look.widthInTexture)).join("; "), QString());
    }

    void aStrayMarkingIsFoundAtEachJoint()
    {
        for (const AtlasRegion& region : atlasRegions(1)) {
            for (const Joint& joint : region.joints) {
                const Vec2 spot = joint.at(0.4 * joint.clear.max);
                const SeamReport faults = faultsOf(paintedOver(m_clean, [&](QPainter& painter) {
                    painter.fillRect(rectOf(Bounds::around(spot, 0.005)), Qt::yellow);
                }));
                QCOMPARE(titlesOf(faults), QStringList{nameOf(region.part) + ", " + joint.name});
                QVERIFY(faults[0].place.contains(spot));
            }
        }
    }

    void aLostLineAndAWrongShadeAreFound()
    {
        QCOMPARE(titlesOf(faultsOf(paintedOver(m_clean,
                                               [](QPainter& painter) {
                                                   painter.fillRect(QRectF(0.708, 0.36, 0.02, 0.03),
                                                                    paint::RoadLook().colour);
                                               }))),
                 QStringList{"T, top"});
        QCOMPARE(titlesOf(faultsOf(paintedOver(
                     m_clean,
                     [](QPainter& painter) { painter.fillRect(QRectF(0.73, 0.93, 0.2, 0.04), QColor(0, 0, 0, 64)); }))),
                 QStringList{"X, bottom"});
    }

    void aStraightThatDoesNotRepeatIsFound()
    {
        QLinearGradient fading(0, 0, 1, 0);
        fading.setStops({{0, Qt::transparent}, {1, QColor(0, 0, 0, 60)}});
        for (const auto& [brush, area] :
             {std::pair(QBrush(fading), QRectF(0, 0, 1, 0.3)), {QBrush(Qt::white), QRectF(0.8, 0.1, 0.2, 0.005)}}) {
            const QImage atlas =
                paintedOver(m_clean, [own = brush, box = area](QPainter& painter) { painter.fillRect(box, own); });
            QCOMPARE(titlesOf(faultsOf(atlas)), QStringList{"Straight, where it repeats"});
        }
    }

    void aDarkFringeIsFoundOnItsPiece()
    {
        QImage atlas = m_clean;
        const Bounds cap = boundsOf(atlasRegions(1)[size_t(AtlasPart::Cap)].outline);
        const Bounds fork = boundsOf(atlasRegions(1)[size_t(AtlasPart::SymmetricY)].outline);
        for (int i = 0; i < 512 * 512; ++i) {
            const QPoint at(i % 512, i / 512);
            // Premultiplied colours saved as straight ones, which blackens all that is see-through.
            if (const Vec2 uv = Vec2{double(at.x()), double(at.y())} / 512; fork.contains(uv) || cap.contains(uv))
                atlas.setPixel(at, qPremultiply(atlas.pixel(at)));
        }
        const QStringList titles = titlesOf(faultsOf(atlas));
        QCOMPARE(titles.filter("fringe"), QStringList({"Symmetric Y: dark fringe", "Cap: dark fringe"}));
    }

    void artworkPastTheCropIsFoundWithItsExtent()
    {
        const SeamReport faults = faultsOf(m_clean, 0.8);
        QCOMPARE(titlesOf(faults).filter("cut off"),
                 QStringList({"Straight: cut off at the top", "Straight: cut off at the bottom"}));
        // The edge lines end 0.25 m inside a road of 7.8 m.
        COMPARE_NEAR(8 * (faults[1].place.max.y - straightCentre()), 1 - 0.5 / 7.8, 0.02);
        QCOMPARE(titlesOf(faultsOf(*loadImage(bundledRoadType("Helipad").texture, {256, 256}), 2.5)).size(), 2);
    }

    static void aDecalIsFoundInBendsAndCrossingsButNotOnAStraight()
    {
        const QImage decal = *loadImage(bundledRoadType("Helipad").texture, {256, 256});
        QCOMPARE(titlesOf(faultsOf(decal, 3, roadThrough({{0, 0}, {0, 100}, {0, 200}, {90, 300}}))),
                 QStringList{"Decal in a bend at 0, 200"});
        QCOMPARE(titlesOf(faultsOf(decal, 3, star({0, 90, 180}))), QStringList{"Decal in a crossing at 0, 0"});
    }

    static void theTemplateHasRoadJustWhereThePiecesDo()
    {
        RoadType type = bundledRoadTypes().front();
        type.widthInTexture = 0.7;
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("template.png"), folder.filePath("template.svg")}) {
            VERIFY_OK(saveTemplate(type, 1024, path));
            const QImage image = *loadImage({path});
            const auto alphaAt = [&](Vec2 uv) {
                return qAlpha(image.pixel(int(uv.x * image.width()), int(uv.y * image.height())));
            };
            QCOMPARE(alphaAt({0.3, straightCentre() + 0.083}), 255);
            QCOMPARE(alphaAt({0.3, straightCentre() + 0.092}), 0);
            for (const AtlasRegion& region : atlasRegions(type.widthInTexture)) {
                for (const Joint& joint : region.joints) {
                    QCOMPARE(alphaAt(joint.at(0.9 * joint.clear.max) + joint.inward * 0.02), 255);
                    QCOMPARE(alphaAt(joint.at(1.2)), 0);
                }
            }
        }
    }
};

CHICANE_SUITE(SeamReportTest)

} // namespace chicane

#include "seam_report_test.moc"
