#pragma once

#include "app/exchange/prompt.h"
#include "app/models/row_model.h"

namespace chicane {

/// The unsaved work that other editors have left behind. Closing the list keeps all of it.
class RecoveryOffer : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The project's files own this")
    Q_PROPERTY(bool showing READ showing NOTIFY changed)

public:
    explicit RecoveryOffer(Prompt& prompt) : RowModel({"name", "detail"}), m_prompt(prompt) {}

    bool showing() const { return m_showing; }
    void show();
    void showIfAny();
    Q_INVOKABLE void close();

    Q_INVOKABLE void recover(int row);
    /// Asks first.
    Q_INVOKABLE void remove(int row);

signals:
    void changed();
    void chosen(const QString& folder);
    void failed(const QString& title, const QString& message);

protected:
    QVariantList valuesOf(int row) const override;

private:
    struct Entry {
        QString folder;
        QString name;
        QString detail;
    };

    void look();

    Prompt& m_prompt;
    QList<Entry> m_entries;
    bool m_showing = false;
};

} // namespace chicane
