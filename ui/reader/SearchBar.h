#pragma once

#include "ui/reader/Highlights.h"
#include "ui/reader/Job.h"

#include <QWidget>

namespace caveat {

class Label;
class PageLoader;
class PageView;
class ReaderField;

/// Searches as the user types, and steps through the hits. Hidden until it is opened.
class SearchBar : public QWidget
{
    Q_OBJECT

public:
    SearchBar(PageLoader &loader, PageView &view);

    /// With no `words` it offers those of the last search.
    void open(const QString &words = {});
    void dismiss();
    /// Goes to a later hit, or to an earlier one if `distance` is negative.
    void step(int distance);

signals:
    void dismissed();
    /// Esc has closed the search on a hit.
    void leftAt(const caveat::PageBox &hit);

private:
    enum class Scroll { No, ToNearestHit };

    void search(Scroll scroll);
    void setHits(const QList<Highlight> &hits, Scroll scroll);
    qsizetype nearestHit() const;
    void setCurrent(std::optional<qsizetype> hit);
    void showStatus();

    PageLoader &m_loader;
    PageView &m_view;
    ReaderField *m_field;
    Label *m_status;
    QList<Highlight> m_hits;
    std::optional<qsizetype> m_current;
    Scroll m_deferred = Scroll::No; ///< for words that were typed before the text was read
    Job m_job;
};

} // namespace caveat
