#include "app/workspace/command_action.h"

#include <QSettings>

namespace chicane {
namespace {

QString settingOfKeys(const QString& actionId)
{
    return "keys/" + actionId;
}

} // namespace

QString shownKey(const QString& key)
{
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

CommandAction::CommandAction(ActionSpec spec, QObject* parent) : QObject(parent), m_spec(std::move(spec))
{
    m_keys = QSettings().value(settingOfKeys(id()), m_spec.keys).toStringList();
    m_keys.removeIf([](const QString& key) { return QKeySequence(key).toString().isEmpty(); });
}

void CommandAction::setKeys(const QStringList& keys)
{
    if (keys == m_spec.keys)
        QSettings().remove(settingOfKeys(id()));
    else
        QSettings().setValue(settingOfKeys(id()), keys);
    if (std::exchange(m_keys, keys) != keys)
        emit keysChanged();
}

QStringList CommandAction::keyTexts() const
{
    QStringList texts = m_keys;
    std::transform(texts.begin(), texts.end(), texts.begin(), shownKey);
    return texts;
}

void CommandAction::trigger()
{
    emit aboutToRun();
    if (!m_spec.duringGestures)
        emit interrupting();
    refresh();
    if (enabled())
        m_spec.run();
    emit hasRun();
}

void CommandAction::refresh()
{
    const State state{m_spec.currentText ? m_spec.currentText() : m_spec.text, !m_spec.enabled || m_spec.enabled(),
                      m_spec.checked && m_spec.checked()};
    if (std::exchange(m_state, state) != state)
        emit changed();
}

void ActionRegistry::add(ActionSpec spec)
{
    auto* action = new CommandAction(std::move(spec), this);
    connect(action, &CommandAction::aboutToRun, this, [this, action] { emit aboutToRun(action->id()); });
    connect(action, &CommandAction::keysChanged, this, &ActionRegistry::keysChanged);
    connect(action, &CommandAction::interrupting, this, &ActionRegistry::interrupting);
    connect(action, &CommandAction::hasRun, this, &ActionRegistry::refresh);
    m_actions.append(action);
}

CommandAction* ActionRegistry::find(const QString& id) const
{
    const auto found = std::find_if(m_actions.begin(), m_actions.end(),
                                    [&](const CommandAction* action) { return action->id() == id; });
    return found == m_actions.end() ? nullptr : *found;
}

QStringList ActionRegistry::idsUnder(const QString& prefix) const
{
    QStringList ids;
    for (const CommandAction* action : m_actions) {
        if (action->id().startsWith(prefix))
            ids.append(action->id());
    }
    return ids;
}

QStringList ActionRegistry::idsWithKeys() const
{
    QStringList ids = idsUnder({});
    ids.removeIf([this](const QString& id) { return find(id)->keys().isEmpty(); });
    return ids;
}

void ActionRegistry::refresh()
{
    for (CommandAction* action : std::as_const(m_actions))
        action->refresh();
}

} // namespace chicane
