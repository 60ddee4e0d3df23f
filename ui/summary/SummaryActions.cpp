#include "ui/summary/SummaryActions.h"
