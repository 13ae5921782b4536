#pragma once

#include "app/art/art_studio.h"
#include "app/models/bend_model.h"
#include "app/models/field_model.h"
#include "app/models/library_model.h"
#include "app/models/outline_model.h"
#include "app/playtest/playtest.h"
#include "app/workspace/command_action.h"
#include "app/workspace/driving.h"
#include "app/workspace/generator.h"
#include "app/workspace/preview_frame.h"
#include "app/workspace/project_files.h"
#include "app/workspace/status_line.h"
#include "core/render/texture_store.h"
#include "core/tools/plan_tools.h"

Q_MOC_INCLUDE("app/shell/shell.h")

namespace chicane {

class Shell;

/// Owns all that one window works with, and hands it to QML.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes the workspace")
    Q_PROPERTY(chicane::ActionRegistry* actions READ actions CONSTANT)
    Q_PROPERTY(chicane::ProjectFiles* files READ files CONSTANT)
    Q_PROPERTY(chicane::Driving* driving READ driving CONSTANT)
    Q_PROPERTY(chicane::StatusLine* status READ status CONSTANT)
    Q_PROPERTY(chicane::FieldModel* inspector READ inspector CONSTANT)
    Q_PROPERTY(chicane::FieldModel* cameraControls READ cameraControls CONSTANT)
    Q_PROPERTY(chicane::BendModel* bends READ bends CONSTANT)
    Q_PROPERTY(chicane::OutlineModel* outline READ outline CONSTANT)
    Q_PROPERTY(chicane::LibraryModel* library READ library CONSTANT)
    Q_PROPERTY(chicane::ArtStudio* art READ art CONSTANT)
    Q_PROPERTY(chicane::Playtest* playtest READ playtest CONSTANT)
    Q_PROPERTY(chicane::Generator* generator READ generator CONSTANT)
    Q_PROPERTY(chicane::Shell* shell READ shell CONSTANT)
    Q_PROPERTY(double frameAspect READ frameAspect NOTIFY viewOptionsChanged)
    Q_PROPERTY(bool largePreview MEMBER largePreview NOTIFY viewOptionsChanged)

public:
    Workspace();

    Editor& editor() { return m_editor; }
    TextureStore& textures() { return m_textures; }
    PlanTools& plan() { return m_plan; }
    ActionRegistry* actions() { return &m_actions; }
    ProjectFiles* files() { return &m_files; }
    Driving* driving() { return &m_driving; }
    StatusLine* status() { return &m_status; }
    FieldModel* inspector() { return &m_inspector; }
    FieldModel* cameraControls() { return &m_cameraControls; }
    BendModel* bends() { return &m_bends; }
    OutlineModel* outline() { return &m_outline; }
    LibraryModel* library() { return &m_library; }
    Generator* generator() { return &m_generator; }
    double frameAspect() const { return frame.aspect(); }
    ArtStudio* art() { return &m_art; }
    Playtest* playtest() { return &m_playtest; }
    Shell* shell() { return m_shell; }

    // How the views look; whoever changes these emits viewOptionsChanged().
    bool largePreview = false;
    bool wireframe = false;
    bool frameTimes = false;
    bool trueProjection = false;
    PreviewFrame frame;
    double previewAspect = 1.5;

    /// Set by the view that has a gesture going, which is the first thing that Escape ends.
    bool dragging = false;

signals:
    void viewOptionsChanged();
    void fitRequested();
    void closeRequested();
    void keysRequested();

private:
    Editor m_editor;
    TextureStore m_textures;
    PlanTools m_plan;
    ProjectFiles m_files;
    Driving m_driving;
    StatusLine m_status;
    FieldModel m_inspector;
    FieldModel m_cameraControls;
    BendModel m_bends;
    OutlineModel m_outline;
    LibraryModel m_library;
    Generator m_generator;
    ActionRegistry m_actions;
    ArtStudio m_art;
    Playtest m_playtest;
    Shell* m_shell = nullptr;
};

} // namespace chicane
