#pragma once

// What differs between the systems' terminals.
namespace gavestan {

/// On Windows, makes the terminal that started the program show its UTF-8, for as long as this lives.
class Console {
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    static bool showsErrors();

private:
    [[maybe_unused]] unsigned m_codePageBefore = 0;
};

} // namespace gavestan
