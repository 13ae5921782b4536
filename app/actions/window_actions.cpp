#include "app/actions/actions.h"

#include "app/shell/shell.h"
#include "app/views/theme.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

namespace chicane {
namespace {

void addTheme(Workspace& workspace, ActionSpec spec, Theme::Scheme scheme)
{
    spec.run = [&workspace, scheme] {
        Theme::choose(scheme);
        emit workspace.viewOptionsChanged();
    };
    spec.checked = [scheme] { return Theme::scheme() == scheme; };
    spec.duringGestures = true;
    workspace.actions()->add(std::move(spec));
}

} // namespace

void addWindowActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    Shell& shell = *workspace.shell();
    WindowLayout& layout = *shell.layout();
    actions.add({.id = "window.commands",
                 .text = Text::tr("Find a command…"),
                 .icon = "search",
                 .keys = {"Ctrl+K", "Ctrl+Shift+P"},
                 .run = [&] { emit shell.commandsRequested(); }});
    actions.add({.id = "window.history",
                 .text = Text::tr("Undo history"),
                 .icon = "history",
                 .keys = {"Ctrl+Shift+H"},
                 .run = [&] { layout.setShowsHistory(!layout.showsHistory()); },
                 .checked = [&] { return layout.showsHistory(); }});
    actions.add({"window.menus", Text::tr("Open the menus"), "menu", {"F10"}, [&] { emit shell.menuBarRequested(); }});
    actions.add({"window.resetLayout", Text::tr("Reset layout"), "view_quilt", {}, [&] { layout.reset(); }});
    addTheme(workspace, {"theme.dark", Text::tr("Dark theme"), "dark_mode", {}, {}}, Theme::Scheme::Dark);
    addTheme(workspace, {"theme.light", Text::tr("Light theme"), "light_mode", {}, {}}, Theme::Scheme::Light);
    actions.add({"help.welcome", Text::tr("Welcome page"), "home", {}, [&] { shell.welcome()->setShowing(true); }});
    actions.add(
        {"help.keys", Text::tr("Keyboard shortcuts…"), "keyboard", {"F1"}, [&] { emit workspace.keysRequested(); }});
}

} // namespace chicane
