#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace chicane {

/// A list that the user is shown, and may be asked to agree to.
class Prompt : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The project's files own this")
    Q_PROPERTY(bool showing READ showing NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(QStringList lines READ lines NOTIFY changed)
    Q_PROPERTY(QString offer READ offer NOTIFY changed)
    Q_PROPERTY(QString otherOffer READ otherOffer NOTIFY changed)
    Q_PROPERTY(bool onlyTells READ onlyTells NOTIFY changed)

public:
    struct Content {
        QString title;
        QString message = {};
        QStringList lines = {};
        QString offer = {}; ///< The label of the button that calls `accepted`.
        std::function<void()> accepted = {};
        bool onlyTells = false; ///< Nothing waits for the answer.
        QString otherOffer = {};
        std::function<void()> otherAccepted = {};
    };

    bool showing() const { return m_showing; }
    QString title() const { return m_content.title; }
    QString message() const { return m_content.message; }
    /// With characters that would hide or reorder text spelt out, since the lines may come from a stranger's file.
    QStringList lines() const;
    QString offer() const { return m_content.offer; }
    QString otherOffer() const { return m_content.otherOffer; }
    bool onlyTells() const { return m_content.onlyTells; }

    void show(Content content);
    Q_INVOKABLE void accept();
    Q_INVOKABLE void acceptOther();
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    Content m_content;
    bool m_showing = false;
};

} // namespace chicane
