#pragma once

#include "app/views/easel_view.h"
#include "core/formats/pictures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"

#include <QMimeData>

namespace chicane {

/// The window on a short road, with what the tests of the Art workspace share.
class ArtDriver : public WindowDriver {
public:
    ArtDriver() : WindowDriver(roadThrough({{0, 0}, {0, 200}, {100, 300}})) {}

    /// With the drive stopped.
    void openArt()
    {
        click("workspace.art");
        key("Space");
    }

    template <class Type>
    const Type& nthType(qsizetype index)
    {
        return document()[nth<Type>(document(), index)];
    }

    QString plainImage(const QString& name, QRgb colour, QSize size = {64, 64}) const
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(colour);
        return savePng(image, pathOf(name)) ? pathOf(name) : QString();
    }

    void useAtlas(const QString& path)
    {
        Document edited = document();
        edited.change(nth<RoadType>(edited, 0), [&](RoadType& type) { type.texture = {path}; });
        editor().apply({}, edited);
        settle();
    }

    /// The strongest channel of the road just ahead, which daylight and haze do not change.
    QChar roadColourIn(const QString& view) const
    {
        const QImage picture = pictureOf(view);
        const QRgb pixel = picture.pixel(picture.width() / 2, picture.height() * 9 / 10);
        const std::array<int, 3> channels{qRed(pixel), qGreen(pixel), qBlue(pixel)};
        const auto [least, most] = std::minmax_element(channels.begin(), channels.end());
        return *most - *least < 100 ? u'-' : u"rgb"[most - channels.begin()];
    }

    EaselView& easel() const { return *qobject_cast<EaselView*>(find("easel")); }
    QPoint onEasel(Vec2 point) const { return pixelIn("easel", easel().toScreen(point)); }

    /// Takes the first grip that makes this edit to a point of the easel.
    void dragGrip(const QString& edit, Vec2 to, Qt::KeyboardModifiers modifiers = {})
    {
        const std::vector<Grip>& grips = easel().easel().grips;
        const auto grip = std::find_if(grips.begin(), grips.end(), [&](const Grip& each) { return each.edit == edit; });
        QVERIFY(grip != grips.end());
        drag(onEasel(grip->at), onEasel(to), Qt::LeftButton, modifiers);
    }

    void drop(const QString& name, const QString& path) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(within(name), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent letGo(within(name), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window(), &enter);
        QCoreApplication::sendEvent(window(), &letGo);
        settle();
    }
};

} // namespace chicane
