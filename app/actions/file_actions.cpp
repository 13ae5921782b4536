#include "app/actions/actions.h"

#include "app/workspace/workspace.h"
#include "core/base/text.h"

namespace chicane {

void addFileActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    ProjectFiles& files = *workspace.files();
    actions.add({"file.new", Text::tr("New"), "note_add", {"Ctrl+N"}, [&] { files.startNew(); }});
    actions.add({"file.open", Text::tr("Open…"), "folder_open", {"Ctrl+O"}, [&] { files.chooseAndOpen(); }});
    actions.add({"file.sample.coast", Text::tr("Open the coast sample"), "beach_access", {}, [&] {
                     files.openSample("coast");
                 }});
    actions.add(
        {"file.sample.town", Text::tr("Open the town sample"), "location_city", {}, [&] { files.openSample("town"); }});
    actions.add({"file.sample.night", Text::tr("Open the night highway sample"), "nights_stay", {}, [&] {
                     files.openSample("night-highway");
                 }});
    actions.add({"file.recover", Text::tr("Recover unsaved work…"), "restore_page", {}, [&] {
                     files.recoveryOffer()->show();
                 }});
    actions.add({"file.save", Text::tr("Save"), "save", {"Ctrl+S"}, [&] { files.save(); }});
    actions.add({"file.saveAs", Text::tr("Save as…"), "save_as", {"Ctrl+Shift+S"}, [&] { files.saveAs(); }});
    for (const Format& format : formats()) {
        if (format.write && &format != &projectFormat())
            actions.add({"file.export." + format.name, Text::tr("%1…").arg(format.title), "file_upload", {}, [&] {
                             files.chooseAndExport(format);
                         }});
    }
    Exports& exports = *files.exports();
    actions.add({"file.exportAgain", Text::tr("Export again"), "repeat", {"Ctrl+E"}, [&] { exports.repeat(); }});
    actions.add({"file.runGame", Text::tr("Run your game"), "sports_esports", {"F6"}, [&] { exports.runGame(); }});
    actions.add({"file.exports", Text::tr("Exports and your game…"), "tune", {"Ctrl+Shift+E"}, [&] {
                     emit exports.requested();
                 }});
    actions.add({"file.gameFiles", Text::tr("SAGE game files…"), "folder_special", {}, [&] {
                     emit files.gameFolders()->requested();
                 }});
    actions.add({"file.quit", Text::tr("Quit"), {}, {"Ctrl+Q"}, [&] { emit workspace.closeRequested(); }});
}

} // namespace chicane
