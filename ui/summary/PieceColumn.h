#pragma once

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace caveat {

/// A widget yet to be made. Its key holds all that it would show, so that equal keys mean equal widgets.
struct ColumnPiece
{
    QStringList key;
    std::function<QWidget *()> make;
};

/// Widgets one under another. Those whose keys have not changed are kept, with any open editor and the scroll
/// position; new ones are made a few at a time, so that the window never waits.
class PieceColumn : public QWidget
{
public:
    PieceColumn();

    /// Makes no more than `atOnce` of them.
    void setPieces(const QList<ColumnPiece> &pieces, int atOnce);
    bool isComplete() const;
    void makeSome(int most);

private:
    struct Slot
    {
        ColumnPiece piece;
        QWidget *widget = nullptr;
    };

    void discard(QWidget *widget);
    void orderTabs();

    QVBoxLayout *m_layout;
    QList<Slot> m_slots;
};

} // namespace caveat
