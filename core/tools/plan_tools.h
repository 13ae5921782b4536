#pragma once

#include "core/tools/plan_tool.h"

#include <map>

namespace chicane {

/// The plan's camera, its options and its tools, of which one is in hand.
class PlanTools : public QObject {
    Q_OBJECT

public:
    explicit PlanTools(Editor& editor);

    PlanContext& context() { return m_context; }
    PlanTool& tool() const { return *m_tools.at(m_current); }
    QString toolId() const { return m_current; }

    void use(const QString& id);

    /// Where on the plan the pointer is, while it is over it.
    std::optional<Vec2> pointer;

    void moveCamera(const std::function<void(PlanCamera&)>& move);
    void setIsometric(bool on);
    void fitAll();
    /// Whether the view is still as fitAll() left it, and so should follow the pane's size.
    bool fitted() const
    {
        return m_fitted && m_fitted->centre == m_context.camera.centre && m_fitted->scale == m_context.camera.scale;
    }

signals:
    void toolChanged();
    void viewChanged();

private:
    PlanContext m_context;
    std::map<QString, std::unique_ptr<PlanTool>> m_tools;
    QString m_current = "select";
    std::optional<PlanCamera> m_fitted;
};

} // namespace chicane
