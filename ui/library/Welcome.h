#pragma once

#include <QWidget>

namespace caveat {

/// What an empty library shows.
class Welcome : public QWidget
{
    Q_OBJECT

public:
    Welcome();

signals:
    void paperWanted();
    void sampleWanted();
    void paperWithoutFileWanted();
};

} // namespace caveat
