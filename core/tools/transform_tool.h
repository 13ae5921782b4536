#pragma once

#include "core/tools/select_tool.h"

namespace chicane {

/// The select tool, with handles that turn and scale the selection about its middle.
class TransformTool : public SelectTool {
public:
    using SelectTool::SelectTool;

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void draw(Overlay& overlay) const override;

    struct Handles {
        Vec3 pivot;
        double radius = 0;
        Vec2 turning; ///< In pixels, as is the other.
        Vec2 scaling;
    };
    std::optional<Handles> handles() const;

private:
    /// The handles are asked for at every move of the pointer.
    struct Measured {
        Document document;
        RecordSet selection;
        Bounds bounds;
    };
    mutable Measured m_measured;
};

} // namespace chicane
