#pragma once

#include "core/store/set_up.h"
#include "ui/kit/dialog.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// Asks which person sits in a chair and, if one does already, what head start they have.
class SitterDialog : public Dialog {
    Q_OBJECT

public:
    SitterDialog(const Shell& shell, const SetUp& setUp, Seat chair, QWidget* parent);

signals:
    void chosen(const gavestan::Person& person);
    void cloversChanged();
    void newPersonWanted();
    void animalWanted();
    void phoneWanted();

private:
    Body addHeadStart(People& people, const SetUp& setUp, const Person& sitter);

    Clovers m_clovers = Clovers::None;
};

} // namespace gavestan
