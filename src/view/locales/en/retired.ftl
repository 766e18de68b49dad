# Nothing says these any more, but Details buttons on old messages still name them.

save-body = BODY { $body }
