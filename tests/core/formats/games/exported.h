#pragma once

#include "core/formats/formats.h"
#include "core/model/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chicane {

/// The first stage, as if written to /game/stage.
inline PreparedFile exportedAs(const QString& format, const Document& document)
{
    return prepareExport(document, firstStage(document), *writerNamed(format), "/game/stage").value();
}

inline ObjectId addOnFirstRoad(Document& document, const QString& type, double distance, double offset)
{
    Object object;
    object.type = adopt(document, bundledObjectType(type));
    object.place = Place{nth<Road>(document, 0), RoadEnd::Start, distance};
    object.offset = offset;
    return document.add(object);
}

/// On the first road, between two distances.
inline Span spanOnFirstRoad(const Document& document, SpanKind kind, double start, double end)
{
    const RoadId road = nth<Road>(document, 0);
    return {{}, kind, {{{road}}, {road, RoadEnd::Start, start}, {road, RoadEnd::Start, end}}};
}

inline Document reversedStage(Document document)
{
    document.change(firstStage(document), [](Stage& stage) { stage.route = reversed(stage.route); });
    return document;
}

inline Document withCredit(Document document, const QString& credit)
{
    document.change(Settings::id, [&](Settings& settings) { settings.credit = credit; });
    return document;
}

} // namespace chicane
