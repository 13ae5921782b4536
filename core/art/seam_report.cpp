#include "core/art/seam_report.h"

#include "core/base/text.h"
#include "core/geometry/pose.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

void findBentDecals(const RoadType& type, const Document& document, SeamReport& report)
{
    constexpr double visibleTurn = radians(1);
    for (const Node& node : document.all<Node>()) {
        const Document::Arms arms = drawnArms(document, node.id);
        const auto isOfType = [&](RoadId arm) { return document[arm].type == type.id; };
        if (arms.size() < 2 || std::none_of(arms.begin(), arms.end(), isOfType))
            continue;
        const auto away = [&](RoadId arm) { return chordOf(document, document.leaving(node.id, arm)); };
        if (arms.size() == 2 && std::abs(turnBetween(-away(arms[0]), away(arms[1]))) < visibleTurn)
            continue;
        report.push_back(
            {SeamCheck::Kind::Decal, AtlasPart::Straight, true, 0,
             (arms.size() == 2 ? Text::tr("Decal in a bend at %1, %2") : Text::tr("Decal in a crossing at %1, %2"))
                 .arg(roundedNumber(node.position.x, 0), roundedNumber(node.position.y, 0)),
             Text::tr("A type that is more than 1 wide in its texture has art only for single straights."),
             Bounds::around(node.position, 2 * type.drawnWidth())});
    }
}

} // namespace

SeamReport seamReport(const QImage& atlas, const RoadType& type, const Document& document)
{
    const bool premultiplied = atlas.pixelFormat().premultiplied() == QPixelFormat::Premultiplied;
    const QImage texels =
        atlas.convertToFormat(premultiplied ? QImage::Format_ARGB32_Premultiplied : QImage::Format_ARGB32);
    SeamReport report;
    findCroppedArt(texels, type.widthInTexture, report);
    measureSeams(texels, type.widthInTexture, report);
    findFringes(texels, type.widthInTexture, report);
    if (isDecal(type.widthInTexture))
        findBentDecals(type, document, report);
    std::stable_partition(report.begin(), report.end(), [](const SeamCheck& check) { return check.fault; });
    return report;
}

} // namespace chicane
