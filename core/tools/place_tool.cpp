#include "core/base/text.h"
#include "core/edit/objects.h"
#include "core/tools/plan_tool.h"

namespace chicane {
namespace {

/// Places the object that is chosen in the library, showing it under the pointer first.
class PlaceTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

private:
    ObjectId showAt(const Pointer& pointer);

    std::optional<Draft> m_draft;
};

} // namespace

QString PlaceTool::hint() const
{
    return Text::
        tr("Place %1: click beside a road, and it will follow that road · Pick another in the library · Escape ends")
            .arg(context().objectType.name);
}

ObjectId PlaceTool::showAt(const Pointer& pointer)
{
    renew(m_draft, editor(), Text::tr("Place object")).rewind();
    Made<Object> placed = placeObject(editor().network(), context().objectType,
                                      context().snapped(context().groundAt(pointer.at).at, pointer));
    placed.document.change(placed.id, [&](Object& object) { object.layer = context().currentLayer(); });
    m_draft->show(placed.document);
    return placed.id;
}

void PlaceTool::hover(std::optional<Pointer> pointer)
{
    if (pointer)
        showAt(*pointer);
    else
        m_draft.reset();
}

std::unique_ptr<Gesture> PlaceTool::press(const Pointer& pointer)
{
    const ObjectId placed = showAt(pointer);
    m_draft->commit();
    editor().select({placed});
    if (editor().document().find(placed))
        editor().reveal(placed);
    return nullptr;
}

ToolKind placeTool()
{
    return {.id = "place", .title = Text::tr("Place objects"), .icon = "park", .key = "O", .make = makeTool<PlaceTool>};
}

} // namespace chicane
