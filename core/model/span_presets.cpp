#include "core/model/span_presets.h"

#include "core/base/text.h"
#include "core/model/catalogue.h"

namespace chicane {
namespace {

Asset surface(const char* file)
{
    return Asset::bundled(QStringLiteral("surfaces/%1").arg(file));
}

SpanPreset preset(const QString& name, SpanKind kind, const QStringList& types, double length, const auto& adjust)
{
    SpanPreset made{name, {}, types, length};
    made.span.kind = kind;
    adjust(made.span);
    return made;
}

SpanPreset row(const QString& name, const QStringList& types, double interval, double gap, Range scales = {1, 1})
{
    return preset(name, SpanKind::Row, types, 200, [&](Span& span) {
        span.interval = interval;
        span.gap = gap;
        span.scales = scales;
    });
}

SpanPreset scattered(const QString& name, const QStringList& types, double interval, Range band)
{
    return preset(name, SpanKind::Scatter, types, 300, [&](Span& span) {
        span.interval = interval;
        span.gap = band.min;
        span.width = band.size();
        span.scales = {0.8, 1.3};
    });
}

SpanPreset water(const QString& name, SpanKind kind, double length, double width)
{
    return preset(name, kind, {}, length, [&](Span& span) {
        span.side = Side::Left;
        span.gap = 7;
        span.width = width;
        span.texture = surface("water.webp");
        span.trim = surface("shore.webp");
    });
}

SpanPreset barrier(const QString& name, const char* file, double height, double gap)
{
    return preset(name, SpanKind::Barrier, {}, 200, [&](Span& span) {
        span.gap = gap;
        span.height = height;
        span.texture = surface(file);
    });
}

SpanPreset plain(const QString& name, SpanKind kind, const QStringList& types, double length)
{
    return preset(name, kind, types, length, [](Span&) {});
}

SpanPreset ofKind(const CustomKind& kind)
{
    SpanPreset made = plain(kind.name, SpanKind::Custom, {}, kind.marker ? 0 : 100);
    made.custom = kind;
    return made;
}

} // namespace

QString SpanPreset::title() const
{
    return custom ? name : Text::tr(qUtf8Printable(name));
}

const QList<SpanPreset>& bundledSpans()
{
    static const QList<SpanPreset> presets{
        row(QT_TRANSLATE_NOOP("chicane::Text", "Tree row"), {"Cypress"}, 12, 4, {0.9, 1.15}),
        row(QT_TRANSLATE_NOOP("chicane::Text", "Palm row"), {"Palm"}, 19, 3.8, {0.9, 1.15}),
        row(QT_TRANSLATE_NOOP("chicane::Text", "Street lamps"), {"Street lamp"}, 24, 1.9),
        row(QT_TRANSLATE_NOOP("chicane::Text", "Highway lamps"), {"Highway lamp"}, 48, 1.9),
        row(QT_TRANSLATE_NOOP("chicane::Text", "Marker posts"), {"Marker post"}, 50, 1.7),
        scattered(QT_TRANSLATE_NOOP("chicane::Text", "Woods"),
                  {"Olive", "Olive", "Umbrella pine", "Cork oak", "Cypress"}, 9, {7, 75}),
        scattered(QT_TRANSLATE_NOOP("chicane::Text", "Fir forest"), {"Fir"}, 6, {6, 70}),
        scattered(QT_TRANSLATE_NOOP("chicane::Text", "Scrub"), {"Bush", "Bush", "Oleander", "Agave", "Prickly pear"},
                  16, {3.2, 14}),
        scattered(QT_TRANSLATE_NOOP("chicane::Text", "Rocks"), {"Rock", "Rock", "Boulder", "Boulder", "Crag"}, 14,
                  {7, 50}),
        preset(QT_TRANSLATE_NOOP("chicane::Text", "Chevrons"), SpanKind::Chevrons, {"Chevron"}, 400,
               [](Span& span) {
                   span.interval = 13;
                   span.gap = 2.4;
               }),
        preset(QT_TRANSLATE_NOOP("chicane::Text", "City blocks"), SpanKind::City,
               {"Apartments", "Offices", "Offices", "Tower", "Town house"}, 400,
               [](Span& span) {
                   span.interval = 4;
                   span.gap = 6;
               }),
        water(QT_TRANSLATE_NOOP("chicane::Text", "Lake"), SpanKind::Lake, 340, 90),
        water(QT_TRANSLATE_NOOP("chicane::Text", "Sea"), SpanKind::Sea, 900, 400),
        preset(QT_TRANSLATE_NOOP("chicane::Text", "Closed lane"), SpanKind::ClosedLane, {"Cone"}, 160,
               [](Span& span) {
                   span.side = Side::Right;
                   span.interval = 5;
                   span.width = 3.4;
                   span.texture = surface("works.webp");
               }),
        preset(QT_TRANSLATE_NOOP("chicane::Text", "Tunnel"), SpanKind::Tunnel, {}, 240,
               [](Span& span) {
                   span.interval = 12;
                   span.gap = 1.2;
                   span.height = 6;
                   span.texture = surface("tunnel-wall.svg");
                   span.trim = surface("tunnel-roof.svg");
                   span.portal = surface("portal.svg");
               }),
        barrier(QT_TRANSLATE_NOOP("chicane::Text", "Guard rail"), "guard-rail.svg", 0.8, 1.2),
        barrier(QT_TRANSLATE_NOOP("chicane::Text", "Stone wall"), "stone-wall.svg", 1, 1.7),
        barrier(QT_TRANSLATE_NOOP("chicane::Text", "Concrete wall"), "concrete-wall.svg", 1, 1.2),
        preset(QT_TRANSLATE_NOOP("chicane::Text", "Kerbs"), SpanKind::Kerb, {}, 100,
               [](Span& span) { span.texture = surface("kerb.webp"); }),
        plain(QT_TRANSLATE_NOOP("chicane::Text", "Environment"), SpanKind::Environment, {}, 600),
        plain(QT_TRANSLATE_NOOP("chicane::Text", "Start"), SpanKind::Start, {"Start gantry"}, 0),
        plain(QT_TRANSLATE_NOOP("chicane::Text", "Checkpoint"), SpanKind::Checkpoint, {"Checkpoint gantry"}, 0),
        plain(QT_TRANSLATE_NOOP("chicane::Text", "Finish"), SpanKind::Finish, {"Finish gantry"}, 0),
        plain(QT_TRANSLATE_NOOP("chicane::Text", "Camera key"), SpanKind::Camera, {}, 0),
        ofKind({{}, "Trigger", false, {0xffc792ea}, {{"event", QString()}, {"once", true}}}),
        ofKind({{}, "Spawn", true, {0xff7fdbca}, {{"what", QString()}, {"count", 1.0}}}),
        ofKind({{}, "Music", false, {0xfff78c6c}, {{"track", QString()}, {"volume", 1.0}}}),
    };
    return presets;
}

const SpanPreset& bundledSpan(const QString& name)
{
    return *std::find_if(bundledSpans().begin(), bundledSpans().end(),
                         [&](const SpanPreset& own) { return own.name == name; });
}

QList<SpanPreset> availableSpans(const Document& document)
{
    QList<SpanPreset> presets = bundledSpans();
    for (const CustomKind& kind : document.all<CustomKind>()) {
        const auto original = std::find_if(presets.begin(), presets.end(), [&](const SpanPreset& own) {
            return own.custom && !own.custom->id && own.name == kind.name;
        });
        (original == presets.end() ? presets.emplaceBack() : *original) = ofKind(kind);
    }
    return presets;
}

Span spanFrom(Document& document, const SpanPreset& preset, const Extent& extent)
{
    Span span = preset.span;
    span.extent = extent;
    for (const QString& name : preset.types)
        span.types.append(adopt(document, bundledObjectType(name)));
    if (preset.custom)
        span.custom = adopt(document, *preset.custom);
    if (span.kind == SpanKind::Environment)
        span.environment = adopt(document, bundledEnvironment("Sunset"));
    return span;
}

QString titleOf(const Document& document, const Span& span)
{
    const QString first = span.types.isEmpty() ? QString() : document[span.types.front()].name;
    switch (span.kind) {
    case SpanKind::Row:
        return Text::tr("Row: %1").arg(first);
    case SpanKind::Scatter:
        return Text::tr("Scatter: %1").arg(first);
    case SpanKind::Chevrons:
        return Text::tr("Chevrons");
    case SpanKind::City:
        return Text::tr("City blocks");
    case SpanKind::Lake:
        return Text::tr("Lake");
    case SpanKind::Sea:
        return Text::tr("Sea");
    case SpanKind::ClosedLane:
        return Text::tr("Closed lane");
    case SpanKind::Tunnel:
        return Text::tr("Tunnel");
    case SpanKind::Barrier:
        return Text::tr("Rail or wall");
    case SpanKind::Kerb:
        return Text::tr("Kerbs");
    case SpanKind::Environment:
        return document[span.environment].name;
    case SpanKind::Start:
        return Text::tr("Start");
    case SpanKind::Checkpoint:
        return Text::tr("Checkpoint");
    case SpanKind::Finish:
        return Text::tr("Finish");
    case SpanKind::Camera:
        return Text::tr("Camera key");
    case SpanKind::Custom:
        break;
    }
    return document[span.custom].name;
}

} // namespace chicane
