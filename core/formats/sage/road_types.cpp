#include "core/formats/sage/road_types.h"

#include "core/base/files.h"
#include "core/formats/sage/game_properties.h"
#include "core/formats/sage/name_lists.h"
#include "core/formats/sage/stand_ins.h"
#include "core/model/limits.h"
#include "core/network/sage_units.h"

namespace chicane::sage {
namespace {

/// Returns false if the size is past a project's limits, and was brought within them.
bool define(RoadType& type, const RoadDefinition& definition)
{
    type.width = limits::width.clamp(definition.width / sageUnitsPerMetre);
    type.widthInTexture = limits::widthInTexture.clamp(definition.widthInTexture);
    type.properties[textureProperty] = definition.texture;
    return toSage(type).width == definition.width && type.widthInTexture == definition.widthInTexture;
}

/// The file name that an INI file would give it.
QString textureNameOf(const RoadType& type)
{
    const std::optional<QString> defined = textOf(type, textureProperty);
    if (type.texture.isBundled() || type.texture.path.isEmpty())
        return defined.value_or(stockTextureLike(type.texture));
    const QString stem = QFileInfo(type.texture.path).completeBaseName();
    const bool isThatFile = defined && QFileInfo(*defined).completeBaseName().compare(stem, Qt::CaseInsensitive) == 0;
    return isThatFile ? *defined : stem + ".tga";
}

/// Returns false if the type goes on wearing a stand-in.
bool findTextureOf(RoadType& type, const GameData& game, bool isDefined)
{
    const std::optional<QString> defined = textOf(type, textureProperty);
    if (!isDefined && (type.texture.isBundled() ? !defined : fileExists(type.texture.path)))
        return true;
    const QString found = game.findTexture(defined.value_or(QFileInfo(type.texture.path).fileName()));
    if (!found.isEmpty())
        type.texture = {found};
    return !type.texture.isBundled();
}

void keepBridges(Document& document, const RoadsIni& ini)
{
    Settings settings = document.settings();
    settings.sourceBridges.clear();
    for (const BridgeDefinition& bridge : ini.bridges)
        settings.sourceBridges += bridge.text + u'\n';
    if (!ini.bridges.isEmpty())
        document.put(settings);
}

} // namespace

void applyDefinitions(Import& import, const GameData& game, bool addOthers)
{
    Document& document = import.document;
    const QHash<RoadTypeId, QString> names = definitionNames(document);
    const QSet<QString> known(names.begin(), names.end());
    for (const RoadDefinition& definition : addOthers ? game.ini.roads : QList<RoadDefinition>()) {
        if (!known.contains(iniToken(definition.name)))
            document.add(standInForRoad(definition.name));
    }

    if (addOthers)
        keepBridges(document, game.ini);

    QSet<RoadTypeId> used;
    for (const Road& road : document.all<Road>())
        used.insert(road.type);
    QStringList resized;
    QStringList missing;
    for (RoadType type : Table(document.all<RoadType>())) {
        if (textOf(type, bridgeProperty))
            continue;
        const RoadDefinition* definition = game.ini.find(type.name);
        definition = definition ? definition : game.ini.find(names.value(type.id));
        if (definition && !define(type, *definition))
            resized.append(type.name);
        if (!findTextureOf(type, game, definition != nullptr) && (used.isEmpty() || used.contains(type.id)))
            missing.append(textureNameOf(type));
        document.put(type);
    }
    import.notes += game.notes;
    addNote(import.notes, Text::tr("Road types whose widths were brought within the limits: %1."), resized);
    addNote(import.notes, Text::tr("Textures that were not found, and have stand-ins: %1."), missing);
}

RoadType undefinedRoadType(const QString& name, const GameData& game)
{
    RoadType type = standInForRoad(name);
    if (!game.ini.roads.isEmpty()) {
        type.width = 30 / sageUnitsPerMetre;
        type.widthInTexture = 1;
    }
    if (const QString found = game.findTexture(name); !found.isEmpty())
        type.texture = {found};
    return type;
}

QHash<RoadTypeId, QString> definitionNames(const Document& document)
{
    // Names that need no change are served first, so that none of them has to give way.
    QHash<RoadTypeId, QString> names;
    QSet<QString> taken;
    for (const bool unchanged : {true, false}) {
        for (const RoadType& type : document.all<RoadType>()) {
            const QString token = iniToken(type.name);
            if (!textOf(type, bridgeProperty) && (token == type.name) == unchanged)
                names.insert(type.id, claimName(taken, token));
        }
    }
    return names;
}

Result<Import> readRoadsIni(const ImportSource& source)
{
    return GameData::open(source.options.game, source.path, source.progress).and_then([&](GameData&& game) {
        return game.ini.read(source.bytes).map([&](const QStringList& warnings) {
            Import import{{}, warnings};
            applyDefinitions(import, game, true);
            if (game.ini.roads.isEmpty())
                import.notes.append(Text::tr("The file has no Road block."));
            return import;
        });
    });
}

QByteArray writeRoadsIni(const Document& document)
{
    const QHash<RoadTypeId, QString> names = definitionNames(document);
    QList<RoadDefinition> roads;
    for (const RoadType& type : document.all<RoadType>()) {
        if (names.contains(type.id))
            roads.append({names[type.id], textureNameOf(type), toSage(type).width, type.widthInTexture});
    }
    return iniBytes(roads, document.settings().sourceBridges);
}

QStringList roadsIniLosses(const Document& document)
{
    const QHash<RoadTypeId, QString> names = definitionNames(document);
    QStringList renamed;
    QStringList bundled;
    QStringList otherFormat;
    QStringList withVerges;
    for (const RoadType& type : document.all<RoadType>()) {
        if (!names.contains(type.id))
            continue;
        const QString suffix = QFileInfo(type.texture.path).suffix().toLower();
        if (names[type.id] != type.name)
            renamed.append(names[type.id]);
        if (type.texture.isBundled() && !textOf(type, textureProperty))
            bundled.append(type.name);
        if (!type.texture.isBundled() && suffix != u"tga" && suffix != u"dds")
            otherFormat.append(textureNameOf(type));
        if (type.left.width > 0 || type.right.width > 0)
            withVerges.append(type.name);
    }
    QStringList losses;
    addNote(losses, Text::tr("A name must be one word that no other type has, so some become: %1."), renamed);
    addNote(losses, Text::tr("The game lacks the bundled textures, so the most similar of its own are named for: %1."),
            bundled);
    addNote(losses, Text::tr("The game reads only TGA and DDS. Save these images in Art/Textures as: %1."),
            otherFormat);
    addNote(losses, Text::tr("SAGE has no verges, lanes or grip: %1."), withVerges);
    constexpr qsizetype mostTypes = 104;
    if (names.size() > mostTypes)
        losses.append(Text::tr("There are %1 road types. Zero Hour draws only the last %2, and Generals the last 39.")
                          .arg(names.size())
                          .arg(mostTypes));
    return losses;
}

} // namespace chicane::sage
