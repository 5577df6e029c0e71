add_library(gavestan_store STATIC
    autosave.cpp
    data_folder.cpp
    json_field.cpp
    live_game.cpp
    new_games.cpp
    record.cpp
    record_notes.cpp
    record_reader.cpp
    record_writer.cpp
)
target_link_libraries(gavestan_store PUBLIC gavestan_core Qt6::Core)
