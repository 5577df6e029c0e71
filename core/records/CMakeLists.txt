gavestan_layer(records FOLDERS . USES game LIBRARIES Qt6::Core HEADERS core)
