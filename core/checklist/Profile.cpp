#include "core/checklist/Profile.h"

#include "core/base/Tr.h"

namespace caveat {

QString label(DataKind kind)
{
    const std::array labels{Tr::tr("Tables or records"), Tr::tr("Images"), Tr::tr("Signals, such as ECG"),
                            Tr::tr("Free text")};
    return labels.at(static_cast<size_t>(kind));
}

QString label(Task task)
{
    const std::array labels{Tr::tr("A class or its risk"), Tr::tr("A measurement"), Tr::tr("Time to an event")};
    return labels.at(static_cast<size_t>(task));
}

QString label(Stage stage)
{
    const std::array labels{Tr::tr("Builds a model"), Tr::tr("Tests a model"), Tr::tr("Is only planned")};
    return labels.at(static_cast<size_t>(stage));
}

QString label(Testing testing)
{
    const std::array labels{Tr::tr("Apparent (on the training data)"), Tr::tr("Internal (hold-out or resampling)"),
                            Tr::tr("External (other site, device or period)")};
    return labels.at(static_cast<size_t>(testing));
}

} // namespace caveat
