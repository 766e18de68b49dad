odds-queue-full = Es warten schon { $most } Berechnungen, mehr geht nicht. Versuch es in einer Minute noch einmal.
