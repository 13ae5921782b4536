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
    actions.add({"file.save", Text::tr("Save"), "save", {"Ctrl+S"}, [&] { files.save(); }});
    actions.add({"file.saveAs", Text::tr("Save as…"), "save_as", {"Ctrl+Shift+S"}, [&] { files.saveAs(); }});
    for (const Format& format : formats()) {
        if (format.write && &format != &projectFormat())
            actions.add({"file.export." + format.name, Text::tr("%1…").arg(format.title), "file_upload", {}, [&] {
                             files.chooseAndExport(format);
                         }});
    }
    actions.add({"file.quit", Text::tr("Quit"), {}, {"Ctrl+Q"}, [&] { emit workspace.closeRequested(); }});
}

} // namespace chicane
