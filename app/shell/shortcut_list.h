#pragma once

#include "app/models/row_model.h"
#include "app/workspace/command_action.h"

namespace chicane {

class Workspace;

/// Every action with its keys, and the changing of them.
class ShortcutList : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns this")
    Q_PROPERTY(bool listening READ listening NOTIFY changed)
    Q_PROPERTY(bool clashing READ clashing NOTIFY changed)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)

public:
    explicit ShortcutList(Workspace& workspace);

    Q_INVOKABLE void search(const QString& query);

    /// The next key offered takes this place among the row's keys, or is added if that is past their end.
    Q_INVOKABLE void listen(int row, int place);
    bool listening() const { return m_listening.has_value(); }
    /// Takes the parts of a key event. Escape stops listening.
    Q_INVOKABLE void offer(int key, int modifiers);
    Q_INVOKABLE void removeKey(int row, int place);
    Q_INVOKABLE void restore(int row);
    Q_INVOKABLE void restoreAll();

    /// A change that clashes waits until it is forced, which takes its keys from the other actions, or cancelled.
    bool clashing() const { return m_waiting.has_value(); }
    Q_INVOKABLE void force();
    Q_INVOKABLE void cancel();

    /// Names in the status line the actions that share this one's key, as stored keys can after an update.
    Q_INVOKABLE void reportClash(const QString& actionId);

signals:
    void changed();

protected:
    QVariantList valuesOf(int row) const override;

private:
    struct Change {
        CommandAction* action = nullptr;
        QStringList keys;
    };
    struct Clash {
        CommandAction* owner = nullptr;
        QString key;
    };
    struct Slot {
        CommandAction* action = nullptr;
        int place = 0;
    };

    QList<Clash> clashesOf(const Change& change) const;
    QString describeClashes(const Change& change) const;
    void propose(const Change& change);
    void tell(const QString& notice);

    Workspace& m_workspace;
    QList<CommandAction*> m_found;
    std::optional<Slot> m_listening;
    std::optional<Change> m_waiting;
    QString m_notice;
};

} // namespace chicane
