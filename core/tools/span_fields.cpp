// The fields of spans and markers, of the kinds that users define, and of layers.

#include "core/tools/inspection.h"

#include "core/model/limits.h"
#include "core/model/span_presets.h"
#include "core/tools/shared_fields.h"
#include "core/tools/span_moves.h"

namespace chicane {
namespace {

/// From and to on the stage, and the side as the driver sees it.
void addWhere(FieldMaker<Span>& spans, const Editor& editor, SpanFields own)
{
    const std::vector<SpanOnStage> all = spansOn(editor.network(), editor.path());
    const auto met =
        std::find_if(all.begin(), all.end(), [&](const SpanOnStage& on) { return on.span->id == spans.first().id; });
    const bool marker = editor.document().isMarker(spans.first());
    if (spans.single() && met != all.end()) {
        const auto addEnd = [&](const QString& key, const QString& label, SpanGrip grip, double distance) {
            spans.number(
                key, label, Text::tr("m"), {0, editor.path().length()},
                [shown = distance > editor.path().length() + 0.001 ? editor.path().within(distance)
                                                                   : distance](const Span&) { return shown; },
                [move = SpanMove(editor.network(), editor.path(), *met, grip),
                 &editor](Document& document, SpanId, double to) { document.put(move.to(editor.network(), to)); });
        };
        addEnd("from", marker ? Text::tr("Distance") : Text::tr("From"), marker ? SpanGrip::Whole : SpanGrip::Start,
               met->distances.min);
        if (!marker)
            addEnd("to", Text::tr("To"), SpanGrip::End, met->distances.max);
    }
    if (spans.single() && !marker)
        spans.readout(Text::tr("Length"),
                      inMetres(editor.network().scenery().piecesOf(spans.first().id).front().runLength));
    if (!own.testFlag(SpanField::Side))
        return;
    QSet<SpanId> against;
    for (const SpanOnStage& on : all) {
        if (on.against)
            against.insert(on.span->id);
    }
    const auto asSeen = [against](SpanId id, Side side) { return against.contains(id) ? opposite(side) : side; };
    spans.choice(
        "side", Text::tr("Side"), {Text::tr("Right"), Text::tr("Left"), Text::tr("Both")},
        [asSeen](const Span& span) { return int(asSeen(span.id, span.side)); },
        [asSeen](Document& document, SpanId id, int side) {
            document.change(id, [&](Span& span) { span.side = asSeen(id, Side(side)); });
        });
}

void addSizes(FieldMaker<Span>& spans, SpanFields own)
{
    const SpanKind kind = spans.first().kind;
    const auto add = [&](SpanField field, const QString& key, const QString& label, Range range, Range usual,
                         double Span::*value) {
        if (own.testFlag(field))
            spans.number(key, label, Text::tr("m"), range, member(value)).withSlider(usual, 1);
    };
    QString spacing = Text::tr("Every");
    if (kind == SpanKind::City || kind == SpanKind::Tunnel)
        spacing = kind == SpanKind::City ? Text::tr("Alleys") : Text::tr("Lights every");
    add(SpanField::Interval, "interval", spacing, limits::interval, {2, 60}, &Span::interval);
    add(SpanField::Gap, "gap", Text::tr("From the edge"), limits::gap,
        {0, kind == SpanKind::Barrier || kind == SpanKind::Tunnel ? 6.0 : 40.0}, &Span::gap);
    const bool narrow = kind == SpanKind::Kerb || kind == SpanKind::ClosedLane;
    const double widest = kind == SpanKind::Sea ? 800 : 160;
    add(SpanField::Width, "width", kind == SpanKind::Scatter ? Text::tr("Band") : Text::tr("Width"), limits::spanWidth,
        {0.5, narrow ? 8 : widest}, &Span::width);
    add(SpanField::Height, "height", Text::tr("Height"), limits::spanHeight, {0.3, 10}, &Span::height);
    add(SpanField::Radius, "radius", Text::tr("Radius below"), limits::chevronRadius, {20, 500}, &Span::radius);
    add(SpanField::Blend, "blend", Text::tr("Blend over"), limits::blend, {0, 500}, &Span::blend);
}

void addLooks(FieldMaker<Span>& spans, SpanFields own)
{
    const QStringList surfaces = bundledImages("surfaces", {}, false);
    const bool tunnel = spans.first().kind == SpanKind::Tunnel;
    if (own.testFlag(SpanField::Texture))
        spans.image("texture", tunnel ? Text::tr("Walls") : Text::tr("Texture"), surfaces, member(&Span::texture));
    if (own.testFlag(SpanField::Trim))
        spans.image("trim", tunnel ? Text::tr("Roof") : Text::tr("Shore"), bundledImages("surfaces", {}, !tunnel),
                    member(&Span::trim));
    if (own.testFlag(SpanField::Portal))
        spans.image("portal", Text::tr("Mouths"), bundledImages("surfaces", {}, true), member(&Span::portal))
            .explained(Text::tr("None leaves a bare tube with no hill over it, for a tunnel under other roads"));
    if (own.testFlag(SpanField::Types))
        addTypeList(spans, Text::tr("Objects"), availableObjectTypes(spans.document()), member(&Span::types));
    if (!own.testFlag(SpanField::Variety))
        return;
    spans.number("leastScale", Text::tr("Least scale"), {}, limits::objectScale, member(&Span::scales, &Range::min))
        .withSlider({0.25, 3}, 2);
    spans.number("mostScale", Text::tr("Most scale"), {}, limits::objectScale, member(&Span::scales, &Range::max))
        .withSlider({0.25, 3}, 2);
    spans.colour("tint", Text::tr("Tint"), member(&Span::tint));
    spans.wholeNumber("seed", Text::tr("Seed"), limits::seed, member(&Span::seed)).withSlider({0, 99}, 0);
}

void addCameraKey(FieldMaker<Span>& spans)
{
    spans
        .number("focalShare", Text::tr("Focal length"), Text::tr("×"), limits::keyShare,
                member(&Span::camera, &CameraKey::focalShare))
        .withSlider({0.4, 2}, 2)
        .explained(Text::tr("The camera eases to these by the marker, and keeps them until the next key"));
    spans
        .number("horizonShift", Text::tr("Horizon down"), Text::tr("px"), limits::horizonShift,
                member(&Span::camera, &CameraKey::horizonShift))
        .withSlider({-200, 200}, 0);
    spans
        .number("heightShare", Text::tr("Height"), Text::tr("×"), limits::keyShare,
                member(&Span::camera, &CameraKey::heightShare))
        .withSlider({0.3, 4}, 2);
    spans
        .add(Field::Kind::Toggle, "portraitOnly", Text::tr("Portrait only"),
             member(&Span::camera, &CameraKey::portraitOnly))
        .explained(Text::tr("It applies only to frames that are taller than they are wide"));
}

} // namespace

void addSpanFields(FieldMaker<Span> spans, const Editor& editor)
{
    const Document& document = editor.document();
    const Span& first = spans.first();
    const QList<SpanId> ids = idsIn<Span>(editor.selection());
    const bool alike = std::all_of(ids.begin(), ids.end(), [&](SpanId id) {
        return document[id].kind == first.kind && document[id].custom == first.custom;
    });
    const SpanFields own = alike ? fieldsOf(first.kind) : SpanFields();
    spans.heading(spans.single() ? titleOf(document, first) : Text::tr("%n span(s)", nullptr, spans.count()));
    addWhere(spans, editor, own);
    if (own.testFlag(SpanField::Environment))
        addTypeChoice(spans, "environment", Text::tr("Environment"), availableEnvironments(document),
                      member(&Span::environment));
    if (own.testFlag(SpanField::Camera))
        addCameraKey(spans);
    addSizes(spans, own);
    addLooks(spans, own);
    addLayerChoice(spans);
    const Properties ofKind = own.testFlag(SpanField::Custom) ? document[first.custom].properties : Properties();
    for (const auto& [name, usual] : ofKind.asKeyValueRange())
        addPropertyValue(spans, name, name, usual);
    addProperties(spans, ofKind);
}

void addCustomKindFields(FieldMaker<CustomKind> kinds, const Editor&)
{
    kinds.heading(kinds.first().marker ? Text::tr("Kind of marker") : Text::tr("Kind of span"));
    addName(kinds, "name");
    kinds.colour("colour", Text::tr("Colour"), member(&CustomKind::colour));
}

void addLayerFields(FieldMaker<Layer> layers, const Editor& editor)
{
    layers.heading(Text::tr("Layer"));
    addName(layers, "name");
    for (const Stage& stage : editor.document().all<Stage>()) {
        layers
            .add(
                Field::Kind::Toggle, "inStage." + stage.name, stage.name,
                [&stage](const Layer& layer) { return stage.layers.contains(layer.id); },
                [id = stage.id](Document& document, LayerId layer, bool shown) {
                    document.change(id, [&](Stage& own) { own.show(layer, shown); });
                })
            .explained(Text::tr("Whether this stage shows the layer"));
    }
}

} // namespace chicane
