#pragma once

#include <QKeySequence>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace chicane {

/// Something the user can ask for. Declared once; menus, buttons, shortcuts and the list of keys all show it.
struct ActionSpec {
    QString id;
    QString text;
    QString icon; ///< A name in the Material icon font.
    QStringList keys;
    std::function<void()> run;
    std::function<bool()> enabled = {};
    std::function<bool()> checked = {};
    std::function<QString()> currentText = {};
    /// Any other action first ends the gesture in progress, and so sees only the committed document.
    bool duringGestures = false;
};

/// A key as this system writes it, from how it is declared and stored.
QString shownKey(const QString& key);

class CommandAction : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Actions come from the registry")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString icon READ icon CONSTANT)
    Q_PROPERTY(QVariantList sequences READ sequences NOTIFY keysChanged)
    Q_PROPERTY(QString keyText READ keyText NOTIFY keysChanged)
    Q_PROPERTY(bool enabled READ enabled NOTIFY changed)
    Q_PROPERTY(bool checked READ checked NOTIFY changed)

public:
    CommandAction(ActionSpec spec, QObject* parent);

    QString id() const { return m_spec.id; }
    QString text() const { return m_state.text; }
    /// Without what changes from moment to moment, where the action has such a name.
    QString name() const { return m_spec.text.isEmpty() ? text() : m_spec.text; }
    QString icon() const { return m_spec.icon; }
    QStringList keys() const { return m_keys; }
    QStringList defaultKeys() const { return m_spec.keys; }
    /// They are kept in the user's settings.
    void setKeys(const QStringList& keys);
    QVariantList sequences() const { return QVariant(m_keys).toList(); }
    QStringList keyTexts() const;
    QString keyText() const { return shownKey(m_keys.value(0)); }
    bool enabled() const { return m_state.enabled; }
    bool checked() const { return m_state.checked; }

    Q_INVOKABLE void trigger();
    void refresh();

signals:
    void changed();
    void keysChanged();
    void aboutToRun();
    void interrupting();
    void hasRun();

private:
    struct State {
        QString text;
        bool enabled = true;
        bool checked = false;

        bool operator==(const State&) const = default;
    };

    ActionSpec m_spec;
    QStringList m_keys;
    State m_state;
};

class ActionRegistry : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the registry")
    Q_PROPERTY(QStringList idsWithKeys READ idsWithKeys NOTIFY keysChanged)

public:
    using QObject::QObject;

    void add(ActionSpec spec);
    Q_INVOKABLE chicane::CommandAction* find(const QString& id) const;
    /// Those that begin with `prefix`, in the order they were added.
    Q_INVOKABLE QStringList idsUnder(const QString& prefix) const;
    QStringList idsWithKeys() const;
    const QList<CommandAction*>& all() const { return m_actions; }

    /// Asks every action again whether it is enabled or checked.
    void refresh();

signals:
    /// Lets a half-typed field finish first.
    void aboutToRun(const QString& id);
    void keysChanged();
    void interrupting();

private:
    QList<CommandAction*> m_actions;
};

} // namespace chicane
