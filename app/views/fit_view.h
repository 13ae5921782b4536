#pragma once

#include "app/exchange/route_import.h"
#include "core/render/plan_camera.h"

#include <QQuickPaintedItem>

namespace chicane {

/// Shows an import's roads and nodes with the points that they were fitted to. The wheel zooms and a drag pans.
class FitView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(chicane::RouteImport* source MEMBER m_source REQUIRED)

public:
    explicit FitView(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;

private:
    void takeFit();
    void showAll();
    void paintScaleBar(QPainter& painter) const;

    RouteImport* m_source = nullptr;
    PlanCamera m_camera;
    Bounds m_extent;
    Vec2 m_held;
};

} // namespace chicane
