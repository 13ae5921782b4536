#include "app/shell/library_actions.h"

#include "app/workspace/workspace.h"

namespace chicane {

std::unique_ptr<ActionRegistry> libraryActions(Workspace& workspace)
{
    using Shelf = LibraryModel::Shelf;
    auto actions = std::make_unique<ActionRegistry>();
    const auto addShelf = [&](Shelf shelf, const QString& toolId, const auto& tiles, auto nameOf) {
        const QString icon = workspace.actions()->find(toolId)->icon();
        for (int row = 0; row < tiles.size(); ++row) {
            const QString name = std::invoke(nameOf, tiles[row]);
            const QString id = QStringLiteral("library.%1.%2").arg(toolId, name);
            actions->add({id, name, icon, {}, [&workspace, shelf, row] {
                              workspace.actions()->find("workspace.design")->trigger();
                              workspace.library()->setShelf(shelf);
                              // The project may have been reloaded since.
                              if (row < workspace.library()->rowCount({}))
                                  workspace.library()->choose(row);
                          }});
        }
    };
    const Document& document = workspace.editor().committed();
    addShelf(Shelf::Spans, "tool.span", availableSpans(document), &SpanPreset::title);
    addShelf(Shelf::Objects, "tool.place", availableObjectTypes(document), &ObjectType::name);
    addShelf(Shelf::Roads, "tool.draw", availableRoadTypes(document), &RoadType::name);
    actions->refresh();
    return actions;
}

} // namespace chicane
