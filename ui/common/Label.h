#pragma once

#include "ui/common/Theme.h"

#include <QLabel>
#include <QMap>

#include <memory>

class QTextLayout;

namespace caveat {

enum class TextStyle { Body, Small, Strong, Heading, Title };

/// A wrapping label that never reads its text as HTML, and whose tone follows the palette.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, TextStyle style = TextStyle::Body, std::optional<Tone> tone = {});

    void setTone(std::optional<Tone> tone);
    /// Sets the text, and hides the label if there is none.
    void setTextOrHide(const QString &text);

    // QLabel lays wrapped text out five times to find these two, which was most of the time of a frame.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    /// A layout asks every label whenever one of them changes, and QLabel shapes and wraps its text anew each time.
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// What the wrapped height depends on, besides the width.
    struct Setting
    {
        QString text;
        QFont font;
        QMargins margins;
        int indent = 0;
        bool wraps = false;

        bool operator==(const Setting &) const = default;
    };

    bool isParagraph() const;
    bool isPlainlyWrapped() const;
    void forgetIfChanged() const;
    /// Breaks the shaped text into lines, and gives their height.
    int wrap(int width) const;

    std::optional<Tone> m_tone;
    mutable Setting m_measured;
    mutable QMap<int, int> m_heights;
    mutable std::shared_ptr<QTextLayout> m_shaped;
};

} // namespace caveat
