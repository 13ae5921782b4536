#include "app/art/atlas_painting.h"
#include "app/art/chosen_type.h"
#include "app/art/library_links.h"
#include "app/art/linked_files.h"
#include "app/art/type_list.h"
#include "app/art/yards.h"
#include "app/dialogs/system_dialogs.h"
#include "app/workspace/workspace.h"
#include "core/art/atlas_template.h"
#include "core/base/files.h"
#include "core/base/text.h"

namespace chicane {
namespace {

void exportTemplate(Workspace& workspace, const QString& suffix)
{
    const RoadType type = workspace.art()->painting()->shownRoad();
    // At the size of the atlas that it will lie over.
    const int side = std::clamp(workspace.textures().image(type.texture).width(), 256, largestImageSide);
    askForFile({QFileDialog::AcceptSave,
                Text::tr("Export a template"),
                QDir(workspace.files()->folder()).filePath("template." + suffix),
                {Text::tr("%1 image (*.%2)").arg(suffix.toUpper(), suffix)},
                suffix},
               [&workspace, type, side](const QString& path) {
                   if (const Status saved = saveTemplate(type, side, path))
                       workspace.status()->inform(Text::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
                   else
                       emit workspace.files()->failed(Text::tr("Nothing was exported"), saved.error().message);
               });
}

/// Bundled pictures and those in archives cannot be painted on where they are.
void copyForPainting(Workspace& workspace)
{
    const QString source = pathOf(*workspace.art()->chosen()->asset());
    const QFileInfo name(source);
    askForFile({QFileDialog::AcceptSave,
                Text::tr("Save a copy to paint on"),
                QDir(workspace.files()->folder()).filePath(name.fileName()),
                {Text::tr("%1 image (*.%2)").arg(name.suffix().toUpper(), name.suffix())},
                name.suffix()},
               [&workspace, source](const QString& path) {
                   if (const Status copied =
                           readFile(source).and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); }))
                       workspace.art()->types()->useImage(QUrl::fromLocalFile(path));
                   else
                       emit workspace.files()->failed(Text::tr("The image was not copied"), copied.error().message);
               });
}

void addTypeActions(Workspace& workspace, ArtStudio& art)
{
    ActionRegistry& actions = *workspace.actions();
    TypeList& types = *art.types();
    const auto isOpen = [&] { return art.active(); };
    const auto hasType = [&] { return art.active() && art.chosen()->exists(); };
    const auto hasPicture = [&] {
        return art.active() && !art.painting()->active() && art.chosen()->asset().has_value();
    };
    const auto withImage = [&](const std::function<void(const QUrl&)>& use) {
        return [&workspace, use] {
            askForImage(workspace.files()->folder(), [use](const QString& path) { use(QUrl::fromLocalFile(path)); });
        };
    };
    actions.add({"art.addImage",
                 Text::tr("From an image…"),
                 "add_photo_alternate",
                 {},
                 withImage([&](const QUrl& file) { types.addImages({file}); }),
                 isOpen});
    actions.add({"art.useImage",
                 Text::tr("Use another image…"),
                 "image",
                 {},
                 withImage([&](const QUrl& file) { types.useImage(file); }),
                 hasPicture});
    actions.add({"art.copyImage",
                 Text::tr("Use a copy, to paint on…"),
                 "file_copy",
                 {},
                 [&] { copyForPainting(workspace); },
                 hasPicture});
    actions.add(
        {"art.rename", Text::tr("Rename the type"), "edit", {"F2"}, [&] { emit types.renameWanted(); }, hasType});
    actions.add({"art.duplicate",
                 Text::tr("Duplicate the type"),
                 "content_copy",
                 {"Ctrl+D"},
                 [&] { types.duplicate(); },
                 hasType});
    actions.add({"art.selectUsers",
                 Text::tr("Select what uses it"),
                 "highlight_alt",
                 {},
                 [&] { types.selectUsers(); },
                 hasType});
    actions.add({"art.delete", Text::tr("Delete the type"), "delete", {"Del"}, [&] { types.askToDelete(); }, hasType});
}

} // namespace

void addArtActions(Workspace& workspace, ArtStudio& art)
{
    ActionRegistry& actions = *workspace.actions();
    Yards& yards = *art.yards();
    const auto showsRoads = [&] { return art.active() && art.chosen()->kind() == ChosenType::Kind::Roads; };
    actions.add({"workspace.design",
                 Text::tr("Design"),
                 "edit_road",
                 {"Ctrl+1"},
                 [&] {
                     art.setActive(false);
                     workspace.playtest()->setActive(false);
                 },
                 {},
                 [&] { return !art.active() && !workspace.playtest()->active(); }});
    actions.add({"workspace.art",
                 Text::tr("Art"),
                 "palette",
                 {"Ctrl+2"},
                 [&] { art.setActive(true); },
                 {},
                 [&] { return art.active(); }});
    addTypeActions(workspace, art);
    actions.add({"art.paint",
                 Text::tr("Paint an atlas from settings"),
                 "format_paint",
                 {},
                 [&] { art.painting()->start(); },
                 showsRoads});
    for (const QString suffix : {"png", "svg"})
        actions.add({"art.template." + suffix,
                     Text::tr("Export a template as %1…").arg(suffix.toUpper()),
                     "grid_goldenratio",
                     {},
                     [&workspace, suffix] { exportTemplate(workspace, suffix); },
                     showsRoads});
    actions.add({"art.keep",
                 Text::tr("Keep this version to compare with"),
                 "push_pin",
                 {},
                 [&] { yards.keepVersion(); },
                 showsRoads});
    actions.add({"art.play",
                 Text::tr("Stop or go"),
                 "play_arrow",
                 {"Space"},
                 [&] { yards.stopOrGo(); },
                 [&] { return art.active(); }});
    actions.add({"project.linkLibrary", Text::tr("Link a library…"), "add_link", {}, [&] {
                     art.libraries()->chooseAndLink();
                 }});
    actions.add(
        {"project.collectAssets", Text::tr("Collect assets"), "drive_file_move", {}, [&] { art.files()->collect(); }});
}

} // namespace chicane
