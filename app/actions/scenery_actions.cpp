#include "app/actions/actions.h"

#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/edit/prefabs.h"
#include "core/edit/spans.h"
#include "core/tools/bulk_edit.h"

namespace chicane {
namespace {

template <class Record>
bool anySelected(const Editor& editor, const auto& holds)
{
    const QList<Id<Record>> ids = idsIn<Record>(editor.selection());
    return std::any_of(ids.begin(), ids.end(), [&](Id<Record> id) { return holds(editor.document()[id]); });
}

/// Makes an edit and selects the objects that it added.
void applyAndSelectNew(Editor& editor, const QString& label, const Document& edited)
{
    const std::vector<ObjectId> changed = edited.all<Object>().changesSince(editor.committed().all<Object>());
    editor.apply(BulkEdit::made(label, {edited, RecordSet(changed.begin(), changed.end())}));
}

void coverStage(PlanContext& context)
{
    Editor& editor = context.editor;
    Document document = editor.committed();
    const double at = editor.path().within(editor.playhead() + 30);
    const SpanId id = addSpan(document, context.spanPreset, editor.path(),
                              context.spanPreset.isMarker() ? Range{at, at} : Range{0, editor.path().length()});
    document.change(id, [&](Span& span) { span.layer = context.currentLayer(); });
    editor.apply(Text::tr("Add %1").arg(context.spanPreset.title()), document);
    editor.select({id});
}

void makePrefab(Editor& editor)
{
    const Result<Made<Object>> made = groupIntoPrefab(editor.network(), idsIn<Object>(editor.selection()));
    if (editor.apply(Text::tr("Make prefab"), made.map([](const Made<Object>& own) { return own.document; })))
        editor.select({made->id, editor.document()[made->id].type});
}

/// It takes what is selected, and the stage shows it.
void addLayer(PlanContext& context)
{
    Editor& editor = context.editor;
    Document document = editor.committed();
    const LayerId layer = document.add(Layer{{}, freeName<Layer>(document, "Layer")});
    const auto moveAll = [&](const auto& ids) {
        for (const auto id : ids)
            document.change(id, [&](auto& record) { record.layer = layer; });
    };
    moveAll(idsIn<Object>(editor.selection()));
    moveAll(idsIn<Span>(editor.selection()));
    document.change(editor.stage(), [&](Stage& stage) { stage.show(layer, true); });
    context.layer = layer;
    editor.apply(BulkEdit::made(Text::tr("New layer"), {document, RecordSet{layer}}));
}

void addKind(Workspace& workspace, bool marker)
{
    Editor& editor = workspace.editor();
    Document document = editor.committed();
    const CustomKindId id =
        document.add(CustomKind{{}, freeName<CustomKind>(document, marker ? "Marker" : "Span"), marker});
    editor.apply(Text::tr("New kind"), document);
    editor.select({id});
    workspace.plan().context().spanPreset = availableSpans(document).back();
    workspace.plan().use("span");
}

void addEnvironment(Editor& editor)
{
    Document document = editor.committed();
    Environment copy = document.environment(document[editor.stage()].environment);
    copy.name = freeName<Environment>(document, copy.name);
    copy.library = {};
    const EnvironmentId id = document.add(copy);
    document.change(editor.stage(), [&](Stage& stage) { stage.environment = id; });
    editor.apply(Text::tr("New environment"), document);
    editor.select({id});
}

} // namespace

void addSceneryActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    Editor& editor = workspace.editor();
    PlanContext& context = workspace.plan().context();
    const auto hasStage = [&] { return bool(editor.stage()); };

    actions.add({"scenery.wholeStage",
                 {},
                 "all_inclusive",
                 {"Shift+N"},
                 [&] { coverStage(context); },
                 [&] { return !editor.path().empty(); },
                 {},
                 [&] {
                     return (context.spanPreset.isMarker() ? Text::tr("%1 ahead of the camera")
                                                           : Text::tr("%1 along the whole stage"))
                         .arg(context.spanPreset.title());
                 }});
    actions.add({"scenery.explode",
                 Text::tr("Turn rules into objects"),
                 "grain",
                 {},
                 [&] {
                     applyAndSelectNew(
                         editor, Text::tr("Turn into objects"),
                         turnedIntoObjects(editor.network(), idsIn<Span>(editor.selection()), context.layers()));
                 },
                 [&] { return anySelected<Span>(editor, [](const Span& span) { return isRule(span.kind); }); }});
    actions.add({"scenery.group",
                 Text::tr("Group into a prefab"),
                 "workspaces",
                 {"K"},
                 [&] { makePrefab(editor); },
                 [&] { return idsIn<Object>(editor.selection()).size() > 1; }});
    actions.add({"scenery.ungroup",
                 Text::tr("Unpack prefabs"),
                 "scatter_plot",
                 {"Shift+K"},
                 [&] {
                     applyAndSelectNew(editor, Text::tr("Unpack prefabs"),
                                       unpackPrefabs(editor.network(), idsIn<Object>(editor.selection())));
                 },
                 [&] {
                     const Table<ObjectType>& types = editor.document().all<ObjectType>();
                     return std::any_of(types.begin(), types.end(), std::mem_fn(&ObjectType::isPrefab)) &&
                            anySelected<Object>(editor, [&](const Object& object) {
                                return editor.document()[object.type].isPrefab();
                            });
                 }});
    actions.add({"scenery.addLayer",
                 Text::tr("New layer, with the selection"),
                 "layers",
                 {},
                 [&] { addLayer(context); },
                 hasStage});
    actions.add({"scenery.addEnvironment",
                 Text::tr("New environment for this stage"),
                 "wb_twilight",
                 {},
                 [&] { addEnvironment(editor); },
                 hasStage});
    actions.add(
        {"scenery.addSpanKind", Text::tr("New kind of span"), "linear_scale", {}, [&] { addKind(workspace, false); }});
    actions.add({"scenery.addMarkerKind", Text::tr("New kind of marker"), "add_location", {}, [&] {
                     addKind(workspace, true);
                 }});
    actions.add({"generate.highway", Text::tr("Generate a highway…"), "nights_stay", {}, [&] {
                     workspace.generator()->begin(Recipe::Kind::Highway);
                 }});
    actions.add({"generate.circuit", Text::tr("Generate a circuit…"), "auto_awesome", {}, [&] {
                     workspace.generator()->begin(Recipe::Kind::Circuit);
                 }});
}

} // namespace chicane
