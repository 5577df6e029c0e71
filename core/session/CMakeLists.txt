gavestan_layer(session FOLDERS . USES store LIBRARIES Qt6::Concurrent HEADERS core)
