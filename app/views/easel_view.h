#pragma once

#include "app/art/picture_levels.h"
#include "app/views/canvas_item.h"
#include "core/art/easel.h"

namespace chicane {

/// The chosen picture on a checkerboard, with its grips. It pans and zooms by itself.
class EaselView : public chicane::CanvasItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int channels MEMBER m_channels NOTIFY lookChanged)
    Q_PROPERTY(int level MEMBER m_level NOTIFY lookChanged)
    Q_PROPERTY(bool guides MEMBER m_guides NOTIFY lookChanged)
    Q_PROPERTY(int lastLevel READ lastLevel NOTIFY pictureChanged)
    Q_PROPERTY(QString caption READ caption NOTIFY pictureChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY pictureChanged)

public:
    using CanvasItem::CanvasItem;

    int lastLevel() const { return m_levels.lastLevel(); }
    QString caption() const;
    QString problem() const { return m_problem; }
    Q_INVOKABLE void fit();

    /// Where a point of the easel is in the view.
    Vec2 toScreen(Vec2 point) const { return (point - m_centre) * m_scale + Vec2{width(), height()} / 2; }
    const Easel& easel() const { return m_easel; }

signals:
    void lookChanged();
    void pictureChanged();

protected:
    void componentComplete() override;
    void drawPicture(QImage& picture, QSize pixels, double pixelRatio) override;
    void mark(Overlay& overlay) const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer, Qt::MouseButton button) override;
    void hover(std::optional<Pointer> pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void wheel(const Pointer& pointer, double notches) override;
    bool zooms() const override { return true; }

private:
    Vec2 toEasel(Vec2 pixel) const { return (pixel - Vec2{width(), height()} / 2) / m_scale + m_centre; }
    QRectF toScreen(const Bounds& box) const;
    const Grip* gripAt(Vec2 pixel) const;
    void takeSubject();
    void look(const Bounds& area);
    void markAtlas(Overlay& overlay) const;

    Easel m_easel;
    std::optional<double> m_crop; ///< The width in texture, if the picture is an atlas.
    std::pair<TypeId, int> m_subject;
    Asset m_asset;
    QString m_problem;
    PictureLevels m_levels;
    int m_channels = 0;
    int m_level = 0;
    bool m_guides = true;
    Vec2 m_centre;
    double m_scale = 1;
    bool m_fitted = true;
};

} // namespace chicane
