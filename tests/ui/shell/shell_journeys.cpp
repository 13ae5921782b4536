#include "tests/ui/shell/shell_journeys.h"

namespace chicane {
namespace {

void tourTheDesign(WindowDriver& user, const std::function<void(const QString&)>& look)
{
    const Document document = user.document();
    for (const RecordId& record :
         std::initializer_list<RecordId>{Settings::id, nth<Node>(document, 1), nth<Road>(document, 0),
                                         nth<Object>(document, 0), nth<Span>(document, 0), nth<RoadType>(document, 0),
                                         nth<ObjectType>(document, 0), nth<Environment>(document, 0)}) {
        user.editor().select({record});
        user.settle();
        look("the inspector");
    }
    for (const QString button : {"shelf.1", "shelf.2", "tab.problems"}) {
        user.click(button);
        look(button);
    }
    for (const QString id : {"window.commands", "help.keys", "help.welcome", "file.exports", "file.gameFiles",
                             "generate.circuit", "window.history"}) {
        run(user, id);
        look(id);
        user.key("Esc");
    }
    run(user, "window.history");
    user.key("F10");
    const QStringList first = offered(user);
    for (int menus = 0; menus == 0 || (offered(user) != first && menus < 30); ++menus) {
        look("the menu with " + offered(user).value(0));
        user.key("Left");
    }
    user.key("Esc");
}

} // namespace

void tourTheWindow(WindowDriver& user, const std::function<void(const QString&)>& look)
{
    look("Design");
    tourTheDesign(user, look);

    run(user, "workspace.art");
    for (const QString kind : {"typeKind.2", "typeKind.1", "typeKind.0"}) {
        user.click(kind);
        look(kind);
    }
    run(user, "art.paint");
    look("the painter");
    user.click("painter.close");

    for (const QString id : {"workspace.playtest", "playtest.restart", "playtest.step", "playtest.stop"}) {
        run(user, id);
        look(id);
    }
    run(user, "playtest.controls");
    look("the controls");
    user.key("Esc");
}

} // namespace chicane
