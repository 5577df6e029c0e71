#pragma once

#include "core/store/portrait.h"
#include "ui/kit/text_field.h"

namespace gavestan {

/// Takes a person's name. Somebody who cannot type goes by their picture: Grandmother, or Lion.
class NameField : public TextField {
public:
    NameField(Portrait portrait, Canvas* canvas);

    void setPortrait(Portrait portrait);
    QString name() const;
};

} // namespace gavestan
