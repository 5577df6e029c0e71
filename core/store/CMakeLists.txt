gavestan_layer(store FOLDERS . USES records HEADERS core)
