#pragma once

#include "app/exchange/background_job.h"
#include "core/generate/recipe.h"
#include "core/render/texture_store.h"
#include "core/tools/plan_tools.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace chicane {

/// A recipe being tried out. The window's own views show its stage, which becomes one undo step if it is accepted.
class Generator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString outcome MEMBER m_outcome NOTIFY changed)
    Q_PROPERTY(bool timed READ timed WRITE setTimed NOTIFY changed)
    Q_PROPERTY(QVariantMap settings READ settings NOTIFY changed)

public:
    Generator(Editor& editor, PlanTools& plan, TextureStore& textures);

    void begin(Recipe::Kind kind);
    Q_INVOKABLE void accept();
    Q_INVOKABLE void cancel();

    bool active() const { return m_draft && m_draft->active(); }
    bool working() const { return m_showing.isActive() || m_job.running(); }
    QString title() const;
    bool timed() const { return m_recipe.seconds.has_value(); }
    void setTimed(bool timed);

    /// By the names of the recipe's fields.
    QVariantMap settings() const;
    Q_INVOKABLE void set(const QString& name, double value);
    Q_INVOKABLE void type(const QString& name, const QString& text, const QString& unit);

signals:
    void changed();

private:
    void show();
    void showMade(const Made<Stage>& made, const Derived& ready);

    Editor& m_editor;
    PlanTools& m_plan;
    TextureStore& m_textures;
    Recipe m_recipe;
    std::optional<Draft> m_draft;
    QString m_outcome;
    double m_seconds = 0;
    QTimer m_showing; ///< Lets a slider's moves queue up behind a slow recipe, and takes only the last.
    BackgroundJob m_job{std::chrono::milliseconds(0)};
    bool m_acceptWhenMade = false;
};

} // namespace chicane
