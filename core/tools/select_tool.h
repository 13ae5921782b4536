#pragma once

#include "core/tools/plan_tool.h"

namespace chicane {

/// Selects and moves things, sizes bends, inserts nodes and drags the camera.
class SelectTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    Qt::CursorShape cursor() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void draw(Overlay& overlay) const override;

private:
    enum class Grip { None, SizeHandle, SpanHandle, Camera };

    std::unique_ptr<Gesture> pressRecord(const RecordId& record, const Pointer& pointer);

    Grip m_grip = Grip::None;
    std::optional<RecordId> m_hovered;
};

/// A record together with the rest of its bend, if it is a node of one.
RecordSet wholeOf(const Document& document, const RecordId& record);

} // namespace chicane
