#include "app/shell/shortcut_list.h"

#include "app/playtest/control_map.h"
#include "app/shell/action_groups.h"
#include "app/shell/action_search.h"
#include "app/workspace/workspace.h"

namespace chicane {
namespace {

bool isModifier(Qt::Key key)
{
    return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr || key == Qt::Key_Super_L ||
           key == Qt::Key_Super_R || key == Qt::Key_unknown || key == 0;
}

/// These move about the window and press what has the focus.
bool isReserved(QKeyCombination keys)
{
    static const QList<Qt::Key> reserved{Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Menu,
                                         Qt::Key_Left, Qt::Key_Right,   Qt::Key_Up,     Qt::Key_Down};
    return reserved.contains(keys.key()) && !(keys.keyboardModifiers() & ~Qt::ShiftModifier);
}

QKeyCombination asShortcut(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // The Shift that makes "!" out of "1" is part of the sign.
    const bool sign = key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(char32_t(key));
    modifiers &= Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier | (sign ? Qt::NoModifier : Qt::ShiftModifier);
    return modifiers | key;
}

} // namespace

ShortcutList::ShortcutList(Workspace& workspace)
    : RowModel({"actionId", "name", "group", "keys", "customised", "awaited"}), m_workspace(workspace)
{
}

void ShortcutList::search(const QString& query)
{
    m_found = searchActions(m_workspace.actions()->all(), query);
    if (query.isEmpty())
        std::stable_partition(m_found.begin(), m_found.end(), [](auto* action) { return !action->keys().isEmpty(); });
    cancel();
}

void ShortcutList::listen(int row, int place)
{
    if (!hasRow(row))
        return;
    m_waiting.reset();
    m_listening = Slot{m_found.at(row), place};
    tell(tr("Press the key for “%1”, or Escape to leave it as it is.").arg(m_found[row]->name()));
}

void ShortcutList::offer(int key, int modifiers)
{
    const QKeyCombination pressed = asShortcut(Qt::Key(key), Qt::KeyboardModifiers::fromInt(modifiers));
    const QKeySequence sequence(pressed);
    if (!m_listening || isModifier(pressed.key()))
        return;
    if (key == Qt::Key_Escape) {
        cancel();
    } else if (isReserved(pressed)) {
        tell(tr("%1 is kept for moving about the window. Press another key.").arg(shownKey(sequence.toString())));
    } else {
        Change change{m_listening->action, m_listening->action->keys()};
        change.keys.resize(std::max<qsizetype>(change.keys.size(), m_listening->place + 1));
        change.keys[m_listening->place] = sequence.toString();
        change.keys.removeDuplicates();
        propose(change);
        const bool drives = !(pressed.keyboardModifiers() & ~Qt::ShiftModifier) &&
                            m_workspace.playtest()->controls()->controlOf(key).has_value();
        if (!clashing() && drives && shareAWorkspace(change.action->id(), "playtest.play"))
            tell(tr("In the Playtest workspace %1 works the car instead.").arg(shownKey(sequence.toString())));
    }
}

void ShortcutList::removeKey(int row, int place)
{
    if (!hasRow(row))
        return;
    Change change{m_found.at(row), m_found[row]->keys()};
    change.keys.removeAt(place);
    propose(change);
}

void ShortcutList::restore(int row)
{
    if (!hasRow(row))
        return;
    propose({m_found.at(row), m_found[row]->defaultKeys()});
}

void ShortcutList::restoreAll()
{
    for (CommandAction* action : m_workspace.actions()->all())
        action->setKeys(action->defaultKeys());
    cancel();
}

QList<ShortcutList::Clash> ShortcutList::clashesOf(const Change& change) const
{
    QList<Clash> clashes;
    for (CommandAction* other : m_workspace.actions()->all()) {
        for (const QString& key : other->keys()) {
            if (other != change.action && change.keys.contains(key) &&
                shareAWorkspace(change.action->id(), other->id()))
                clashes.append({other, key});
        }
    }
    return clashes;
}

QString ShortcutList::describeClashes(const Change& change) const
{
    QStringList sentences;
    for (const Clash& clash : clashesOf(change))
        sentences.append(tr("%1 already belongs to “%2” (%3).")
                             .arg(shownKey(clash.key), clash.owner->name(), groupOf(clash.owner->id())));
    return sentences.join(u' ');
}

void ShortcutList::propose(const Change& change)
{
    m_listening.reset();
    m_waiting = change;
    if (const QString clashes = describeClashes(change); clashes.isEmpty())
        force();
    else
        tell(clashes);
}

void ShortcutList::force()
{
    if (!m_waiting)
        return;
    for (const Clash& clash : clashesOf(*m_waiting)) {
        QStringList keys = clash.owner->keys();
        keys.removeAll(clash.key);
        clash.owner->setKeys(keys);
    }
    m_waiting->action->setKeys(m_waiting->keys);
    cancel();
}

void ShortcutList::cancel()
{
    m_listening.reset();
    m_waiting.reset();
    tell({});
}

void ShortcutList::tell(const QString& notice)
{
    m_notice = notice;
    refreshRows(m_found.size());
    emit changed();
}

void ShortcutList::reportClash(const QString& actionId)
{
    CommandAction* action = m_workspace.actions()->find(actionId);
    m_workspace.status()->warn(
        tr("“%1” shares a key. %2").arg(action->name(), describeClashes({action, action->keys()})));
}

QVariantList ShortcutList::valuesOf(int row) const
{
    const CommandAction* action = m_found.value(row);
    if (!action)
        return {QString(), QString(), QString(), QStringList(), false, -1};
    return {action->id(),
            action->name(),
            groupOf(action->id()),
            action->keyTexts(),
            action->keys() != action->defaultKeys(),
            m_listening && m_listening->action == action ? m_listening->place : -1};
}

} // namespace chicane
