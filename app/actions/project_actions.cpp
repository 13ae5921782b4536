#include "app/actions/actions.h"

#include "app/dialogs/system_dialogs.h"
#include "app/workspace/workspace.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/edit/terrain.h"
#include "core/model/limits.h"
#include "core/tools/bulk_edit.h"

namespace chicane {
namespace {

void changeSettings(Editor& editor, const QString& label, const std::function<void(Settings&)>& modify)
{
    Document document = editor.committed();
    document.change(Settings::id, modify);
    editor.apply(BulkEdit::made(label, {document, RecordSet{Settings::id}}));
}

/// Asks for an image, and passes it on only if it can be read and `use` accepts it.
void withImage(Workspace& workspace, const std::function<Status(const QString& path, const QImage& image)>& use)
{
    askForImage(workspace.files()->folder(), [&workspace, use](const QString& path) {
        if (const Status used = loadImage({path}).and_then([&](const QImage& image) { return use(path, image); });
            !used)
            emit workspace.files()->failed(Text::tr("The image was not added"), used.error().message);
    });
}

void addObjectType(Workspace& workspace)
{
    withImage(workspace, [&](const QString& path, const QImage&) {
        constexpr double startingHeight = 4;
        Editor& editor = workspace.editor();
        Document document = editor.committed();
        const ObjectTypeId id =
            document.add(ObjectType{{}, QFileInfo(path).completeBaseName(), {path}, startingHeight});
        editor.apply(Text::tr("Add object type"), document);
        editor.select({id});
        workspace.plan().context().objectType = document[id];
        workspace.plan().use("place");
        return Status();
    });
}

void addRoadType(Workspace& workspace)
{
    Editor& editor = workspace.editor();
    Document document = editor.committed();
    RoadType type = workspace.plan().context().currentRoadType();
    type.name = QStringLiteral("%1 copy").arg(type.name);
    const RoadTypeId id = document.add(type);
    editor.apply(Text::tr("Add road type"), document);
    editor.select({id});
}

void addReference(Workspace& workspace)
{
    withImage(workspace, [&](const QString& path, const QImage&) {
        const PlanCamera& camera = workspace.plan().context().camera;
        const double width = limits::referenceWidth.clamp(std::round(0.8 * camera.size.width() / camera.scale));
        changeSettings(workspace.editor(), Text::tr("Add reference image"), [&](Settings& settings) {
            settings.reference = ReferenceImage{{path}, roundTo(camera.centre, 1), width};
        });
        return Status();
    });
}

void addTerrain(Workspace& workspace)
{
    withImage(workspace, [&](const QString& path, const QImage& image) {
        constexpr double startingRelief = 30;
        return terrainFromImage(image, workspace.plan().context().camera.centre, startingRelief)
            .map_error([&](const Error& error) { return aboutFile(path, error); })
            .map([&](const Terrain& terrain) {
                changeSettings(workspace.editor(), Text::tr("Add height grid"),
                               [&](Settings& settings) { settings.terrain = terrain; });
            });
    });
}

} // namespace

void addProjectActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    Editor& editor = workspace.editor();
    const auto addSetting = [&](ActionSpec spec, const std::function<void(Settings&)>& modify) {
        spec.run = [&editor, modify, label = spec.text] { changeSettings(editor, label, modify); };
        actions.add(std::move(spec));
    };
    actions.add({"project.addRoadType", Text::tr("New road type"), "add_road", {}, [&] { addRoadType(workspace); }});
    actions.add({"project.addObjectType", Text::tr("New object type from an image…"), "add_photo_alternate", {}, [&] {
                     addObjectType(workspace);
                 }});
    actions.add(
        {"project.addReference", Text::tr("Reference image to trace…"), "image", {}, [&] { addReference(workspace); }});
    addSetting({"project.removeReference",
                Text::tr("Remove the reference image"),
                "hide_image",
                {},
                {},
                [&] { return editor.document().settings().reference.has_value(); }},
               [](Settings& settings) { settings.reference.reset(); });
    actions.add({"project.addTerrain", Text::tr("Height grid from a grey image…"), "terrain", {}, [&] {
                     addTerrain(workspace);
                 }});
    addSetting({"project.removeTerrain",
                Text::tr("Remove the height grid"),
                "layers_clear",
                {},
                {},
                [&] { return editor.document().settings().terrain.has_value(); }},
               [](Settings& settings) { settings.terrain.reset(); });
    addSetting({"project.asSage",
                Text::tr("As SAGE draws it"),
                "videogame_asset",
                {},
                {},
                {},
                [&] { return editor.document().settings().asSage; }},
               [](Settings& settings) { settings.asSage = !settings.asSage; });
}

} // namespace chicane
