#include "app/art/atlas_painting.h"

#include "app/art/chosen_type.h"
#include "app/dialogs/system_dialogs.h"
#include "app/workspace/workspace.h"
#include "core/art/painter_fields.h"
#include "core/formats/pictures.h"
#include "core/paint/atlas_painter.h"

#include <QGuiApplication>

namespace chicane {
namespace {

constexpr auto draftAtlas = "draft:atlas";
// A rough draft keeps up with a slider, and a fine one follows when that rests.
constexpr int roughSide = 256;
constexpr int fineSide = 768;

} // namespace

AtlasPainting::AtlasPainting(Workspace& workspace, ChosenType& chosen, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_chosen(chosen), m_fields(m_scratch, [this](const Editor&) {
          return painterFields(m_look, [this](const paint::RoadLook& look) {
              m_look = look;
              paintDraft(roughSide);
          });
      })
{
    connect(&m_scratch, &Editor::refused, &workspace.editor(), &Editor::refused);
    connect(&workspace.editor(), &Editor::documentReplaced, this, &AtlasPainting::stop);
    connect(&chosen, &ChosenType::changed, this, [this] {
        if (m_chosen.kind() != ChosenType::Kind::Roads)
            stop();
    });
}

RoadType AtlasPainting::chosenRoad() const
{
    const auto* type = m_chosen.last<RoadType>();
    return type ? *type : bundledRoadTypes().front();
}

RoadType AtlasPainting::shownRoad() const
{
    return m_drafted ? paintedType(chosenRoad(), *m_drafted, {draftAtlas}) : chosenRoad();
}

void AtlasPainting::start()
{
    m_chosen.setKind(ChosenType::Kind::Roads);
    m_chosen.setPicture(0);
    m_active = true;
    m_look = startingLook(chosenRoad());
    m_scratch.reset({});
    paintDraft(roughSide);
    emit changed();
}

void AtlasPainting::stop()
{
    m_drafted.reset();
    if (std::exchange(m_active, false))
        emit changed();
}

void AtlasPainting::paintDraft(int side)
{
    if (std::exchange(m_busy, true))
        return;
    m_painters.start([this, side, look = m_look] {
        QMetaObject::invokeMethod(this, [this, side, look, atlas = paint::paintAtlas(look, side)] {
            m_busy = false;
            if (!m_active)
                return;
            m_drafted = look;
            m_workspace.textures().replace(draftAtlas, atlas);
            emit changed();
            if (look != m_look)
                paintDraft(roughSide);
            else if (side == roughSide)
                QTimer::singleShot(150, this, [this, look] {
                    if (m_active && look == m_look)
                        paintDraft(fineSide);
                });
        });
    });
}

void AtlasPainting::save(int side, bool asNewType)
{
    askForFile({QFileDialog::AcceptSave,
                tr("Save the atlas"),
                QDir(m_workspace.files()->folder()).filePath("road.png"),
                {tr("PNG image (*.png)")},
                "png"},
               [this, side, asNewType](const QString& path) { saveTo(path, side, asNewType); });
}

void AtlasPainting::saveTo(const QString& path, int side, bool asNewType)
{
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Status saved = savePng(paint::paintAtlas(m_look, side), path);
    QGuiApplication::restoreOverrideCursor();
    if (!saved) {
        emit m_workspace.files()->failed(tr("The atlas was not saved"), saved.error().message);
        return;
    }
    Document document = m_workspace.editor().committed();
    RoadType type = paintedType(chosenRoad(), m_look, {path});
    if (asNewType || !type.id) {
        type.name = QFileInfo(path).completeBaseName();
        type.id = addType(document, type);
    } else {
        document.put(type);
    }
    stop();
    if (m_workspace.editor().apply(tr("Paint atlas"), document))
        m_chosen.choose(type.id);
    m_workspace.status()->inform(
        tr("Saved %1. Paint over it, and each save shows here").arg(QDir::toNativeSeparators(path)));
}

} // namespace chicane
