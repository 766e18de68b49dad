odds-queue-full = { $most } odds are waiting to be worked out, which is the limit. Try again in a minute.
