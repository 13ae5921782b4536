#include "core/formats/sage/map_export.h"

#include "core/formats/sage/engine_limits.h"
#include "core/formats/sage/game_properties.h"
#include "core/formats/sage/map_objects.h"
#include "core/formats/sage/name_lists.h"
#include "core/formats/sage/road_types.h"
#include "core/formats/sage/wrapper.h"
#include "core/network/profiles.h"
#include "core/network/sage_units.h"
#include "core/network/topology.h"

namespace chicane::sage {
namespace {

Result<MapDraft> mapOf(const Network& network, const Progress& progress)
{
    return draftWithLand(network, progress.step(0, 0.8)).and_then([&](MapDraft&& draft) {
        return placeObjects(draft, network, progress.step(0.8, 1)).map([&] { return std::move(draft); });
    });
}

template <class Record>
qsizetype countOf(const Document& document, const auto& matches)
{
    return std::count_if(document.all<Record>().begin(), document.all<Record>().end(), matches);
}

void listLandLosses(QStringList& losses, const MapDraft& draft)
{
    const HeightMap& heights = draft.map.heights;
    if (draft.clipped > 0)
        losses.append(Text::tr("A map's land spans %1 m of height, so %2% of it is cut off flat.")
                          .arg(roundedNumber(heights.highestSample() * heights.step() / sageUnitsPerMetre, 1),
                               QString::number(std::ceil(100.0 * draft.clipped / heights.samples.size()))));
    if (draft.onOtherGrid)
        losses.append(Text::tr("The map keeps its size, so the height grid is cut or extended to fit it."));
}

void listRoadLosses(QStringList& losses, const Network& network)
{
    const Document& document = network.document();
    const bool onOwnLand = !document.settings().terrain && document.settings().sourceMap.isEmpty();
    const auto isRaised = [&](const Road& road) {
        const auto& keys = network.shape(road.id)->lift.keys();
        return !onOwnLand &&
               std::any_of(keys.begin(), keys.end(), [](const Spline::Key& key) { return key.value != 0; });
    };
    addNote(losses, Text::tr("SAGE drapes roads over the land. Roads that lose their own heights: %1."),
            countOf<Road>(document, isRaised));
    addNote(losses, Text::tr("A road type has one width in SAGE. Roads that lose their own widths: %1."),
            countOf<Road>(document, [&](const Road& road) { return hasOwnWidths(document, road.id); }));
    addNote(losses,
            Text::tr("SAGE's bridges are single straight spans. Other bridges, which will lie on the ground: %1."),
            countOf<Road>(document, [&](const Road& road) { return road.bridge && !bridgeNameOf(network, road); }));
    addNote(losses, Text::tr("Bridges that become the game's ConcreteTwoLane: %1."),
            countOf<Road>(document, [&](const Road& road) {
                return !textOf(document[road.type], bridgeProperty) && bridgeNameOf(network, road);
            }));
}

/// A project that is drawn as SAGE draws it shows these faults already.
void listCrossingLosses(QStringList& losses, const Document& document)
{
    const auto isPatch = [&](const Node& node) {
        const std::optional<Junction> junction = junctionAt(document, node.id);
        return junction && !junction->piece;
    };
    addNote(losses,
            Text::tr("SAGE has no patches. Crossings where roads will overlap or leave gaps, as Project › As SAGE "
                     "draws it shows: %1."),
            document.settings().asSage ? 0 : countOf<Node>(document, isPatch));
}

void listTypeLosses(QStringList& losses, const Document& document, const QSet<QString>& inSource)
{
    QSet<RoadTypeId> used;
    for (const Road& road : document.all<Road>())
        used.insert(road.type);
    const QHash<RoadTypeId, QString> names = definitionNames(document);
    QStringList unknown;
    QStringList withVerges;
    for (const RoadType& type : document.all<RoadType>()) {
        if (!used.contains(type.id) || !names.contains(type.id))
            continue;
        if (!inSource.contains(type.name) && !textOf(type, textureProperty))
            unknown.append(names[type.id]);
        if (type.left.width > 0 || type.right.width > 0)
            withVerges.append(type.name);
    }
    addNote(losses,
            Text::tr("The game must be told of these road types. Export Roads.ini, and add them to its own: %1."),
            unknown);
    addNote(losses, Text::tr("SAGE has no verges: %1."), withVerges);
}

void listObjectLosses(QStringList& losses, const Document& document)
{
    QStringList unknown;
    qsizetype resized = 0;
    for (const Object& object : document.all<Object>()) {
        if (!textOf(document[object.type], objectProperty))
            unknown.append(document[object.type].name);
        else if (object.scale != 1 || object.mirrored || object.tint != untinted)
            ++resized;
    }
    addNote(losses,
            Text::tr("Objects are left out unless their type's property sage.object names one of the game's: %1."),
            unknown);
    addNote(losses, Text::tr("Objects that lose their scale, mirroring or tint: %1."), resized);
    addNote(losses, Text::tr("Scenery rules, water, tunnels, markers and other spans, which are left out: %1."),
            document.all<Span>().size());
}

} // namespace

Result<QByteArray> writeMap(const ExportSource& source)
{
    const Network network(source.document);
    return mapOf(network, source.progress.step(0, 0.8)).and_then([&](const MapDraft& draft) -> Result<QByteArray> {
        const QByteArray plain = draft.map.plainBytes();
        if (draft.map.objects.size() > mostChunks || plain.size() > largestPlainMap)
            return failure(Text::tr("a map is limited to %1 objects and road points, and to %2 MiB")
                               .arg(mostChunks)
                               .arg(largestPlainMap >> 20));
        // Players' copies of a map must match, so one that has not changed is not packed anew.
        const QByteArray& original = source.document.settings().sourceMap;
        return unwrap(original) == plain ? original : wrap(plain, draft.map.wrapper);
    });
}

QStringList mapLosses(const ExportSource& source)
{
    const Network network(source.document);
    QStringList losses;
    // If there can be no map, writing says why.
    if (const Result<MapDraft> draft = mapOf(network, source.progress)) {
        losses = passedLimits(*draft, source.document);
        listLandLosses(losses, *draft);
        listTypeLosses(losses, source.document, draft->sourceRoadNames);
    }
    listRoadLosses(losses, network);
    listCrossingLosses(losses, source.document);
    listObjectLosses(losses, source.document);
    if (const QString& credit = source.document.settings().credit; !credit.isEmpty())
        losses.append(Text::tr("The game shows no credit, so give this one with the map: %1").arg(credit.simplified()));
    return losses;
}

} // namespace chicane::sage
