#include "core/formats/games/racer_track.h"

#include "core/base/text.h"
#include "core/formats/exported_stage.h"
#include "core/formats/games/placements.h"

namespace chicane {
namespace {

constexpr double racerSegmentUnits = 200;
constexpr double racerHalfWidthUnits = 2000;

struct RacerSprite {
    std::string_view name;
    double pixels;              ///< Its width in the game's sheet.
    QStringList standsFor = {}; ///< Our bundled sprites.
};

const std::vector<RacerSprite>& racerSprites()
{
    static const std::vector<RacerSprite> sprites{
        {"PALM_TREE", 215, {"palm"}},
        {"TREE1", 360, {"umbrella-pine", "cork-oak"}},
        {"TREE2", 282, {"olive", "cypress", "fir"}},
        {"DEAD_TREE1", 135},
        {"DEAD_TREE2", 150},
        {"BUSH1", 240, {"bush"}},
        {"BUSH2", 232, {"oleander", "reeds"}},
        {"CACTUS", 235, {"agave", "prickly-pear"}},
        {"STUMP", 195},
        {"BOULDER1", 168, {"crag"}},
        {"BOULDER2", 298, {"rock"}},
        {"BOULDER3", 320, {"boulder"}},
        {"COLUMN", 200, {"watchtower", "lighthouse"}},
        {"BILLBOARD01", 300, {"billboard"}},
        {"BILLBOARD02", 215},
        {"BILLBOARD03", 230},
        {"BILLBOARD04", 268},
        {"BILLBOARD05", 298},
        {"BILLBOARD06", 298},
        {"BILLBOARD07", 298},
        {"BILLBOARD08", 385},
        {"BILLBOARD09", 328},
    };
    return sprites;
}

/// The one that the object or its type names in a property, or else the likeness of a bundled sprite.
const RacerSprite* racerSpriteFor(const Properties& properties, const ObjectType& type)
{
    const PropertyValue chosen = properties.value("racerSprite");
    const QString* name = std::get_if<QString>(&chosen);
    const QString bundled = type.sprite.isBundled() ? QFileInfo(type.sprite.path).baseName() : QString();
    for (const RacerSprite& sprite : racerSprites()) {
        if (name ? name->trimmed().toUpper().toStdString() == sprite.name : sprite.standsFor.contains(bundled))
            return &sprite;
    }
    return nullptr;
}

class RacerLayer {
public:
    RacerLayer(const Document& document, const StagePath& path) : m_document(document), m_path(path)
    {
        // The game's road has one width, so ours is the one that most of the stage has.
        constexpr int probes = 1001;
        std::vector<double> widths;
        widths.reserve(probes);
        for (int i = 0; i < probes; ++i)
            widths.push_back(path.sample(path.length() * (i + 0.5) / probes).width);
        std::sort(widths.begin(), widths.end());
        m_halfWidth = widths[probes / 2] / 2;
        m_widths = {widths.front(), widths.back()};
    }

    Result<RacerTrack> lay(const Progress& progress)
    {
        constexpr double mostSegments = 3e6;
        const double rise = m_path.sample(m_path.length()).height - m_path.sample(0).height;
        if ((m_path.length() + rampLength(rise)) / step() > mostSegments)
            return failure(
                Text::tr("the stage needs more than %1 segments, which is the limit").arg(qint64(mostSegments)));
        return addSegments(progress.step(0, 0.5)).map([&] {
            leadBackToStart(rise);
            addSprites();
            noteWhatItLacks();
            return std::move(m_track);
        });
    }

private:
    double unitsPerMetre() const { return racerHalfWidthUnits / m_halfWidth; }
    double step() const { return racerSegmentUnits / unitsPerMetre(); }

    /// No steeper than the game's own highest hills. A few centimetres are lost in one segment.
    static double rampLength(double rise) { return std::abs(rise) < 0.02 ? 0 : std::max(20.0, std::abs(rise) / 0.3); }

    Status addSegments(const Progress& progress)
    {
        m_track.finish = qsizetype(std::ceil(m_path.length() / step() - 1e-6));
        const PathSample start = m_path.sample(0);
        double heading = start.pose.heading;
        for (qsizetype i = 1; i <= m_track.finish; ++i) {
            if (Status wanted = progress.report(i, m_track.finish); !wanted)
                return wanted;
            const PathSample end = m_path.sample(std::min(double(i) * step(), m_path.length()));
            m_track.segments.push_back(
                {racerSegmentUnits * (end.pose.heading - std::exchange(heading, end.pose.heading)),
                 unitsPerMetre() * (end.height - start.height)});
        }
        return {};
    }

    /// The game draws 300 segments ahead, and its stripes repeat every 6.
    void leadBackToStart(double rise)
    {
        const qsizetype needed =
            std::max<qsizetype>(300, m_track.finish + qsizetype(std::ceil(rampLength(rise) / step())));
        const qsizetype added = (needed + 5) / 6 * 6 - m_track.finish;
        for (qsizetype i = 1; i <= added; ++i)
            m_track.segments.push_back(
                {0, unitsPerMetre() * rise * (1 + std::cos(pi * double(i) / double(added))) / 2});
        m_track.segments.back().endY = 0;
        if (added >= 6)
            m_track.losses.append(
                Text::tr("A straight of %1 m is added after the finish, since a lap there has at least 300 "
                         "segments and ends at the height of its start")
                    .arg(roundedNumber(double(added) * step(), 0)));
    }

    /// The game's sprites are wider than ours. One keeps its middle, unless that would bring it onto the road.
    double innerEdge(const StageSpot& spot, const RacerSprite& sprite) const
    {
        constexpr double halfWidthsPerPixel = 0.00375;
        const double halfWidthHere = m_path.sample(spot.distance).width / 2;
        const double pastEdge = std::abs(spot.offset) - halfWidthHere;
        const double middle = 1 + pastEdge / (pastEdge < 0 ? halfWidthHere : m_halfWidth);
        return std::copysign(std::max(middle - sprite.pixels * halfWidthsPerPixel / 2, pastEdge < 0 ? 0.001 : 1),
                             spot.offset);
    }

    void addSprites()
    {
        const Network network(m_document);
        QStringList leftOut;
        for (const Placement& placement : placementsBeside(network, m_path)) {
            const ObjectType& type = m_document[placement.prop.type];
            const auto segment =
                std::min<qsizetype>(std::llround(placement.spot->distance / step()), std::ssize(m_track.segments) - 1);
            if (const RacerSprite* sprite = racerSpriteFor(placement.properties(m_document), type))
                m_track.sprites.push_back({segment, sprite->name, innerEdge(*placement.spot, *sprite)});
            else
                leftOut.append(quoted(type.name));
        }
        leftOut.removeDuplicates();
        leftOut.sort();
        if (!leftOut.isEmpty())
            m_track.losses.append(
                Text::tr("The game has no sprite for these, so they are left out: %1. A text property "
                         "racerSprite, such as TREE1, gives a type one")
                    .arg(leftOut.join(", ")));
    }

    void noteWhatItLacks()
    {
        constexpr double sharpestHeld = 10.0 / 3;
        const auto sharpest = std::max_element(m_track.segments.begin(), m_track.segments.end(),
                                               [](const RacerTrack::Segment& a, const RacerTrack::Segment& b) {
                                                   return std::abs(a.curve) < std::abs(b.curve);
                                               });
        QStringList& losses = m_track.losses;
        if (std::abs(sharpest->curve) > sharpestHeld)
            losses.append(
                Text::tr("The sharpest curve is %1, at %2 m. Above 3.33 the car cannot hold its line at top speed")
                    .arg(roundedNumber(std::abs(sharpest->curve), 2),
                         roundedNumber(double(sharpest - m_track.segments.begin()) * step(), 0)));
        if (m_widths.size() > 0.05 * m_halfWidth)
            losses.append(Text::tr("The road is %1 m wide throughout, and not from %2 to %3 m")
                              .arg(roundedNumber(2 * m_halfWidth, 1), roundedNumber(m_widths.min, 1),
                                   roundedNumber(m_widths.max, 1)));
        if (!m_document[m_path.stage()].branches.isEmpty())
            losses.append(Text::tr("Forks are left out, and the main route is taken"));
        if (!m_path.repeats())
            losses.append(Text::tr("The lap starts again after the finish"));
    }

    const Document& m_document;
    const StagePath& m_path;
    double m_halfWidth = 1;
    Range m_widths;
    RacerTrack m_track;
};

} // namespace

Result<RacerTrack> racerTrackOf(const ExportSource& source)
{
    return wholePathOf(source).and_then(
        [&](const StagePath& path) { return RacerLayer(source.document, path).lay(source.progress); });
}

} // namespace chicane
